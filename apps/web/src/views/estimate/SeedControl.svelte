<script lang="ts">
  import { resolveSeed } from "@queenside/core/search";
  import { parseWholeNumber } from "@queenside/studio/play";
  import { page } from "../../address/page.svelte.js";
  import { NO_PLACE } from "../../address/settings.js";

  let { seed }: { seed: number } = $props();

  const SHORT_SEEDS = 100_000;

  const choose = (seed: number): void => page.choose({ ...NO_PLACE, seed });

  function chooseTyped(input: HTMLInputElement): void {
    try {
      choose(parseWholeNumber(input.value, "A seed"));
    } catch (error) {
      page.report(error);
    }
    input.value = String(seed);
  }
</script>

<div class="row not-embedded">
  <label>
    Seed
    <input
      type="text"
      inputmode="numeric"
      size="7"
      value={seed}
      onchange={(event) => chooseTyped(event.currentTarget)}
    />
  </label>
  <button onclick={() => choose(resolveSeed(undefined) % SHORT_SEEDS)}>New seed</button>
  <p class="note">
    A seed always gives the same paths.
    <a href="#/estimate?n=4">Here is the one in the book's figure.</a>
  </p>
</div>
