import postcss from 'postcss';

/** The attributes whose values the components always spell out. */
const NAMED_VALUE = /\[data-(?:part|game|status|fit|look)~?=["']?([\w-]+)["']?\]/g;
const INNERMOST_CALL = /:([\w-]+)\(([^()]*)\)/;
const NEVER = '\0';

function canMatch(selector: string, words: ReadonlySet<string>): boolean {
  let rest = selector.replace(NAMED_VALUE, (test, value) => (words.has(value) ? test : NEVER));
  while (INNERMOST_CALL.test(rest)) {
    rest = rest.replace(INNERMOST_CALL, (_, name: string, list: string) =>
      name !== 'not' && list.split(',').every((each) => each.includes(NEVER)) ? NEVER : '',
    );
  }
  return !rest.includes(NEVER);
}

/** Drops each selector that needs a part, a game or a status which no string in `code` names. */
export function dropUnusedRules(css: string, code: string): string {
  const words = new Set(code.match(/(?<=["'`])[\w-]+(?=["'`])/g));
  const sheet = postcss.parse(css);
  sheet.walkRules((rule) => {
    const selectors = rule.selectors.filter((selector) => canMatch(selector, words));
    if (selectors.length > 0) rule.selector = selectors.join();
    else rule.remove();
  });
  const rules = sheet.toString();
  sheet.walkAtRules((rule) => {
    const isUnplayed = rule.name === 'keyframes' && (rules + code).split(rule.params).length === 2;
    if (isUnplayed || rule.nodes?.length === 0) rule.remove();
  });
  return sheet.toString();
}
