<script lang="ts">
  import { withCommas } from "@queenside/studio/wording";
  import type { Component } from "svelte";
  import { page } from "./address/page.svelte.js";
  import type { View } from "./address/settings.js";
  import Header from "./components/Header.svelte";
  import Notices from "./components/Notices.svelte";
  import { acceptBoards } from "./files/accept-boards.js";
  import Watch from "./views/watch/Watch.svelte";

  /** Watch comes with the page. The other views are fetched when they are first opened. */
  const LATER_VIEWS: Record<Exclude<View, "watch">, () => Promise<{ default: Component }>> = {
    play: () => import("./views/play/Play.svelte"),
    solutions: () => import("./views/solutions/Solutions.svelte"),
    count: () => import("./views/count/Count.svelte"),
    estimate: () => import("./views/estimate/Estimate.svelte"),
  };

  $effect(acceptBoards);
</script>

<svelte:head>
  <title>Queenside: {page.view}, n = {withCommas(page.position.n)}</title>
</svelte:head>

<div class="sheet">
  <Header />
  <main class="stack">
    <Notices />
    {#key page.visit}
      {#if page.view === "watch"}
        <Watch />
      {:else}
        {#await LATER_VIEWS[page.view]() then { default: Shown }}
          <Shown />
        {:catch}
          <h1>This view did not load</h1>
          <p role="alert">Check the connection, and reload the page.</p>
        {/await}
      {/if}
    {/key}
  </main>
  <footer class="note">
    Everything here is worked out in your browser as you watch, and nothing leaves it. Figures taken
    from elsewhere are labelled as published.
  </footer>
</div>

<style>
  .sheet {
    max-width: 96rem;
    margin-inline: auto;
    padding-inline: clamp(0.75rem, 2.5vw, 2.5rem);
  }

  main {
    min-height: calc(100vh - 10rem);
    padding-top: var(--gap);
  }

  footer {
    margin-top: 3rem;
    padding-block: 1.25rem 2rem;
    border-top: 1px solid var(--rule);
  }
</style>
