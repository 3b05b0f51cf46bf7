/**
 * For CSS that only matters after an action. Imported with `?inline`, it comes with its script,
 * whereas a plain import would put it in every page's style sheet.
 */
export function addStyle(css: string): void {
  if (import.meta.env.SSR) return;
  document.head.append(Object.assign(document.createElement('style'), { textContent: css }));
}
