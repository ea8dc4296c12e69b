<script setup lang="ts">
import { request } from '../bridge'
import { t } from '../i18n'
import { useShell } from '../stores/shell'
import AppButton from './AppButton.vue'

defineProps<{ label: string }>()
const shell = useShell()
shell.progress = 0
</script>

<template>
  <div class="row muted">
    <label class="row">
      {{ label }}
      <progress v-if="shell.progress" :value="shell.progress" />
      <progress v-else />
    </label>
    <AppButton kind="quiet" @click="request('cancel')">{{ t('common.cancel') }}</AppButton>
  </div>
</template>
