import { createRequire } from 'node:module';

const AXE = createRequire(import.meta.url).resolve('axe-core/axe.min.js');

export function loadAxe(page) {
  return page.addScriptTag({ path: AXE });
}

/** One line for each element that fails. `context` and `options` are those of `axe.run`. */
export function violationsIn(page, context, options = {}) {
  return page.evaluate(
    async ([context, options]) =>
      (await axe.run(context, options)).violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
      ),
    [context, options],
  );
}
