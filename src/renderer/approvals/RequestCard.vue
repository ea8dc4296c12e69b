<script setup lang="ts">
import { Check, TriangleAlert, X } from '@lucide/vue'
import type { ApprovalView } from '@shared/views'
import AppButton from '../components/AppButton.vue'
import FormField from '../components/FormField.vue'
import { say, t } from '../i18n'
import type { Ruling } from './rulings'

defineProps<{ request: ApprovalView; ruling: Ruling; selectable?: boolean }>()
defineEmits<{ edit: [changes: Partial<Ruling>]; rule: [approve: boolean] }>()

const typed = (event: Event): string => (event.target as HTMLInputElement).value
</script>

<template>
  <section class="card request" :aria-label="`${request.character.name}, ${say(request.subject.name)}`">
    <div class="stack">
      <div class="title">
        <input
          v-if="selectable"
          type="checkbox"
          :checked="ruling.selected"
          :aria-label="t('approvals.select', { subject: request.subject.name })"
          @change="$emit('edit', { selected: !ruling.selected })"
        />
        <div>
          <h2>{{ say(request.subject.name) }}</h2>
          <p class="muted">
            {{ request.character.name }} · {{ t('common.gameNumber', { game: request.game }) }}
            <template v-if="request.subject.skill">
              · {{ say(request.subject.skill) }} {{ request.skillLevel }}
            </template>
          </p>
        </div>
      </div>
      <blockquote v-if="request.reason" class="aside">{{ request.reason }}</blockquote>
      <p v-if="request.skillLevel === 0" class="row accent">
        <TriangleAlert aria-hidden="true" />
        {{ t('warnings.skillAtZero', { name: request.character.name, skill: request.subject.skill ?? '' }) }}
      </p>
      <slot />
      <div class="row fields decide">
        <FormField class="grow" :label="t('approvals.grantAs')">
          <input
            :value="ruling.name"
            @input="$emit('edit', { name: typed($event) })"
            @keydown.enter="$emit('rule', true)"
          />
        </FormField>
        <FormField class="grow" :label="t('approvals.note')">
          <input
            :value="ruling.note"
            :placeholder="t('common.optional')"
            @input="$emit('edit', { note: typed($event) })"
          />
        </FormField>
        <AppButton :icon="X" @click="$emit('rule', false)">{{ t('approvals.decline') }}</AppButton>
        <AppButton kind="primary" :icon="Check" @click="$emit('rule', true)">{{ t('approvals.approve') }}</AppButton>
      </div>
    </div>
    <div class="precedents stack tight small">
      <h3 class="label">{{ t('approvals.precedents') }}</h3>
      <p v-if="request.precedents.length === 0" class="muted">{{ t('approvals.noPrecedent') }}</p>
      <p v-for="({ character, name, level, note }, place) in request.precedents" :key="place">
        <b>{{ say(name) }}</b>
        <br />
        <span class="muted">
          {{
            level === null
              ? t('approvals.refused', { name: character })
              : t('approvals.held', { name: character, level })
          }}
          <template v-if="note">— {{ note }}</template>
        </span>
      </p>
    </div>
  </section>
</template>

<style scoped>
.request {
  display: grid;
  grid-template-columns: minmax(0, 1fr) minmax(0, 27%);
  gap: 1.25rem;
}
.title {
  display: flex;
  align-items: baseline;
  gap: 0.6rem;
}
blockquote {
  padding-left: 0.75rem;
  border-left: 2px solid var(--accent);
}
.decide {
  margin-top: auto;
}
.precedents {
  padding-left: 1.25rem;
  border-left: 1px solid var(--rule);
}
</style>
