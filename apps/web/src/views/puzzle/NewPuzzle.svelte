<!-- @component Other puzzles: today's, a new one, the player's own, or a sheet of them to print. -->
<script lang="ts">
  import { DIFFICULTIES, type Puzzle, generatePuzzle, puzzleSizes } from "@queenside/core/puzzles";
  import { type Order, describeDeal, puzzleSheet } from "@queenside/studio/puzzle";
  import { LatestTask } from "@queenside/studio/store";
  import { page } from "../../address/page.svelte.js";
  import Choice from "../../components/Choice.svelte";
  import { oncePerDoubleClick } from "../../components/shortcuts.js";
  import OpenBoard from "../play/OpenBoard.svelte";
  import { session } from "./session.js";

  let { order = $bindable() }: { order: Order } = $props();

  const ON_A_SHEET = 6;
  const KINDS = [
    ["regions", "Regions"],
    ["classic", "Classic"],
  ] as const;
  const GRADES = DIFFICULTIES.map((name) => [name, name[0].toUpperCase() + name.slice(1)] as const);

  const printing = new LatestTask();
  $effect(() => () => printing.cancel());

  /** How many of a sheet's puzzles are made, while it is being made. */
  let made: number | undefined = $state();
  let sheet: string | undefined = $state();

  const { unfinished, draft } = $derived($session);
  const isMaking = $derived(draft !== undefined);
  const [least, most] = $derived(puzzleSizes(order.kind, order.difficulty));
  const sizes = $derived(Array.from({ length: most - least + 1 }, (_, index) => least + index));

  function change(changes: Partial<Order>): void {
    const next = { ...order, ...changes };
    const [smallest, largest] = puzzleSizes(next.kind, next.difficulty);
    order = { ...next, n: Math.max(smallest, Math.min(largest, next.n)) };
  }

  function show(making: unknown): void {
    scrollTo(0, 0);
    void making;
  }

  function print(): void {
    const { kind, n, difficulty } = order;
    sheet = undefined;
    const work = async (signal: AbortSignal): Promise<void> => {
      const puzzles: Puzzle[] = [];
      while ((made = puzzles.length) < ON_A_SHEET) {
        puzzles.push(await generatePuzzle(kind, n, { difficulty, signal }));
      }
      sheet = await puzzleSheet(puzzles);
      made = undefined;
    };
    void printing.start(work, (error) => {
      made = undefined;
      page.report(error);
    });
  }
</script>

<section class="card stack" aria-label="Other puzzles">
  <h2 class="label">Other puzzles</h2>
  <div class="row">
    <Choice
      label="Kind"
      options={KINDS}
      value={order.kind}
      onchange={(kind: Order["kind"]) => change({ kind })}
    />
    <Choice
      label="Difficulty"
      options={GRADES}
      value={order.difficulty}
      onchange={(difficulty: Order["difficulty"]) => change({ difficulty })}
    />
    <select
      aria-label="Size"
      value={order.n}
      onchange={({ currentTarget }) => change({ n: Number(currentTarget.value) })}
    >
      {#each sizes as size (size)}
        <option value={size}>{size} × {size}</option>
      {/each}
    </select>
  </div>
  <div class="row">
    <button
      onclick={oncePerDoubleClick(() => (isMaking ? session.cancel() : show(session.make(order))))}
    >
      {isMaking ? "Stop making it" : "New puzzle"}
    </button>
    <button onclick={print}>
      {made === undefined
        ? `Print ${ON_A_SHEET}, with answers`
        : `Making ${made + 1} of ${ON_A_SHEET}…`}
    </button>
  </div>
  <div class="row">
    <button onclick={() => show(session.playToday())}>Today's puzzle</button>
    {#if unfinished}
      <button onclick={() => show(session.play(unfinished))}>
        Go on with {describeDeal(unfinished)}
      </button>
    {/if}
  </div>
  {#if sheet}
    <iframe
      title="The sheet to print"
      aria-hidden="true"
      tabindex="-1"
      srcdoc={sheet}
      onload={({ currentTarget }) => (currentTarget as HTMLIFrameElement).contentWindow?.print()}
    ></iframe>
  {/if}
</section>
<OpenBoard
  label="A map, with a letter for each square's region"
  placeholder="Type a map of letters, or choose a screenshot"
/>

<style>
  section {
    gap: 0.6rem;
  }

  /* Some browsers print nothing from a frame that is not displayed. */
  iframe {
    position: absolute;
    width: 0;
    height: 0;
    border: 0;
  }
</style>
