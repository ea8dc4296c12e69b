<script setup lang="ts">
import type { Move } from '@main/rules/steps'
import { computed, reactive } from 'vue'
import AppDialog from '../components/AppDialog.vue'
import FormField from '../components/FormField.vue'
import NumberInput from '../components/NumberInput.vue'
import { say, t } from '../i18n'
import { figureKey, ofKind } from '../sheet/figures'
import { filterRows } from '../sheet/rows'
import { useCampaign } from '../stores/campaign'
import { useDraft, useShownCharacter } from '../stores/drafts'
import { useQuery } from '../stores/query'
import BudgetMeters from './BudgetMeters.vue'

interface Form {
  texts: Record<'name' | 'nickname' | 'player', string>
  /** By key. Those left empty are undefined, and are not sent. */
  figures: Record<string, number | undefined>
}

const emit = defineEmits<{ close: [] }>()

const campaign = useCampaign()
const { ruleset, rows, blankFigures } = campaign.view
const shown = useShownCharacter()

// A whole sheet is too much typing to lose to a slip of Escape.
const draft = useDraft<Form | null>('new character', null)
const form: Form = (draft.value ??= reactive({ texts: { name: '', nickname: '', player: '' }, figures: {} }))

const settable = blankFigures.filter(({ correctable }) => correctable)
const totals = ofKind(settable, 'total')
const skillGroups = filterRows(rows, [], ({ retired }) => !retired).map(({ name, rows }) => ({
  title: say(name),
  figures: rows.map(({ key, name }) => ({ key: figureKey('trait', key), label: name })),
}))
const groups = [
  { title: t('common.attributes'), figures: ofKind(settable, 'attribute') },
  { title: t('character.pools'), figures: ofKind(settable, 'pool') },
  { title: t('character.fields'), figures: ofKind(settable, 'field') },
  ...skillGroups,
].filter(({ figures }) => figures.length > 0)

const step = computed(() => ({ do: 'add-character', ...form.texts, figures: form.figures }) as Move<'add-character'>)
// The budgets are worth seeing before there is a name.
const preview = useQuery('preview', () => ({ ...step.value, name: '…' }))

async function create(): Promise<void> {
  const outcome = await campaign.play(step.value)
  if (!outcome) return
  shown.value = outcome.events[0]?.character?.id ?? ''
  emit('close')
  draft.value = null
}
</script>

<template>
  <AppDialog
    wide
    :title="t('character.add')"
    :confirm="t('common.add')"
    :why-not="form.texts.name.trim() ? undefined : t('common.needsName')"
    @confirm="create"
    @close="emit('close')"
  >
    <div class="row fields">
      <FormField class="grow" :label="t('common.name')"><input v-model="form.texts.name" autofocus /></FormField>
      <FormField class="grow" :label="t('details.nickname')"><input v-model="form.texts.nickname" /></FormField>
      <FormField class="grow" :label="t('details.player')"><input v-model="form.texts.player" /></FormField>
      <FormField v-for="{ key, label } in totals" :key="key" :label="say(label)">
        <NumberInput v-model="form.figures[key]" />
      </FormField>
    </div>
    <div class="groups">
      <fieldset v-for="{ title, figures } in groups" :key="title" :class="{ short: figures.length < 12 }">
        <legend>{{ title }}</legend>
        <label v-for="{ key, label } in figures" :key="key" class="score">
          <span class="grow">{{ say(label) }}</span>
          <NumberInput v-model="form.figures[key]" />
        </label>
      </fieldset>
    </div>
    <p v-if="campaign.view.catalogueNote" class="small muted">{{ say(campaign.view.catalogueNote) }}</p>
    <template #actions>
      <BudgetMeters
        v-if="preview.value?.characters[0]?.budgets"
        class="budgets"
        :budgets="preview.value.characters[0].budgets"
      />
    </template>
  </AppDialog>
</template>

<style scoped>
.groups {
  columns: 12rem;
  column-gap: 1.5rem;
}
fieldset {
  padding-bottom: 0.6rem;
}
.short,
.score {
  break-inside: avoid;
}
legend {
  color: var(--accent);
  font: 700 1.05rem var(--serif);
}
.score {
  display: flex;
  align-items: center;
  gap: 0.5rem;
  padding: 2px 3px 2px 0;
  line-height: 1.05;
  overflow-wrap: anywhere;
}
.score input {
  width: 2.8rem;
  min-height: 1.65rem;
  padding: 0;
}
.budgets {
  width: min(28rem, 60%);
}
</style>
