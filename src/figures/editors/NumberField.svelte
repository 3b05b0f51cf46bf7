<script lang="ts">
  import { typedNumber, quote } from '../../core/french.ts';
  import { MAX_WEIGHT } from '../../core/input.ts';
  import { parseNumber } from '../../notation/text.ts';
  import type { FigureModel } from '../model/figure.svelte.ts';

  interface Props {
    figure: FigureModel;
    label: string;
    value: number;
    set(value: number): void;
  }

  const { figure, label, value, set }: Props = $props();

  function onchange({ currentTarget: { value: typed } }: { currentTarget: HTMLInputElement }): void {
    const number = parseNumber(typed);
    if (number !== undefined && Math.abs(number) <= MAX_WEIGHT) set(number);
    else figure.notice = `${quote(typed)} n’est pas un nombre utilisable. Écrivez par exemple 4 ou 2,5.`;
  }
</script>

<label class="field">
  {label} <input type="text" size="4" value={typedNumber(value)} {onchange} />
</label>
