// @vitest-environment node
import { SlidingPuzzle, Snake, Sokoban, StarWar } from '@gamelets/react';
import { renderToString } from 'react-dom/server';
import { expect, test, vi } from 'vitest';

test.each([
  ['playing', <Sokoban />],
  ['ready', <SlidingPuzzle />],
  ['loading', <SlidingPuzzle size={3} />],
  ['playing', <SlidingPuzzle seed="day" />],
  ['ready', <StarWar />],
  ['ready', <Snake />],
  ['loading', <Snake storageKey="kept" />],
  ['error', <Snake size={1} />],
])('a server renders game %# as %s, alike each time and with no style', (status, element) => {
  const error = vi.spyOn(console, 'error');
  const html = renderToString(element);
  expect(html).toContain(`data-status="${status}"`);
  expect(html).not.toMatch(/ style=|<style/);
  expect(renderToString(element)).toBe(html);
  expect(error).not.toHaveBeenCalled();
});
