<script setup lang="ts">
import { Users } from '@lucide/vue'
import { t } from '../i18n'
import { act } from '../shell/actions'
import AppButton from './AppButton.vue'
import EmptyState from './EmptyState.vue'
</script>

<template>
  <EmptyState :icon="Users" :title="t('party.emptyTitle')" :hint="t('party.emptyElsewhere')">
    <AppButton kind="primary" @click="act('party')">{{ t('party.goThere') }}</AppButton>
  </EmptyState>
</template>
