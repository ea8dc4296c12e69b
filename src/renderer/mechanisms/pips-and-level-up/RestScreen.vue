<script setup lang="ts">
import { Tent } from '@lucide/vue'
import AppButton from '../../components/AppButton.vue'
import NobodyYet from '../../components/NobodyYet.vue'
import ScreenFrame from '../../components/ScreenFrame.vue'
import EndGameButton from '../../end-game/EndGameButton.vue'
import { t } from '../../i18n'
import RecoverButton from '../../party/in-play/RecoverButton.vue'
import ValidationSwitch from '../../table/ValidationSwitch.vue'
import { useCampaign } from './campaign'
import LevelUpCard from './LevelUpCard.vue'
import PhaseSwitch from './PhaseSwitch.vue'

const campaign = useCampaign()
</script>

<template>
  <ScreenFrame :title="t('phases.rest')">
    <template #lead><PhaseSwitch /></template>
    <template #tools>
      <AppButton
        v-if="campaign.view.progress.phase !== 'rest'"
        kind="primary"
        :icon="Tent"
        @click="campaign.play({ do: 'phase', phase: 'rest' })"
      >
        {{ t('rest.enter') }}
      </AppButton>
      <RecoverButton />
      <EndGameButton />
    </template>
    <ValidationSwitch class="players" />
    <div v-if="campaign.party.length > 0" class="cards">
      <LevelUpCard v-for="character in campaign.party" :key="character.id" :character="character" />
    </div>
    <NobodyYet v-else />
  </ScreenFrame>
</template>

<style scoped>
.players {
  margin: -0.3rem 0 0.3rem;
}
.cards {
  --card-width: 13.5rem;
}
</style>
