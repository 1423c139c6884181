<script lang="ts">
  import { queensOfColumns } from "@queenside/core/board";
  import { sceneOfColumns } from "@queenside/studio/scene";
  import { Gallery, whyNoFundamental } from "@queenside/studio/solutions";
  import { plural, withCommas } from "@queenside/studio/wording";
  import { page } from "../../address/page.svelte.js";
  import { NO_PLACE, type Settings } from "../../address/settings.js";
  import Choice from "../../components/Choice.svelte";
  import Intro from "../../components/Intro.svelte";
  import Thumbnail from "../../components/Thumbnail.svelte";
  import TryOtherSizes from "../../components/TryOtherSizes.svelte";
  import ViewLink from "../../components/ViewLink.svelte";
  import Heat from "./Heat.svelte";
  import GalleryGrid from "./GalleryGrid.svelte";
  import { describeSolution, imagesOf } from "./shown-solutions.js";

  const LISTINGS = [
    [undefined, "All"],
    ["fundamental", "Up to symmetry"],
  ] as const;
  const SOLVABLE = {
    classic: [4, 6, 8],
    toroidal: [5, 7, 13],
    superqueens: [10, 11, 12],
    regions: [],
  };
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
  const images = $derived(chosen < found ? imagesOf(gallery, chosen) : []);
  const image = $derived(Math.max(0, Math.min(page.settings.image ?? 1, images.length) - 1));
  const picked = $derived(images[image]);
  const noSets = $derived(whyNoFundamental(position));
  $effect(() => {
    if (!isOutOfReach) return;
    const why =
      asked >= (total ?? Infinity) ? "is past the last one" : "is too far down to jump to";
    page.report(`Number ${withCommas(asked + 1)} ${why}, so the gallery starts from the top.`);
    page.mark({ solution: undefined });
  });

  const heading = $derived.by(() => {
    const noun = gallery.fundamental
      ? "set"
      : gallery.order === "random"
        ? "random solution"
        : "solution";
    if (total !== undefined) return plural(total, noun);
    if (done) return `${plural(found, noun)} shown`;
    return found === 0 ? "Searching…" : `${plural(found, noun)} so far`;
  });

  function choose(index: number, place: number): void {
    page.mark({ solution: index + 1, image: place > 0 ? place + 1 : undefined });
  }

  function openInPlay(columns: readonly number[]): void {
    page.openBoard({ ...position.board, queens: queensOfColumns(columns) }, "play");
  }
</script>

<Intro title="Every solution">
  {gallery.order === "random"
    ? "This board is too large to list in order, so here are random solutions, found as you scroll."
    : "Here they are in the order that backtracking meets them, found as you scroll."}
  {#if noSets}
    {noSets}
  {:else}
    Turning or mirroring a solution gives another, so they fall into sets of up to eight.
    {#if position.flat.rules === "classic"}The chessboard's 92 are only 12 different ones.{/if}
  {/if}
</Intro>

{#if done && found === 0}
  <TryOtherSizes sizes={position.isEmpty ? SOLVABLE[position.flat.rules] : []}>
    This board has no solution. <ViewLink view="play" /> says why.
  </TryOtherSizes>
{:else}
  <div class="layout">
    <div class="card stack gallery">
      <div class="row spread">
        <h2 data-first="verdict">{heading}</h2>
        {#if !noSets}
          <Choice
            label="Listing"
            options={LISTINGS}
            value={only}
            onchange={(only: Settings["only"]) => page.choose({ ...NO_PLACE, only })}
          />
        {/if}
      </div>
      {#if error}<p role="alert">{error}</p>{/if}
      {#key gallery}<GalleryGrid {gallery} {chosen} {image} onchoose={choose} />{/key}
      <p class="unseen" role="status">{searching ? "" : heading}</p>
    </div>
    <div class="stack">
      {#if picked}
        <section class="card chosen" aria-label="Chosen solution">
          <Thumbnail scene={sceneOfColumns(position.flat, picked.columns)} />
          <div aria-live="polite">
            <h2 class="label">
              {gallery.fundamental ? "Set" : "Solution"}
              {withCommas(chosen + 1)}{image > 0 ? `, ${picked.name}` : ""}
            </h2>
            <p class="note">{describeSolution(picked.columns)}</p>
          </div>
          <button class="primary" data-first="control" onclick={() => openInPlay(picked.columns)}>
            Open in Play
          </button>
        </section>
      {/if}
      {#if position.n > 0}<Heat {position} />{/if}
    </div>
  </div>
{/if}

<style>
  .layout {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gap);
    align-items: start;
  }

  .gallery {
    height: clamp(14rem, var(--screen) - 8.5rem, 60rem);
  }

  .gallery h2 {
    font-size: clamp(1.1rem, 2.2vw, 1.6rem);
  }

  .chosen {
    display: grid;
    grid-template-rows: 1fr auto;
    grid-template-columns: 5.5rem minmax(0, 1fr);
    gap: 0.4rem var(--gap);
    align-items: start;
  }

  .chosen :global(canvas) {
    grid-row: span 2;
  }

  .chosen p {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  button {
    justify-self: start;
  }

  @media (width >= 40rem) {
    .layout {
      grid-template-columns: minmax(0, 1fr) clamp(13rem, 30vw, 24rem);
    }

    .gallery {
      height: clamp(14rem, var(--screen), 60rem);
    }

    .chosen {
      grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
    }

    .chosen p {
      white-space: normal;
    }
  }

  @media (40rem <= width < 60rem) {
    .chosen {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
