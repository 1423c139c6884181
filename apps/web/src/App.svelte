<script lang="ts">
  import { withCommas } from "@queenside/studio/wording";
  import { page } from "./address/page.svelte.js";
  import { acceptArrivals } from "./files/inbox.svelte.js";
  import Header from "./shell/Header.svelte";
  import Notices from "./shell/Notices.svelte";
  import { heights } from "./shell/heights.svelte.js";
  import { VIEWS } from "./views/views.js";

  const view = $derived(VIEWS[page.view]);
  const loading = $derived(view.load());

  $effect(acceptArrivals);
</script>

<svelte:head>
  <title>
    Queenside: {view.name}{view.standsAlone ? "" : `, n = ${withCommas(page.position.n)}`}
  </title>
</svelte:head>

<div class={["sheet", { embedded: page.embedded }]}>
  <div class="shell" bind:offsetHeight={heights.shell}>
    {#if !page.embedded}<Header />{/if}
    <Notices />
  </div>
  <main class="stack" style:--above="{heights.shell + heights.intro}px">
    {#key page.visit}
      {#await loading then { default: Shown }}
        <Shown />
      {:catch}
        <h1>{view.name}</h1>
      {/await}
    {/key}
  </main>
  {#if !page.embedded}
    <footer class="note">
      Everything here is worked out in your browser as you watch, and nothing leaves it. Figures
      taken from elsewhere are labelled as published.
    </footer>
  {/if}
</div>

<style>
  .sheet {
    max-width: 96rem;
    margin-inline: auto;
    padding-inline: clamp(0.6rem, 2.5vw, 2.5rem);
  }

  .embedded {
    padding-inline: var(--gap);
  }

  .shell {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
    padding-bottom: var(--gap);
  }

  main {
    /* The height that is left on the first screen under the view's heading. */
    --screen: calc(100svh - var(--above) - 2 * var(--gap));
    min-height: calc(100svh - var(--above));
  }

  .embedded main {
    --screen: calc(100svh - var(--above) - var(--gap));
    min-height: 0;
  }

  footer {
    margin-top: 3rem;
    padding-block: 1.25rem 2rem;
    border-top: 1px solid var(--rule);
  }
</style>
