<script lang="ts">
  import { isSearch } from '../../algorithms/algorithm.ts';
  import { WALL } from '../../core/grid.ts';
  import { NONE, type Input } from '../../core/input.ts';
  import type { Lane } from '../model/lane.ts';
  import { isValued, shownEstimates, stateWords } from './describe.ts';
  import Glyph from './Glyph.svelte';
  import { groundName, TERRAINS } from './terrain.ts';
  import { MOST_MEASURED } from './view.ts';

  const { input, lanes, measured }: { input: Input; lanes: Lane[]; measured: boolean } = $props();
  const searches = $derived(isSearch(lanes[0].algorithm));

  const measures = $derived(lanes.map(({ algorithm }) => Object.keys(algorithm.measures ?? {})));
  // Side by side, one key serves only if each title says what f is.
  const hasFormulas = $derived(lanes.every(({ algorithm }) => algorithm.formula));
  const inCells = $derived(
    lanes.length === 1 ? measures[0] : hasFormulas && measures.find((names) => names.includes('f')),
  );
  const numbers = $derived((input.kind === 'grid' && input.cells.length <= MOST_MEASURED && inCells) || []);
  // Beside estimates, each number carries its own name.
  const noted = $derived(
    new Set(
      lanes.flatMap(({ algorithm }, lane) =>
        input.kind === 'graph' && isValued(algorithm, measured) && !shownEstimates(input, algorithm)
          ? measures[lane].slice(-1)
          : [],
      ),
    ),
  );
  const entries = $derived.by(() => {
    const words = lanes.map(({ algorithm, graph }) => stateWords(algorithm, graph));
    const states = (['unknown', 'waiting', 'current', 'done'] as const).map((state) => {
      const distinct = [...new Set(words.flatMap((each) => each[state] ?? []))];
      return [state, distinct.length > 2 && state === 'waiting' ? 'en attente' : distinct.join(' ou ')];
    });
    return [
      ...states,
      ['path', searches && (input.goal !== NONE || input.kind === 'grid') ? 'chemin' : ''],
      ['wall', input.kind === 'grid' ? groundName(WALL) : ''],
    ].filter(([, word]) => word);
  });
</script>

<p class="legend of-{input.kind}" aria-hidden="true">
  {#each entries as [state, word] (state)}<span><i class={state}></i>{word}</span>{/each}
  {#each TERRAINS.filter(({ cost }) => input.kind === 'grid' && input.cells.includes(cost)) as terrain (terrain)}
    <span><Glyph {terrain} />{groundName(terrain.cost)}</span>
  {/each}
  {#if noted.size > 0}<span class="note-key"><b>{[...noted].join(' ou ')}</b> en vert</span>{/if}
  {#if numbers.length > 0}<span class="numbers-key">
      <span class="corners">{numbers.slice(0, -1).join(' et ')} en haut,</span> <b>{numbers.at(-1)}</b> au centre
    </span>{/if}
</p>
