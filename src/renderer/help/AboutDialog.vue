<script setup lang="ts">
import AppButton from '../components/AppButton.vue'
import AppDialog from '../components/AppDialog.vue'
import { say, t } from '../i18n'
import { useQuery } from '../stores/query'
import { useShell } from '../stores/shell'

const shell = useShell()
const welcome = useQuery('welcome', () => null)
</script>

<template>
  <AppDialog :title="t('actions.about')">
    <p class="aside">{{ t('welcome.tagline') }}</p>
    <p>{{ t('shell.version', { version: shell.environment?.version }) }}. {{ t('shell.licence') }}</p>
    <h3>{{ t('shell.credits') }}</h3>
    <dl class="stack small">
      <div v-for="{ ruleset } in welcome.value?.games" :key="ruleset.id">
        <dt>
          <b>{{ say(ruleset.name) }}</b>
        </dt>
        <dd class="muted">{{ say(ruleset.credits) }}</dd>
      </div>
    </dl>
    <template #actions>
      <AppButton @click="shell.dialog = 'notices'">{{ t('actions.notices') }}</AppButton>
    </template>
  </AppDialog>
</template>
