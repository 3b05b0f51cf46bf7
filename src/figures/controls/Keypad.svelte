<!-- A drawing's keys as buttons, for those who cannot aim at it or drag: a phone's screen reader has no arrows. -->
<script lang="ts">
  /** The drawing's help, which names the keys that it uses. */
  const { keys = '' }: { keys?: string } = $props();

  const ARROWS = [
    ['ArrowLeft', 'Gauche', 'M10 3 5 8l5 5'],
    ['ArrowUp', 'Haut', 'M3 10l5-5 5 5'],
    ['ArrowDown', 'Bas', 'M3 6l5 5 5-5'],
    ['ArrowRight', 'Droite', 'M6 3l5 5-5 5'],
  ];
  const OTHERS = { Entrée: 'Enter', D: 'd', A: 'a', N: 'n', Suppr: 'Delete' };

  let pad: HTMLElement;
  let shift = $state(false);
  const words = $derived(keys.split(/[\s,.]+/));
  const shiftKey = $derived(shift && words.includes('Maj'));

  function press(key: string): void {
    const surface = pad.parentElement?.querySelector('.surface');
    surface?.dispatchEvent(new KeyboardEvent('keydown', { key, shiftKey, bubbles: true, cancelable: true }));
  }
</script>

<div class="keypad controls" role="group" aria-label="Touches du dessin" data-print="hide" bind:this={pad}>
  <p>Flèches pour explorer. {keys}</p>
  {#each ARROWS as [key, label, icon] (key)}
    <button type="button" aria-label={label} onclick={() => press(key)}>
      <svg viewBox="0 0 16 16" aria-hidden="true"><path d={icon} /></svg>
    </button>
  {/each}
  {#if words.includes('Maj')}
    <button type="button" aria-pressed={shift} onclick={() => (shift = !shift)}>Maj</button>
  {/if}
  {#each Object.entries(OTHERS).filter(([name]) => words.includes(name)) as [name, key] (key)}
    <button type="button" onclick={() => press(key)}>{name}</button>
  {/each}
</div>
