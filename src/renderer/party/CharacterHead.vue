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
import { openSheet } from './owners'

const props = defineProps<{ character: CharacterView }>()

const campaign = useCampaign()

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
  const { training, requests } = props.character
  const asked = requests.filter(({ status }) => status === 'waiting').length
  const list: Reminder[] = [...campaign.mechanism.reminders(props.character)]
  if (asked) list.push({ screen: 'approvals', text: t('party.requests', { count: asked }), icon: Stamp, urgent: true })
  if (training) {
    const text = training.daysLeft ? t('party.daysShort', { count: training.daysLeft }) : t('party.due')
    list.push({ screen: 'training', text, icon: GraduationCap, urgent: !training.daysLeft })
  }
  return list
})
</script>

<template>
  <div class="head">
    <button
      class="name clip"
      :class="{ struck: character.absent }"
      :data-tip="t('party.openSheet', { name: character.name })"
      @click="openSheet(character.id)"
    >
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
      <label class="check attendance" :data-tip="t('party.absentTip')">
        <input
          type="checkbox"
          :checked="character.absent"
          :aria-label="t('events.absent', { name: character.name })"
          @click.prevent="campaign.play({ do: 'attendance', character: character.id, absent: !character.absent })"
        />
        {{ t('common.absent') }}
      </label>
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
.attendance {
  gap: 0.25rem;
  min-height: 24px;
  margin-right: 0.2rem;
  font-size: 0.8rem;
}
.attendance input {
  width: 0.85rem;
  height: 0.85rem;
}
.reminders button {
  display: flex;
  align-items: center;
  min-height: 24px;
}
</style>
