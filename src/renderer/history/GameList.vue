<script setup lang="ts">
import { Feather, Users } from '@lucide/vue'
import { byScenario } from '@shared/story'
import { computed, ref } from 'vue'
import AppButton from '../components/AppButton.vue'
import AppDialog from '../components/AppDialog.vue'
import ProgressNote from '../components/ProgressNote.vue'
import { say, t, why } from '../i18n'
import PartyOverview from '../paper/PartyOverview.vue'
import { useCampaign } from '../stores/campaign'
import { useQuery } from '../stores/query'
import { openStory } from '../story/shown'
import PageTurner from './PageTurner.vue'

const PAGE = 25

const campaign = useCampaign()
const games = useQuery('games', () => null)
const trail = ref<number[]>([])
const from = computed(() => trail.value.at(-1) ?? 0)
const shown = computed(() => games.value?.toReversed().slice(from.value, from.value + PAGE) ?? [])
const scenarios = computed(() => byScenario(shown.value, ({ number }) => campaign.view.games[number]?.scenario))

const lookingAt = ref<number>()
const past = useQuery('partyAfter', () => lookingAt.value)

function retitle(game: number, field: 'title' | 'date', { target }: Event): void {
  const { value } = target as HTMLInputElement
  const unchanged = value === (games.value?.[game - 1]?.[field] ?? '')
  if (!unchanged && (value || field === 'title')) void campaign.play({ do: 'title-game', game, [field]: value })
}
</script>

<template>
  <div class="stack">
    <PageTurner v-model="trail" :next="from + PAGE < campaign.view.game ? from + PAGE : null" />
    <table class="ledger">
      <thead>
        <tr>
          <th class="number">{{ t('common.game') }}</th>
          <th>{{ t('history.title') }}</th>
          <th>{{ t('backups.date') }}</th>
          <td colspan="2" />
        </tr>
      </thead>
      <tbody v-for="{ scenario, games: rows } in scenarios" :key="rows.at(-1)?.number" :class="{ scenario }">
        <tr v-if="scenario">
          <th colspan="5" scope="rowgroup" class="aside">{{ scenario }}</th>
        </tr>
        <tr v-for="{ number, title, date, worldDate, ended } in rows" :key="number">
          <th scope="row" class="number">{{ number }}</th>
          <td>
            <input
              class="title"
              :value="title"
              :data-saved="title"
              :aria-label="t('history.titleOf', { game: number })"
              :placeholder="t('history.untitled')"
              @change="retitle(number, 'title', $event)"
            />
          </td>
          <td class="number">
            <span v-if="worldDate" class="aside">{{ say(worldDate) }}</span>
            <input
              type="date"
              :value="date"
              :data-saved="date"
              :aria-label="t('history.dateOf', { game: number })"
              @blur="retitle(number, 'date', $event)"
            />
          </td>
          <td class="number">
            <AppButton kind="quiet" :icon="Feather" @click="openStory(number)">{{ t('story.open') }}</AppButton>
          </td>
          <td class="number">
            <AppButton v-if="ended" kind="quiet" :icon="Users" @click="lookingAt = number">
              {{ t('history.partyAfter', { game: number }) }}
            </AppButton>
            <span v-else class="tag accent">{{ t('history.playing') }}</span>
          </td>
        </tr>
      </tbody>
    </table>
    <AppDialog
      v-if="lookingAt"
      wide
      :title="t('history.partyAfter', { game: lookingAt })"
      @close="lookingAt = undefined"
    >
      <PartyOverview v-if="past.value" :party="past.value" />
      <p v-else-if="past.refusal">{{ why(past.refusal) }}</p>
      <ProgressNote v-else :label="t('common.working')" />
    </AppDialog>
  </div>
</template>

<style scoped>
.ledger tbody :is(th, td) {
  vertical-align: middle;
}
.scenario {
  border-left: 3px double var(--edge);
}
input:not(:hover, :focus) {
  border-color: transparent;
  background: none;
}
.title {
  width: 100%;
  font: 700 1.1rem var(--serif);
}
.title::placeholder {
  font-style: italic;
  font-weight: 400;
}
</style>
