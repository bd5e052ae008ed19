import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createClock } from './clock';

let now;
let frames;

beforeEach(() => {
  now = 0;
  frames = new Map();
  let id = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  vi.stubGlobal('requestAnimationFrame', (callback) => frames.set(++id, callback) && id);
  vi.stubGlobal('cancelAnimationFrame', (frame) => frames.delete(frame));
});
afterEach(() => vi.unstubAllGlobals());

function frameAfter(ms) {
  now += ms;
  const due = [...frames.values()];
  frames.clear();
  due.forEach((callback) => callback(now));
}

function running(stepMs) {
  const driver = { stepMs: () => stepMs, step: vi.fn() };
  const clock = createClock(true);
  clock.drive(driver);
  return { clock, driver, steps: () => driver.step.mock.calls.length };
}

test.each([30, 60, 144])('speed is the same at %i Hz', (hertz) => {
  const { steps } = running(10);
  for (let frame = 0; frame < 10 * hertz; frame++) frameAfter(1000 / hertz);
  frameAfter(1);
  expect(steps()).toBe(1000);
});

test('a long stall is not caught up', () => {
  const { steps } = running(10);
  frameAfter(60_000);
  expect(steps()).toBe(11);
});

test('quick pauses and resumes neither gain nor lose time', () => {
  const { clock, driver, steps } = running(125);
  for (let round = 0; round < 100; round++) {
    frameAfter(16);
    now += 9;
    clock.drive(undefined);
    now += 500;
    clock.drive(driver);
    expect(frames.size).toBe(1);
  }
  frameAfter(0);
  expect(steps()).toBe((100 * 25) / 125);
});

test('progress runs from one step to the next', () => {
  const { clock } = running(100);
  frameAfter(130);
  expect(clock.progress()).toBeCloseTo(0.3);
});

test('a step that throws does not stop the clock', () => {
  const { driver, steps } = running(10);
  driver.step.mockImplementationOnce(() => {
    throw new Error('from the host');
  });
  expect(() => frameAfter(10)).toThrow('from the host');
  frameAfter(10);
  expect(steps()).toBe(2);
});
