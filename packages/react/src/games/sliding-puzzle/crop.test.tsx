// @vitest-environment jsdom
import { render } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { cropOf } from './crop';
import { SlidingPuzzle } from './SlidingPuzzle';

const SQUARE = { width: 300, height: 300 };

test.each([
  [{ width: 400, height: 100 }, { x: 0.5, y: 0.5 }, '150 0 100 100'],
  [{ width: 400, height: 100 }, { x: 0.25, y: 1 }, '50 0 100 100'],
  [{ width: 400, height: 100 }, { x: 1, y: 0 }, '300 0 100 100'],
  [{ width: 150, height: 600 }, { x: 1, y: 0.1 }, '0 0 150 150'],
])('a crop of %o is centred on %o, as far as the edges allow', (picture, kept, viewBox) => {
  expect(cropOf(picture, SQUARE, kept)).toBe(viewBox);
});

test.each([
  ['top', 'imagePosition must be an object with x and y, not "top"'],
  [{ x: 50, y: 0 }, 'imagePosition.x must be a number from 0 to 1, not 50'],
  [{ x: 0, y: NaN }, 'imagePosition.y must be a number from 0 to 1, not NaN'],
  [{ x: 0 }, 'imagePosition.y must be a number from 0 to 1, not undefined'],
])('imagePosition %o is reported once, and the game plays', (imagePosition, message) => {
  const onError = vi.fn();
  const game = () => <SlidingPuzzle size={3} imagePosition={imagePosition} onError={onError} />;
  const { container, rerender } = render(game());
  rerender(game());
  expect(onError.mock.calls).toMatchObject([[{ code: 'invalid-option', message }]]);
  expect(container.firstChild.dataset.status).toBe('playing');
});
