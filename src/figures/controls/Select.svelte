<!-- Svelte's own `<select value>` starts an observer for each list, and weighs on every lesson. -->
<script lang="ts" generics="T extends string | number">
  interface Props {
    label: string;
    value: T;
    options: [value: T, text: string][];
    choose(value: T): unknown;
    invalid?: boolean;
  }

  const { label, value, options, choose, invalid }: Props = $props();
</script>

<select
  autocomplete="off"
  aria-label={label}
  aria-invalid={invalid}
  onchange={({ currentTarget }) => choose(options[currentTarget.selectedIndex][0])}
  {@attach (select) => void (select.selectedIndex = options.findIndex(([option]) => option === value))}
>
  {#each options as [option, text] (option)}<option value={option} selected={option === value}>
      {text}
    </option>{/each}
</select>
