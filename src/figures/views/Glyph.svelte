<script lang="ts">
  import type { Terrain } from './terrain.ts';

  const { terrain }: { terrain: Terrain } = $props();
</script>

<svg class="glyph" viewBox="-.4 -.4 .8 .8" aria-hidden="true"><path d="M0 0{terrain.glyph}" /></svg>
