<script setup lang="ts">
import type { Move } from '@shared/schema/steps'
import type { Text } from '@shared/text'
import { computed, reactive } from 'vue'
import AppDialog from '../components/AppDialog.vue'
import FormField from '../components/FormField.vue'
import NumberInput from '../components/NumberInput.vue'
import { say, t } from '../i18n'
import { partyRows } from '../sheet/rows'
import { useCampaign } from '../stores/campaign'
import { useDraft, useShownCharacter } from '../stores/drafts'
import { useQuery } from '../stores/query'
import BudgetMeters from './BudgetMeters.vue'

type Scores = Record<string, number | undefined>

interface Form extends Record<'attributes' | 'pools' | 'skills' | 'totals', Scores> {
  texts: Record<'character' | 'nickname' | 'player', string>
}

const emit = defineEmits<{ close: [] }>()

const campaign = useCampaign()
const { ruleset } = campaign
const shown = useShownCharacter()

// A whole sheet is too much typing to lose to a slip of Escape.
const draft = useDraft<Form | null>('new character', null)
const form: Form = (draft.value ??= reactive({
  texts: { character: '', nickname: '', player: '' },
  attributes: {},
  pools: {},
  skills: {},
  totals: {},
}))

const totals = [ruleset.levelling && 'level', ruleset.experience && 'xp', ruleset.words.money && 'purse'].filter(
  Boolean,
) as ('level' | 'xp' | 'purse')[]
const named = (things: { name: Text }[]): string[] => things.map(({ name }) => say(name))
const groups = [
  { title: t('common.attributes'), part: 'attributes', names: named(ruleset.attributes) } as const,
  {
    title: t('character.pools'),
    part: 'pools',
    names: named(ruleset.attributes.flatMap(({ pool }) => pool ?? [])),
  } as const,
  ...partyRows(ruleset, [], ({ retired }) => !retired).map(
    ({ name, rows }) => ({ title: say(name), part: 'skills', names: named(rows) }) as const,
  ),
].filter(({ names }) => names.length > 0)

const step = computed(() => {
  const { texts, totals, ...scores } = form
  return { do: 'add-character', ...texts, ...totals, ...scores } as Move<'add-character'>
})
// The budgets are worth seeing before there is a name.
const preview = useQuery('preview', () => ({ ...step.value, character: '…' }))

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
    :why-not="form.texts.character.trim() ? undefined : t('common.needsName')"
    @confirm="create"
    @close="emit('close')"
  >
    <div class="row fields">
      <FormField class="grow" :label="t('common.name')"><input v-model="form.texts.character" autofocus /></FormField>
      <FormField class="grow" :label="t('details.nickname')"><input v-model="form.texts.nickname" /></FormField>
      <FormField class="grow" :label="t('details.player')"><input v-model="form.texts.player" /></FormField>
      <FormField v-for="total in totals" :key="total" :label="t(`figures.${total}`)">
        <NumberInput v-model="form.totals[total]" />
      </FormField>
    </div>
    <div class="groups">
      <fieldset v-for="{ title, part, names } in groups" :key="title" :class="{ short: names.length < 12 }">
        <legend>{{ title }}</legend>
        <label v-for="name in names" :key="name" class="score">
          <span class="grow">{{ name }}</span>
          <NumberInput v-model="form[part][name]" />
        </label>
      </fieldset>
    </div>
    <p v-if="ruleset.catalogueNote" class="small muted">{{ say(ruleset.catalogueNote) }}</p>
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
