<script setup lang="ts">
import { say, t } from '../../i18n'
import ProposalList from './ProposalList.vue'
import { character, waitingTo } from '../sheet'
</script>

<template>
  <section v-if="character.training || waitingTo('queue-training').length > 0">
    <h2 class="sheet-title">{{ t('actions.training') }}</h2>
    <p v-if="character.training" class="ruled">
      <span class="grow">
        {{ say(character.training.try.subject.name) }}
        <span class="aside">{{ character.training.teacher }}</span>
      </span>
      <span class="tag">
        {{
          character.training.daysLeft > 0 ? t('training.toGo', { count: character.training.daysLeft }) : t('party.due')
        }}
      </span>
    </p>
    <p v-for="({ subject, teacher }, place) in character.lessons" :key="place" class="ruled">
      <span class="grow">
        {{ say(subject.name) }}
        <span class="aside">{{ teacher }}</span>
      </span>
      <span class="tag">{{ t('training.then') }}</span>
    </p>
    <ProposalList class="proposals" :proposals="waitingTo('queue-training')" />
  </section>
</template>

<style scoped>
.proposals {
  margin-top: 0.4rem;
}
</style>
