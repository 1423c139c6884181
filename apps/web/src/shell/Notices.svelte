<!-- @component What went wrong, and what is on the board that a view might not make plain. -->
<script lang="ts">
  import { plural } from "@queenside/studio/wording";
  import { on } from "svelte/events";
  import { page } from "../address/page.svelte.js";
  import IconButton from "../components/IconButton.svelte";
  import { background } from "./background.svelte.js";
  import { VIEWS } from "../views/views.js";

  const contents = $derived.by(() => {
    const { queenCount, blockedCount } = page.position;
    return [
      ...(queenCount > 0 ? [`${plural(queenCount, "queen")} placed`] : []),
      ...(blockedCount > 0 ? [`${plural(blockedCount, "square")} blocked`] : []),
    ].join(" and ");
  });

  function bringIntoView(notice: HTMLElement): void {
    void page.problems;
    notice.scrollIntoView({ block: "nearest" });
  }

  let hasScriptFailed = $state(false);
  $effect(() => on(window, "vite:preloadError", () => (hasScriptFailed = true)));
</script>

{#if hasScriptFailed}
  <aside class="notice problem" aria-label="Connection" {@attach bringIntoView}>
    <p role="alert">A part of the page did not load. Check the connection. The board is kept.</p>
    <!-- A browser remembers that a module failed, so only a reload fetches it again. -->
    <button onclick={() => page.reload()}>Try again</button>
  </aside>
{/if}
{#if page.problems.length > 0}
  <aside class="notice problem" aria-label="Problem" {@attach bringIntoView}>
    <p role="alert">{page.problems.join(" ")}</p>
    <IconButton quiet icon="close" label="Dismiss" onclick={() => (page.problems = [])} />
  </aside>
{/if}
{#if contents && page.view !== "play" && !VIEWS[page.view].standsAlone && !page.embedded}
  <aside class="notice" aria-label="The board">
    <p>This board has {contents}.</p>
    <button onclick={() => page.editor.clear()}>Clear it</button>
  </aside>
{/if}
{#if background.work.length > 0}
  <aside class="notice work" aria-label="Work in progress">
    {#each background.work as { sentence, show }, index (index)}
      <p>{sentence}</p>
      <button onclick={show}>Show it</button>
    {/each}
  </aside>
{/if}

<style>
  .notice {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.2rem 1rem;
    align-items: center;
    padding: 0.2rem 0.2rem 0.2rem 0.75rem;
    border-radius: 10px;
    background: var(--gold-wash);
    font-size: 0.9rem;
    overflow-wrap: anywhere;
  }

  button {
    min-height: 1.6rem;
  }

  .work {
    background: var(--accent-wash);
  }

  .problem {
    border: 1px solid var(--bad);
    background: var(--bad-wash);
  }
</style>
