<script setup lang="ts">
import type { Section } from '@main/rules/schema/ruleset'
import { reactive } from 'vue'
import AppDialog from '../components/AppDialog.vue'
import FormField from '../components/FormField.vue'
import { say, t } from '../i18n'
import { useCampaign } from '../stores/campaign'
import { editsTo } from './edits'
import PhaseSelect from './PhaseSelect.vue'

const props = defineProps<{ section: Section | null }>()
const emit = defineEmits<{ close: [] }>()

const campaign = useCampaign()
const { name = '', retired = false, phase = campaign.mechanism.sectionPhases?.[0] } = props.section ?? {}
const before = { name: say(name), retired, phase }
const form = reactive({ ...before })

async function save(): Promise<void> {
  const edits = editsTo(before, form)
  const step = props.section
    ? ({ do: 'edit-section', section: props.section.id, ...edits } as const)
    : ({ do: 'add-section', section: form.name, phase: form.phase } as const)
  if (!edits || (await campaign.play(step))) emit('close')
}
</script>

<template>
  <AppDialog
    :title="before.name || t('rules.addSection')"
    :confirm="t(section ? 'common.save' : 'common.add')"
    :why-not="form.name.trim() ? undefined : t('common.needsName')"
    @confirm="save"
    @close="emit('close')"
  >
    <FormField :label="t('common.name')"><input v-model="form.name" autofocus /></FormField>
    <FormField v-if="campaign.mechanism.sectionPhases" :label="t('rules.teachesIn')">
      <PhaseSelect v-model="form.phase" />
    </FormField>
    <label v-if="section" class="check">
      <input v-model="form.retired" type="checkbox" />
      {{ t('rules.retired') }}
    </label>
  </AppDialog>
</template>
