<script setup lang="ts">
import { GraduationCap, Stamp } from '@lucide/vue'
import type { CharacterView } from '@shared/views'
import { computed } from 'vue'
import FameScore from '../components/FameScore.vue'
import { say, t } from '../i18n'
import type { Reminder } from '../mechanisms/mechanism'
import { fameBehind, ofKind } from '../sheet/figures'
import { act } from '../shell/actions'
import { useCampaign } from '../stores/campaign'
import { useShownCharacter } from '../stores/drafts'

const props = defineProps<{ character: CharacterView }>()

const campaign = useCampaign()
const shown = useShownCharacter()

/** A column's head has no room for a total with its unit. */
const totals = computed(() =>
  ofKind(props.character.figures, 'total')
    .filter(({ unit }) => !unit)
    .map((figure) => ({
      ...figure,
      fame: fameBehind(props.character, figure),
      tip: figure.key === 'xp' ? t('paper.kept', { count: props.character.keptXp }) : undefined,
    })),
)

const reminders = computed(() => {
  const { absent, training, requests } = props.character
  const asked = requests.filter(({ status }) => status === 'waiting').length
  const list: Reminder[] = []
  if (absent) list.push({ screen: 'validation', text: t('common.absent') })
  list.push(...campaign.mechanism.reminders(props.character))
  if (asked) list.push({ screen: 'approvals', text: t('party.requests', { count: asked }), icon: Stamp, urgent: true })
  if (training) {
    const text = training.daysLeft ? t('party.daysShort', { count: training.daysLeft }) : t('party.due')
    list.push({ screen: 'training', text, icon: GraduationCap, urgent: !training.daysLeft })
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
      <span v-for="{ key, label, value, fame, tip } in totals" :key="key" :data-tip="tip">
        {{ say(label) }}
        <b v-if="fame"><FameScore :fame="fame" /></b>
        <b v-else>{{ say(value ?? '—') }}</b>
      </span>
    </p>
    <p class="reminders">
      <button v-for="{ screen, text, icon, urgent } in reminders" :key="text" @click="act(screen)">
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
.reminders {
  display: flex;
  flex-wrap: wrap;
  gap: 0 0.6rem;
  color: var(--muted);
}
.figures b {
  color: var(--ink);
}
.reminders {
  gap: 0 0.2rem;
  min-height: 24px;
}
.reminders button {
  display: flex;
  align-items: center;
  min-height: 24px;
}
</style>
