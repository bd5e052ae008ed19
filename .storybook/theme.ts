import { create } from 'storybook/theming';

const isDark = matchMedia('(prefers-color-scheme: dark)').matches;

/** Follows the reader's system, as the games do. */
export const theme = create({
  base: isDark ? 'dark' : 'light',
  brandTitle: 'Gamelets',
  brandUrl: './',
  brandTarget: '_self',
  fontBase: 'system-ui, sans-serif',
  colorSecondary: isDark ? '#9aa0ff' : '#4a43dc',
  barSelectedColor: isDark ? '#9aa0ff' : '#4a43dc',
  appBg: isDark ? '#101222' : '#f6f7fc',
  appContentBg: isDark ? '#14162b' : '#fff',
  appPreviewBg: isDark ? '#14162b' : '#fff',
  barBg: isDark ? '#14162b' : '#fff',
});
