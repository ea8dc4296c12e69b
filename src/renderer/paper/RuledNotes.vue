<script setup lang="ts">
import { t } from '../i18n'

/** Rules what is left of a page, in pixels, for notes. `untitled` lines go on from a text above. */
defineProps<{ room: number; untitled?: boolean }>()

const LINE = 28
</script>

<template>
  <div v-if="room >= 3 * LINE" :class="{ titled: !untitled }">
    <p v-for="line in Math.floor(room / LINE) - 1" :key="line" :style="{ height: `${LINE}px` }">
      {{ line === 1 && !untitled ? t('paper.jottings') : '' }}
    </p>
  </div>
</template>

<style scoped>
.titled {
  margin-top: 10px;
}
p {
  border-bottom: 1px solid var(--rule);
}
.titled p:first-child {
  border-color: var(--ink);
  color: var(--accent);
  font: 700 1.15em / 2 var(--serif);
}
</style>
