<!-- A folded corner on each overestimated cell, and a bar across each move that is not monotone. -->
<script lang="ts">
  import { pointOf } from '../../core/cells.ts';
  import type { Size } from '../../core/input.ts';
  import type { Audit } from '../../practice/heuristic/audit.ts';
  import { stamped } from '../views/cell-paths.ts';

  interface Props {
    size: Size;
    audit: Audit;
    /** The cells in sight, when they are not all. */
    among?: Set<number>;
  }

  const { size, audit, among }: Props = $props();

  const shown = (cell: number): boolean => among?.has(cell) ?? true;
  const corners = $derived(stamped(size, [...audit.overestimated.filter(shown)], 'm.46 .46h-.34l.34-.34z'));
  const bars = $derived.by(() => {
    const { steepMoves } = audit;
    let path = '';
    for (let i = 0; i < steepMoves.length; i += 2)
      if (shown(steepMoves[i])) path += bar(steepMoves[i], steepMoves[i + 1]);
    return path;
  });

  function bar(from: number, to: number): string {
    const [a, b] = [pointOf(size, from), pointOf(size, to)];
    const half = a.x === b.x || a.y === b.y ? 0.2 : 0.1;
    const [dx, dy] = [half * (a.y - b.y), half * (b.x - a.x)];
    return `M${(a.x + b.x + 1) / 2} ${(a.y + b.y + 1) / 2}m${-dx} ${-dy}l${2 * dx} ${2 * dy}`;
  }
</script>

<path class="overestimated" d={corners} />
<path class="steep" d={bars} />
