<!--
@component
A view's first screen: a square picture, with its verdict and main controls beside it or under it.
Anything else follows them, and is left out of an embedded page.
-->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { page } from "../address/page.svelte.js";

  interface Props {
    picture: Snippet;
    verdict: Snippet;
    controls: Snippet;
    /** Lesser controls, which may fall below the first screen. */
    options?: Snippet;
    children?: Snippet;
    /** The height that the verdict and the controls need under the picture on a phone. */
    reserve?: string;
    /** The height of whatever the picture has beyond its square, such as a caption. */
    caption?: string;
  }

  let {
    picture,
    verdict,
    controls,
    options,
    children,
    reserve = "13rem",
    caption = "0rem",
  }: Props = $props();
</script>

<div class="stage" style:--reserve={reserve} style:--caption={caption}>
  <div class="picture" data-first="picture">{@render picture()}</div>
  <div class="stack">
    <div class="card stack">
      <div data-first="verdict">{@render verdict()}</div>
      <div class="controls" data-first="control">{@render controls()}</div>
      {#if options}<div class="controls">{@render options()}</div>{/if}
    </div>
    {#if !page.embedded}{@render children?.()}{/if}
  </div>
</div>

<style>
  .stage {
    --side: calc(var(--screen) - var(--caption));
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gap);
    align-items: start;
  }

  .picture {
    width: min(100%, max(13rem, var(--side) - var(--reserve)));
    margin-inline: auto;
  }

  .controls {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
  }

  /* Under the picture, the controls stay put while the verdict grows and shrinks. */
  [data-first="control"] {
    order: -1;
  }

  @media (width >= 36rem) and (aspect-ratio >= 1) {
    .stage {
      grid-template-columns: clamp(13rem, var(--side), 52%) minmax(0, 1fr);
      column-gap: clamp(0.75rem, 2vw, 2rem);
    }

    [data-first="control"] {
      order: 0;
    }

    .picture {
      position: sticky;
      top: var(--gap);
      width: 100%;
    }
  }
</style>
