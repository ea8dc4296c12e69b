<script setup lang="ts">
import { Dices } from '@lucide/vue'
import type { Move } from '@main/rules/steps'
import { computed } from 'vue'
import AppButton from '../../components/AppButton.vue'
import { t } from '../../i18n'
import { useRolls } from '../../stores/rolls'
import { gainOf, isDue, useTypedAwards } from './awards'
import { useCampaign, type Character } from './campaign'
import { plainDice } from './plain-dice'

const [campaign, rolls, typed] = [useCampaign(), useRolls(), useTypedAwards()]
const first = computed(() => campaign.party[0]?.progress)

const improvements = computed(() =>
  (first.value?.improvements ?? []).map(({ subject }, place) => {
    const due = campaign.present.filter(({ progress }) => !progress.improvements[place]?.obstacle)
    const steps = due.map(({ id }): Move => ({ do: 'improve', character: id, attribute: subject.id }))
    return { ...subject, steps, whyNot: due.length > 0 ? rolls.whyNotRoll(due, 'validation') : nobodyDue() }
  }),
)

const awards = computed(() =>
  (first.value?.awards ?? []).map((award) => {
    const gain = gainOf(award, typed.value)
    const awaits = ({ progress }: Character): boolean =>
      progress.awards.some((own) => own.id === award.id && isDue(own, gain))
    const due = campaign.present.filter(awaits)
    const begun = due.find((character) => rolls.hasBegun(character, plainDice(award, gain)))
    const steps = due.map(({ id }): Move => ({ do: 'award-dice', character: id, attribute: award.id, gain }))
    const whyNot = due.length > 0 ? begun && t('validation.halfRolled', { name: begun.name }) : nobodyDue()
    return { ...award, steps, whyNot }
  }),
)

function nobodyDue(): string {
  return t('advancement.nobodyDue')
}

function retype(attribute: string, { target }: Event): void {
  typed.value = { ...typed.value, [attribute]: (target as HTMLInputElement).value }
}
</script>

<template>
  <div v-if="improvements.length + awards.length > 0" class="row rolls">
    <AppButton
      v-for="{ id, name, steps, whyNot } in improvements"
      :key="id"
      :icon="Dices"
      :why-not="whyNot"
      @click="campaign.playAll(steps)"
    >
      {{ t('advancement.improveAll', { subject: name }) }}
    </AppButton>
    <div v-for="{ id, name, usual, steps, whyNot } in awards" :key="id" class="row">
      <label class="row">
        {{ t('advancement.award', { subject: name }) }}
        <input :value="typed[id]" :placeholder="usual" maxlength="12" @input="retype(id, $event)" />
      </label>
      <AppButton :icon="Dices" :why-not="whyNot" @click="campaign.playAll(steps)">
        {{ t('advancement.awardAll') }}
      </AppButton>
    </div>
  </div>
</template>

<style scoped>
.rolls {
  gap: 0.5rem 1.5rem;
  margin-bottom: 0.5rem;
}
input {
  width: 5rem;
  text-align: center;
}
</style>
