<script setup lang="ts">
import { t } from '../i18n'
import { useCampaign } from '../stores/campaign'

defineProps<{ hasMarks: boolean }>()
const keepMarks = defineModel<boolean>({ required: true })
const campaign = useCampaign()
</script>

<template>
  <div role="radiogroup" :aria-label="t('validation.howToEnd')" class="stack tight">
    <label class="check">
      <input v-model="keepMarks" type="radio" name="ending" :value="false" />
      <span>
        <b>{{ t('validation.settle') }}</b>
        <span class="small muted hint">{{ t('validation.settleHint') }}</span>
      </span>
    </label>
    <label class="check">
      <input v-model="keepMarks" type="radio" name="ending" :value="true" />
      <span>
        <b>{{ t('validation.keep') }}</b>
        <span class="small muted hint">
          {{ t(hasMarks ? 'validation.keepHint' : 'validation.keepNothing') }}
          <template v-if="campaign.ruleset.experience">{{ t('validation.keepXp') }}</template>
        </span>
      </span>
    </label>
  </div>
</template>

<style scoped>
input {
  flex: none;
}
.hint {
  display: block;
}
</style>
