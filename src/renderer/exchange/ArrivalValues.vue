<script setup lang="ts">
import type { ArrivalValue } from '@shared/exchange'
import { computed, ref } from 'vue'
import { say, t } from '../i18n'

const props = defineProps<{ values: ArrivalValue[]; open: boolean }>()
/** A large party has too many values to draw before they are asked for. */
const isOpen = ref(props.open)
const groups = computed(() => Map.groupBy(props.values, ({ kind }) => kind))

/** A longer text, such as a backstory, takes a whole line. */
const SHORT = 14
</script>

<template>
  <details
    v-if="values.length > 0"
    class="small"
    :open="isOpen"
    @toggle="isOpen = ($event.target as HTMLDetailsElement).open"
  >
    <summary class="muted">{{ t('importing.valueCount', { count: values.length }) }}</summary>
    <dl v-for="[kind, group] in isOpen ? groups : []" :key="kind">
      <div v-for="({ label, value, marks }, index) in group" :key="index" :class="{ long: say(value).length > SHORT }">
        <dt>{{ say(label) }}</dt>
        <dd>
          <span v-if="marks" class="tag accent">{{ t('exchange.markCount', { count: marks }) }}</span>
          {{ say(value) }}
        </dd>
      </div>
    </dl>
  </details>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(11rem, 1fr));
  gap: 0 1rem;
  margin: 0.2rem 0 0.4rem;
}
dl > div {
  display: flex;
  justify-content: space-between;
  gap: 0.5rem;
  border-bottom: 1px dotted var(--rule);
}
dd {
  flex: none;
  font-weight: 600;
}
.long {
  grid-column: 1 / -1;
}
.long dd {
  flex: 0 1 75%;
  font-weight: 400;
  text-align: right;
  white-space: pre-line;
}
</style>
