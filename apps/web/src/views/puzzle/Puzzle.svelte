<script lang="ts">
  import type { Board } from "@queenside/core";
  import type { Order } from "@queenside/studio/puzzle";
  import { LatestTask, messageOf } from "@queenside/studio/store";
  import { tick, untrack } from "svelte";
  import { explainMissingLink, page } from "../../address/page.svelte.js";
  import Headline from "../../components/Headline.svelte";
  import Intro from "../../components/Intro.svelte";
  import { receive } from "../../files/inbox.svelte.js";
  import { dealOf, linkOf } from "./link.js";
  import NewPuzzle from "./NewPuzzle.svelte";
  import Playing from "./Playing.svelte";
  import { type Screenshot, readScreenshot } from "./screenshot.js";
  import Seen from "./Seen.svelte";
  import { session } from "./session.js";

  const reading = new LatestTask();

  let order: Order = $state.raw({ kind: "regions", n: 8, difficulty: "medium" });
  let screenshot: Screenshot | undefined = $state.raw();
  let visibility: DocumentVisibilityState = $state(document.visibilityState);

  const { game, problem } = $derived($session);

  /** Why the link's puzzle cannot be shown. It stays until another is chosen. */
  let refusal: string | undefined = $state();
  try {
    const deal = dealOf(page.settings);
    if (deal) session.play(deal);
    else void session.playToday();
  } catch (error) {
    session.leave();
    refusal = messageOf(error);
  }

  explainMissingLink(() => screenshot && "A screenshot cannot be put in a link. Play it first.");

  receive("puzzle", ({ source }) => {
    const work = async (signal: AbortSignal): Promise<void> => {
      const read = await readScreenshot(source as File);
      signal.throwIfAborted();
      page.problems = [];
      screenshot = read;
      scrollTo(0, 0);
    };
    void reading.start(work, (error) => page.report(error));
  });

  $effect(() => {
    session.setInSight(visibility === "visible" && !screenshot);
  });

  $effect(() => () => {
    reading.cancel();
    session.cancel();
    session.setInSight(false);
  });

  $effect(() => {
    if (problem && game) page.report(problem);
  });

  // The address follows the puzzle. Back returns to the one before, but not to a bare address.
  let hasShownOne = untrack(() => refusal !== undefined);
  $effect(() => {
    if (!game) return;
    const { board, difficulty } = game.deal;
    const link = linkOf(game.deal);
    untrack(() => {
      const isNew = link.map !== page.settings.map || link.given !== page.settings.given;
      if (hasShownOne && isNew) page.choose(link);
      else page.mark(link);
      if (hasShownOne && !game.deal.day) screenshot = undefined;
      if (hasShownOne) void focusBoard();
      hasShownOne = true;
      if (difficulty)
        order = { kind: board.regions ? "regions" : "classic", n: board.n, difficulty };
    });
  });

  function accept(board: Board): void {
    session.bring(board);
    closeScreenshot();
  }

  function closeScreenshot(): void {
    screenshot = undefined;
    void focusBoard();
  }

  /** The button that brought a puzzle is out of sight by now, or gone. */
  async function focusBoard(): Promise<void> {
    await tick();
    document
      .querySelector<HTMLElement>('[role="gridcell"][tabindex="0"]')
      ?.focus({ preventScroll: true });
  }
</script>

<svelte:document bind:visibilityState={visibility} />
<svelte:window
  onstorage={() => session.catchUp()}
  onpagehide={() => session.setInSight(false)}
  onpageshow={() => session.setInSight(!screenshot)}
/>

<Intro title="Play a puzzle">
  Tap a square for a cross, and again for a queen. Drag to cross out many. Every puzzle made here
  has one solution and needs no guess, and a hint teaches the next step before it gives it away.
</Intro>

{#if screenshot}
  {#key screenshot}
    <Seen {screenshot} onaccept={accept} oncancel={closeScreenshot} />
  {/key}
{:else if game}
  <Playing {game} onanother={() => void session.make(order)}>
    <NewPuzzle bind:order />
    <p class="note keys">
      On the board, the arrow keys move, and with <kbd>Shift</kbd> they cross out.
      <kbd>Space</kbd> is a tap, <kbd>Enter</kbd> or a right click places a queen, and <kbd>x</kbd>
      a cross. <kbd>i</kbd> gives a hint, and <kbd>u</kbd> and <kbd>r</kbd> undo and redo.
    </p>
  </Playing>
{:else if problem ?? refusal}
  <div class="card"><Headline tone="bad" headline="No puzzle" detail={refusal ?? problem!} /></div>
  <NewPuzzle bind:order />
{:else}
  <p role="status">Making today's puzzle…</p>
{/if}
