/**
 * Takes the rest of the page out of the browser's work and of the keyboard's way, until the returned function is
 * called. Going to full screen and back would otherwise style and wrap all of it, twice.
 */
export function setAsideAllBut(element: HTMLElement): () => void {
  const { top } = element.getBoundingClientRect();
  const others: HTMLElement[] = [];
  for (let part = element; part !== document.body; part = part.parentElement!)
    others.push(...([...part.parentElement!.children] as HTMLElement[]).filter((other) => other !== part));
  for (const other of others) other.classList.add('set-aside');
  return () => {
    for (const other of others) other.classList.remove('set-aside');
    scrollBy({ top: element.getBoundingClientRect().top - top, behavior: 'instant' });
  };
}
