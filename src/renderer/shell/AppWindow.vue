<script setup lang="ts">
import { defineAsyncComponent, onMounted, useTemplateRef, watchEffect } from 'vue'
import AlertNote from '../components/AlertNote.vue'
import { useCampaign } from '../stores/campaign'
import { useShell } from '../stores/shell'
import { useTable } from '../table/store'
import DialogHost from './DialogHost.vue'
import DropZone from './DropZone.vue'
import { keepFocusIn } from './focus'
import HoverTip from './HoverTip.vue'
import WorkBanner from './WorkBanner.vue'
import ScreenHost from './ScreenHost.vue'
import SettingsBanner from './SettingsBanner.vue'
import SideBar from './SideBar.vue'
import StatusBar from './StatusBar.vue'
import TroubleBanner from './TroubleBanner.vue'

const ForkBanner = defineAsyncComponent(() => import('../merge/ForkBanner.vue'))
const KnockToasts = defineAsyncComponent(() => import('../table/KnockToasts.vue'))
const UpdateRulesBanner = defineAsyncComponent(() => import('../rules/UpdateRulesBanner.vue'))
const WelcomeScreen = defineAsyncComponent(() => import('../welcome/WelcomeScreen.vue'))

const [shell, campaign, table] = [useShell(), useCampaign(), useTable()]
const main = useTemplateRef('main')

onMounted(() => main.value && keepFocusIn(main.value, () => !table.opened || campaign.isSending))
watchEffect(() => (document.title = [campaign.opened?.name, 'Quartermaster'].filter(Boolean).join(' · ')))
</script>

<template>
  <div class="window">
    <SideBar v-if="campaign.opened" />
    <div class="page">
      <main ref="main">
        <SettingsBanner />
        <TroubleBanner />
        <ForkBanner v-if="shell.forkToTell" :key="String(shell.forkToTell.facts.other)" :fork="shell.forkToTell" />
        <WorkBanner />
        <UpdateRulesBanner v-if="campaign.opened?.rulesUpdate === 'offered'" />
        <WelcomeScreen v-if="!campaign.opened" />
        <ScreenHost v-else-if="!shell.isScreenCovered" :key="campaign.opened.path" />
        <AlertNote v-if="shell.modals === 0" class="toast" />
        <KnockToasts v-if="table.opened && shell.dialog !== 'table'" />
        <HoverTip />
        <DropZone />
      </main>
      <StatusBar v-if="campaign.opened" />
    </div>
    <DialogHost />
  </div>
</template>

<style scoped>
.window {
  display: flex;
  height: 100%;
}
.page,
main {
  position: relative;
  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 0;
  min-height: 0;
}
.toast {
  position: absolute;
  z-index: 10;
  right: 1.1rem;
  bottom: 0.75rem;
  max-width: min(40rem, 90%);
  box-shadow: 0 0.4rem 1.5rem #0004;
}
</style>
