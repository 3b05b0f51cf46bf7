<script lang="ts" generics="T extends string">
  interface Props {
    label: string;
    value: T;
    options: [value: T, text: string][];
    choose(value: T): unknown;
  }

  const { label, value, options, choose }: Props = $props();
</script>

<label class="field">
  <span>{label}</span>
  <select aria-label={label} {value} onchange={(event) => choose(event.currentTarget.value as T)}>
    {#each options as [option, text] (option)}<option value={option}>{text}</option>{/each}
  </select>
</label>
