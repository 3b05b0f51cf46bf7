<script lang="ts">
  import type { EditorView } from '@codemirror/view';
  import { untrack } from 'svelte';
  import { connect, helpIdOf, markLine, replaceCode } from './code-mirror.ts';

  interface Props {
    view: EditorView;
    code: string;
    /** The line being run, or 0. */
    line: number;
    /** The program stopped on that line. */
    failed: boolean;
    onedit(code: string): void;
  }

  const { view, code, line, failed, onedit }: Props = $props();

  function show(parent: HTMLElement): void {
    connect(view, code, onedit);
    parent.append(view.dom);
    // The button that opened the editor has gone, and left the focus to the figure. After a click or a tap it stays
    // there: the reader will point at a line, and a phone's keyboard would cover the code.
    if (parent.closest('figure:focus-visible')) view.focus();
  }

  /** A first Escape frees Tab. Only a second may end a projection. */
  let lastKey = '';
  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Escape' && lastKey !== 'Escape') event.preventDefault();
    lastKey = event.key;
  }

  $effect(() => replaceCode(view, code));
  $effect(() => markLine(view, line, failed ? 'failed' : 'running'));
</script>

<!-- svelte-ignore a11y_no_static_element_interactions -->
<div class="source" {onkeydown} {@attach (parent) => untrack(() => show(parent))}></div>
<p class="shortcuts" id={helpIdOf(view)}>
  Ctrl + Entrée exécute. Tab indente&nbsp;; Échap puis Tab sort de l’éditeur.
</p>
