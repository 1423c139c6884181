// A subtree's solutions, found by the kernel in its own order and then sorted.
import type { Job } from "../parallel/job.js";
import { rulesOf } from "../rules/rules-of.js";
import type { RulesChoice } from "../rules/rules.js";
import { isFundamental } from "../rules/symmetry.js";
import {
  MOST_WRITTEN,
  MaskSearch,
  mostMasked,
  strideOf,
  writeJson,
} from "../search/mask-search.js";
import type { Subtree } from "./in-order.js";

/** Solutions in lexicographic order, packed as `MaskSearch` gives them. */
export interface Batch extends Subtree {
  readonly count: number;
  readonly picks: Uint8Array;
  /** The work of finding them. */
  readonly steps: number;
}

/** This bounds the wait for a batch. The kernel bounds its memory. */
const MOST_STEPS = 1 << 25;
const STEPS_PER_SOLUTION = 32;

/** Gives no batch for a subtree that is too large. */
export const batchJob: Job<
  { board: RulesChoice; fundamental: boolean },
  Subtree,
  Batch | undefined
> = {
  name: "list a subtree",
  prepare:
    ({ board, fundamental }) =>
    (subtree) => {
      const batch = listSubtree(board, subtree);
      return batch && fundamental ? onlyFundamental(batch) : batch;
    },
  transfer: (batch) => (batch ? [batch.picks.buffer as ArrayBuffer] : []),
};

function listSubtree(board: RulesChoice, subtree: Subtree): Batch | undefined {
  if (subtree.rows.length === 0) return { ...subtree, count: 1, picks: new Uint8Array(), steps: 0 };
  if (subtree.rows.length > mostMasked()) return undefined;
  const search = new MaskSearch(rulesOf(board), subtree);
  let steps = 0;
  const count = search.run("list", [], (more) => (steps += more) < MOST_STEPS)?.at(-1);
  if (count === undefined) return undefined;
  return {
    ...subtree,
    count,
    picks: search.picks(count),
    steps: steps + STEPS_PER_SOLUTION * count,
  };
}

function onlyFundamental(batch: Batch): Batch {
  const stride = strideOf(batch);
  let [from, count] = [0, 0];
  for (const solution of solutionsIn(batch)) {
    if (isFundamental(solution)) batch.picks.copyWithin(stride * count++, from, from + stride);
    from += stride;
  }
  return { ...batch, count };
}

/** Each as a fresh `columns` array. */
export function* solutionsIn(batch: Batch): Generator<number[], void, void> {
  const { placed, rows, columns, picks, count } = batch;
  const template = Array.from(placed);
  for (let at = 0, stride = strideOf(batch); at < count * stride; at += stride) {
    const solution = template.slice();
    for (let index = 0; index < rows.length; index++)
      solution[rows[index]] = columns[picks[at + index]];
    yield solution;
  }
}

/** A line of JSON for each solution, in chunks, and many times as fast as by `JSON.stringify`. */
export function* jsonLines(batch: Batch): Generator<Uint8Array | string, void, void> {
  const { placed, rows, picks, count } = batch;
  if (rows.length > 0 && placed.length <= MOST_WRITTEN) {
    yield* writeJson(batch, placed, picks.subarray(0, count * strideOf(batch)));
  } else for (const solution of solutionsIn(batch)) yield `${JSON.stringify(solution)}\n`;
}
