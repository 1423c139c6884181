<!-- @component What the tree's shapes mean, or a caption in its place. -->
<script lang="ts">
  let { caption }: { caption: string | undefined } = $props();
</script>

<p class="note">
  {#if caption}
    {caption}
  {:else}
    <span><i class="disc"></i>path</span>
    <span><i class="disc dead"></i>dead end</span>
    <span><i class="disc waiting"></i>to come</span>
    <span><i class="diamond"></i>solution</span>
    <span><i class="triangle"></i>folded</span>
  {/if}
</p>

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.6rem;
    justify-content: center;
    font-size: 0.75rem;
    text-align: center;
  }

  i {
    display: inline-block;
    width: 0.6rem;
    height: 0.6rem;
    margin-right: 0.25rem;
    background: var(--faint);
  }

  .disc {
    border-radius: 50%;
    background: var(--accent);
  }

  .dead {
    background: var(--faint);
  }

  .waiting {
    border: 1px dashed var(--edge);
    background: none;
  }

  .diamond {
    background: var(--good);
    clip-path: polygon(50% 0, 100% 50%, 50% 100%, 0 50%);
  }

  .triangle {
    clip-path: polygon(50% 0, 100% 100%, 0 100%);
  }
</style>
