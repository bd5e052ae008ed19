<script setup>
import { zhCN } from '@gamelets/elements/zh-CN';
import { ref } from 'vue';

const score = ref(0);
const isChinese = ref(false);
const isShown = ref(true);
</script>

<template>
  <output>{{ score }}</output>
  <label><input v-model="isChinese" type="checkbox" />Chinese</label>
  <label><input v-model="isShown" type="checkbox" />Shown</label>
  <gamelets-sliding-puzzle
    v-if="isShown"
    size="3"
    hints="false"
    :tiles="[1, 2, 3, 4, 5, 6, 0, 7, 8]"
    :messages="isChinese ? zhCN : undefined"
    @gamelets-score-change="score = $event.detail"
  >
    <p slot="end">Done in {{ score }}</p>
  </gamelets-sliding-puzzle>
</template>
