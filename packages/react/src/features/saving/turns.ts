/** Storage may answer at once, and must then be written at once: the page may be closing. */
export type Eventually<Value> = Value | PromiseLike<Value>;

export function isPending<Value>(value: Eventually<Value>): value is PromiseLike<Value> {
  return typeof (value as PromiseLike<Value> | undefined)?.then === 'function';
}

function rethrow(error: unknown): never {
  throw error;
}

/** Like `Promise.try(task).then(onDone, onFail)`, but at once if the task returns no promise. */
export function after<Value, Next>(
  task: () => Eventually<Value>,
  onDone: (value: Value) => Eventually<Next>,
  onFail: (error: unknown) => Eventually<Next> = rethrow,
): Eventually<Next> {
  let value: Eventually<Value>;
  try {
    value = task();
  } catch (error) {
    return onFail(error);
  }
  return isPending(value) ? value.then(onDone, onFail) : onDone(value);
}

/** Runs each task once those before it have ended, however they did. */
export type Turns = <Value>(task: () => Eventually<Value>) => Eventually<Value>;

/** Resolves once the task has ended, however it did, or after `patienceMs`. */
export function settled(task: PromiseLike<unknown>, patienceMs?: number): Promise<void> {
  return new Promise((resolve) => {
    const timer = patienceMs && setTimeout(resolve, patienceMs);
    const end = (): void => {
      clearTimeout(timer);
      resolve();
    };
    task.then(end, end);
  });
}

/** With `patienceMs`, a task waits no longer than that for the one before it. */
export function createTurns(patienceMs?: number): Turns {
  let last: PromiseLike<unknown> | undefined;
  return (task) => {
    const result = last ? settled(last, patienceMs).then(task) : task();
    if (!isPending(result)) return result;
    last = result;
    const leave = (): void => {
      if (last === result) last = undefined;
    };
    result.then(leave, leave);
    return result;
  };
}
