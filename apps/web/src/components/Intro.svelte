<script lang="ts">
  import type { Snippet } from "svelte";

  let { title, children }: { title: string; children: Snippet } = $props();
</script>

<div class="intro">
  <h1>{title}</h1>
  <p>{@render children()}</p>
</div>

<style>
  .intro {
    display: grid;
    gap: 0.5rem 2.5rem;
    align-items: center;
    padding-block: 0.5rem;
  }

  h1 {
    font-size: clamp(1.8rem, 3vw, 2.4rem);
    letter-spacing: -0.015em;
  }

  p {
    max-width: 60rem;
    color: var(--soft);
    text-wrap: pretty;
  }

  @media (width < 36rem) {
    p {
      font-size: 0.9rem;
    }
  }

  @media (width >= 68rem) {
    .intro {
      grid-template-columns: max-content 1fr;
    }
  }
</style>
