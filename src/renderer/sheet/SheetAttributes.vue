<script setup lang="ts">
import type { Ruleset } from '@shared/schema/ruleset'
import type { CharacterView } from '@shared/views'
import { say } from '../i18n'
import SheetNumber from './SheetNumber.vue'

defineProps<{ ruleset: Ruleset; character: CharacterView }>()
</script>

<template>
  <dl v-if="ruleset.attributes.length > 0" class="attributes">
    <template v-for="{ id, name, pool } in ruleset.attributes" :key="id">
      <div>
        <dt>{{ say(name) }}</dt>
        <dd>
          <SheetNumber :figure="{ kind: 'attribute', id }" :label="say(name)" :value="character.attributes[id]" />
        </dd>
      </div>
      <div v-if="pool" class="pool">
        <dt>{{ say(pool.name) }}</dt>
        <dd>
          <span class="left" aria-hidden="true">/</span>
          <SheetNumber
            :figure="{ kind: 'pool', id: pool.id }"
            :label="say(pool.name)"
            :value="character.pools[pool.id]"
          />
        </dd>
      </div>
    </template>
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
