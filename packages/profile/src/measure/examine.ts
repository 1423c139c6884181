// Thinning is sound only if skipping a call leaves the calls after it as they were. This tries that.
import { Random } from "@queenside/core/search";
import type { Program, RunOptions } from "../program.js";
import type { SourceLine } from "../program-error.js";
import type { Outcome } from "../run/session.js";
import { SharedState } from "../source/state.js";
import type { Doubt, DoubtCode } from "../types.js";

export interface Findings {
  /** Why the tree cannot be sampled. */
  doubt?: Doubt | undefined;
  stopsEarly: boolean;
  /** Whether it stops by a flag, an exit or a throw, which hiding its results does not prevent. */
  stopsByState: boolean;
  /** Whether no call made more than one. */
  isChain: boolean;
  /** Whether a table, by its arguments, could stand in for its calls. */
  isPure: boolean;
}

export const TRACED_CALLS = 1000;
const SKIPPED_SHARE = 0.2;
const NOTHING = /^(false|none|null|0|-1|\[\]|""|'')$/i;

/** Compares the start of a real run with runs in which results are hidden and calls are skipped. */
export async function examine(program: Program, size: number | undefined): Promise<Findings> {
  const { recursion } = program;
  const states = recursion.map((member) => new SharedState(member, recursion));
  const trace = (options: RunOptions): Promise<Outcome> =>
    program.run({ size, mode: "watch", trace: TRACED_CALLS, limitCalls: TRACED_CALLS, ...options });
  const hiding = (skip: number[]): Promise<Outcome> => trace({ hidesResults: true, skip });

  const real = await trace({ room: 30 });
  const depths = depthsOf(real);
  const isWhole = real.ending === "finished";
  const hidden = depthsOf(await hiding([]));
  const isSteered = !startsWith(hidden, depths);
  const goesOn = isWhole && !isSteered && hidden.length > depths.length;
  const stopsByState =
    states.some((state) => state.stopsByState()) ||
    (isWhole && !isSteered && !goesOn && (await hiding([depths.length - 1])).calls > depths.length);

  // Past its first solution, a search that stops by a flag goes differently for good reason.
  const deepest = Math.max(...hidden);
  const compared = stopsByState ? hidden.slice(0, hidden.indexOf(deepest) + 1) : hidden;
  const isComplete = !stopsByState && hidden.length < TRACED_CALLS;
  const random = new Random(program.seed);
  // "Nothing found" is the first value returned. A skip before that has none to give, and may make it a solution.
  const firstLeaf = depths.findIndex((depth, place) => !(depths[place + 1] > depth));
  const isChain = firstLeaf === depths.length - 1;
  const stopsByResult = states.some((state) => state.stopsByResult());
  const isSolved = stopsByResult && !NOTHING.test(real.trace.at(firstLeaf)?.[4] ?? "null");
  const choices = [
    (place: number, calls: number) =>
      place > firstLeaf && calls * 8 <= compared.length && random.fraction() < SKIPPED_SHARE,
    // A missing undo can leave a search so short that there is nothing else to skip.
    (place: number) =>
      (!stopsByResult || !goesOn) &&
      hidden.length < TRACED_CALLS &&
      place === compared.indexOf(Math.ceil(deepest / 2)),
  ];
  let isChanged = false;
  for (const choose of isSteered || isSolved ? [] : choices) {
    const { skip, expected } = skipping(compared, isComplete, choose);
    const run = skip.length > 0 ? await hiding(skip) : undefined;
    if (!run || run.failure?.isInside) continue;
    const made = depthsOf(run);
    isChanged ||= !startsWith(made, expected) || (isComplete && made.length > expected.length);
  }
  const [first] = real.trace;
  return {
    doubt: states.length > 0 ? explain(states, isSteered, isChanged) : undefined,
    stopsEarly: goesOn || stopsByState || stopsByResult,
    stopsByState,
    isChain,
    isPure:
      states.every(({ isPure }) => isPure) &&
      real.trace.every(([, , , args]) =>
        args.every(
          (text, index) =>
            /^(-?[\d.]+|true|false|none|null)$/i.test(text) || text === first[3][index],
        ),
      ),
  };
}

function depthsOf({ trace }: Outcome): number[] {
  return trace.map(([depth]) => depth);
}

function startsWith(whole: readonly number[], start: readonly number[]): boolean {
  return start.every((depth, place) => whole[place] === depth);
}

/** Picks calls whose subtrees are known, and gives the run that should follow from skipping them. */
function skipping(
  depths: readonly number[],
  isComplete: boolean,
  choose: (place: number, calls: number) => boolean,
): { skip: number[]; expected: number[] } {
  const skip: number[] = [];
  const expected: number[] = [];
  for (let place = 0; place < depths.length; place++) {
    let end = place + 1;
    while (depths[end] > depths[place]) end++;
    expected.push(depths[place]);
    if (
      depths[place] === 0 ||
      (end === depths.length && !isComplete) ||
      !choose(place, end - place)
    )
      continue;
    skip.push(expected.length - 1);
    place = end - 1;
  }
  return { skip, expected };
}

function explain(states: SharedState[], isSteered: boolean, isChanged: boolean): Doubt | undefined {
  const first = <Found>(ask: (state: SharedState) => Found | undefined): Found | undefined =>
    states.map(ask).find((found) => found !== undefined);
  // A bound may not tighten while it is watched, so its text alone is enough.
  const bound = first((state) => state.bound());
  if (bound)
    return doubtAt(
      "bound",
      bound,
      `Line ${bound.line} prunes by ${bound.name}, a bound that tightens as the search goes on.`,
    );
  if (!isSteered && !isChanged) return undefined;
  const memo = first((state) => state.memo());
  if (memo)
    return doubtAt(
      "memo",
      memo,
      `Line ${memo.line} keeps results in a memo (${memo.name}), so a call that is made again does less.`,
    );
  const { firstCall } = states[0];
  if (isSteered)
    return doubtAt(
      "results-steer",
      firstCall,
      `What the call on line ${firstCall.line} returns decides which calls come next.`,
    );
  const undo = first((state) => state.missingUndo());
  if (!undo && states.some(({ isRandom }) => isRandom)) return undefined;
  const clue = undo
    ? `${undo.name} ${undo.name.includes(" and ") ? "are" : "is"} changed before it and not changed back`
    : "the calls that follow depend on what it did";
  const call = undo ?? firstCall;
  return doubtAt(
    "state-not-restored",
    call,
    `State is not restored after the call on line ${call.line}: ${clue}. Is an undo missing? With a visited set, that is meant.`,
  );
}

export function doubtAt(code: DoubtCode, { file, line }: SourceLine, message: string): Doubt {
  return { code, file, line, message };
}
