import { test as base, expect, type Page } from '@playwright/test';

/** A game mounted in the harness, seen from a test. */
export class Game {
  constructor(
    readonly page: Page,
    readonly index: number,
  ) {}

  get root() {
    return this.page.locator('.gamelets').nth(this.index);
  }

  part(name: string) {
    return this.root.locator(`[data-part=${name}]`);
  }

  button(name: string | RegExp) {
    return this.root.getByRole('button', { name, exact: true }).first();
  }

  /** Calls a method of the handle. */
  call(method: string, ...args: unknown[]) {
    return this.page.evaluate(
      ([index, method, args]) => harness.games[index].handle[method](...args),
      [this.index, method, args],
    );
  }

  snapshot() {
    return this.call('getState');
  }

  /** The values that a callback has had. */
  events(type: string) {
    return this.page.evaluate(
      ([index, type]) =>
        harness.games[index].events
          .filter((event) => event.type === type)
          .map(({ value }) => value),
      [this.index, type],
    );
  }

  render(props: object) {
    return this.page.evaluate(
      ([index, props]) => harness.games[index].render(props),
      [this.index, props],
    );
  }

  unmount() {
    return this.page.evaluate((index) => harness.games[index].unmount(), this.index);
  }

  expectStatus(status: string, timeout?: number) {
    return expect(this.root).toHaveAttribute('data-status', status, { timeout });
  }

  async press(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key);
  }
}

/** Where on the busy page a game stands. */
type Place = 'form' | 'carousel' | 'dialog' | 'guarded dialog';

export async function mountGame(page: Page, name: string, props: object = {}, place?: Place) {
  if (page.url() === 'about:blank') await page.goto(place ? '/busy' : '/');
  const index = await page.evaluate(
    ([name, props, place]) =>
      harness.games.indexOf(harness.mount(name, props, undefined, harness.places?.[place])),
    [name, props, place],
  );
  const game = new Game(page, index);
  await expect(game.root).not.toHaveAttribute('data-status', 'loading');
  return game;
}

/** Has a game fetch what its first move would, and leaves it unplayed. */
export function engage({ page, index }: Game) {
  return page.evaluate((index) => harness.games[index].handle.internal.engage(), index);
}

/** Real touches, through the DevTools protocol. Each call lists the fingers that are down. */
export async function touchScreen(page: Page) {
  const session = await page.context().newCDPSession(page);
  const send = (type, touchPoints, timestamp?) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
  const withIds = (points) => points.map((point, id) => ({ id, ...point }));
  return {
    down: (...points) => send('touchStart', withIds(points)),
    move: (...points) => send('touchMove', withIds(points)),
    up: () => send('touchEnd', []),
    /** Its events carry their own times, so it lasts `ms` however slow the machine is. */
    async swipe({ x, y }, dx: number, dy: number, ms = 100) {
      const start = Date.now();
      const timeAt = (step) => (start + (ms * step) / 6) / 1000;
      await send('touchStart', withIds([{ x, y }]), timeAt(0));
      for (let step = 1; step <= 6; step++) {
        await send(
          'touchMove',
          withIds([{ x: x + (dx * step) / 6, y: y + (dy * step) / 6 }]),
          timeAt(step),
        );
      }
      await send('touchEnd', [], timeAt(6));
    },
    /** Taps each point, with `gapMs` between them by the events' own times. */
    async taps(points, gapMs: number) {
      const start = Date.now();
      for (const [index, point] of points.entries()) {
        const time = (start + index * (gapMs + 20)) / 1000;
        await send('touchStart', withIds([point]), time);
        await send('touchEnd', [], time + 0.02);
      }
    },
  };
}

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export const PHONE = {
  viewport: { width: 375, height: 667 },
  hasTouch: true,
  isMobile: true,
  deviceScaleFactor: 2,
};

/** Every test fails on a page error, and on console output that `allowedNoise` doesn't match. */
export const test = base.extend<{
  mount: (name: string, props?: object, place?: Place) => Promise<Game>;
  allowedNoise?: RegExp;
}>({
  allowedNoise: [undefined, { option: true }],
  page: async ({ page, allowedNoise }, provide) => {
    const noise = [];
    page.on('pageerror', (error) => noise.push(String(error)));
    page.on('console', (message) => {
      if (['error', 'warning'].includes(message.type())) noise.push(message.text());
    });
    await provide(page);
    expect(noise.filter((line) => !allowedNoise?.test(line))).toEqual([]);
  },
  mount: ({ page }, provide) => provide((...args) => mountGame(page, ...args)),
});

export { expect };
