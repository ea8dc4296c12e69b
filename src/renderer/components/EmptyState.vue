<script setup lang="ts">
import type { Component } from 'vue'

defineProps<{ icon: Component; title: string; hint?: string }>()
</script>

<template>
  <div class="empty stack">
    <component :is="icon" class="accent" :stroke-width="1.25" aria-hidden="true" />
    <h2>{{ title }}</h2>
    <p v-if="hint" class="muted">{{ hint }}</p>
    <div class="row"><slot /></div>
  </div>
</template>

<style scoped>
.empty {
  align-items: center;
  max-width: 34rem;
  margin: 9vh auto 1rem;
  text-align: center;
  text-wrap: balance;
}
.empty > svg {
  font-size: 2.8rem;
}
.row {
  justify-content: center;
}
</style>
