<script setup lang="ts">
import { Pencil } from '@lucide/vue'
import { eventPhrase } from '@shared/events'
import type { EntryView } from '@shared/history'
import { computed, ref } from 'vue'
import AppButton from '../../../components/AppButton.vue'
import FormField from '../../../components/FormField.vue'
import { say, t } from '../../../i18n'
import AfterwardsDialog from './AfterwardsDialog.vue'
import { useCampaign } from '../campaign'

const props = defineProps<{ entry: EntryView }>()

const campaign = useCampaign()
const [isOpen, chosen] = [ref(false), ref(0)]
const title = computed(() => t('validation.correct', { entry: props.entry.number }))

const rolls = computed(() =>
  props.entry.events.flatMap((event) => {
    const { type, character, subject } = event
    const isInParty = campaign.party.some(({ id }) => id === character?.id)
    if ((type !== 'raised' && type !== 'not-raised') || !character || !subject || !isInParty) return []
    const step = { do: 'correct-roll' as const, entry: props.entry.number, character: character.id, trait: subject.id }
    return { step, text: say(eventPhrase(event)) }
  }),
)
</script>

<template>
  <template v-if="entry.game < campaign.view.game && rolls.length > 0">
    <AppButton kind="quiet" :icon="Pencil" :label="title" @click="isOpen = true" />
    <Teleport v-if="isOpen" to="main">
      <AfterwardsDialog
        :title="title"
        :hint="t('validation.correctHint')"
        :step="rolls[chosen]?.step"
        @close="isOpen = false"
      >
        <FormField v-if="rolls.length > 1" :label="t('validation.whichRoll')">
          <select v-model="chosen" autofocus>
            <option v-for="({ text }, place) in rolls" :key="place" :value="place">{{ text }}</option>
          </select>
        </FormField>
        <p v-else>{{ rolls[0]?.text }}</p>
      </AfterwardsDialog>
    </Teleport>
  </template>
</template>
