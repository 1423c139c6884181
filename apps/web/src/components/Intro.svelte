<!-- @component A view's heading, and what it is for. On a small screen the words wait for a tap. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { page } from "../address/page.svelte.js";
  import { heights } from "../shell/heights.svelte.js";
  import Icon from "./Icon.svelte";

  interface Props {
    title: string;
    children: Snippet;
    /** Goes between the heading and the picture, which makes room for it. */
    notice?: Snippet;
  }

  let { title, children, notice }: Props = $props();

  let isOpen = $state(false);
  let height = $state(0);

  $effect(() => {
    if (!isOpen) heights.intro = height;
  });
</script>

<div class={{ bare: page.embedded }} bind:offsetHeight={height}>
  {#if page.embedded}
    <h1 class="unseen">{title}</h1>
  {:else}
    <div class="intro">
      <h1>{title}</h1>
      <button class="quiet" aria-expanded={isOpen} onclick={() => (isOpen = !isOpen)}>
        <Icon name="about" />About
      </button>
      <p class={{ isOpen }}>{@render children()}</p>
    </div>
  {/if}
  {@render notice?.()}
</div>

<style>
  /* With nothing in sight, it leaves no gap either. */
  .bare {
    margin-bottom: calc(-1 * var(--gap));
  }

  .intro {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 0.25rem 1rem;
    align-items: center;
  }

  h1 {
    font-size: clamp(1.25rem, 2.2vw, 1.9rem);
    letter-spacing: -0.015em;
  }

  button {
    min-height: 1.6rem;
    padding-inline: 0.3rem;
    color: var(--soft);
  }

  p {
    grid-column: 1 / -1;
    max-width: 62rem;
    color: var(--soft);
    font-size: 0.925rem;
    line-height: 1.4;
    text-wrap: pretty;
  }

  p:not(.isOpen) {
    display: none;
  }

  @media (width >= 64rem) and (height >= 36rem) {
    .intro {
      grid-template-columns: max-content 1fr;
      column-gap: 2rem;
    }

    button {
      display: none;
    }

    .intro p {
      display: block;
      grid-column: auto;
    }
  }
</style>
