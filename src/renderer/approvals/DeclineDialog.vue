<script setup lang="ts">
import type { WaitingProposal } from '@shared/views'
import { ref } from 'vue'
import AppDialog from '../components/AppDialog.vue'
import EventList from '../components/EventList.vue'
import FormField from '../components/FormField.vue'
import { t } from '../i18n'

defineProps<{ proposals: WaitingProposal[] }>()
const emit = defineEmits<{ confirm: [note: string]; close: [] }>()

const note = ref('')
</script>

<template>
  <AppDialog
    :title="t('proposals.declineTitle', { count: proposals.length })"
    :confirm="t('approvals.decline')"
    @confirm="emit('confirm', note)"
    @close="emit('close')"
  >
    <EventList :events="proposals.flatMap(({ events }) => events)" :most="5" />
    <FormField :label="t('proposals.note')">
      <input v-model="note" autofocus :placeholder="t('common.optional')" />
    </FormField>
  </AppDialog>
</template>
