<script lang="ts">
  import type { IconName } from "../drawing/icons.js";
  import Icon from "./Icon.svelte";

  interface Props {
    icon: IconName;
    label: string;
    onclick: () => void;
    /** Unlike a disabled button, it keeps the keyboard's focus. */
    idle?: boolean;
    quiet?: boolean;
  }

  let { icon, label, onclick, idle = false, quiet = false }: Props = $props();
</script>

<button
  class={{ quiet }}
  aria-label={label}
  aria-disabled={idle}
  title={label}
  onclick={() => idle || onclick()}
>
  <Icon name={icon} />
</button>

<style>
  button {
    flex: none;
    width: 2.25rem;
    padding: 0;
  }
</style>
