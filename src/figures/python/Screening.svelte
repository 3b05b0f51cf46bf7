<!-- Plays a recording in the figure's own drawing and player, with the program's state below. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { graphOf } from '../../algorithms/pose.ts';
  import { ZERO } from '../../core/heuristic.ts';
  import { animate } from '../../python/animate.ts';
  import type { Recording } from '../../python/recording.ts';
  import { library } from '../library.ts';
  import type { FigureModel } from '../model/figure.svelte.ts';
  import { pictureOf } from '../model/lane.ts';
  import type { Player } from '../player/player.svelte.ts';
  import ProgramState from './ProgramState.svelte';

  interface Props {
    figure: FigureModel;
    player: Player;
    recording?: Recording;
    /** The step at which each new recording opens. */
    opening: number;
    /** What to say while there is no recording. */
    idle: string;
    code: Snippet<[line: number]>;
  }

  const { figure, player, recording, opening, idle, code }: Props = $props();
  const LINES_PER_SECOND = 2;
  const LONGEST_PLAY_SECONDS = 90;

  const { input, lanes } = $derived(figure.shown);
  const settings = $derived({ ...lanes[0], algo: 'python' });
  const film = $derived(
    recording ?? {
      explores: true,
      frames: [{ line: 0, depth: 0, sentence: [idle] }],
      result: { headline: '', remarks: [], explored: 0 },
    },
  );
  const run = $derived.by(() => {
    const { start, goal } = input;
    const graph = graphOf(input, settings, library);
    return animate(film, {
      graph,
      start,
      goal,
      heuristic: ZERO,
      weight: 1,
      allowNegative: true,
      choices: {},
    });
  });

  /** The boxes of variables come with the first recording, then stay, so that the page holds still. */
  let hasRun = $state(false);
  let opened: typeof film | undefined;
  function fit(): void {
    const { lastStep } = run;
    untrack(() => {
      player.fit(lastStep, Math.max(LINES_PER_SECOND, lastStep / LONGEST_PLAY_SECONDS));
      if (opened !== film) player.seek(opening);
      opened = film;
      hasRun ||= recording !== undefined;
    });
  }
  // Once now, since the build runs no effect.
  fit();
  $effect.pre(fit);

  untrack(() => figure).lend(() => ({
    layout: 'python split',
    lanes: [{ settings, algorithm: run.algorithm, graph: run.problem.graph, run }],
    player,
    panels,
  }));
</script>

{#snippet panels()}
  <div class="side">{@render code(film.frames[player.step]?.line ?? 0)}</div>
  {#if hasRun}<ProgramState
      frames={film.frames}
      step={player.step}
      picture={pictureOf(run, player.step)}
    />{/if}
{/snippet}
