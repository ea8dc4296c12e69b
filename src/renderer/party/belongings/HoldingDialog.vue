<script setup lang="ts">
import { ref } from 'vue'
import AppDialog from '../../components/AppDialog.vue'
import FormField from '../../components/FormField.vue'
import { say, t } from '../../i18n'
import { useCampaign } from '../../stores/campaign'

const emit = defineEmits<{ close: [] }>()

const campaign = useCampaign()
const name = ref('')
const kind = ref(campaign.view.holdingKinds[0]?.id)

async function add(): Promise<void> {
  if (await campaign.play({ do: 'add-holding', holding: name.value, kind: kind.value })) emit('close')
}
</script>

<template>
  <AppDialog
    :title="t('party.addHolding')"
    :confirm="t('common.add')"
    :why-not="name.trim() ? undefined : t('common.needsName')"
    @confirm="add"
    @close="emit('close')"
  >
    <p class="aside">{{ t('party.holdingHint') }}</p>
    <div class="row fields">
      <FormField class="grow" :label="t('common.name')"><input v-model="name" autofocus /></FormField>
      <FormField v-if="campaign.view.holdingKinds.length > 1" :label="t('party.holdingKind')">
        <select v-model="kind">
          <option v-for="each in campaign.view.holdingKinds" :key="each.id" :value="each.id">
            {{ say(each.name) }}
          </option>
        </select>
      </FormField>
    </div>
  </AppDialog>
</template>
