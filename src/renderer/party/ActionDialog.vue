<script setup lang="ts">
import type { GameEvent } from '@shared/events'
import { computed, ref, shallowRef, watch } from 'vue'
import AppButton from '../components/AppButton.vue'
import AppDialog from '../components/AppDialog.vue'
import CharacterSelect from '../components/CharacterSelect.vue'
import EventList from '../components/EventList.vue'
import FormField from '../components/FormField.vue'
import NumberInput from '../components/NumberInput.vue'
import TraitSelect from '../components/TraitSelect.vue'
import RequestDialog from '../approvals/RequestDialog.vue'
import { say, t } from '../i18n'
import { allRows, type TraitRow } from '../sheet/rows'
import { aimAt, useCampaign } from '../stores/campaign'

const emit = defineEmits<{ close: [] }>()

const campaign = useCampaign()
const name = ref(campaign.party[0]?.name ?? '')
const actors = computed(() => campaign.party.filter((character) => character.name === name.value))
const row = shallowRef<TraitRow>()
const attribute = ref(say(campaign.ruleset.attributes[0]?.name ?? ''))
const [modifier, die] = [ref<number>(), ref<number>()]

const events = shallowRef<GameEvent[]>([])
watch([name, row, attribute, modifier], () => (events.value = []))
watch(die, (face) => face === undefined || (events.value = []))
/** The die box is emptied after a roll, so a second Enter would have the app roll one more. */
const whyNot = computed(() => {
  if (!row.value) return t('refusals.no-skill-named')
  return events.value.length > 0 ? t('party.logged') : undefined
})
let busy = false
const failed = computed(() => events.value[0]?.type === 'action-failed')
const loose = computed(() =>
  allRows(campaign.ruleset, actors.value).flatMap(({ rows }) => rows.filter(({ skill }) => !skill)),
)
const requesting = ref(false)

async function roll(): Promise<void> {
  if (!row.value || busy) return
  busy = true
  const dice = die.value === undefined ? undefined : [die.value]
  const step = {
    character: name.value,
    ...aimAt(row.value),
    attribute: attribute.value,
    modifier: modifier.value,
    dice,
  }
  const outcome = await campaign.play({ do: 'action', ...step }).finally(() => (busy = false))
  if (!outcome) return
  events.value = outcome.events
  die.value = undefined
}

async function circle(speciality: TraitRow): Promise<void> {
  const outcome = await campaign.play({ do: 'mark', character: name.value, ...aimAt(speciality) })
  events.value = [...events.value, ...(outcome?.events ?? [])]
}
</script>

<template>
  <RequestDialog v-if="requesting" :character="name" :skill="failed ? undefined : row?.skill" @close="emit('close')" />
  <AppDialog
    v-else
    :title="t('party.action')"
    :confirm="t(die === undefined ? 'party.rollIt' : 'party.logIt')"
    :why-not="whyNot"
    :done="events.length > 0"
    @confirm="roll"
    @close="emit('close')"
  >
    <div class="row fields">
      <CharacterSelect v-model="name" class="grow" />
      <TraitSelect v-model="row" class="grow" :characters="actors" />
    </div>
    <div class="row fields">
      <FormField class="grow" :label="t('common.attribute')">
        <select v-model="attribute">
          <option v-for="each in campaign.ruleset.attributes" :key="each.id" :value="say(each.name)">
            {{ say(each.name) }} ({{ actors[0]?.attributes[each.id] ?? each.min }})
          </option>
        </select>
      </FormField>
      <FormField :label="t('party.modifier')"><NumberInput v-model="modifier" :placeholder="say(0)" /></FormField>
      <FormField :label="t('party.realDie')">
        <NumberInput v-model="die" :placeholder="t('validation.die', { sides: campaign.ruleset.action?.die })" />
      </FormField>
    </div>
    <div aria-live="polite">
      <div v-if="events.length > 0" class="card stack">
        <EventList :events="events" />
        <div v-if="campaign.ruleset.specialities" class="row">
          <span class="label">{{ t(failed ? 'party.criticalFailure' : 'party.criticalSuccess') }}</span>
          <AppButton @click="requesting = true">{{ t('approvals.request') }}</AppButton>
          <AppButton v-for="each in failed ? loose : []" :key="each.key" @click="circle(each)">
            {{ t('party.circle', { subject: each.speciality ?? '' }) }}
          </AppButton>
        </div>
      </div>
    </div>
    <template v-if="events.length > 0" #actions>
      <AppButton @click="events = []">{{ t('party.again') }}</AppButton>
    </template>
  </AppDialog>
</template>
