<script setup lang="ts">
import { Check, X } from '@lucide/vue'
import AppButton from '../components/AppButton.vue'
import { t } from '../i18n'
import { useShell } from '../stores/shell'
import { useTable } from './store'

const [shell, table] = [useShell(), useTable()]
</script>

<template>
  <!-- A click here leaves the keyboard where the GM was typing. -->
  <div class="knocks" role="log" :aria-label="t('table.knocks')" @mousedown.prevent>
    <div v-for="{ id, name, code } in table.knocks" :key="id" class="knock" role="group" :aria-label="name">
      <b class="code">{{ code }}</b>
      <p class="grow">
        <b>{{ t('table.knock', { name }) }}</b>
        <br />
        <span class="small">{{ t('table.sameCode') }}</span>
      </p>
      <AppButton
        :icon="X"
        :label="t('table.turnAway')"
        @click="shell.ask('answerKnock', { knock: id, admit: false })"
      />
      <AppButton kind="primary" :icon="Check" @click="shell.ask('answerKnock', { knock: id, admit: true })">
        {{ t('table.admit') }}
      </AppButton>
    </div>
  </div>
</template>

<style scoped>
.knocks {
  display: grid;
  gap: 0.4rem;
}
/* It stays in the page, so that a screen reader hears the first knock, but takes no room. */
.knocks:empty {
  position: absolute;
}
.knock {
  display: flex;
  align-items: center;
  gap: 0.6rem;
  padding: 0.45rem 0.6rem 0.45rem 0.8rem;
  border: 1px solid var(--accent);
  border-radius: 8px;
  background: var(--tint);
  overflow-wrap: anywhere;
}
.code {
  color: var(--accent);
  font-size: 1.6rem;
}
</style>
