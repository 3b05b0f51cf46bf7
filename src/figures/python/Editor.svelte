<script lang="ts">
  import type { EditorView } from '@codemirror/view';
  import { onMount } from 'svelte';
  import { createEditor, markLine, replaceCode } from './code-mirror.ts';

  interface Props {
    code: string;
    /** The line being run, or 0. */
    line: number;
    /** The program stopped on that line. */
    failed: boolean;
    onedit(code: string): void;
    onrun(): void;
  }

  const { code, line, failed, onedit, onrun }: Props = $props();
  const helpId = $props.id();
  let parent: HTMLElement;
  let view = $state.raw<EditorView>();

  function open(): void {
    view = createEditor(parent, { code, helpId, onedit, onrun });
    // The button that opened the editor has gone, and the focus with it.
    if (document.activeElement === document.body) view.focus();
  }

  // CodeMirror is slow to start, so the code shows as plain text for one frame.
  onMount(() => {
    let timer: ReturnType<typeof setTimeout>;
    const frame = requestAnimationFrame(() => (timer = setTimeout(open)));
    return () => {
      cancelAnimationFrame(frame);
      clearTimeout(timer);
      view?.destroy();
    };
  });

  $effect(() => view && replaceCode(view, code));
  $effect(() => view && markLine(view, line, failed ? 'failed' : 'running'));
</script>

<div class="source" bind:this={parent}>
  {#if !view}<pre>{`${code}\n`}</pre>{/if}
</div>
<p class="shortcuts" id={helpId}>
  Ctrl + Entrée exécute. Tab indente&nbsp;; Échap puis Tab sort de l’éditeur.
</p>
