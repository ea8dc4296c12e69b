<script setup lang="ts">
import type { TraitView } from '@shared/views'
import { computed } from 'vue'
import MarkGlyph from '../components/MarkGlyph.vue'
import { t } from '../i18n'
import { useCampaign } from '../stores/campaign'

const props = defineProps<{
  trait: TraitView | undefined
  name: string
  subject: string
  row: string
  tabbable: boolean
}>()
const emit = defineEmits<{ change: [how: 'mark' | 'unmark', name: string, row: string] }>()

const campaign = useCampaign()
const toggles = !campaign.ruleset.levelling
const isFull = computed(() => Boolean(props.trait && props.trait.marks >= props.trait.slots))
const lock = computed(() => {
  const { trait, name, subject } = props
  return trait?.locked && !(toggles && isFull.value) ? t(`refusals.${trait.locked}`, { name, subject }) : undefined
})

function onClick({ shiftKey }: MouseEvent): void {
  emit('change', shiftKey || (toggles && isFull.value) ? 'unmark' : 'mark', props.name, props.row)
}
</script>

<template>
  <button
    v-if="trait"
    class="cell"
    :class="{ full: isFull, locked: lock && !isFull, nought: trait.level === 0 }"
    :tabindex="tabbable ? 0 : -1"
    :aria-label="
      t(toggles ? 'party.cell' : isFull ? 'party.readyCell' : 'party.pipCell', {
        name,
        subject,
        level: trait.level,
        pips: trait.marks,
        slots: trait.slots,
      })
    "
    :aria-pressed="toggles ? isFull : undefined"
    :aria-description="lock"
    :data-tip="lock"
    @click="onClick"
    @contextmenu.prevent="emit('change', 'unmark', name, row)"
    @keydown.delete="emit('change', 'unmark', name, row)"
  >
    <span class="level">{{ trait.level }}</span>
    <MarkGlyph class="glyph" :shape="campaign.ruleset.markShape" :marks="trait.marks" :slots="trait.slots" />
    <span v-if="isFull && !toggles" class="ready">&nbsp;{{ t('paper.ready') }}</span>
  </button>
</template>

<style scoped>
.cell {
  display: flex;
  align-items: center;
  gap: 0.5rem;
  width: 100%;
  min-height: 1.85rem;
  padding: 0 0.4rem;
  color: var(--edge);
  outline-offset: -2px;
}
.cell:hover {
  color: var(--accent);
}
.level {
  flex: none;
  min-width: 1.5em;
  color: var(--ink);
  font-weight: 600;
  text-align: right;
}
.nought .level {
  color: var(--muted);
  font-weight: 400;
}
.full {
  background: var(--tint);
}
.locked {
  cursor: not-allowed;
}
.locked .glyph {
  opacity: 0.25;
}
.ready {
  margin-left: auto;
  color: var(--accent);
  font: italic 0.95rem var(--serif);
}
</style>
