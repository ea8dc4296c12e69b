<script setup lang="ts">
import { computed } from 'vue'
import TryTerms from '../../../components/TryTerms.vue'
import { t } from '../../../i18n'
import { gainOf, isDue, useTypedAwards } from '../awards'
import type { Character } from '../campaign'
import CardPart from './CardPart.vue'
import DiceRow from './DiceRow.vue'
import { plainDice } from '../plain-dice'
import RollResult from './RollResult.vue'

const props = defineProps<{ character: Character; afterRoll: () => void }>()

const typed = useTypedAwards()
// A GM need not keep attributes here, and then there is nothing to roll for.
const improvements = computed(() =>
  props.character.progress.improvements.filter(({ obstacle }) => obstacle?.code !== 'attribute-blank'),
)
const awards = computed(() =>
  props.character.progress.awards
    .filter(({ value }) => value !== null)
    .map((award) => ({ award, gain: gainOf(award, typed.value) })),
)
</script>

<template>
  <CardPart
    v-for="terms in improvements"
    :key="terms.subject.id"
    :title="t('advancement.improvement', { subject: terms.subject.name })"
  >
    <ul v-if="terms.roll">
      <RollResult :roll="terms.roll" :name="terms.subject.name" />
    </ul>
    <DiceRow
      v-else
      :character="character"
      :terms="terms"
      :step="{ do: 'improve', character: character.id, attribute: terms.subject.id }"
      :after-roll="afterRoll"
    >
      <b class="level">{{ terms.level }}</b>
      <TryTerms :terms="terms" />
    </DiceRow>
  </CardPart>
  <CardPart v-for="{ award, gain } in awards" :key="award.id" :title="t('advancement.award', { subject: award.name })">
    <ul v-if="award.rolls.length > 0">
      <RollResult v-for="(roll, place) in award.rolls" :key="place" :roll="roll" :name="award.name" />
    </ul>
    <DiceRow
      v-if="isDue(award, gain)"
      :character="character"
      :terms="plainDice(award, gain)"
      :step="{ do: 'award-dice', character: character.id, attribute: award.id, gain }"
      :after-roll="afterRoll"
    >
      <b>{{ award.value }}</b>
      + {{ gain }}
    </DiceRow>
  </CardPart>
</template>

<style scoped>
.level {
  display: block;
}
</style>
