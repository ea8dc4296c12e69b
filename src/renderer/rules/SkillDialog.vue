<script setup lang="ts">
import type { Skill } from '@main/rules/schema/ruleset'
import { reactive } from 'vue'
import AppDialog from '../components/AppDialog.vue'
import FormField from '../components/FormField.vue'
import SectionSelect from '../components/SectionSelect.vue'
import { say, t } from '../i18n'
import { useCampaign } from '../stores/campaign'
import { editsTo } from './edits'

const props = defineProps<{ skill: Skill }>()
const emit = defineEmits<{ close: [] }>()

const campaign = useCampaign()
const { id, name, section = '', neverMarked = false, retired = false } = props.skill
const before = { name: say(name), section, neverMarked, retired }
const form = reactive({ ...before })

async function save(): Promise<void> {
  const edits = editsTo(before, form)
  const moved = edits?.section === '' ? { section: null } : {}
  if (!edits || (await campaign.play({ do: 'edit-skill', skill: id, ...edits, ...moved }))) emit('close')
}
</script>

<template>
  <AppDialog :title="before.name" :confirm="t('common.save')" @confirm="save" @close="emit('close')">
    <div class="row fields">
      <FormField class="grow" :label="t('common.name')"><input v-model="form.name" autofocus /></FormField>
      <FormField class="grow" :label="t('common.section')">
        <SectionSelect v-model="form.section" for-skill />
      </FormField>
    </div>
    <div>
      <label class="check">
        <input v-model="form.neverMarked" type="checkbox" />
        {{ t('rules.neverMarked') }}
      </label>
      <label class="check">
        <input v-model="form.retired" type="checkbox" />
        {{ t('rules.retired') }}
      </label>
    </div>
  </AppDialog>
</template>
