<!-- Enters an activity, or leaves it. -->
<script lang="ts">
  import { ACTIVITIES } from '../activities.ts';
  import type { FigureModel } from '../model/figure.svelte.ts';

  interface Props {
    figure: FigureModel;
    name: string;
    label?: string;
    primary?: boolean;
  }

  const { figure, name, label, primary }: Props = $props();
  const isUnderWay = $derived(figure.shown.activity === name);

  /** The button may go. With the focus in it, a keyboard would lose its place, and Chromium lay out the page twice. */
  async function toggle(button: HTMLElement): Promise<void> {
    const { element } = figure;
    element.focus({ preventScroll: true });
    await figure.change({ activity: isUnderWay ? undefined : name });
    if (document.activeElement === element) button.focus({ preventScroll: true });
  }
</script>

<button
  type="button"
  class={{ primary }}
  onclick={({ currentTarget }) => toggle(currentTarget)}
  {@attach () => figure.prepareChange({ activity: name })}
>
  {label ?? ((isUnderWay && ACTIVITIES[name].exit) || ACTIVITIES[name].label)}
</button>
