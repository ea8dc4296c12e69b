<script setup lang="ts">
import { onBeforeUnmount, shallowRef, watch, watchEffect } from 'vue'
import { setWords, t } from '../i18n'
import { phonePartOf } from '../mechanisms/phones'
import CharacterPages from './CharacterPages.vue'
import ContactBanner from './ContactBanner.vue'
import { follow, received, stopFollowing } from './live'
import PassingNote from './PassingNote.vue'
import type { AnyPhonePart } from './phone-part'

const part = shallowRef<AnyPhonePart>()

void follow()
// Before another seat's page starts to follow.
onBeforeUnmount(stopFollowing)

watchEffect(() => setWords(received.value?.ruleset.words))
watch(
  () => received.value?.ruleset.mechanism,
  async (mechanism) => (part.value = mechanism && (await phonePartOf(mechanism))),
)
</script>

<template>
  <CharacterPages v-if="part && received?.characters.length" :part="part" />
  <main v-else>
    <ContactBanner />
    <h1 class="empty aside">{{ t('player.connecting') }}</h1>
    <PassingNote />
  </main>
</template>

<style scoped>
h1 {
  font-weight: 400;
}
</style>
