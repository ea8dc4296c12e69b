<script setup lang="ts">
import { Coins, Dices, FileInput, ListPlus, Search, Sparkles, UserPlus, Users } from '@lucide/vue'
import { foldLoosely } from '@shared/text'
import { computed, defineAsyncComponent as lazy, ref } from 'vue'
import AppButton from '../components/AppButton.vue'
import EmptyState from '../components/EmptyState.vue'
import ScreenFrame from '../components/ScreenFrame.vue'
import { say, t } from '../i18n'
import PhaseSwitch from '../rest/PhaseSwitch.vue'
import { isUsed, partyRows } from '../sheet/rows'
import { act } from '../shell/actions'
import { useCampaign } from '../stores/campaign'
import { useDraft } from '../stores/drafts'
import PartyGrid from './PartyGrid.vue'
import QuickMark from './QuickMark.vue'

const DIALOGS = {
  character: lazy(() => import('../character/NewCharacterDialog.vue')),
  skills: lazy(() => import('../rules/AddSkillsDialog.vue')),
  action: lazy(() => import('./ActionDialog.vue')),
  use: lazy(() => import('./UseDialog.vue')),
  loot: lazy(() => import('./LootDialog.vue')),
}

const campaign = useCampaign()
const dialog = ref<keyof typeof DIALOGS | null>(null)
const filter = useDraft('party filter', '')
const hideEmpty = useDraft('party hide empty', false)

const groups = computed(() => {
  const wanted = foldLoosely(filter.value)
  return partyRows(campaign.ruleset, campaign.party, (row) => {
    if (wanted && !foldLoosely(say(row.name)).includes(wanted)) return false
    return !(hideEmpty.value || row.retired) || isUsed(row, campaign.party)
  })
})
</script>

<template>
  <ScreenFrame :title="t('actions.party')" flush>
    <template #lead><PhaseSwitch v-if="campaign.ruleset.levelling" /></template>
    <template v-if="campaign.party.length > 0" #tools>
      <AppButton v-if="campaign.ruleset.action" :icon="Dices" @click="dialog = 'action'">
        {{ t('party.action') }}
      </AppButton>
      <AppButton v-if="campaign.ruleset.levelling" kind="primary" :icon="Sparkles" @click="dialog = 'use'">
        {{ t('party.use') }}
      </AppButton>
      <AppButton v-if="campaign.ruleset.words.money" :icon="Coins" @click="dialog = 'loot'">
        {{ t('party.loot') }}
      </AppButton>
      <AppButton :icon="ListPlus" @click="dialog = 'skills'">{{ t('rules.addSkills') }}</AppButton>
      <AppButton :icon="UserPlus" @click="dialog = 'character'">{{ t('character.add') }}</AppButton>
    </template>
    <template v-if="campaign.party.length > 0" #bar>
      <QuickMark />
      <label class="filter row">
        <Search class="muted" aria-hidden="true" />
        <input v-model="filter" type="search" :aria-label="t('party.filter')" :placeholder="t('party.filter')" />
      </label>
      <label class="check small">
        <input v-model="hideEmpty" type="checkbox" />
        {{ t('party.hideEmpty') }}
      </label>
    </template>

    <PartyGrid v-if="campaign.party.length > 0" :groups="groups">
      {{ campaign.ruleset.skills.length > 0 ? t('party.noRows') : t('party.noSkills') }}
    </PartyGrid>
    <EmptyState v-else :icon="Users" :title="t('party.emptyTitle')" :hint="t('party.emptyHint')">
      <AppButton kind="primary" :icon="UserPlus" @click="dialog = 'character'">{{ t('character.add') }}</AppButton>
      <AppButton :icon="FileInput" @click="act('import')">{{ t('actions.import') }}</AppButton>
      <AppButton :icon="ListPlus" @click="dialog = 'skills'">{{ t('rules.addSkills') }}</AppButton>
    </EmptyState>
    <component :is="DIALOGS[dialog]" v-if="dialog" @close="dialog = null" />
  </ScreenFrame>
</template>

<style scoped>
.filter {
  gap: 0.35rem;
  margin-left: auto;
}
.filter input {
  width: 9.5rem;
}
</style>
