<script lang="ts">
  import type { ListPanel } from '../../algorithms/algorithm.ts';
  import { formatNumber } from '../../core/french.ts';
  import type { Picture } from '../model/lane.ts';
  import { stateOf } from '../views/describe.ts';
  import { followFocus } from './follow-focus.ts';

  const { picture }: { picture: Picture } = $props();

  const MOST_SHOWN = 30;
  const ORDERS = {
    queue: ', de la tête à la queue',
    stack: ', du haut vers le bas',
    sorted: ', par priorité',
    plain: '',
  };

  /** The next to leave comes first. */
  function shown({ vertices, shape }: ListPanel): number[] {
    const length = Math.min(vertices.length, MOST_SHOWN);
    return Array.from({ length }, (_, i) => vertices[shape === 'stack' ? vertices.length - 1 - i : i]);
  }
</script>

<div class="lists">
  {#each picture.algorithm.lists?.(picture.scene) ?? [] as list (list.label)}
    <div class="list">
      <span class="name" aria-hidden="true">{list.label}</span>
      <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
      <div
        class={[`chips scrolls ${list.shape}`, { wraps: list.note }]}
        role="group"
        aria-label="{list.label}{ORDERS[list.shape]}"
        tabindex="0"
        {@attach picture && followFocus()}
      >
        {#each shown(list) as vertex, index (index)}
          <span class={[`chip ${stateOf(picture, vertex)}`, { focus: vertex === picture.focus?.vertex }]}>
            {picture.scene.problem.graph.label(vertex)}
            {#if list.note}<small>{formatNumber(list.note(vertex))}</small>{/if}
          </span>
        {:else}
          <span class="rest">vide</span>
        {/each}
        {#if list.vertices.length > MOST_SHOWN}<span class="rest">
            +&nbsp;{formatNumber(list.vertices.length - MOST_SHOWN)}
          </span>{/if}
      </div>
    </div>
  {/each}
</div>
