<script setup lang="ts">
import { Keyboard } from '@lucide/vue'
import AppButton from '../components/AppButton.vue'
import AppDialog from '../components/AppDialog.vue'
import { t } from '../i18n'
import { useShell } from '../stores/shell'

const TOPICS = ['party', 'marks', 'play', 'table', 'roll', 'print', 'safe'] as const
const shell = useShell()
</script>

<template>
  <AppDialog :title="t('actions.help')">
    <div v-for="topic in TOPICS" :key="topic">
      <h3>{{ t(`guide.${topic}Title`) }}</h3>
      <p>{{ t(`guide.${topic}`) }}</p>
    </div>
    <template #actions>
      <AppButton :icon="Keyboard" @click="shell.dialog = 'shortcuts'">{{ t('actions.shortcuts') }}</AppButton>
      <AppButton @click="shell.dialog = 'about'">{{ t('actions.about') }}</AppButton>
    </template>
  </AppDialog>
</template>
