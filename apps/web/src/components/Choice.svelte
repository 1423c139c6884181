<!-- @component A row of options, of which one is on. -->
<script lang="ts" generics="Value">
  interface Props {
    label: string;
    options: readonly (readonly [value: Value, name: string])[];
    value: Value;
    onchange: (value: Value) => void;
  }

  let { label, options, value, onchange }: Props = $props();
  const group = $props.id();
</script>

<div role="radiogroup" aria-label={label}>
  {#each options as [option, name] (name)}
    <label>
      <input
        type="radio"
        name={group}
        checked={option === value}
        onchange={() => onchange(option)}
      />
      {name}
    </label>
  {/each}
</div>

<style>
  div {
    display: inline-flex;
    flex-wrap: wrap;
    gap: 2px;
    padding: 3px;
    border-radius: 10px;
    background: var(--sunk);
  }

  label {
    position: relative;
    flex: auto;
    justify-content: center;
    min-height: 1.9rem;
    padding: 0 0.8rem;
    border-radius: 7px;
    color: var(--soft);
    font-weight: 500;
    transition: background var(--calm);
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }

  label:has(:checked) {
    outline: 1px solid var(--edge);
    background: var(--card);
    color: var(--ink);
  }
</style>
