import type { Player } from './player.svelte.ts';

const previous = (player: Player): void => player.seek(player.step - 1);
const next = (player: Player): void => player.seek(player.step + 1);
const toggle = (player: Player): void => player.toggle();

// A presenter's clicker sends Page Up and Page Down.
const ACTIONS: Record<string, ((player: Player) => void) | undefined> = {
  ArrowLeft: previous,
  ArrowRight: next,
  PageUp: previous,
  PageDown: next,
  Home: (player) => player.seek(0),
  End: (player) => player.seek(player.last),
  ' ': toggle,
  k: toggle,
  K: toggle,
};

/** Handles a key pressed anywhere in the figure, unless the element in focus has its own use for it. */
export function pressPlayerKey(player: Player, event: KeyboardEvent): void {
  const action = ACTIONS[event.key];
  if (!action || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
  const target = event.target as Element;
  const typing = 'input:not(.player input), select, textarea, [contenteditable], .scrolls';
  const paging = 'textarea:not([rows="1"]), [contenteditable]';
  const isClicker = event.key.startsWith('Page') && !target.closest(paging);
  if (!isClicker && target.closest(event.key === ' ' ? `${typing}, button, summary` : typing)) return;
  event.preventDefault();
  action(player);
}
