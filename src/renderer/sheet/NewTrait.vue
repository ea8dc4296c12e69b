<script setup lang="ts">
import { onMounted, ref, useTemplateRef } from 'vue'
import { t } from '../i18n'
import type { Saved } from './context'
import { focusNextEntry, leaves } from './typing'

/** A line for a name and a level. One that was just `opened` takes the focus. */
const props = defineProps<{ label: string; add: (name: string, level?: number) => Saved; opened?: boolean }>()
const emit = defineEmits<{ done: [] }>()

const typed = ref({ name: '', level: '' })
const [nameBox, levelBox] = [useTemplateRef('nameBox'), useTemplateRef('levelBox')]
onMounted(() => props.opened && nameBox.value?.focus())

async function commit(): Promise<void> {
  const line = typed.value
  typed.value = { name: '', level: '' }
  const isRefused = line.name.trim() && !(await props.add(line.name, line.level ? Number(line.level) : undefined))
  if (isRefused) typed.value = line
  else emit('done')
}

function onEnter({ target }: KeyboardEvent): void {
  const isNamed = Boolean(typed.value.name.trim())
  if (isNamed && target === nameBox.value) return levelBox.value?.focus()
  if (props.opened || !isNamed) return focusNextEntry(target as HTMLElement)
  void commit()
  nameBox.value?.focus()
}
</script>

<template>
  <p @focusout="leaves($event) && commit()" @keydown.enter="onEnter" @keydown.esc="typed.name = ''">
    <input ref="nameBox" v-model="typed.name" class="sheet-box name" :aria-label="label" :placeholder="label" />
    <input
      v-show="typed.name"
      ref="levelBox"
      v-model="typed.level"
      class="sheet-box level"
      placeholder="—"
      :aria-label="t('figures.level')"
    />
  </p>
</template>

<style scoped>
.name {
  font: italic 1em var(--serif);
}
.level {
  flex: none;
  width: 2.2em;
  font-weight: 600;
  text-align: center;
}
</style>
