<!-- One vertex's neighbours. A text area, so that a long list wraps. -->
<script module lang="ts">
  import { lazy } from '../lazy.ts';

  // Loaded ahead, or the tap that leaves the field would act before what was typed in it.
  const neighboursReader = lazy(() => import('../editors/read-neighbours.ts'));
</script>

<script lang="ts">
  import { quote } from '../../core/french.ts';
  import type { GraphInput } from '../../core/input.ts';
  import type { FigureModel } from '../model/figure.svelte.ts';
  import { neighboursText } from './neighbours-text.ts';

  interface Props {
    figure: FigureModel;
    vertex: number;
    label: string;
    list: string;
  }

  const { figure, vertex, label, list }: Props = $props();

  let typed = $derived((void figure.resets, list));

  async function rewrite(): Promise<void> {
    const [text, input] = [typed, figure.input as GraphInput];
    const read = await figure.download(neighboursReader.load());
    const outcome = input === figure.input ? read?.(input, vertex, text) : undefined;
    if (typeof outcome === 'string') figure.notice = `Voisins de ${quote(label)}\u00a0: ${outcome}`;
    else if (outcome && neighboursText(outcome, vertex) !== list) await figure.edit(outcome);
    // The same list, as when the field is left after Enter, gives nothing to undo.
    else if (outcome) [figure.notice, typed] = ['', list];
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    void rewrite();
  }
</script>

<!-- The label sizes the field from a copy of its text. -->
<label data-list={typed}>
  <span>{label}</span>
  <textarea
    rows="1"
    aria-label="Voisins de {label}"
    autocomplete="off"
    autocapitalize="off"
    enterkeyhint="done"
    spellcheck="false"
    value={typed}
    oninput={(event) => (typed = event.currentTarget.value)}
    onfocus={() => figure.download(neighboursReader.load())}
    onchange={rewrite}
    {onkeydown}></textarea>
</label>
