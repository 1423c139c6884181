import { requireOptions, requireWholeNumber } from "../base/options.js";
import type { BoardInput, Square } from "../board/board.js";
import { type FlatBoard, flattenBoard } from "../board/flat-board.js";
import { resolveThreads } from "../parallel/pool.js";
import { openWorkerGroup } from "../parallel/worker-group.js";
import type { RulesChoice } from "../rules/rules.js";
import { mostMasked } from "../search/mask-search.js";
import { type Batch, batchJob, solutionsIn } from "./batches.js";
import { requireSymmetry } from "./fundamental.js";
import { OrderedWalk, type Subtree, withQueens } from "./in-order.js";
import type { Reason } from "./reasons.js";

/**
 * Items, and between them, every few milliseconds, the steps taken as `Pausable` gives them. It
 * returns a reason when the board has no solution.
 */
type Listing<Item> = Generator<Item | number, Reason | void, void>;

/** The first subtrees are small, so that the first solution comes at once. */
const FIRST_ROWS = 8;
/** Subtrees grow or shrink by a row, to keep their steps between these. */
const FEW_STEPS = 1 << 19;
const MANY_STEPS = 1 << 23;
/** About the time that workers take to start. */
const STEPS_BEFORE_WORKERS = 1 << 23;
const SUBTREES_PER_THREAD = 3;
const MOST_HELD_MS = 50;
const WAITING_SHARE = 0.25;

/** Options for {@link solutions}. */
export interface SolutionsOptions {
  /** The most solutions to give. The default is all of them. */
  limit?: number | undefined;
  /** Gives only the first of each set of rotations and reflections. The board must be empty. */
  fundamental?: boolean | undefined;
}

/**
 * A board's solutions in lexicographic order, each as a fresh `columns` array. Each is found when it
 * is asked for, on the caller's thread, and memory does not grow with their number. Bad input throws
 * at once.
 */
export function solutions(
  board: BoardInput,
  options: SolutionsOptions = {},
): Generator<number[], void, void> {
  const checked = requireOptions(options, { limit: "value", fundamental: "boolean" });
  return onlySolutions(listSolutions(flattenBoard(board), checked));
}

function* onlySolutions(listing: Listing<number[]>): Generator<number[], void, void> {
  for (const item of listing) if (typeof item !== "number") yield item;
}

/** As {@link solutions}, but it also yields while it looks, for callers who must stay responsive. */
export function listSolutions(
  board: FlatBoard,
  { limit, fundamental }: SolutionsOptions,
): Listing<number[]> {
  if (limit !== undefined) requireWholeNumber("limit", limit, 0);
  return takeSolutions(new Lister(board, fundamental).batches(), limit ?? Infinity);
}

function* takeSolutions(batches: Listing<Batch>, limit: number): Listing<number[]> {
  while (limit > 0) {
    const { done, value } = batches.next();
    if (done) return value;
    for (const item of typeof value === "number" ? [value] : solutionsIn(value)) {
      yield item;
      if (typeof item !== "number" && --limit === 0) return;
    }
  }
}

/** As {@link listSolutions}, in batches, which workers find once there prove to be many. */
export async function* listBatches(
  board: FlatBoard,
  options: { fundamental?: boolean; threads?: number; signal?: AbortSignal },
): AsyncGenerator<Batch | number, Reason | void, void> {
  const threads = resolveThreads(options.threads);
  const lister = new Lister(board, options.fundamental);
  const subtrees = lister.subtrees();
  const group = openWorkerGroup(batchJob, lister.setup, { threads, signal: options.signal });
  const queue: { subtree: Subtree; batch: Promise<Batch | undefined>; isReady?: true }[] = [];
  // It grows only while the caller spends much of its time waiting, so a slow one takes few workers.
  let ahead = 1;
  const started = performance.now();
  let [gave, waitedMs] = [started, 0];
  try {
    for (;;) {
      const { done, value } = subtrees.next();
      if (typeof value === "number") yield value;
      else if (!done && (threads === 1 || lister.steps < STEPS_BEFORE_WORKERS))
        yield* lister.listHere(value);
      else if (!done) {
        const entry: (typeof queue)[0] = { subtree: value, batch: group.run(value) };
        // A failure is thrown when its turn comes.
        entry.batch.then(() => (entry.isReady = true)).catch(() => {});
        queue.push(entry);
      }
      // The queue is kept full, unless the walk is slow to find the next subtree.
      const isSlow = performance.now() > gave + MOST_HELD_MS;
      while (queue.length > (done ? 0 : ahead) || (isSlow && queue[0]?.isReady)) {
        const { subtree, batch, isReady } = queue.shift()!;
        const asked = performance.now();
        const found = await batch;
        waitedMs += performance.now() - asked;
        const isWaiting = !isReady && waitedMs > WAITING_SHARE * (asked - started);
        if (isWaiting && ahead < SUBTREES_PER_THREAD * threads) ahead++;
        yield* lister.accept(subtree, found);
        gave = performance.now();
      }
      if (done) return value;
    }
  } finally {
    group.close();
  }
}

/** Cuts a board into subtrees, sized by the work that the last one took, and lists them. */
class Lister {
  readonly setup: { board: RulesChoice; fundamental: boolean };
  steps = 0;
  private readonly board: FlatBoard;
  private readonly search: (subtree: Subtree) => Batch | undefined;
  private mostRows = FIRST_ROWS;

  constructor(board: FlatBoard, fundamental = false) {
    if (fundamental) requireSymmetry(board);
    const { n, rules, regions } = (this.board = board);
    this.setup = { board: { n, rules, regions }, fundamental };
    const search = batchJob.prepare(this.setup);
    this.search = (subtree) => search(subtree, () => {});
  }

  *batches(subtrees = this.subtrees()): Listing<Batch> {
    for (;;) {
      const { done, value } = subtrees.next();
      if (done) return value;
      if (typeof value === "number") yield value;
      else yield* this.listHere(value);
    }
  }

  /** In the first of a set, no queen on an edge is nearer to a corner than the top one is. */
  *subtrees(): Listing<Subtree> {
    const { n, rules } = this.board;
    const blocked: Square[] = [];
    let found = false;
    for (let top = 0; this.setup.fundamental && n > 3 && 2 * top < n; top++) {
      const reason = yield* this.walk(flattenBoard({ n, rules, queens: [[0, top]], blocked }));
      found ||= !reason;
      for (const along of [top, n - 1 - top])
        blocked.push([along, 0], [along, n - 1], [n - 1, along]);
    }
    // The plain walk also gives the reason why there is none.
    if (!found) return yield* this.walk(this.board);
  }

  listHere(subtree: Subtree): Listing<Batch> {
    return this.accept(subtree, this.search(subtree));
  }

  /** Passes on a subtree's batch. If it was too large for one, it is cut up further. */
  *accept({ rows, placed }: Subtree, batch: Batch | undefined): Listing<Batch> {
    const steps = batch?.steps ?? MANY_STEPS;
    this.steps += steps;
    this.mostRows = rows.length + (steps < FEW_STEPS ? 1 : steps < MANY_STEPS ? 0 : -1);
    if (batch) return yield batch;
    yield* this.batches(this.walk(withQueens(this.board, placed), rows.length - 1));
  }

  private walk(board: FlatBoard, mostRows = Infinity): Listing<Subtree> {
    return new OrderedWalk(board).subtrees(() =>
      Math.max(0, Math.min(mostRows, this.mostRows, mostMasked())),
    );
  }
}
