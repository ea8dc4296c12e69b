<script setup lang="ts">
import type { ImportPreview, SkillChoice } from '@shared/exchange'
import { computed } from 'vue'
import { say, t } from '../i18n'
import ReportList from './ReportList.vue'
import SkillFate from './SkillFate.vue'

const props = defineProps<{ preview: ImportPreview }>()
const update = defineModel<string[]>('update', { required: true })
const skills = defineModel<SkillChoice[]>('skills', { required: true })

const arrivals = computed(() => props.preview.characters.filter(({ isNew }) => isNew))
const present = computed(() => props.preview.characters.filter(({ isNew }) => !isNew))
const changed = computed(() => present.value.filter(({ changes }) => changes.length > 0).map(({ name }) => name))
const updateAll = computed({
  get: () => changed.value.every((name) => update.value.includes(name)),
  set: (all) => (update.value = all ? changed.value : []),
})

function choose(choice: SkillChoice): void {
  skills.value = [...skills.value.filter(({ name }) => name !== choice.name), choice]
}
</script>

<template>
  <div class="stack">
    <p class="muted clip">{{ t('exchange.from', { files: preview.files }) }}</p>
    <div class="columns">
      <div class="stack">
        <ReportList v-slot="{ item }" :title="t('exchange.toAdd')" :items="arrivals">
          <div class="row">
            <b class="grow">{{ item.name }}</b>
            <span class="muted">{{ t('exchange.skillCount', { count: item.skills }) }}</span>
            <span v-if="item.marks" class="tag accent">{{ t('exchange.markCount', { count: item.marks }) }}</span>
          </div>
        </ReportList>
        <ReportList :title="t('exchange.alreadyHere')" :items="present">
          <template v-if="changed.length > 1" #lead>
            <label class="check">
              <input v-model="updateAll" type="checkbox" />
              {{ t('exchange.updateAll') }}
            </label>
          </template>
          <template #default="{ item: { name, changes } }">
            <template v-if="changes.length > 0">
              <label class="check">
                <input v-model="update" type="checkbox" :value="name" />
                <b>{{ t('exchange.update', { name }) }}</b>
              </label>
              <details :open="changes.length <= 6" class="changes small" :class="{ muted: !update.includes(name) }">
                <summary>{{ t('exchange.changeCount', { count: changes.length }) }}</summary>
                <p class="lines">{{ changes.map(say).join('\n') }}</p>
              </details>
            </template>
            <span v-else class="muted">{{ t('exchange.unchanged', { name }) }}</span>
          </template>
        </ReportList>
        <ReportList v-slot="{ item }" :title="t('exchange.listChanges')" :items="preview.changes">
          {{ say(item) }}
        </ReportList>
      </div>
      <div class="stack">
        <ReportList v-slot="{ item }" :title="t('exchange.notes')" :items="preview.notes" :first="5" warns>
          {{ say(item) }}
        </ReportList>
        <ReportList v-slot="{ item }" :title="t('exchange.unknownSkills')" :items="preview.skills">
          <SkillFate :skill="item" :choice="skills.find(({ name }) => name === item.name)" @choose="choose" />
        </ReportList>
        <p v-if="preview.notes.length === 0" class="aside">{{ t('exchange.allPlaced') }}</p>
      </div>
    </div>
  </div>
</template>

<style scoped>
.columns {
  display: flex;
  flex-wrap: wrap;
  gap: 0.75rem;
}
.columns > * {
  flex: 1 1 22rem;
  min-width: 0;
}
.columns > :not(:has(*)) {
  display: none;
}
.changes {
  margin-left: 1.45rem;
}
.lines {
  white-space: pre-line;
}
</style>
