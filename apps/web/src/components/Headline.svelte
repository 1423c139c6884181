<!-- @component A verdict in a word or two, and the sentence under it. -->
<script lang="ts">
  interface Props {
    tone: "good" | "bad" | "neutral";
    headline: string;
    detail: string;
  }

  let { tone, headline, detail }: Props = $props();
</script>

<div class={tone} role="status">
  <h2>{headline}</h2>
  <p>{detail}</p>
</div>

<style>
  h2 {
    font-size: clamp(1.15rem, 2.2vw, 1.75rem);
  }

  p {
    margin-top: 0.25rem;
    font-size: clamp(0.9rem, 1.3vw, 1rem);
    line-height: 1.4;
  }

  .good h2 {
    color: var(--good);
  }

  .bad h2 {
    color: var(--bad);
  }
</style>
