<script lang="ts">
  import { formatNumber } from '../../core/french.ts';
  import { NONE } from '../../core/input.ts';
  import { longestOf } from '../../core/longest.ts';
  import type { Picture } from '../model/lane.ts';
  import { followFocus } from './follow-focus.ts';

  const { picture, labels }: { picture: Picture; labels: string[] } = $props();

  const rows = $derived.by(() => {
    const { algorithm, scene } = picture;
    const unset = algorithm.family === 'sweep' ? '–' : '∞';
    const written = (value: number): string => (Number.isNaN(value) ? unset : formatNumber(value));
    return [
      ...Object.entries(algorithm.measures ?? {}).map(([name, measure]) => ({
        name,
        cells: labels.map((_, v) => written(measure(scene, v))),
      })),
      {
        name: 'parent',
        cells: Array.from(scene.state.parent, (parent) => (parent === NONE ? '–' : labels[parent])),
      },
    ];
  });
  const followed = $derived(picture.focus?.vertex ?? picture.scene.state.current);
  const longest = $derived(Math.max(2, longestOf(labels)));
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div
  class={['measures scrolls', { wide: labels.length * longest > 20 }]}
  role="group"
  aria-label="Valeurs par sommet"
  tabindex="0"
  {@attach followed !== NONE && followFocus()}
>
  <table style:--letters={longest} style:--count={labels.length}>
    <tbody>
      <tr>
        <td></td>
        {#each labels as label, vertex (vertex)}<th scope="col" class={{ focus: vertex === followed }}>
            {label}
          </th>{/each}
      </tr>
      {#each rows as { name, cells } (name)}
        <tr>
          <th scope="row">{name}</th>
          {#each cells as cell, vertex (vertex)}<td class={{ focus: vertex === followed }}>
              {cell}
            </td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>
