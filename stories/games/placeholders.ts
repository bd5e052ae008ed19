/**
 * Storybook writes "Edit string..." in every empty field, and has no option for it. This puts
 * `placeholderOf(prop)` there, in each field that appears, until the returned function is called.
 */
export function replacePlaceholders(
  placeholderOf: (name: string) => string | undefined,
): () => void {
  const fields = document.getElementsByTagName('textarea');
  function replace(): void {
    for (const field of fields) field.placeholder = placeholderOf(field.name) ?? field.placeholder;
  }
  const observer = new MutationObserver(replace);
  observer.observe(document.body, { childList: true, subtree: true });
  replace();
  return () => observer.disconnect();
}
