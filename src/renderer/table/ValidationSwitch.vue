<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../i18n'
import { titleOf } from '../shell/actions'
import { useCampaign } from '../stores/campaign'
import { useTable } from './store'

const [campaign, table] = [useCampaign(), useTable()]
const isOpen = computed(() => table.opened?.terms.validationOf === campaign.view.game)
</script>

<template>
  <label v-if="table.opened" class="check">
    <input
      type="checkbox"
      role="switch"
      :checked="isOpen"
      @change="table.allow({ validationOf: isOpen ? null : campaign.view.game })"
    />
    {{ t('table.validation', { screen: titleOf('validation') }) }}
  </label>
</template>

<style scoped>
label {
  width: fit-content;
}
</style>
