<script setup lang="ts">
import type { TableTerms } from '@shared/table'
import { t } from '../i18n'
import { useTable } from './store'
import ValidationSwitch from './ValidationSwitch.vue'

defineProps<{ terms: TableTerms }>()

const table = useTable()
</script>

<template>
  <fieldset>
    <legend class="label">{{ t('table.terms') }}</legend>
    <label class="check">
      <input type="checkbox" :checked="terms.trusted" @change="table.allow({ trusted: !terms.trusted })" />
      {{ t('table.trusted') }}
    </label>
    <label class="check">
      <input type="checkbox" :checked="terms.realDice" @change="table.allow({ realDice: !terms.realDice })" />
      {{ t('table.realDice') }}
    </label>
    <ValidationSwitch />
  </fieldset>
</template>
