<script setup lang="ts">
import { t } from '../i18n'
import { useCampaign } from '../stores/campaign'
import FormField from './FormField.vue'

/** `anyone` names an empty choice, if there may be one. */
defineProps<{ anyone?: string }>()
const id = defineModel<string>({ required: true })
const campaign = useCampaign()
</script>

<template>
  <FormField :label="t('common.character')">
    <select v-model="id">
      <option v-if="anyone" value="">{{ anyone }}</option>
      <option v-for="character in campaign.party" :key="character.id" :value="character.id">
        {{ character.name }}
      </option>
    </select>
  </FormField>
</template>
