/** The components mark their parts with `data-part`, which a page can't select through the root. */
export function partOf(props: Record<string, unknown>): string {
  return [props['data-part'], props['data-look']].filter(Boolean).join(' ');
}
