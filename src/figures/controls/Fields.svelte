<!-- The controls that set a value: an algorithm, a heuristic, a size. -->
<script lang="ts">
  import { DISTANCES, heuristicChoice } from '../../core/heuristic.ts';
  import type { Size } from '../../core/input.ts';
  import { wallCount } from '../../core/maze.ts';
  import { HEURISTIC_NAMES, type HeuristicName } from '../../core/settings.ts';
  import { ALGORITHM_NAMES, library } from '../library.ts';
  import type { FigureModel } from '../model/figure.svelte.ts';
  import type { ControlName } from '../spec.ts';
  import Choice from './Choice.svelte';
  import Slider from './Slider.svelte';

  interface Props {
    figure: FigureModel;
    place: 'bar' | 'menu';
    offered: ControlName[];
  }

  const { figure, place, offered }: Props = $props();

  const { input, lanes, mazeView, formula } = $derived(figure.shown);
  const informed = $derived(figure.lanes.findLast(({ algorithm }) => algorithm.informed)?.settings ?? {});

  function algorithmsOf(...families: string[]): [string, string][] {
    return ALGORITHM_NAMES.filter((name) => families.includes(library(name).family ?? 'search')).map(
      (name) => [name, library(name).title],
    );
  }

  async function resize(side: keyof Size, field: HTMLInputElement): Promise<void> {
    const edits = await figure.download(import('../editors/another.ts'));
    const sized = figure.input;
    if (!edits || sized.kind === 'graph') return;
    const outcome = edits.resized(sized, {
      columns: sized.columns,
      rows: sized.rows,
      [side]: field.valueAsNumber,
    });
    if (typeof outcome !== 'string') return figure.edit(outcome);
    figure.notice = outcome;
    field.valueAsNumber = sized[side];
  }
</script>

{#snippet side(label: string, name: keyof Size, size: Size)}
  <label class="field">
    <span>{label}</span>
    <input
      type="number"
      autocomplete="off"
      min="1"
      value={size[name]}
      onchange={(event) => resize(name, event.currentTarget)}
    />
  </label>
{/snippet}

{#if offered.includes('algo')}
  <Choice
    label="Algorithme"
    value={lanes[0].algo}
    options={algorithmsOf('search', input.kind === 'graph' ? 'sweep' : '')}
    choose={(algo) => figure.configure({ algo })}
  />
{/if}
{#if offered.includes('heuristique')}
  {const chosen = $derived(heuristicChoice(informed))}
  <Choice
    label="Heuristique"
    value={typeof chosen === 'string' ? chosen : 'formule'}
    options={[
      ...HEURISTIC_NAMES.map((name): [string, string] => [name, DISTANCES[name].title]),
      ...(typeof chosen === 'string' ? [] : [['formule', chosen.text] as [string, string]]),
    ]}
    choose={(name) => figure.configure({ heuristic: name as HeuristicName })}
  />
{/if}
{#if offered.includes('formule') && place === 'menu'}
  <button type="button" aria-pressed={Boolean(formula)} onclick={() => figure.change({ formula: !formula })}>
    Écrire sa formule
  </button>
{/if}
{#if offered.includes('poids')}
  {const { weight = 1 } = $derived(informed as { weight?: number })}
  <Slider
    label="Poids de h"
    value={weight}
    max={Math.max(5, weight)}
    step={0.1}
    set={(weight) => figure.configure({ weight })}
  />
{/if}
{#if offered.includes('diagonales')}
  <label class="field">
    <input
      type="checkbox"
      autocomplete="off"
      checked={lanes[0].diagonals}
      onchange={(event) => figure.configure({ diagonals: event.currentTarget.checked })}
    />
    Diagonales
  </label>
{/if}
{#if input.kind !== 'graph' && offered.includes('taille')}
  <span class="size">
    {@render side('Lignes', 'rows', input)}{@render side('Colonnes', 'columns', input)}
  </span>
{/if}
{#if input.kind === 'maze'}
  {#if offered.includes('generation')}
    <Choice
      label="Génération"
      value={input.generator}
      options={algorithmsOf('generator')}
      choose={(generator) => figure.edit({ ...input, generator, toggled: [] })}
    />
  {/if}
  {#if offered.includes('boucles')}
    <Slider
      label="Murs ouverts"
      value={input.loops}
      max={wallCount(input)}
      set={(loops) => figure.edit({ ...input, loops, toggled: [] })}
    />
  {/if}
  {#if offered.includes('vue')}
    <div class="tools" role="group" aria-label="Vue">
      {#each [['murs', 'Murs'], ['graphe', 'Graphe']] as const as [view, label] (view)}
        <button
          type="button"
          aria-pressed={mazeView === view}
          onclick={() => figure.change({ mazeView: view })}
        >
          {label}
        </button>
      {/each}
    </div>
  {/if}
{/if}
