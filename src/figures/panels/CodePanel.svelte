<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Language } from '../../algorithms/listing.ts';
  import type { Listings } from '../listings.ts';
  import type { Lane } from '../model/lane.ts';

  interface Props {
    listings: Listings;
    /** The run that the code must be true to. */
    lane?: Lane;
    /** The names of this step's events. */
    events: string[];
    /** Unfolded from the start, in a narrow figure. */
    open?: boolean;
    /** Goes beside the tabs. */
    children?: Snippet;
  }

  const { listings, lane, events, open = false, children }: Props = $props();
  const LANGUAGES = { python: 'Python', pseudo: 'Pseudo-code' };

  let preferred = $state<Language>('python');
  let unfolded = $derived(open);
  const languages = $derived((Object.keys(LANGUAGES) as Language[]).filter((name) => listings[name]));
  const language = $derived(listings[preferred] ? preferred : languages[0]);
  const height = $derived(Math.max(...languages.map((name) => listings[name]?.lines.length ?? 0)));
  const weighed = (code: string): string => lane?.algorithm.weigh?.(code, lane.settings.weight ?? 1) ?? code;
</script>

<div class={['code', { unfolded }]}>
  <button type="button" class="fold" aria-expanded={unfolded} onclick={() => (unfolded = !unfolded)}>
    Code
  </button>
  <div class="languages">
    {#each languages as name (name)}
      <button type="button" aria-pressed={name === language} onclick={() => (preferred = name)}>
        {LANGUAGES[name]}
      </button>
    {/each}
    {@render children?.()}
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="listing scrolls" role="group" aria-label="Code" tabindex="0" style:--lines={height}>
    {#each listings[language]?.lines ?? [] as line, index (index)}
      <code aria-current={line.events.some((name) => events.includes(name)) ? 'step' : undefined}>
        {#each line.tokens as [text, style], place (place)}<span class={style}>
            {style ? text : weighed(text)}
          </span>{/each}
      </code>
    {/each}
  </div>
</div>
