import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { test as base, expect } from '@playwright/test';

/** WebDriver's codes for the keys that have no letter. */
const KEYS = {
  Enter: '\uE006',
  Escape: '\uE00C',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
};

const WINDOW = { x: 0, y: 0, width: 1100, height: 1000 };

async function request(url: string, method: string, body?: object) {
  const response = await fetch(url, { method, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

/** WebKitGTK's own browser, with one game in the harness at a time. */
class WebKit {
  constructor(
    readonly session: string,
    readonly origin: string,
    readonly env: NodeJS.ProcessEnv,
  ) {}

  /** Page zoom, by the browser's own keys, which WebDriver can't reach. Each step is a fifth. */
  async zoom(steps: number) {
    await expect(async () => {
      const width = await this.evaluate(() => innerWidth);
      const missing = steps - Math.round(Math.log(WINDOW.width / width) / Math.log(1.2));
      const key = missing > 0 ? 'ctrl+plus' : 'ctrl+minus';
      if (missing)
        execFileSync('xdotool', ['mousemove', '1000', '900', 'key', key], { env: this.env });
      expect(Math.abs(missing)).toBe(0);
    }).toPass({ intervals: [500], timeout: 20_000 });
  }

  evaluate(script: (...args) => unknown, ...args: unknown[]) {
    const body = { script: `return (${script})(...arguments)`, args };
    return request(`${this.session}/execute/sync`, 'POST', body);
  }

  async open() {
    await request(`${this.session}/url`, 'POST', { url: this.origin });
    // Navigation can return before the modules have run.
    await expect.poll(() => this.evaluate(() => !!window.harness)).toBe(true);
    await this.evaluate(() => {
      window.errors = [];
      addEventListener('error', ({ message }) => errors.push(message));
      addEventListener('unhandledrejection', ({ reason }) => errors.push(String(reason)));
    });
  }

  async mount(name: string, props: object) {
    await this.evaluate(
      (name, props) => {
        harness.games.pop()?.unmount();
        harness.mount(name, { style: { maxWidth: 480, height: 400 }, ...props });
      },
      name,
      props,
    );
    await expect.poll(() => this.status()).not.toBe('loading');
  }

  status() {
    return this.evaluate(() => document.querySelector('.gamelets').dataset.status);
  }

  call(method: string, ...args: unknown[]) {
    return this.evaluate((method, args) => harness.games[0].handle[method](...args), method, args);
  }

  act(source: object) {
    return request(`${this.session}/actions`, 'POST', { actions: [source] });
  }

  press(...keys: string[]) {
    const actions = keys.flatMap((key) =>
      ['keyDown', 'keyUp'].map((type) => ({ type, value: KEYS[key] ?? key })),
    );
    return this.act({ type: 'key', id: 'keyboard', actions });
  }

  /** Clicks an element once it is on top, and has stopped moving. */
  async click(selector: string) {
    const find = () =>
      this.evaluate((selector) => {
        if (document.getAnimations().some(({ playState }) => playState === 'running')) return null;
        const target = document.querySelector(selector);
        if (!target) return null;
        const { left, top, width, height } = target.getBoundingClientRect();
        const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)];
        return target.contains(document.elementFromPoint(x, y)) ? { x, y } : null;
      }, selector);
    let point;
    await expect.poll(async () => (point = await find())).not.toBeNull();
    await this.clickAt(point);
  }

  async clickAt({ x, y }) {
    const actions = [
      { type: 'pointerMove', x: Math.round(x), y: Math.round(y) },
      { type: 'pointerDown', button: 0 },
      { type: 'pointerUp', button: 0 },
    ];
    await this.act({ type: 'pointer', id: 'mouse', actions });
  }
}

export const test = base.extend<{ webKit: WebKit }, { sharedWebKit: WebKit }>({
  sharedWebKit: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, provide, { project }) => {
      const origin = project.use.baseURL;
      // Xvfb takes a free display unless it is given one, and prints its number when it is ready.
      const wanted = process.env.WEBKIT_DISPLAY ? [process.env.WEBKIT_DISPLAY] : [];
      const screen = spawn(
        'Xvfb',
        [...wanted, '-displayfd', '1', '-screen', '0', '1200x1100x24', '-nolisten', 'tcp'],
        {
          stdio: ['ignore', 'pipe', 'ignore'],
        },
      );
      const [display] = await once(screen.stdout, 'data');
      const env = { ...process.env, DISPLAY: `:${String(display).trim()}` };
      const port = Number(new URL(origin).port) + 1;
      const driver = spawn('WebKitWebDriver', ['--host=127.0.0.1', `--port=${port}`], {
        env,
        stdio: 'ignore',
      });
      try {
        const url = `http://127.0.0.1:${port}`;
        await expect(() => request(`${url}/status`, 'GET')).toPass({ timeout: 20_000 });
        const { sessionId } = await request(`${url}/session`, 'POST', { capabilities: {} });
        const session = `${url}/session/${sessionId}`;
        await request(`${session}/window/rect`, 'POST', WINDOW);
        await provide(new WebKit(session, origin, env));
        await request(session, 'DELETE');
      } finally {
        driver.kill();
        screen.kill();
      }
    },
    { scope: 'worker' },
  ],
  webKit: async ({ sharedWebKit }, provide) => {
    await sharedWebKit.open();
    await provide(sharedWebKit);
    expect(await sharedWebKit.evaluate(() => errors)).toEqual([]);
  },
});

export { expect };
