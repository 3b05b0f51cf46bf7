<script lang="ts" generics="T extends string">
  import Select from './Select.svelte';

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
  <Select {label} {value} {options} {choose} />
</label>
