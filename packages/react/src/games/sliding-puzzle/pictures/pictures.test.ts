import { describe, expect, it } from 'vitest';
import { PICTURES } from '.';

describe.each(Object.entries(PICTURES))('the picture %s', (_, layers) => {
  it('starts with a solid colour over the whole square', () => {
    expect(layers[0]).toEqual([expect.stringMatching(/^#[\da-f]{6}$/), 'M0 0h100v100h-100z']);
  });

  it('holds only colours and paths, with no NaN from a line of no length', () => {
    for (const [fill, path] of layers) {
      expect(fill).toMatch(/^#(?:[\da-f]{2}){3,4}$/);
      expect(path).toMatch(/^M[-\d. achlmqstvz]+$/i);
    }
  });

  it('has no path twice, so that a path can be its key', () => {
    expect(new Set(layers.map(([, path]) => path)).size).toBe(layers.length);
  });
});
