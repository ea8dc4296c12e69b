<script setup lang="ts">
import { computed, watch } from 'vue'
import { say, t } from '../../i18n'
import { answers, markRead } from './answers'
import ProposalList from './ProposalList.vue'
import { character, waiting } from '../sheet'

/** Those that the GM wrote down for the player. */
const noted = computed(() => character.value.requests.filter(({ status }) => status === 'waiting'))

watch(answers, markRead, { immediate: true })
</script>

<template>
  <div class="stack">
    <template v-if="waiting.length + noted.length > 0">
      <h2 class="sheet-title">{{ t('player.withTheGm') }}</h2>
      <ProposalList :proposals="waiting" />
      <p v-for="{ id, subject } in noted" :key="id" class="ruled">
        <span class="grow">{{ say(subject.name) }}</span>
        <span class="pencilled">{{ t('common.speciality') }}</span>
      </p>
    </template>
    <template v-if="answers.length > 0">
      <h2 class="sheet-title">{{ t('player.answers') }}</h2>
      <ProposalList :proposals="answers.toReversed()" />
    </template>
    <div v-if="waiting.length + noted.length + answers.length === 0" class="empty stack">
      <h2>{{ t('player.noRequests') }}</h2>
      <p class="aside">{{ t('player.noRequestsHint') }}</p>
    </div>
  </div>
</template>
