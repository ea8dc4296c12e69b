<script setup lang="ts">
// The text is built in, so it opens in every package, with no other program.
import notices from '../../../THIRD-PARTY-NOTICES.md?raw'
import AppDialog from '../components/AppDialog.vue'
import { t } from '../i18n'
import { blocksOf } from './notices'

const blocks = blocksOf(notices)
</script>

<template>
  <AppDialog :title="t('actions.notices')" wide>
    <component :is="tag" v-for="({ tag, text }, place) in blocks" :key="place" lang="en">{{ text }}</component>
  </AppDialog>
</template>

<style scoped>
blockquote,
pre {
  margin: 0;
  padding-left: 1rem;
  border-left: 3px solid var(--rule);
}
pre {
  font-size: 0.8rem;
  white-space: pre-wrap;
}
</style>
