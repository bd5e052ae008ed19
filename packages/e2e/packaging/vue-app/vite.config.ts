import vue from '@vitejs/plugin-vue';

const isCustomElement = (tag: string) => tag.startsWith('gamelets-');

export default {
  base: './',
  plugins: [vue({ template: { compilerOptions: { isCustomElement } } })],
};
