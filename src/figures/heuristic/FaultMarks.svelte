<!-- A folded corner on each overestimated cell, and a chevron on each move that is not monotone. -->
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
  const corners = $derived(
    stamped(size, [...audit.overestimated.filter(shown)], 'm.47 .47h-.3l.3-.3zm-.47-.47'),
  );
  const chevrons = $derived.by(() => {
    const { steepMoves } = audit;
    let path = '';
    for (let i = 0; i < steepMoves.length; i += 2)
      if (shown(steepMoves[i])) path += chevron(steepMoves[i], steepMoves[i + 1]);
    return path;
  });

  function chevron(from: number, to: number): string {
    const [a, b] = [pointOf(size, from), pointOf(size, to)];
    const unit = 0.09 / Math.hypot(b.x - a.x, b.y - a.y);
    const [dx, dy] = [unit * (b.x - a.x), unit * (b.y - a.y)];
    // Short of the halfway point on a diagonal, where four moves cross.
    const along = a.x === b.x || a.y === b.y ? 0.5 : 0.42;
    const middle = [a.x + 0.5 + along * (b.x - a.x), a.y + 0.5 + along * (b.y - a.y)];
    const numbers = (...values: number[]): string =>
      values.map((value) => Number(value.toFixed(2))).join(' ');
    return `M${numbers(...middle)}m${numbers(-dx / 2 - dy, -dy / 2 + dx, dx + dy, dy - dx, dy - dx, -dx - dy)}`;
  }
</script>

<path class="overestimated" d={corners} />
<path class="steep halo" d={chevrons} />
<path class="steep" d={chevrons} />
