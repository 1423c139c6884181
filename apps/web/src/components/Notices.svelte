<!-- @component What went wrong, and what is on the board that a view might not make plain. -->
<script lang="ts">
  import { plural } from "@queenside/studio/wording";
  import { page } from "../address/page.svelte.js";
  import IconButton from "./IconButton.svelte";

  const contents = $derived.by(() => {
    const { queenCount, blockedCount } = page.position;
    return [
      ...(queenCount > 0 ? [`${plural(queenCount, "queen")} placed`] : []),
      ...(blockedCount > 0 ? [`${plural(blockedCount, "square")} blocked`] : []),
    ].join(" and ");
  });
</script>

{#if page.problems.length > 0}
  <div class="notice problem">
    <p role="alert">{page.problems.join(" ")}</p>
    <IconButton quiet icon="close" label="Dismiss" onclick={() => (page.problems = [])} />
  </div>
{/if}
{#if contents && page.view !== "play"}
  <div class="notice">
    <p>This board has {contents}. Every solution must respect that.</p>
    <button onclick={() => page.editor.clear()}>Clear it</button>
  </div>
{/if}

<style>
  .notice {
    display: flex;
    gap: 1rem;
    align-items: center;
    justify-content: space-between;
    padding: 0.35rem 0.35rem 0.35rem 1rem;
    border-radius: 10px;
    background: var(--gold-wash);
    font-size: 0.95rem;
    overflow-wrap: anywhere;
  }

  .problem {
    position: sticky;
    top: 0.5rem;
    z-index: 2;
    border: 1px solid var(--bad);
    background: var(--bad-wash);
  }
</style>
