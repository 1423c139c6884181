<script lang="ts">
  import { queensOfColumns } from "@queenside/core/board";
  import { Gallery, whyNoFundamental } from "@queenside/studio/solutions";
  import { plural, withCommas } from "@queenside/studio/wording";
  import { page } from "../../address/page.svelte.js";
  import type { Settings } from "../../address/settings.js";
  import Choice from "../../components/Choice.svelte";
  import Intro from "../../components/Intro.svelte";
  import Thumbnail from "../../components/Thumbnail.svelte";
  import TryOtherSizes from "../../components/TryOtherSizes.svelte";
  import Heat from "./Heat.svelte";
  import Shelves from "./Shelves.svelte";
  import { describeSolution } from "./describe-solution.js";

  const LISTINGS = [
    [undefined, "All"],
    ["fundamental", "Grouped by symmetry"],
  ] as const;
  /** A link's solution is reached by finding all before it, and they must fit in memory. */
  const MOST_QUEENS_ON_THE_WAY = 2_000_000;

  const position = $derived(page.position);
  const only = $derived(page.settings.only);
  const gallery = $derived(new Gallery(position, only === "fundamental"));
  $effect(() => {
    const running = gallery;
    return () => running.stop();
  });

  const { found, total, done, searching, error } = $derived($gallery);
  const asked = $derived((page.settings.solution ?? 1) - 1);
  const isOutOfReach = $derived(
    (asked > 0 && asked >= (total ?? Infinity)) ||
      asked >= Math.max(found, MOST_QUEENS_ON_THE_WAY / (position.n + 1)),
  );
  const chosen = $derived(isOutOfReach ? 0 : asked);
  const columns = $derived(chosen < found ? gallery.at(chosen) : undefined);
  $effect(() => {
    if (!isOutOfReach) return;
    const why =
      asked >= (total ?? Infinity) ? "is past the last one" : "is too far down to jump to";
    page.report(`Number ${withCommas(asked + 1)} ${why}, so the gallery starts from the top.`);
    page.mark({ solution: undefined });
  });

  const tally = $derived.by(() => {
    const noun = gallery.fundamental
      ? "set"
      : gallery.order === "random"
        ? "random solution"
        : "solution";
    if (total !== undefined) return plural(total, noun);
    return found === 0 ? "Searching…" : `${plural(found, noun)} so far`;
  });

  function openInPlay(columns: readonly number[]): void {
    page.open("play");
    page.editor.load({ ...position.board, queens: queensOfColumns(columns) });
  }
</script>

<Intro title="Every solution">
  {gallery.order === "random"
    ? "This board is too large to list in order, so here are random solutions, found as you scroll."
    : "Here they are in the order that backtracking meets them, found as you scroll."}
  Turning or mirroring a solution gives another, so they fall into sets, usually of eight: the 92 solutions
  of the chessboard are only 12 different ones.
</Intro>

{#if done && found === 0}
  <TryOtherSizes sizes={position.isEmpty ? [4, 6, 8] : []}>
    This board has no solution. <a href={page.linkTo("play")}>Play</a> says why, and
    <a href={page.linkTo("watch")}>Watch</a> shows every attempt failing.
  </TryOtherSizes>
{:else}
  <div class="hall">
    <div class="card stack">
      <div class="row spread">
        <h2>{tally}</h2>
        {#if whyNoFundamental(position) === undefined}
          <Choice
            label="Listing"
            options={LISTINGS}
            value={only}
            onchange={(only: Settings["only"]) => page.choose({ only, solution: undefined })}
          />
        {:else}
          <p class="note reason">{whyNoFundamental(position)}</p>
        {/if}
      </div>
      {#if error}<p role="alert">{error}</p>{/if}
      {#key gallery}
        <Shelves
          {gallery}
          {chosen}
          onchoose={(index: number) => page.mark({ solution: index + 1 })}
        />
      {/key}
      <p class="unseen" role="status">{searching ? "" : tally}</p>
    </div>
    <div class="side">
      {#if position.n > 0}<Heat {position} />{/if}
      {#if columns}
        <section class="card chosen" aria-label="Chosen solution">
          <Thumbnail {position} {columns} />
          <div>
            <h2 class="label">
              {gallery.fundamental ? "Set" : "Solution"}
              {withCommas(chosen + 1)}
            </h2>
            <p class="note">{describeSolution(columns)}</p>
            <button onclick={() => openInPlay(columns)}>Open in Play</button>
          </div>
        </section>
      {/if}
    </div>
  </div>
{/if}

<style>
  .hall,
  .side {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 18rem), 1fr));
    gap: var(--gap);
    align-items: start;
  }

  .hall {
    grid-template-columns: minmax(0, 1fr);
  }

  .reason {
    max-width: 24rem;
  }

  .chosen {
    display: grid;
    grid-template-columns: 2fr 3fr;
    gap: var(--gap);
  }

  .chosen button {
    margin-top: 0.6rem;
  }

  @media (width >= 64rem) {
    .hall {
      grid-template-columns: minmax(0, 1fr) 23rem;
    }
  }
</style>
