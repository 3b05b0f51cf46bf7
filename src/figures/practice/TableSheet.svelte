<!-- The trace table that the reader fills in. It is no form, which Enter would send before its script has loaded. -->
<script lang="ts">
  import type { Scene } from '../../algorithms/algorithm.ts';
  import { NONE } from '../../core/input.ts';
  import Select from '../controls/Select.svelte';
  import { reveal } from '../reveal.ts';
  import type { Session } from './session.svelte.ts';
  import TraceTable from './TraceTable.svelte';

  const { session, scene, onfinish }: { session: Session; scene: Scene; onfinish(): void } = $props();

  const { run, picks } = $derived(session.position);
  const { graph } = $derived(run.problem);
  const vertices = $derived([...Array(graph.order).keys()]);
  let sheet: HTMLElement;

  async function submit(): Promise<void> {
    session.submitRow();
    await reveal(sheet.closest('figure'), '.feedback');
    if (!session.open) return onfinish();
    const field = sheet.querySelector<HTMLElement>('[aria-invalid=true]') ?? sheet.querySelector('select');
    field?.focus();
    if (field instanceof HTMLInputElement) field.select();
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter') return;
    // The same press would otherwise act on whatever takes the focus next.
    event.preventDefault();
    void submit();
  }
</script>

{#snippet next()}
  <th scope="row">
    <Select
      label="Sommet choisi à l’étape {picks.length + 1}"
      invalid={session.refused !== NONE}
      value={session.chosen}
      options={[[NONE, '?'], ...vertices.map((vertex): [number, string] => [vertex, graph.label(vertex)])]}
      choose={(vertex) => (session.chosen = vertex)}
    />
  </th>
  {#each vertices as vertex (vertex)}
    <td>
      <input
        aria-label="Valeur de {graph.label(vertex)}"
        aria-invalid={session.faults[vertex] !== undefined}
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        enterkeyhint="done"
        maxlength="60"
        value={session.typed[vertex]}
        oninput={(event) => (session.typed[vertex] = event.currentTarget.value)}
        {onkeydown}
      />
    </td>
  {/each}
{/snippet}

<div bind:this={sheet}>
  <TraceTable {run} {scene} fewestRows={graph.order + 1} next={session.open ? next : undefined} />
  <div class={['controls check-row', !session.open && 'spent']}>
    <button type="button" class="primary" onclick={submit}>Vérifier la ligne</button>
  </div>
</div>
