<!-- @component How to bring a program of one's own into Watch. -->
<script lang="ts">
  import Lesson from "../../components/Lesson.svelte";
  import { pasteTrace } from "./pasted-trace.svelte.js";

  const PRINTS = {
    Python: 'print("place", row, col)',
    Java: 'System.out.println("place " + row + " " + col);',
    "C++": 'std::cout << "place " << row << " " << col << "\\n";',
  };

  const EXAMPLE = "n = 4\nplace 0 0\nplace 1 2\nlift 1 2";

  let text = $state("");
</script>

<Lesson title="Watch your own program">
  <p>
    In any language, print <code>n = 8</code> with your own n. Then print one line where your
    program puts a queen down, and the same with
    <code>lift</code> where it takes her back. Paste what it prints anywhere on this page. It plays above,
    up to its first mistake.
  </p>
  <dl>
    {#each Object.entries(PRINTS) as [language, code] (language)}
      <dt class="label">{language}</dt>
      <dd><code>{code}</code></dd>
    {/each}
  </dl>
  {#snippet figure()}
    <div class="card stack">
      <textarea aria-label="Your program's output" rows="7" placeholder={EXAMPLE} bind:value={text}
      ></textarea>
      <p><button onclick={() => pasteTrace(text)}>Play this trace</button></p>
    </div>
  {/snippet}
</Lesson>

<style>
  dd {
    margin-bottom: 0.4rem;
    line-height: 1.3;
  }
</style>
