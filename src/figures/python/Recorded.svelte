<!-- The author's program, as the build recorded it. It plays without Python. -->
<script lang="ts">
  import type { FigureModel } from '../model/figure.svelte.ts';
  import Invitation from './Invitation.svelte';
  import Screening from './Screening.svelte';
  import { signatureOf } from './signature.ts';

  const { figure }: { figure: FigureModel } = $props();
  const { recording, opening } = $derived(figure.spec.python!.recorded!);
  const holds = $derived(signatureOf(figure.shown.input) === signatureOf(figure.spec.input));
</script>

<Screening
  {figure}
  player={figure.player}
  recording={holds ? recording : undefined}
  {opening}
  idle="La figure a changé. Pour la parcourir, choisissez «&nbsp;Modifier le code&nbsp;», puis «&nbsp;Exécuter&nbsp;»."
>
  {#snippet code(line)}<Invitation {figure} {line} />{/snippet}
</Screening>
