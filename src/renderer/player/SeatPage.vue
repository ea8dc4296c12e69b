<script setup lang="ts">
import { onUnmounted, shallowRef, watch, watchEffect } from 'vue'
import { setWords, t } from '../i18n'
import { phonePartOf } from '../mechanisms/phones'
import CharacterPages from './CharacterPages.vue'
import ContactBanner from './ContactBanner.vue'
import { follow, received, stopFollowing } from './live'
import type { AnyPhonePart } from './phone-part'

const part = shallowRef<AnyPhonePart>()

void follow()
onUnmounted(stopFollowing)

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
  </main>
</template>

<style scoped>
h1 {
  font-weight: 400;
}
</style>
