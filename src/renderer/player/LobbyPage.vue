<script setup lang="ts">
import type { Lobby } from '@shared/table'
import { onUnmounted, ref, shallowRef } from 'vue'
import SkullIcon from '../components/SkullIcon.vue'
import { t, why } from '../i18n'
import { useBusy } from './busy'
import LanguageChoice from './LanguageChoice.vue'
import { dismiss, warn } from './note'
import PassingNote from './PassingNote.vue'
import { ask } from './connection/requests'
import { sit, wasSeatLost } from './connection/seat'
import { backOff } from './connection/waking'

/** In `backOff`'s steps: a second between two looks at a knock, and four at the list of characters. */
const PAUSES = { knock: 2, lobby: 4 }

const lobby = shallowRef<Lobby>()
const knock = shallowRef<{ name: string; ticket: string; code: number }>()
const isOutOfTouch = ref(false)
const { once } = useBusy()

let isShown = true
onUnmounted(() => (isShown = false))
void watchLobby()

async function watchLobby(): Promise<void> {
  while (isShown) {
    const result = await ask('lobby', null)
    isOutOfTouch.value = !result
    if (result?.ok) lobby.value = result.value
    else if (result) warn(why(result.refusal))
    await backOff(PAUSES.lobby)
  }
}

async function pick({ id, name }: Lobby['characters'][number]): Promise<void> {
  dismiss()
  const result = await once(async () => (await ask('knock', { character: id })) ?? null)
  if (result === undefined) return
  if (!result?.ok) return warn(result ? why(result.refusal) : t('player.outOfTouchHint'))
  knock.value = { name, ...result.value }
  await awaitAdmission(result.value.ticket)
}

async function awaitAdmission(ticket: string): Promise<void> {
  while (isShown && knock.value?.ticket === ticket) {
    const result = await ask('admission', { ticket })
    if (knock.value?.ticket !== ticket) return
    if (result?.ok && result.value.secret) return sit(result.value.secret)
    if (result?.ok === false && result.refusal.code === 'not-admitted') {
      knock.value = undefined
      return warn(why(result.refusal))
    }
    await backOff(PAUSES.knock)
  }
}
</script>

<template>
  <main class="lobby stack">
    <div class="title">
      <SkullIcon circled class="emblem" />
      <h1>{{ lobby?.name ?? 'Quartermaster' }}</h1>
    </div>
    <p v-if="wasSeatLost && !knock" class="card" role="alert">{{ t('player.seatLost') }}</p>
    <p v-if="isOutOfTouch" class="card" role="alert">{{ t('player.outOfTouch') }} {{ t('player.outOfTouchHint') }}</p>
    <PassingNote />

    <template v-if="knock">
      <h2>{{ t('player.knocking', { name: knock.name }) }}</h2>
      <p class="code" data-code>{{ knock.code }}</p>
      <p class="aside">{{ t('player.tellCode') }}</p>
      <button class="button" @click="knock = undefined">{{ t('common.cancel') }}</button>
    </template>
    <template v-else-if="lobby?.characters.length">
      <h2>{{ t('player.whoAreYou') }}</h2>
      <button v-for="each in lobby.characters" :key="each.id" class="button character" @click="pick(each)">
        {{ each.name }}
      </button>
    </template>
    <p v-else class="aside">{{ t(lobby ? 'player.askForLink' : 'player.connecting') }}</p>

    <LanguageChoice class="foot" />
    <p class="small muted">{{ t('player.openWifi') }}</p>
  </main>
</template>

<style scoped>
.lobby {
  max-width: var(--width);
  min-height: 100dvh;
  margin: auto;
  padding: 2rem 1.25rem 1.25rem;
  text-align: center;
}
.title {
  padding-bottom: 0.8rem;
  border-bottom: 3px double var(--edge);
}
.emblem {
  font-size: 2.4rem;
}
h2 {
  color: var(--accent);
}
.character {
  min-height: 3.25rem;
  font: 700 1.25rem / 1.1 var(--serif);
  overflow-wrap: anywhere;
}
.code {
  align-self: center;
  padding: 0.1em 0.5em;
  border: 3px double var(--ink);
  border-radius: 0.2em;
  font-size: 4rem;
  font-weight: 600;
}
.foot {
  margin-top: auto;
  padding-top: 1.5rem;
}
</style>
