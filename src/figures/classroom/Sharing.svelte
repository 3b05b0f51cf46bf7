<!-- The part of the menu that takes a figure elsewhere: to a projector, a link or a file. -->
<script lang="ts">
  import { fold } from '../../core/french.ts';
  import { isInputError } from '../../core/input-error.ts';
  import type { FigureModel } from '../model/figure.svelte.ts';
  import { nextFrame } from '../spare-time.ts';
  import type { Setup } from '../spec.ts';
  import { pngOf, save, svgOf } from './export-image.ts';
  import { foreseeType, heightCauses } from './fit-type.ts';
  import { fragmentFor } from './link.ts';

  const { figure }: { figure: FigureModel } = $props();
  const { element } = $derived(figure);

  let made = $state.raw<{ link: string; copied?: boolean; shown: Setup; step?: number }>();
  const shared = $derived(
    made?.shown === figure.shown && (made.step ?? figure.player.step) === figure.player.step
      ? made
      : undefined,
  );
  /** A change to the figure or the window outdates what was foreseen. */
  let resizes = $state(0);
  const projection: { type?: number } = $derived((void [heightCauses(figure), resizes], {}));

  $effect(() => {
    const planned = projection;
    if (figure.projected) return;
    return figure.prepare(async () => (planned.type = await foreseeType(element)));
  });

  /** Safari opens the clipboard only during the press, so nothing is awaited before it. */
  async function share(): Promise<void> {
    const { spec, shown, player, code } = figure;
    let link: string;
    try {
      link = new URL(
        fragmentFor(spec.key, { ...shown, step: player.step, code: shown.activity ? code : undefined }),
        location.href,
      ).href;
    } catch (error) {
      if (!isInputError(error)) throw error;
      return void (figure.notice = error.message);
    }
    // The clipboard is closed to a page served without HTTPS; the field below is then the way.
    const copied = await navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    );
    made = { link, copied, shown, step: player.playing ? undefined : player.step };
  }

  function fileName(extension: string): string {
    const words = fold(element.ariaLabel ?? '').match(/[a-z\d]+/g) ?? ['figure'];
    return `${words.slice(0, 8).join('-')}.${extension}`;
  }

  /** The menu closes first, since copying a large drawing takes a while. */
  async function exportAs(
    extension: string,
    imageOf: (figure: HTMLElement) => Blob | Promise<Blob>,
  ): Promise<void> {
    const [drawn, name] = [element, fileName(extension)];
    await nextFrame();
    save(await imageOf(drawn), name);
  }
</script>

<svelte:window onresize={() => resizes++} />

<div class="section">
  {#if !figure.projected}<button type="button" onclick={() => (figure.projected = projection)}>
      Projeter
    </button>{/if}
  <button type="button" class="stays" onclick={share}>Copier le lien</button>
  <button type="button" aria-label="Exporter en SVG" onclick={() => exportAs('svg', svgOf)}>SVG</button>
  <button type="button" aria-label="Exporter en PNG" onclick={() => exportAs('png', pngOf)}>PNG</button>
  <p class="link field" aria-live="polite" aria-atomic="true">
    {#if shared}
      <span>{shared.copied ? 'Lien copié' : 'Lien à copier'}</span>
      <input
        readonly
        aria-label="Lien vers cette figure"
        value={shared.link}
        onfocus={(event) => event.currentTarget.select()}
      />
    {/if}
  </p>
</div>
