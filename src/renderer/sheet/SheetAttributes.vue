<script setup lang="ts">
import type { CharacterView } from '@shared/views'
import { computed } from 'vue'
import { say } from '../i18n'
import { ofKind } from './figures'
import SheetNumber from './SheetNumber.vue'

const props = defineProps<{ character: CharacterView }>()

const figures = computed(() => ofKind(props.character.figures, 'attribute', 'pool', 'field'))
</script>

<template>
  <dl v-if="figures.length > 0" class="attributes">
    <div v-for="figure in figures" :key="figure.key" :class="{ pool: figure.kind === 'pool' }">
      <dt>{{ say(figure.label) }}</dt>
      <dd>
        <span v-if="figure.kind === 'pool'" class="left" aria-hidden="true">/</span>
        <SheetNumber :figure="figure" />
      </dd>
    </div>
  </dl>
</template>

<style scoped>
.attributes {
  display: flex;
  flex-wrap: wrap;
  margin-top: 0.9em;
  border-block: 1px solid var(--ink);
  break-inside: avoid;
}
.attributes > div {
  flex: 1 0 auto;
  min-width: 3.4em;
  margin: 0.35em 0;
  padding: 0 0.25em;
  text-align: center;
}
.attributes > div + div:not(.pool) {
  border-left: 1px solid var(--rule);
}
dt {
  color: var(--muted);
  font-size: 0.82em;
}
dd {
  font-size: 1.4em;
}
/* Room to pencil what is left of the pool. */
.left {
  display: inline-block;
  width: 2.2em;
  border-bottom: 1px solid var(--rule);
  color: var(--muted);
  text-align: right;
}
</style>
