<script lang="ts">
  import { viewFor } from '../parts.ts';
  import type { ViewProps } from './view.ts';

  const {
    input,
    graph,
    picture,
    handler,
    mazeView,
    measured,
    expectedWidth,
    roomy,
    audit,
    overlay,
  }: ViewProps = $props();
  const View = $derived(viewFor(input).value);
</script>

<View {input} {graph} {picture} {handler} {mazeView} {measured} {expectedWidth} {roomy} {audit} {overlay} />
