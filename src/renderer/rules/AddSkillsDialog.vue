<script setup lang="ts">
import type { Batch } from '@main/rules/steps'
import { fold, namesOf, type Named } from '@shared/text'
import { computed, ref } from 'vue'
import AppDialog from '../components/AppDialog.vue'
import FormField from '../components/FormField.vue'
import SectionSelect from '../components/SectionSelect.vue'
import { t } from '../i18n'
import { useCampaign } from '../stores/campaign'
import { useDraft } from '../stores/drafts'
import { readSkillList } from './skill-list'

const emit = defineEmits<{ close: [] }>()

const campaign = useCampaign()
const list = useDraft('skill list', '')
const section = ref(campaign.ruleset.sections[0]?.id ?? '')

const plan = computed(() => {
  const { skills, sections } = campaign.ruleset
  const namesIn = (things: Named[]): Set<string> => new Set(things.flatMap(namesOf).map(fold))
  const known = { skills: namesIn(skills), sections: namesIn(sections) }
  const steps: Batch['steps'] = []
  const repeated: string[] = []
  for (const { skill, section: heading } of readSkillList(list.value)) {
    if (heading && !known.sections.has(fold(heading))) steps.push({ do: 'add-section', section: heading })
    if (known.skills.has(fold(skill))) repeated.push(skill)
    // A section that this same step adds has no id yet.
    else if (heading) steps.push({ do: 'add-skill', byName: true, skill, section: heading })
    else steps.push({ do: 'add-skill', skill, section: section.value || null })
    known.sections.add(fold(heading ?? ''))
    known.skills.add(fold(skill))
  }
  return { steps, repeated, count: steps.filter((step) => step.do === 'add-skill').length }
})

async function add(): Promise<void> {
  if (!(await campaign.playAll(plan.value.steps))) return
  emit('close')
  list.value = ''
}
</script>

<template>
  <AppDialog
    :title="t('rules.addSkills')"
    :confirm="plan.count > 0 ? t('rules.addCount', { count: plan.count }) : t('common.add')"
    :why-not="plan.count > 0 ? undefined : t('rules.nothingNew')"
    @confirm="add"
    @close="emit('close')"
  >
    <FormField :label="t('rules.list')"><textarea v-model="list" autofocus /></FormField>
    <p class="small muted">{{ t('rules.listHint') }}</p>
    <FormField v-if="campaign.ruleset.sections.length > 0" :label="t('common.section')">
      <SectionSelect v-model="section" for-skill />
    </FormField>
    <p v-if="plan.repeated.length > 0" class="small accent">{{ t('rules.repeated', { names: plan.repeated }) }}</p>
  </AppDialog>
</template>

<style scoped>
textarea {
  min-height: 9rem;
}
</style>
