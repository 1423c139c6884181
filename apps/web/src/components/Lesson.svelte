<!-- @component A passage of explanation, with its figure beside it. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { page } from "../address/page.svelte.js";

  let { title, children, figure }: { title: string; children: Snippet; figure: Snippet } = $props();
</script>

{#if !page.embedded}
  <section aria-label={title}>
    <div class="prose">
      <h2>{title}</h2>
      {@render children()}
    </div>
    <div class="stack">{@render figure()}</div>
  </section>
{/if}

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1.25rem 3rem;
    margin-top: clamp(1.5rem, 4vw, 3rem);
  }

  .prose {
    display: flex;
    flex-direction: column;
    gap: 0.8rem;
    max-width: 42rem;
    line-height: 1.6;
  }

  @media (width >= 60rem) {
    section {
      grid-template-columns: minmax(0, 1fr) minmax(0, 2fr);
    }
  }
</style>
