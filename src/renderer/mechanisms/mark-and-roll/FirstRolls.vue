<script setup lang="ts">
import { computed } from 'vue'
import DieBox from '../../components/DieBox.vue'
import TryTerms from '../../components/TryTerms.vue'
import { say, t, why } from '../../i18n'
import { useCampaign } from './campaign'

const props = defineProps<{ granted: string[] }>()

const campaign = useCampaign()
const offers = computed(() =>
  campaign.party.flatMap((character) =>
    props.granted.flatMap((trait) => {
      const terms = character.progress.tries.find(({ subject }) => subject.id === trait)
      const roll = character.progress.rolls.find(({ subject }) => subject.id === trait)
      const subject = (terms ?? roll)?.subject
      return subject ? { key: `${character.id} ${trait}`, character, subject, terms, roll } : []
    }),
  ),
)
</script>

<template>
  <section v-if="offers.length > 0" class="card stack tight" :aria-label="t('approvals.firstRoll')">
    <h2>{{ t('approvals.firstRoll') }}</h2>
    <p class="small muted">{{ t('approvals.firstRollHint') }}</p>
    <div v-for="{ key, character, subject, terms, roll } in offers" :key="key" class="row offer">
      <p class="grow">
        <b>{{ say(subject.name) }}</b>
        · {{ character.name }}
      </p>
      <template v-if="terms">
        <span v-if="terms.obstacle" class="small accent">{{ why(terms.obstacle) }}</span>
        <span v-else-if="terms.mayTakeLastXp" class="small accent">{{ t('validation.lastXpTip') }}</span>
        <TryTerms :terms="terms" />
        <DieBox
          v-if="!terms.obstacle"
          :character="character"
          :terms="terms"
          :step="{ do: 'validate', character: character.id, trait: subject.id }"
        />
      </template>
      <template v-else-if="roll">
        <span class="small muted">{{ t('journal.rolled', { dice: roll.dice }) }}</span>
        <b v-if="roll.to > roll.from" class="gain">{{ roll.from }} → {{ roll.to }}</b>
        <b v-else>{{ t('validation.stays', { level: roll.from }) }}</b>
      </template>
    </div>
  </section>
</template>

<style scoped>
.offer {
  gap: 0.75rem;
  min-height: 2.6rem;
  padding-top: 0.3rem;
  border-top: 1px solid var(--rule);
}
</style>
