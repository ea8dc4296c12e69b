<script setup lang="ts">
import type { Move } from '@main/rules/steps'
import type { TraitRow } from '@shared/views'
import { computed, reactive, ref, shallowRef } from 'vue'
import AppDialog from '../components/AppDialog.vue'
import CharacterChecks from '../components/CharacterChecks.vue'
import FormField from '../components/FormField.vue'
import NumberInput from '../components/NumberInput.vue'
import TraitSelect from '../components/TraitSelect.vue'
import TryTerms from '../components/TryTerms.vue'
import { say, t, why } from '../i18n'
import { traitOn } from '../sheet/rows'
import { useCampaign } from '../stores/campaign'
import { useQuery } from '../stores/query'

const props = defineProps<{ pupils: string[] }>()
const emit = defineEmits<{ close: [] }>()

const campaign = useCampaign()
const free = computed(() => campaign.party.filter(({ training }) => !training))
const who = ref(props.pupils)
const row = shallowRef<TraitRow>()
const teacher = ref('')

/** A figure left empty takes the GM's default, which the preview shows. */
const terms = reactive<Partial<Record<'days' | 'fee' | 'xp' | 'teacherSkill', number>>>({})
const asked = computed(() => {
  const { experience, training } = campaign.ruleset
  return [
    'days',
    'fee',
    ...(experience ? (['xp'] as const) : []),
    ...(training?.teacher ? (['teacherSkill'] as const) : []),
  ] as const
})

const aims = computed(() => {
  const lesson = row.value
  const pupils = free.value.filter(({ id }) => who.value.includes(id))
  return lesson ? pupils.map((pupil) => ({ character: pupil.id, trait: traitOn(lesson, pupil) ?? '' })) : []
})
/** A speciality that a pupil does not hold has no id to send. */
const unheld = computed(() =>
  aims.value.some(({ trait }) => !trait)
    ? t('refusals.unknown-speciality', { name: row.value?.speciality ?? '', hint: '' })
    : undefined,
)
const steps = computed(() =>
  unheld.value
    ? []
    : aims.value.map((aim): Move => ({ do: 'start-training', ...aim, ...terms, teacher: teacher.value })),
)
const preview = useQuery('preview', () => (steps.value.length > 0 ? { do: 'batch', steps: steps.value } : undefined))

async function start(): Promise<void> {
  if (await campaign.playAll(steps.value)) emit('close')
}
</script>

<template>
  <AppDialog
    :title="t('training.newLesson')"
    :confirm="t('training.start')"
    :why-not="steps.length > 0 ? undefined : (unheld ?? t('party.needsSkillAndWho'))"
    @confirm="start"
    @close="emit('close')"
  >
    <div class="row fields">
      <TraitSelect v-model="row" class="grow" :characters="free" />
      <FormField class="grow" :label="t('training.teacher')">
        <input v-model="teacher" :placeholder="t('common.optional')" />
      </FormField>
    </div>
    <CharacterChecks
      v-model="who"
      :label="t(free.length > 0 ? 'training.pupils' : 'training.allBusy')"
      :characters="free"
    />
    <div class="row fields">
      <FormField v-for="term in asked" :key="term" :label="t(`training.${term}`)">
        <NumberInput v-model="terms[term]" :placeholder="preview.value?.characters[0]?.training?.[term]" />
      </FormField>
    </div>
    <p v-if="unheld || preview.refusal" class="accent">{{ unheld ?? why(preview.refusal) }}</p>
    <div v-if="preview.value" class="card">
      <p v-for="{ id, name, training } in preview.value.characters" :key="id" class="row">
        <span class="grow clip">{{ name }}</span>
        <TryTerms v-if="training" :terms="training.try" />
      </p>
      <p v-for="(warning, place) in preview.value.warnings" :key="place" class="small accent">{{ say(warning) }}</p>
    </div>
  </AppDialog>
</template>
