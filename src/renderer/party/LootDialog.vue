<script setup lang="ts">
import type { Move } from '@main/rules/steps'
import { computed, ref } from 'vue'
import AppDialog from '../components/AppDialog.vue'
import CharacterSelect from '../components/CharacterSelect.vue'
import EventList from '../components/EventList.vue'
import FormField from '../components/FormField.vue'
import NumberInput from '../components/NumberInput.vue'
import SegmentedChoice from '../components/SegmentedChoice.vue'
import { say, t, why } from '../i18n'
import { useCampaign } from '../stores/campaign'
import { useQuery } from '../stores/query'

const emit = defineEmits<{ close: [] }>()

const campaign = useCampaign()
const how = ref<'share' | 'give' | 'charge'>('share')
const [character, reason] = [ref(''), ref('')]
const amount = ref<number>()

const step = computed((): Move | undefined => {
  if (!amount.value || amount.value < 0) return undefined
  if (how.value === 'share') return { do: 'share-loot', amount: amount.value, reason: reason.value }
  const signed = how.value === 'charge' ? -amount.value : amount.value
  return { do: 'pay', amount: signed, character: character.value || undefined, reason: reason.value }
})
const preview = useQuery('preview', () => step.value)

async function pay(): Promise<void> {
  if (step.value && (await campaign.play(step.value))) emit('close')
}
</script>

<template>
  <AppDialog
    :title="t('party.loot')"
    :confirm="t(`party.${how}`)"
    :why-not="step ? why(preview.refusal) : t('party.needsLoot')"
    @confirm="pay"
    @close="emit('close')"
  >
    <SegmentedChoice
      v-model="how"
      :label="t('party.loot')"
      :options="['share', 'give', 'charge']"
      :name="(way) => t(`party.${way}`)"
    />
    <div class="row fields">
      <FormField :label="t('party.amount')"><NumberInput v-model="amount" autofocus /></FormField>
      <CharacterSelect v-if="how !== 'share'" v-model="character" class="grow" :anyone="t('party.eachPresent')" />
      <FormField class="grow" :label="t('common.reason')">
        <input v-model="reason" :placeholder="t('common.optional')" />
      </FormField>
    </div>
    <div v-if="preview.value" class="card small">
      <EventList :events="preview.value.events" :most="8" />
      <p v-for="(warning, place) in preview.value.warnings" :key="place" class="accent">{{ say(warning) }}</p>
    </div>
  </AppDialog>
</template>
