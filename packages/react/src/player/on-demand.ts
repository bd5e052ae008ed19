import type { Player } from './contract';
import type { CleanUp } from './listen';

/**
 * Fetches code, and calls `use` with it unless the clean-up came first. A failure is reported, with
 * a notice that offers to try again. With `isOptional`, it is passed over.
 */
export function withModule<Module>(
  player: Player,
  load: () => Module | Promise<Module>,
  use: (module: Module) => CleanUp | void,
  { isOptional = false } = {},
): CleanUp {
  let isWanted = true;
  let cleanUp: CleanUp | void;

  function fail(error: unknown): void {
    if (!isWanted || isOptional) return;
    player.notify({ id: run, message: 'downloadFailed', offer: { name: 'retry', run } });
    player.report(error);
  }
  function run(): void {
    player.dismiss(run);
    new Promise<Module>((resolve) => resolve(load()))
      .then((module) => {
        if (isWanted && !cleanUp) cleanUp = use(module);
      }, fail)
      .catch(player.report);
  }

  run();
  return () => {
    isWanted = false;
    player.dismiss(run);
    cleanUp?.();
  };
}
