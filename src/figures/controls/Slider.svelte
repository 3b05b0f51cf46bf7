<script lang="ts">
  import { formatNumber } from '../../core/french.ts';

  interface Props {
    label: string;
    value: number;
    max: number;
    step?: number;
    set(value: number): unknown;
  }

  const { label, value, max, step = 1, set }: Props = $props();
</script>

<label class="field">
  <span>{label}</span>
  <input
    type="range"
    autocomplete="off"
    aria-label={label}
    min="0"
    {max}
    {step}
    {value}
    style:--filled="{Math.round((100 * value) / (max || 1))}%"
    oninput={(event) => set(event.currentTarget.valueAsNumber)}
  />
  <span class="value" aria-hidden="true">{formatNumber(value)}</span>
</label>
