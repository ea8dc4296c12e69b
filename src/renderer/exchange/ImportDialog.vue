<script setup lang="ts">
import { FolderOpen, Undo2 } from '@lucide/vue'
import type { ImportPreview, SkillChoice } from '@shared/exchange'
import { computed, onBeforeUnmount, ref, shallowRef, watch } from 'vue'
import { request } from '../bridge'
import AppButton from '../components/AppButton.vue'
import AppDialog from '../components/AppDialog.vue'
import FormField from '../components/FormField.vue'
import ProgressNote from '../components/ProgressNote.vue'
import { t, why } from '../i18n'
import { useQuery } from '../stores/query'
import { useShell } from '../stores/shell'
import ImportReport from './ImportReport.vue'

const shell = useShell()
const typed = ref('')
const update = ref<string[]>([])
const skills = ref<SkillChoice[]>([])
const applying = ref(false)
const query = useQuery('importPreview', () => (shell.offer && !applying.value ? skills.value : undefined), {
  also: () => shell.offer,
})
/** It outlives a refusal, so that a match that causes one can be taken back. */
const preview = shallowRef<ImportPreview>()

watch(
  () => shell.offer,
  () => {
    preview.value = undefined
    update.value = []
    skills.value = []
  },
  { flush: 'sync' },
)
watch(query, ({ value, refusal }) => {
  if (value) preview.value = value
  if (refusal?.code === 'cancelled') shell.offer = 0
})
onBeforeUnmount(() => {
  if (busy.value) void request('cancel')
  shell.offer = 0
})

const busy = computed(() => query.loading || applying.value)
const whyNot = computed(() => {
  if (!shell.offer) return typed.value.trim() ? undefined : t('exchange.offerFirst')
  if (busy.value) return t('common.working')
  if (!query.value) return why(query.refusal)
  const { characters, skills, changes } = query.value
  const hasEffect =
    characters.some(({ name, isNew }) => isNew || update.value.includes(name)) ||
    skills.some(({ fate }) => fate === 'added') ||
    changes.length > 0
  if (hasEffect) return undefined
  return t(characters.some(({ changes }) => changes.length > 0) ? 'exchange.tickFirst' : 'exchange.nothingToDo')
})

function onPaste(event: ClipboardEvent): void {
  const text = event.clipboardData?.getData('text/plain') ?? ''
  // Lines that are pasted into something half typed are part of it.
  if (typed.value.trim() || !text.trim().includes('\n')) return
  event.preventDefault()
  void shell.ask('importPaste', text)
}

async function apply(): Promise<void> {
  applying.value = true
  const done = (await shell.ask('importApply', { update: update.value, skills: skills.value })) !== undefined
  applying.value = false
  if (!done) return
  shell.$patch({ dialog: null, offer: 0, screen: 'party' })
  shell.announce(t('exchange.imported'))
}
</script>

<template>
  <AppDialog
    :title="t('exchange.importTitle')"
    :confirm="t(shell.offer ? 'exchange.import' : 'exchange.preview')"
    :why-not="whyNot"
    :wide="Boolean(preview)"
    @confirm="shell.offer ? apply() : shell.ask('importPaste', typed)"
  >
    <template v-if="!shell.offer">
      <div class="landing stack">
        <AppButton :icon="FolderOpen" @click="shell.ask('importChoose')">{{ t('exchange.chooseFiles') }}</AppButton>
        <p class="muted">{{ t('exchange.orDrop') }}</p>
      </div>
      <FormField :label="t('exchange.orPaste')">
        <textarea v-model="typed" autofocus spellcheck="false" :placeholder="t('exchange.example')" @paste="onPaste" />
      </FormField>
      <p class="muted small">{{ t('exchange.promise') }}</p>
    </template>
    <template v-else>
      <p v-if="query.refusal" role="alert" class="card refused">{{ why(query.refusal) }}</p>
      <ImportReport v-if="preview" v-model:update="update" v-model:skills="skills" :preview :inert="applying" />
      <p v-else-if="busy" class="muted">{{ t('exchange.promise') }}</p>
    </template>
    <template v-if="shell.offer" #actions>
      <ProgressNote v-if="busy" :label="t(applying ? 'exchange.importing' : 'exchange.reading')" />
      <AppButton v-else :icon="Undo2" @click="shell.offer = 0">{{ t('exchange.startAgain') }}</AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.landing {
  align-items: center;
  padding: 1.5rem;
  border: 1px dashed var(--edge);
  border-radius: 8px;
  text-align: center;
}
textarea {
  min-height: 6rem;
  tab-size: 7rem;
  white-space: pre;
}
.refused {
  position: sticky;
  top: 0;
  border-color: var(--accent);
  background: var(--tint);
}
</style>
