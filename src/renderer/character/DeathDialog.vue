<script setup lang="ts">
import type { CharacterView } from '@shared/views'
import { ref } from 'vue'
import AppDialog from '../components/AppDialog.vue'
import FormField from '../components/FormField.vue'
import { t } from '../i18n'
import { owners } from '../party/owners'
import OwnerSelect from '../party/belongings/OwnerSelect.vue'
import { useCampaign } from '../stores/campaign'

const props = defineProps<{ character: CharacterView }>()
const emit = defineEmits<{ close: [] }>()

const campaign = useCampaign()
const [cause, heir] = [ref(''), ref('')]
const heirs = owners().filter(({ id }) => id !== props.character.id)

async function record(): Promise<void> {
  const death = { character: props.character.id, cause: cause.value, heir: heir.value || undefined }
  if (await campaign.play({ do: 'die', ...death })) emit('close')
}
</script>

<template>
  <AppDialog
    :title="t('character.deathOf', { name: character.name })"
    :confirm="t('character.recordDeath')"
    @confirm="record"
    @close="emit('close')"
  >
    <FormField :label="t('character.cause')">
      <input v-model="cause" autofocus :placeholder="t('common.optional')" />
    </FormField>
    <OwnerSelect v-model="heir" :label="t('character.heir')" :owners="heirs" :nobody="t('character.noHeir')" />
  </AppDialog>
</template>
