<!-- @component A strategy's code, with the running line picked out. -->
<script lang="ts">
  import type { Frame } from "@queenside/studio/watch";

  let { frame }: { frame: Frame } = $props();

  const KEYWORD = /^(function|if|return|for|let|const|of|continue|true|false)$/;

  const lines = $derived(frame.listing.map((line) => line.split(/(\/\/.*|\b[a-z]+\b)/)));
</script>

<div class="listing">
  <ol aria-label="Code">
    {#each lines as words, line (line)}
      <li aria-current={line === frame.line && "step"}>
        {#each words as word, index (index)}
          <span class={{ keyword: KEYWORD.test(word), comment: word.startsWith("//") }}>
            {word}
          </span>
        {/each}
      </li>
    {/each}
  </ol>
  <p>{frame.variables}</p>
</div>

<style>
  .listing {
    container-type: inline-size;
  }

  ol,
  p {
    font: min(1rem, 3.8cqi) / 1.55 var(--mono);
    font-variant-ligatures: none;
    white-space: pre;
  }

  ol {
    margin: 0 -0.5rem;
    padding: 0;
    list-style: none;
  }

  li {
    padding-left: 0.5rem;
    border-radius: 5px;
  }

  li[aria-current="step"] {
    background: var(--accent-wash);
    box-shadow: inset 3px 0 var(--accent);
  }

  .keyword {
    color: var(--plum);
  }

  .comment,
  p {
    color: var(--soft);
  }

  p {
    margin-top: 0.4rem;
  }
</style>
