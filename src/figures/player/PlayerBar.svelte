<script lang="ts">
  import { on } from 'svelte/events';
  import { formatNumber } from '../../core/french.ts';
  import Select from '../controls/Select.svelte';
  import { watchView } from '../in-view.ts';
  import { pressPlayerKey } from './player-keys.ts';
  import { MODES, type Mode, type Player } from './player.svelte.ts';

  const { player }: { player: Player } = $props();

  const SPEEDS = [0.25, 0.5, 1, 2, 4, 8].map((speed): [number, string] => [
    speed,
    `× ${formatNumber(speed)}`,
  ]);
  /** As wide as a digit, so that the counter keeps its width and the slider holds still. */
  const DIGIT_SPACE = '\u2007';
  /** After a longer gap the tab was hidden, and the reader has seen nothing. */
  const LONGEST_FRAME = 1000;

  /** Off the page during an exercise: see `Shelf`. */
  let bar: HTMLElement;
  let inView = $state(false);
  const atStart = $derived(player.step === 0);
  const atEnd = $derived(player.step === player.last);

  function joinFigure(): () => void {
    const figure = bar.closest('figure') ?? bar;
    const stops = [
      watchView(figure, (seen) => (inView = seen)),
      on(figure, 'keydown', (event) => bar.isConnected && pressPlayerKey(player, event)),
    ];
    return () => stops.forEach((stop) => stop());
  }

  $effect(() => {
    if (!player.playing || !inView) return;
    let before = performance.now();
    let frame = requestAnimationFrame(function tick(now) {
      frame = requestAnimationFrame(tick);
      if (bar.isConnected && now - before < LONGEST_FRAME) player.advance((now - before) / 1000);
      before = now;
    });
    return () => cancelAnimationFrame(frame);
  });
</script>

<!-- A button at the end of its course stays focusable, or the keyboard would lose its place. -->
{#snippet jump(label: string, icon: string, step: number, spent: boolean)}
  <button
    type="button"
    class={['icon', { spent }]}
    aria-label={label}
    title={label}
    onclick={() => player.seek(step)}
  >
    <svg viewBox="0 0 20 20" aria-hidden="true"><path d={icon} /></svg>
  </button>
{/snippet}

<div class="player" bind:this={bar} {@attach joinFigure}>
  <div class="transport">
    {@render jump('Première étape', 'M5 5v10M15 5v10l-7-5z', 0, atStart)}
    {@render jump('Étape précédente', 'M12 5l-5 5 5 5-5-5z', player.step - 1, atStart)}
    <button
      type="button"
      class="icon play"
      aria-label={player.playing ? 'Pause' : 'Lecture'}
      onclick={() => player.toggle()}
    >
      <svg viewBox="0 0 20 20" aria-hidden="true" class={{ backwards: player.mode === 'backwards' }}>
        <path d={player.playing ? 'M6 4.5h1.5v11h-1.5zM12.5 4.5h1.5v11h-1.5z' : 'M7 4v12l9.5-6z'} />
      </svg>
    </button>
    {@render jump('Étape suivante', 'M8 5l5 5-5 5 5-5z', player.step + 1, atEnd)}
    {@render jump('Dernière étape', 'M15 5v10M5 5v10l7-5z', player.last, atEnd)}
  </div>
  <input
    type="range"
    autocomplete="off"
    aria-label="Étape"
    aria-valuetext="{player.step} sur {player.last}"
    min="0"
    max={player.last}
    value={player.step}
    style:--filled="{Math.round((1000 * player.step) / (player.last || 1)) / 10}%"
    oninput={(event) => player.seek(event.currentTarget.valueAsNumber)}
  />
  <span class="counter" aria-hidden="true">
    {String(player.step).padStart(String(player.last).length, DIGIT_SPACE)} / {player.last}
  </span>
  <div class="manner">
    <Select
      label="Vitesse"
      value={player.speed}
      options={SPEEDS}
      choose={(speed) => (player.speed = speed)}
    />
    <Select
      label="Mode de lecture"
      value={player.mode}
      options={Object.entries(MODES) as [Mode, string][]}
      choose={(mode) => player.setMode(mode)}
    />
  </div>
</div>
