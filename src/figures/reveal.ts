import { tick } from 'svelte';

/** Scrolls as little as it takes to show a part, once that has been updated. Of two, the later wins a low window. */
export async function reveal(within: Element | null, selector: string): Promise<void> {
  await tick();
  within?.querySelector(selector)?.scrollIntoView({ block: 'nearest', behavior: 'instant' });
}
