<script setup lang="ts">
import type { Move } from '@shared/schema/steps'
import { computed, reactive, ref, shallowRef } from 'vue'
import AppDialog from '../components/AppDialog.vue'
import CharacterChecks from '../components/CharacterChecks.vue'
import EventList from '../components/EventList.vue'
import TraitSelect from '../components/TraitSelect.vue'
import { say, t } from '../i18n'
import type { TraitRow } from '../sheet/rows'
import { useCampaign } from '../stores/campaign'
import { useQuery } from '../stores/query'

const emit = defineEmits<{ close: [] }>()

const campaign = useCampaign()
const row = shallowRef<TraitRow>()
const who = ref<string[]>([])
const facts = reactive({ success: true, attack: true, defended: true, fleeing: false, prepared: true })

/** Only the questions that bear on this skill are asked. */
const questions = computed<(keyof typeof facts)[]>(() => {
  const { skills, sections } = campaign.ruleset
  const skill = skills.find(({ id }) => id === row.value?.key)
  if (skill?.defence) return ['success', 'prepared']
  const inCombat = sections.find(({ id }) => id === skill?.section)?.phase === 'combat'
  return inCombat ? ['success', 'attack', 'defended', 'fleeing'] : ['success']
})

const steps = computed(() => {
  const skill = row.value && say(row.value.name)
  const users = campaign.party.filter(({ id }) => who.value.includes(id))
  return skill ? users.map(({ name }): Move => ({ do: 'use', character: name, skill, ...facts })) : []
})
const preview = useQuery('preview', () => (steps.value.length > 0 ? { do: 'batch', steps: steps.value } : undefined))

async function log(): Promise<void> {
  if (await campaign.playAll(steps.value)) emit('close')
}
</script>

<template>
  <AppDialog
    :title="t('party.use')"
    :confirm="t('party.logIt')"
    :why-not="steps.length > 0 ? undefined : t('party.needsSkillAndWho')"
    @confirm="log"
    @close="emit('close')"
  >
    <TraitSelect v-model="row" />
    <CharacterChecks v-model="who" :label="t('party.whoUsed')" :characters="campaign.party" />
    <fieldset>
      <legend class="label">{{ t('party.howItWent', { phase: t(`phases.${campaign.view.phase}`) }) }}</legend>
      <label v-for="question in questions" :key="question" class="check">
        <input v-model="facts[question]" type="checkbox" />
        {{ t(`party.${question}`) }}
      </label>
    </fieldset>
    <div aria-live="polite"><EventList v-if="preview.value" class="card" :events="preview.value.events" /></div>
  </AppDialog>
</template>
