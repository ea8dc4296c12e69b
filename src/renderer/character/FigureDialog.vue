<script setup lang="ts">
import { Trash2 } from '@lucide/vue'
import type { Figure } from '@shared/history'
import type { Move } from '@shared/schema/steps'
import type { CharacterView } from '@shared/views'
import { computed, ref } from 'vue'
import AppButton from '../components/AppButton.vue'
import AppDialog from '../components/AppDialog.vue'
import EventList from '../components/EventList.vue'
import FormField from '../components/FormField.vue'
import NumberInput from '../components/NumberInput.vue'
import { say, t } from '../i18n'
import { useCampaign } from '../stores/campaign'
import { useQuery } from '../stores/query'

const props = defineProps<{ character: CharacterView; figure: Figure; label: string; value: number | undefined }>()
const emit = defineEmits<{ close: [] }>()

const campaign = useCampaign()
const story = useQuery('story', () => ({ character: props.character.id, figure: props.figure }))
const fame = computed(
  () =>
    props.figure.kind === 'fame' &&
    (props.character.fame?.sections[props.figure.id ?? ''] ?? props.character.fame?.total),
)

const speciality = props.character.specialities.find(({ id }) => id === props.figure.id)
const parent = campaign.ruleset.skills.find(({ id }) => id === speciality?.skill)
const aim = speciality && {
  character: props.character.name,
  skill: parent && say(parent.name),
  speciality: speciality.name,
}

const typed = ref(props.value)
const name = ref(speciality?.name ?? '')
const reason = ref('')

function correction(to: number): Partial<Move<'correct'>> {
  const { kind } = props.figure
  if (aim) return { specialities: [{ name: aim.speciality, skill: aim.skill, level: to }] }
  if (kind === 'xp' || kind === 'purse' || kind === 'level') return { [kind]: to }
  return { [kind === 'trait' ? 'skills' : `${kind}s`]: { [props.label]: to } }
}

const steps = computed(() => {
  const moves: Move[] = []
  if (typed.value !== undefined && typed.value !== props.value) {
    moves.push({ ...correction(typed.value), do: 'correct', character: props.character.name, reason: reason.value })
  }
  if (aim && name.value !== aim.speciality) moves.push({ do: 'rename-speciality', ...aim, name: name.value })
  return moves
})

async function play(moves: Move[]): Promise<void> {
  if (await campaign.playAll(moves)) emit('close')
}
</script>

<template>
  <AppDialog
    :title="`${character.name} · ${label}`"
    :confirm="fame ? undefined : t('character.correct')"
    :why-not="steps.length > 0 ? undefined : t('character.unchanged')"
    @confirm="play(steps)"
    @close="emit('close')"
  >
    <p v-if="fame">
      <b>{{ say(fame.points) }}</b>
      · {{ t('working.fame', { ...fame }) }}
    </p>
    <div v-else class="row fields">
      <FormField :label="t('character.value')">
        <NumberInput v-model="typed" autofocus @focus="$event.target.select()" />
      </FormField>
      <FormField v-if="speciality" class="grow" :label="t('common.name')"><input v-model="name" /></FormField>
      <FormField class="grow" :label="t('common.reason')">
        <input v-model="reason" :placeholder="t('character.reasonHint')" />
      </FormField>
    </div>
    <table v-if="story.value?.length" class="ledger small">
      <thead>
        <tr>
          <th class="number">{{ t('common.game') }}</th>
          <th>{{ t('character.story') }}</th>
          <th class="number">{{ t('character.value') }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ number, game, events, status, to } in story.value" :key="number">
          <td class="number muted">{{ game }}</td>
          <td :class="{ struck: status !== 'done' }"><EventList :events="events" :most="4" /></td>
          <td class="number">
            <b>{{ say(to) }}</b>
          </td>
        </tr>
      </tbody>
    </table>
    <template v-if="aim" #actions>
      <AppButton kind="quiet" :icon="Trash2" @click="play([{ do: 'remove-speciality', ...aim, reason }])">
        {{ t('character.remove', { subject: aim.speciality }) }}
      </AppButton>
    </template>
  </AppDialog>
</template>
