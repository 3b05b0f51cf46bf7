<script module lang="ts">
  import { addStyle } from '../add-style.ts';
  import css from './program-state.css?inline';

  addStyle(css);
</script>

<script lang="ts">
  import { formatNumber } from '../../core/french.ts';
  import type { Frame } from '../../python/recording.ts';
  import { snapshotAt } from '../../python/snapshot.ts';
  import type { Piece } from '../../python/values.ts';
  import type { Picture } from '../model/lane.ts';
  import { stateOf } from '../views/describe.ts';

  const { frames, step, picture }: { frames: Frame[]; step: number; picture: Picture } = $props();
  const MOST_CALLS = 12;
  const MOST_PRINTED = 2000;

  const { calls, variables, printed } = $derived(snapshotAt(frames, step));
  const prints = $derived(frames.some((frame) => frame.printed));

  function showEnd(box: HTMLElement): void {
    if (printed) box.scrollTop = box.scrollHeight;
  }
</script>

{#snippet shown(pieces: Piece[])}
  {#each pieces as piece, index (index)}{#if typeof piece === 'string'}{piece}{:else}<span
        class="chip {stateOf(picture, piece[0])}"
      >
        {piece[1]}
      </span>{/if}{/each}
{/snippet}

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class="program-state">
  <div class="scrolls variables" role="group" aria-label="Variables" tabindex="0">
    <dl>
      {#each variables as { name, value, changed } (name)}
        <div class={{ changed }}>
          <dt>{name}</dt>
          <dd>{@render shown(value)}</dd>
        </div>
      {/each}
    </dl>
  </div>
  <div class="scrolls" role="group" aria-label="Pile d’appels" tabindex="0">
    {#each calls.slice(-MOST_CALLS).reverse() as call, index (index)}<p>{@render shown(call)}</p>{/each}
    {#if calls.length > MOST_CALLS}<p class="rest">+&nbsp;{formatNumber(calls.length - MOST_CALLS)}</p>{/if}
  </div>
  {#if prints}
    <div class="scrolls" role="group" aria-label="Affichage" tabindex="0" {@attach showEnd}>
      <samp>{printed.slice(-MOST_PRINTED)}</samp>
    </div>
  {/if}
</div>
