<script setup lang="ts">
import { FolderOpen, Undo2 } from '@lucide/vue'
import type { ImportPreview } from '@shared/exchange'
import { computed, onBeforeUnmount, ref, shallowRef, watch } from 'vue'
import { request } from '../bridge'
import AppButton from '../components/AppButton.vue'
import AppDialog from '../components/AppDialog.vue'
import FormField from '../components/FormField.vue'
import ProgressNote from '../components/ProgressNote.vue'
import { say, t, why } from '../i18n'
import { useQuery } from '../stores/query'
import { useShell } from '../stores/shell'
import { noChoices, provideChoices } from './choices'
import ImportReport from './ImportReport.vue'
import QuestionCard from './QuestionCard.vue'
import SourcePane from './SourcePane.vue'
import SpellingQuestion from './SpellingQuestion.vue'

const shell = useShell()
const typed = ref('')
const choices = provideChoices()
const applying = ref(false)
const query = useQuery(
  'importPreview',
  // It shows every update that could be made, so that the GM can choose among them.
  () => (shell.offer && !applying.value ? { ...choices.value, update: 'everyone' as const } : undefined),
  { also: () => shell.offer },
)
/** It outlives a refusal, so that a choice that causes one can be taken back. */
const preview = shallowRef<ImportPreview>()

watch(
  () => shell.offer,
  () => {
    preview.value = undefined
    choices.value = noChoices()
  },
  { flush: 'sync' },
)
watch(query, ({ value, refusal, loading }) => {
  // Until the answer comes, these may be of the last offer.
  if (loading) return
  if (value) preview.value = JSON.parse(value)
  if (refusal?.code === 'cancelled') shell.offer = 0
  // Pointing can take a skill out of the import, and the choice that was made for it goes too.
  if (refusal?.code === 'import-stray-choice') {
    choices.value.skills = choices.value.skills.filter(({ name }) => name !== refusal.facts?.name)
  }
})
onBeforeUnmount(() => {
  if (busy.value) void request('cancel')
  shell.offer = 0
})

const busy = computed(() => query.loading || applying.value)
const hasGrid = computed(() => preview.value?.sources.some(({ tabs }) => tabs.length > 0))
const question = computed(() => preview.value?.questions.find(({ answers }) => answers.length > 0))
/** A question with no answer to offer is settled only by pointing, or by mending the file. */
const obstacle = computed(() => {
  const [first] = preview.value?.questions ?? []
  return why(query.refusal) ?? (first && !question.value ? say(first.text) : undefined)
})
const whyNot = computed(() => {
  if (!shell.offer) return typed.value.trim() ? undefined : t('exchange.offerFirst')
  if (busy.value) return t('common.working')
  if (!query.value || !preview.value) return why(query.refusal)
  const { characters, skills, changes, questions } = preview.value
  if (question.value) return t('importing.answerFirst', { count: questions.length })
  if (obstacle.value) return t('importing.settleFirst')
  const hasEffect =
    characters.some(({ name, isNew }) => isNew || choices.value.update.includes(name)) ||
    skills.some(({ fate }) => fate === 'added') ||
    changes.length > 0
  if (hasEffect) return undefined
  if (characters.length === 0 && hasGrid.value) return t('importing.pointFirst')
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
  // A dialog with a grid hides the screen, so the screen is taken down, and drawn once when the import is saved.
  if (hasGrid.value) setTimeout(() => (shell.isScreenCovered = applying.value))
  const done = (await shell.ask('importApply', choices.value)) !== undefined
  applying.value = shell.isScreenCovered = false
  if (!done) return
  shell.$patch({ screen: 'party', dialog: null, offer: 0 })
  shell.announce(t('exchange.imported'))
}
</script>

<template>
  <AppDialog
    :title="t('exchange.importTitle')"
    :confirm="t(shell.offer ? 'exchange.import' : 'exchange.preview')"
    :why-not="whyNot"
    :wide="Boolean(preview)"
    :class="{ 'with-grid': hasGrid }"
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
    <div v-else :key="shell.offer" class="panes" :inert="applying">
      <SourcePane v-if="preview && hasGrid" :preview :question />
      <div class="stack results" role="group" :tabindex="hasGrid ? 0 : undefined" :aria-label="t('importing.results')">
        <p v-if="obstacle" role="alert" class="card refused">{{ obstacle }}</p>
        <template v-if="preview">
          <p v-if="!hasGrid" class="muted">{{ t('exchange.from', { files: preview.files }) }}</p>
          <SpellingQuestion :sources="preview.sources" />
          <QuestionCard v-if="question" :preview :question :busy />
          <p v-else-if="hasGrid && !obstacle && preview.characters.length === 0" class="aside">
            {{ t('importing.pointFirst') }}
          </p>
          <ImportReport :preview :asking="Boolean(question)" />
        </template>
        <p v-else-if="busy" class="muted">{{ t('exchange.promise') }}</p>
      </div>
    </div>
    <template v-if="shell.offer" #actions>
      <ProgressNote v-if="busy" :label="t(applying ? 'exchange.importing' : 'exchange.reading')" />
      <AppButton v-else :icon="Undo2" @click="shell.offer = 0">{{ t('exchange.startAgain') }}</AppButton>
      <p v-if="query.value && !busy" class="grow muted small waiting">{{ whyNot }}</p>
    </template>
  </AppDialog>
</template>

<style scoped>
dialog.wide.with-grid {
  width: min(110rem, 97vw);
}
.with-grid .panes {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 8fr) minmax(0, 5fr);
  gap: 1rem;
  height: calc(93vh - 9.6rem);
}
.results {
  gap: 0.5rem;
}
.with-grid .results {
  position: relative;
  overflow: auto;
}
.waiting {
  text-align: right;
}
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
  z-index: 1;
  border-color: var(--accent);
  background: var(--tint);
}
</style>
