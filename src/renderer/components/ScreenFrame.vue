<script setup lang="ts">
/** `flush` is for content that scrolls by itself. */
defineProps<{ title: string; flush?: boolean }>()
</script>

<template>
  <div class="screen">
    <div class="head row">
      <h1>{{ title }}</h1>
      <slot name="lead" />
      <div class="tools row"><slot name="tools" /></div>
    </div>
    <div v-if="$slots.bar" class="bar row"><slot name="bar" /></div>
    <div class="body" :class="{ flush }" :tabindex="flush ? undefined : 0"><slot /></div>
  </div>
</template>

<style scoped>
.screen {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
}
.head {
  gap: 0.4rem 1rem;
  min-height: 3.6rem;
  margin: 0 1.1rem;
  padding: 0.6rem 0 0.45rem;
  border-bottom: 3px double var(--edge);
}
.head > :deep(*) {
  align-self: center;
}
.tools {
  margin-left: auto;
}
.bar {
  gap: 0.5rem 1rem;
  padding: 0.6rem 1.1rem 0;
}
.body {
  position: relative;
  flex: 1;
  min-height: 0;
  padding: 0.7rem 1.1rem 1rem;
  overflow: auto;
  outline-offset: -3px;
}
.flush {
  display: flex;
  padding-bottom: 0;
  overflow: hidden;
}
</style>
