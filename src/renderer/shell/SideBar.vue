<script setup lang="ts">
import {
  BookOpen,
  CircleHelp,
  Feather,
  GraduationCap,
  History,
  LogOut,
  Printer,
  ScrollText,
  Settings,
  Stamp,
  Users,
} from '@lucide/vue'
import type { MessageKey } from '@shared/messages'
import type { Screen } from '@shared/window/screens'
import { computed, type Component } from 'vue'
import AppButton from '../components/AppButton.vue'
import SkullIcon from '../components/SkullIcon.vue'
import { say, t } from '../i18n'
import { useCampaign } from '../stores/campaign'
import { useShell } from '../stores/shell'
import TableButton from '../table/TableButton.vue'
import { act, isAvailable, keysOf, titleOf } from './actions'

const [shell, campaign] = [useShell(), useCampaign()]

/** The screens by when they are used. Forecast is a part of History, and Rules stands under the campaign's name. */
const groups = computed((): [title: MessageKey, icons: Partial<Record<Screen, Component>>][] => [
  ['shell.inPlay', { party: Users }],
  [
    'shell.afterGame',
    { validation: campaign.mechanism.icon, training: GraduationCap, approvals: Stamp, print: Printer },
  ],
  ['shell.anyTime', { character: ScrollText, history: History, story: Feather }],
])
const screensIn = (icons: object): Screen[] => (Object.keys(icons) as Screen[]).filter(isAvailable)
const current = computed(() => (shell.screen === 'forecast' ? 'history' : shell.screen))

const waiting = computed<Partial<Record<Screen, number>>>(() => ({
  validation: campaign.mechanism.waitingCount(campaign.party),
  training: campaign.party.filter(({ training }) => training?.daysLeft === 0).length,
  approvals: campaign.view.proposals.length + campaign.view.newcomers.length,
}))
</script>

<template>
  <header class="side">
    <div class="campaign" :data-tip="campaign.view.path">
      <SkullIcon circled />
      <div class="wide-only">
        <p class="name">{{ campaign.view.name }}</p>
        <p class="small muted">{{ t('common.gameNumber', { game: campaign.view.game }) }}</p>
        <p v-if="campaign.view.date" class="small muted">{{ say(campaign.view.date) }}</p>
      </div>
    </div>
    <button
      class="entry rules small"
      :aria-current="current === 'rules' ? 'page' : undefined"
      :data-tip="`${titleOf('rules')} (${keysOf('rules')})`"
      @click="act('rules')"
    >
      <BookOpen aria-hidden="true" />
      <span class="wide-only">{{ t('shell.rulesOf', { name: campaign.ruleset.name }) }}</span>
    </button>
    <nav :aria-label="t('shell.screens')">
      <template v-for="[title, icons] in groups" :key="title">
        <p class="group">
          <span class="wide-only">{{ t(title) }}</span>
        </p>
        <button
          v-for="screen in screensIn(icons)"
          :key="screen"
          class="entry"
          :aria-current="screen === current ? 'page' : undefined"
          :data-tip="`${titleOf(screen)} (${keysOf(screen)})`"
          @click="act(screen)"
        >
          <component :is="icons[screen]" aria-hidden="true" />
          <span class="wide-only grow">{{ titleOf(screen) }}</span>
          <span v-if="waiting[screen]" class="tag">{{ waiting[screen] }}</span>
        </button>
      </template>
    </nav>
    <TableButton class="table" />
    <div class="row foot">
      <AppButton kind="quiet" :icon="Settings" :label="t('shell.settings')" @click="act('settings')" />
      <AppButton kind="quiet" :icon="CircleHelp" :label="t('actions.help')" @click="act('help')" />
      <AppButton kind="quiet" :icon="LogOut" :label="t('actions.close')" @click="act('close')" />
    </div>
  </header>
</template>

<style scoped>
.side {
  display: flex;
  flex: none;
  flex-direction: column;
  gap: 0.75rem;
  width: 12rem;
  padding: 0.85rem 0.5rem 0.4rem;
  overflow: hidden auto;
  border-right: 1px solid var(--rule);
  background: var(--sunken);
}
.campaign {
  display: flex;
  gap: 0.35rem;
  padding-left: 0.25rem;
}
.name {
  display: -webkit-box;
  margin: 0.15rem 0;
  overflow: hidden;
  font: 700 1.2rem / 1.1 var(--serif);
  overflow-wrap: anywhere;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 3;
}
nav {
  display: grid;
  gap: 2px;
}
.entry {
  position: relative;
  display: flex;
  align-items: center;
  gap: 0.55rem;
  min-height: 2.25rem;
  padding: 0 0.4rem 0 0.55rem;
  border-radius: 6px;
  line-height: 1;
}
.entry:hover {
  background: var(--paper);
}
.entry[aria-current] {
  background: var(--surface);
  box-shadow: inset 3px 0 var(--accent);
  color: var(--accent);
  font-weight: 600;
}
.rules {
  flex: none;
  min-height: 1.9rem;
  margin: -0.4rem 0 -0.6rem;
  padding-block: 0.2rem;
  color: var(--muted);
  overflow-wrap: anywhere;
}
.group {
  margin: 0.7rem 0.55rem 0.1rem;
  color: var(--muted);
  font: italic 0.98rem var(--serif);
}
.entry .tag {
  background: var(--paper);
  color: var(--accent);
}
.table {
  margin-top: auto;
}
.foot {
  padding-left: 0.25rem;
}
@media (width < 1050px) {
  .side {
    gap: 0.3rem;
    width: 3.3rem;
    padding-top: 0.5rem;
  }
  .wide-only {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
  .entry {
    min-height: 1.95rem;
  }
  .rules {
    margin: 0;
  }
  .group {
    margin: 0.15rem 0.4rem;
    border-top: 1px solid var(--rule);
  }
  .entry .tag {
    position: absolute;
    top: -6px;
    right: -6px;
    padding-inline: 0.25em;
    line-height: 1.2;
    font-size: 0.7rem;
  }
  .foot {
    gap: 0;
  }
}
</style>
