<script setup lang="ts">
// For marks that are read out: a few letters and Enter each. A name changes whose turn it is, as does Enter alone.
import { UserRound } from '@lucide/vue'
import type { Marks } from '@main/rules/mechanisms/mechanism'
import type { CharacterView, TraitRow } from '@shared/views'
import { computed, ref, watch } from 'vue'
import MarkGlyph from '../components/MarkGlyph.vue'
import { say, t } from '../i18n'
import { traitOn } from '../sheet/rows'
import { keysOf } from '../shell/actions'
import { useCampaign } from '../stores/campaign'
import { useDraft } from '../stores/drafts'
import { useShell } from '../stores/shell'
import { suggest, type Candidate } from './suggestions'

const MOST_SHOWN = 6

interface Choice extends Candidate {
  label: string
  trait?: { level: number; tallies: Marks[] }
  choose(): unknown
}

const [campaign, shell] = [useCampaign(), useShell()]
const typed = useDraft('quick mark', '')
const turn = useDraft('quick mark turn', '')
const reader = computed(() => campaign.party.find(({ id }) => id === turn.value) ?? campaign.party[0])
const focused = ref(false)
const active = ref(0)
watch(typed, () => (active.value = 0), { flush: 'sync' })

const choices = computed(() => {
  const character = reader.value
  if (!character || !typed.value) return []
  const traits = campaign.view.rows.flatMap(({ rows }) => rows.flatMap((row) => choicesOn(row, character)))
  const people = campaign.party.map(({ name }, place): Choice => ({
    label: name,
    names: [name],
    choose: () => turnTo(place),
  }))
  return suggest([...traits, ...people], typed.value).slice(0, MOST_SHOWN)
})
const isOpen = computed(() => focused.value && choices.value.length > 0)

function choicesOn(row: TraitRow, character: CharacterView): Choice[] {
  const id = traitOn(row, character)
  const view = id && character.traits[id]
  if (!view) return []
  const { mechanism } = campaign
  return mechanism.quickMoves({ character: character.id, trait: id }).map(({ move, word }) => {
    const withWord = (name: string): string => (word ? `${name} ${word}` : name)
    const label = withWord(say(row.name))
    return {
      label,
      names: [row.speciality ? withWord(row.speciality) : label, label],
      trait: { level: view.level, tallies: mechanism.tallies(character, id) },
      locked: view.locked !== null,
      choose: () => campaign.play(move),
    }
  })
}

function turnTo(place: number): void {
  const character = campaign.party.at(place % campaign.party.length)
  turn.value = character?.id ?? ''
  shell.announce(t('party.turn', { name: character?.name }))
}

function step(by: number): void {
  if (isOpen.value) active.value = (active.value + by + choices.value.length) % choices.value.length
  else turnTo(campaign.party.findIndex((character) => character === reader.value) + by)
}

function confirm(choice = choices.value[active.value]): void {
  if (!typed.value) return step(1)
  if (!choice) return void (shell.alert = t('party.noMatch', { typed: typed.value }))
  typed.value = ''
  choice.choose()
}
</script>

<template>
  <div class="quick" :class="{ focused }">
    <label for="quick-mark" class="reader clip">{{ reader?.name }}</label>
    <input
      id="quick-mark"
      v-model="typed"
      role="combobox"
      autocomplete="off"
      aria-autocomplete="list"
      aria-controls="quick-choices"
      :aria-expanded="isOpen"
      :aria-activedescendant="isOpen ? `quick-choice-${active}` : undefined"
      :aria-label="t('party.quickLabel', { name: reader?.name })"
      :placeholder="t(focused ? 'party.quickHint' : 'actions.quickMark')"
      @focus="focused = true"
      @blur="focused = false"
      @keydown.enter.prevent="confirm()"
      @keydown.down.prevent="step(1)"
      @keydown.up.prevent="step(-1)"
      @keydown.esc="typed = ''"
    />
    <kbd v-if="!focused" class="muted">{{ keysOf('quickMark') }}</kbd>
    <ul v-show="isOpen" id="quick-choices" role="listbox" :aria-label="t('actions.quickMark')">
      <li
        v-for="(choice, place) in choices"
        :id="`quick-choice-${place}`"
        :key="place"
        role="option"
        :aria-selected="place === active"
        :class="{ muted: choice.locked }"
        @mousedown.prevent="confirm(choice)"
      >
        <span class="grow clip">{{ choice.label }}</span>
        <template v-if="choice.trait">
          <b>{{ choice.trait.level }}</b>
          <MarkGlyph
            v-for="({ marks, slots }, tally) in choice.trait.tallies"
            :key="tally"
            :shape="campaign.ruleset.markShape"
            :marks="marks"
            :slots="slots"
          />
        </template>
        <UserRound v-else aria-hidden="true" />
      </li>
    </ul>
  </div>
</template>

<style scoped>
.quick {
  position: relative;
  display: flex;
  flex: 1 1 22rem;
  align-items: center;
  max-width: 42rem;
  padding-right: 0.4rem;
  border: 1px solid var(--edge);
  border-radius: 5px;
  background: var(--surface);
}
.focused {
  outline: 2px solid var(--accent);
}
.reader {
  max-width: 11rem;
  padding: 0 0.7rem;
  border-right: 1px solid var(--rule);
  color: var(--accent);
  font: 700 1.05rem var(--serif);
}
input {
  flex: 1;
  min-height: 2rem;
  border: 0;
  outline: 0;
}
ul {
  position: absolute;
  z-index: 5;
  top: calc(100% + 4px);
  left: 0;
  width: min(26rem, 100%);
  padding: 0.25rem;
  border: 1px solid var(--edge);
  border-radius: 6px;
  background: var(--surface);
  box-shadow: 0 0.5rem 1.5rem #0003;
}
li {
  display: flex;
  align-items: center;
  gap: 0.5rem;
  min-height: 2rem;
  padding: 0 0.5rem;
  border-radius: 4px;
  cursor: pointer;
}
li[aria-selected='true'] {
  background: var(--tint);
  box-shadow: inset 3px 0 var(--accent);
}
</style>
