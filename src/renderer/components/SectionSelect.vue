<script setup lang="ts">
import { computed } from 'vue'
import { say, t } from '../i18n'
import { useCampaign } from '../stores/campaign'

/** `forSkill` leaves out the sections that a skill cannot be in. */
const props = defineProps<{ forSkill?: boolean }>()
const name = defineModel<string>({ required: true })

const campaign = useCampaign()
const names = computed(() => {
  const { sections, specialities } = campaign.ruleset
  return sections.filter(({ id }) => !props.forSkill || id !== specialities?.looseSection).map(({ name }) => say(name))
})
</script>

<template>
  <select v-model="name">
    <option v-if="!campaign.ruleset.levelling" value="">{{ t('common.none') }}</option>
    <option v-for="option in names" :key="option" :value="option">{{ option }}</option>
  </select>
</template>
