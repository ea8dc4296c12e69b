<script setup lang="ts">
import type { ProposalView } from '@shared/views'
import ProposalCard from './ProposalCard.vue'

defineProps<{ proposals: ProposalView[] }>()
</script>

<template>
  <ul v-if="proposals.length > 0" class="stack tight">
    <ProposalCard v-for="proposal in proposals" :key="proposal.id" :proposal="proposal" />
  </ul>
</template>
