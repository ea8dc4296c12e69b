<script setup lang="ts">
import { Plus, Stamp } from '@lucide/vue'
import { computed, ref } from 'vue'
import AppButton from '../components/AppButton.vue'
import EmptyState from '../components/EmptyState.vue'
import ScreenFrame from '../components/ScreenFrame.vue'
import { t } from '../i18n'
import { useCampaign } from '../stores/campaign'
import ProposalList from './ProposalList.vue'
import ProposedLesson from './ProposedLesson.vue'
import ProposedSpeciality from './ProposedSpeciality.vue'
import RequestDialog from './RequestDialog.vue'
import RequestList from './RequestList.vue'
import { useGranted } from './rulings'

const campaign = useCampaign()
const granted = useGranted()
const requesting = ref(false)

// A speciality or a lesson is to be read, so it has a card of its own and "Accept all" leaves it.
const routine = computed(() =>
  campaign.view.proposals.filter(({ request, step }) => !request && step.do !== 'queue-training'),
)
</script>

<template>
  <ScreenFrame :title="t('actions.approvals')">
    <template v-if="campaign.ruleset.specialities" #tools>
      <AppButton
        :icon="Plus"
        :why-not="campaign.party.length > 0 ? undefined : t('party.emptyElsewhere')"
        @click="requesting = true"
      >
        {{ t('approvals.request') }}
      </AppButton>
    </template>

    <div class="stack">
      <component :is="campaign.mechanism.firstRolls" v-if="campaign.mechanism.firstRolls" :granted="granted" />
      <ProposalList v-if="routine.length > 0" :proposals="routine" />
      <template v-for="proposal in campaign.view.proposals" :key="proposal.id">
        <ProposedSpeciality v-if="proposal.request" :proposal="proposal" :request="proposal.request" />
        <ProposedLesson
          v-else-if="proposal.step.do === 'queue-training'"
          :proposal="proposal"
          :lesson="proposal.step"
        />
      </template>
      <RequestList />
    </div>
    <EmptyState
      v-if="campaign.view.approvals.length + campaign.view.proposals.length === 0"
      :icon="Stamp"
      :title="t('approvals.emptyTitle')"
      :hint="t(campaign.ruleset.specialities ? 'approvals.emptyHint' : 'proposals.emptyHint')"
    />
    <RequestDialog v-if="requesting" @close="requesting = false" />
  </ScreenFrame>
</template>
