import type { Page } from '@playwright/test';
import { expect, Game } from './fixtures';

export const ROOM = '#######\n#     #\n# @$. #\n#     #\n#######';

/** The editor in the harness, seen from a test. */
export class Editor extends Game {
  /** The game that stands in its place. */
  readonly trial = new Game(this.page, 1);

  /** The middle of a square, in the window. */
  square(row: number, column: number) {
    return this.part('drawing').evaluate(
      (svg, [row, column]) => {
        const { x, y } = new DOMPoint(column * 40 + 20, row * 40 + 20).matrixTransform(
          svg.getScreenCTM(),
        );
        return { x, y };
      },
      [row, column],
    );
  }

  /** A click, or with more squares a drag. */
  async stroke(...squares: [row: number, column: number][]) {
    for (const [index, square] of squares.entries()) {
      const { x, y } = await this.square(...square);
      await this.page.mouse.move(x, y);
      if (index === 0) await this.page.mouse.down();
    }
    await this.page.mouse.up();
  }

  async board() {
    return (await this.events('onChange')).at(-1);
  }

  expectVerdict(text: string | RegExp) {
    return expect(this.part('editor-verdict')).toContainText(text);
  }
}

export async function mountEditor(page: Page, props: object = {}) {
  if (page.url() === 'about:blank') await page.goto('/');
  await page.evaluate((props) => void harness.mount('SokobanEditor', props), props);
  const editor = new Editor(page, 0);
  await editor.expectStatus('playing');
  return editor;
}
