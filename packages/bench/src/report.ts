/** One measured figure. */
export interface Finding {
  readonly measure: string;
  readonly result: string;
  readonly target?: string;
  /** Absent where there is no target. */
  readonly isMet?: boolean;
}

/** What each file in `suites/` exports as `run`. */
export type Suite = () => Finding[] | Promise<Finding[]>;

export function formatFindings(findings: readonly Finding[]): string {
  const rows = findings.map(({ measure, result, target = '', isMet }) => {
    const verdict = isMet === undefined ? '' : isMet ? 'met' : 'MISSED';
    return `| ${measure} | ${result} | ${target} | ${verdict} |`;
  });
  return ['| Measure | Result | Target | |', '|---|---|---|---|', ...rows].join('\n');
}
