<script setup lang="ts">
import { ArrowBigUp, GraduationCap, Stamp } from '@lucide/vue'
import type { Screen } from '@shared/screens'
import type { CharacterView } from '@shared/views'
import { computed, type Component } from 'vue'
import FameScore from '../components/FameScore.vue'
import { say, t } from '../i18n'
import { act } from '../shell/actions'
import { useCampaign } from '../stores/campaign'
import { useShownCharacter } from '../stores/drafts'

const props = defineProps<{ character: CharacterView }>()

const campaign = useCampaign()
const shown = useShownCharacter()

interface Errand {
  screen: Screen
  text: string
  icon?: Component
  urgent?: boolean
}

/** What waits for the GM. */
const errands = computed(() => {
  const { absent, validation, training, requests, levelling, abilitiesDue } = props.character
  const asked = requests.filter(({ status }) => status === 'waiting').length
  const marks = validation?.tries.length
  const list: Errand[] = []
  if (absent) list.push({ screen: 'validation', text: t('common.absent') })
  if (marks) list.push({ screen: 'validation', text: t('party.toRoll', { count: marks }) })
  if (abilitiesDue) list.push({ screen: 'validation', text: t('party.abilityDue'), urgent: true })
  if (asked) list.push({ screen: 'approvals', text: t('party.requests', { count: asked }), icon: Stamp, urgent: true })
  if (training) {
    const text = training.daysLeft ? t('party.daysShort', { count: training.daysLeft }) : t('party.due')
    list.push({ screen: 'training', text, icon: GraduationCap, urgent: !training.daysLeft })
  }
  if (levelling) {
    const facts = { ready: levelling.ready.length, needed: levelling.needed }
    const urgent = facts.ready >= facts.needed
    const text = t(!levelling.obstacle ? 'party.levelNow' : urgent ? 'party.levelNext' : 'rest.readyOf', facts)
    list.push({ screen: 'validation', text, icon: urgent ? ArrowBigUp : undefined, urgent })
  }
  return list
})

function openSheet(): void {
  shown.value = props.character.id
  void act('character')
}
</script>

<template>
  <div class="head">
    <button class="name clip" :data-tip="t('party.openSheet', { name: character.name })" @click="openSheet">
      {{ character.name }}
    </button>
    <p class="figures small">
      <span v-if="character.levelling">
        {{ t('figures.level') }}
        <b>{{ character.levelling.level }}</b>
      </span>
      <span v-if="campaign.ruleset.experience" :data-tip="t('paper.kept', { count: character.keptXp })">
        {{ t('figures.xp') }}
        <b>{{ say(character.xp) }}</b>
      </span>
      <span v-if="character.fame">
        {{ t('figures.fame') }}
        <b><FameScore :fame="character.fame.total" /></b>
      </span>
    </p>
    <p class="errands">
      <button v-for="{ screen, text, icon, urgent } in errands" :key="text" @click="act(screen)">
        <span class="tag" :class="{ accent: urgent }">
          <component :is="icon" v-if="icon" aria-hidden="true" />
          {{ text }}
        </span>
      </button>
    </p>
  </div>
</template>

<style scoped>
.head {
  padding: 0.4rem 0.3rem 0.2rem 0.6rem;
  font-weight: 400;
}
.name {
  display: block;
  max-width: 100%;
  min-height: 24px;
  font: 700 1.15rem var(--serif);
}
.name:hover {
  color: var(--accent);
}
.figures,
.errands {
  display: flex;
  flex-wrap: wrap;
  gap: 0 0.6rem;
  color: var(--muted);
}
.figures b {
  color: var(--ink);
}
.errands {
  gap: 0 0.2rem;
  min-height: 24px;
}
.errands button {
  display: flex;
  align-items: center;
  min-height: 24px;
}
</style>
