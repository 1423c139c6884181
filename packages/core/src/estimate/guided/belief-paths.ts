import type { Random } from "../../base/random.js";
import { Beliefs, type Snapshot } from "../../solve/belief/beliefs.js";
import type { FreeSquares } from "../../solve/free-squares.js";
import { openSearch } from "../../solve/kernel-search.js";
import type { Remainder } from "../../solve/open-board.js";
import { finish } from "../../solve/pausable.js";
import { lnAdd } from "../statistics/moments.js";
import type { Replicate } from "./replicate.js";

// Any values give an unbiased estimate. These were tuned by the effective replicates in a second.
/** With over e to this many solutions left, one sweep keeps up with the queens and paths hardly differ. */
const LN_MANY_SOLUTIONS = 45;
/** From there on, the guess of the solutions left is made afresh after so many queens. */
const QUEENS_PER_GUESS = 4;
/** With under e to this many left, beliefs are too sure of themselves. */
const LN_FEW_SOLUTIONS = 15;
/**
 * A replicate widens to about so many `paths`. Where few solutions are left, beliefs are raised to
 * the power `flattening`. A fresh guess moves the logarithm of those left by at most `correction`.
 * The rest is counted once that should take 2 to the power `doublings` steps. `crowding` favours a
 * queen who clears many squares from her diagonals, so that the rest is quick to count while it
 * still holds solutions.
 */
const FOR_MANY = { paths: 16, flattening: 0.85, correction: 1, doublings: 12.5, crowding: 0.15 };
/** On a board with few solutions in all, any that the beliefs slight would seldom be met. */
const FOR_FEW = { paths: 32, flattening: 0.5, correction: 0, doublings: 8, crowding: 0 };
/** This share of each draw is even, so that every free square has a chance. */
const EVEN_SHARE = 0.01;
/** A count's steps double with about so many more free squares, or so much more ln(solutions). */
const SQUARES_PER_DOUBLING = 24;
const LN_PER_DOUBLING = 3;
/** A count is given up after so many steps. */
const MOST_STEPS = 30_000;
/** For a count of the whole board, which is made only once: about half a second. */
const MOST_COST_OF_WHOLE = 1 << 24;
/** After one is given up, the next waits until this share of the squares is left. */
const RETRY_AT = 0.85;

/** A path that is about to place a queen. */
interface Path {
  /** The state to go back to first, if it has siblings. */
  from?: Snapshot | undefined;
  square?: number;
  /** The logarithms of the solutions guessed to lie below it, and of its chance to have been kept. */
  lnLeft: number;
  lnKept: number;
  /** The logarithm of the number of paths wanted at this depth. */
  lnWidth: number;
  queens: number;
  /** A count is tried only with so few free squares. */
  mostSquares: number;
}

/**
 * The guided sampler for sparse boards, where scaling is too coarse a guide. Belief propagation
 * guesses each child's share of all the solutions, and the child is kept with that chance, times a
 * width that grows as solutions become scarce. So one path goes down, fans out, and each of its
 * branches ends in an exact count, which is divided by the branch's chance. A board with few solutions
 * is counted instead if that is quick.
 */
export function beliefReplicates(remainder: Remainder, squares: FreeSquares): Replicate {
  const beliefs = new Beliefs(remainder, squares);
  if (!finish(beliefs.settle())) return () => -Infinity;
  const root = beliefs.save();
  const lnAll = beliefs.guessLnSolutions();
  const hasFew = lnAll < LN_FEW_SOLUTIONS;
  const counted = hasFew && countedReplicates(remainder);
  if (counted) return counted;
  const { paths, flattening, correction, doublings, crowding } = hasFew ? FOR_FEW : FOR_MANY;

  /** Gives the logarithm of the solutions that a path has ended in, or else its kept children. */
  const extend = (path: Path, random: Random): number | Path[] => {
    let { lnLeft, mostSquares } = path;
    const { rowsLeft, squaresLeft } = beliefs;
    if (rowsLeft === 0) return 0;
    if (squaresLeft <= mostSquares && looksCountable(squaresLeft, lnLeft, doublings)) {
      const rest = remainder.afterQueens(beliefs.queensUntil(rowsLeft))!;
      const count = countWithin(rest, () => MOST_STEPS);
      if (count !== undefined) return Math.log(count);
      mostSquares = RETRY_AT * squaresLeft;
    }
    const scarcity = Math.min(1, 1 - lnLeft / LN_MANY_SOLUTIONS);
    beliefs.sweep(scarcity > 0 ? 2 : 1);
    // Below one solution the guess is wild, and would leave a few paths with huge weights.
    if (correction > 0 && scarcity > 0 && lnLeft > 0 && path.queens % QUEENS_PER_GUESS === 0) {
      lnLeft += Math.max(-correction, Math.min(correction, beliefs.guessLnSolutions() - lnLeft));
    }
    const lnWidth = Math.max(path.lnWidth, scarcity * Math.log(paths));
    const wanted = Math.exp(lnLeft - lnAll + lnWidth - path.lnKept);
    const kept = keepSome(
      choicesOf(beliefs, lnLeft < LN_FEW_SOLUTIONS ? flattening : 1, crowding),
      wanted,
      random,
    );
    const from = kept.length > 1 ? beliefs.save() : undefined;
    return kept.map(({ square, share, chance }) => ({
      from,
      square,
      lnLeft: lnLeft + Math.log(share),
      lnKept: path.lnKept + Math.log(chance),
      lnWidth,
      queens: path.queens + 1,
      mostSquares,
    }));
  };

  return (random, onShare) => {
    const waiting: Path[] = [
      { from: root, lnLeft: lnAll, lnKept: 0, lnWidth: 0, queens: 0, mostSquares: Infinity },
    ];
    let lnSum = -Infinity;
    for (let path; (path = waiting.pop());) {
      if (path.from) beliefs.restore(path.from);
      if (path.square !== undefined) beliefs.place(path.square);
      if (!beliefs.propagate()) continue;
      if (path.lnWidth === 0) onShare(1 / remainder.size);
      const next = extend(path, random);
      if (typeof next === "number") lnSum = lnAdd(lnSum, next - path.lnKept);
      else waiting.push(...next);
    }
    return lnSum;
  };
}

/** The exact count as every replicate, if it is quick to find. */
function countedReplicates(remainder: Remainder): Replicate | undefined {
  const count = countWithin(remainder, (stepCost) => MOST_COST_OF_WHOLE / stepCost);
  if (count === undefined) return undefined;
  return (_random, _onShare, onWhole) => {
    onWhole?.();
    return Math.log(count);
  };
}

interface Choice {
  square: number;
  /** The share of the solutions that it is guessed to hold. */
  share: number;
}

/** The squares of a likely square's row or column, whichever has fewer. */
function choicesOf(beliefs: Beliefs, power: number, crowding: number): Choice[] {
  const { lines, odds, messages, counts } = beliefs.state;
  let likeliest = 0;
  for (let square = 0, best = 0, count = beliefs.squaresLeft; square < count; square++) {
    const onDiagonals = counts[lines[4 * square + 2]] + counts[lines[4 * square + 3]];
    const merit = (odds[square] / (1 + odds[square])) * (1 + crowding * onDiagonals);
    if (merit > best) likeliest = square;
    best = Math.max(best, merit);
  }
  const kind = counts[lines[4 * likeliest]] <= counts[lines[4 * likeliest + 1]] ? 0 : 1;
  const line = lines[4 * likeliest + kind];
  const choices: number[] = [];
  for (let at = kind; choices.length < counts[line]; at += 4)
    if (lines[at] === line) choices.push(at);

  const total = choices.reduce((sum, at) => sum + messages[at] ** power, 0);
  return choices.map((at) => ({
    square: at >> 2,
    share: ((1 - EVEN_SHARE) * messages[at] ** power) / total + EVEN_SHARE / choices.length,
  }));
}

/** Systematic sampling: the chances are laid end to end, and each whole number picks a choice. */
function keepSome(
  choices: Choice[],
  wanted: number,
  random: Random,
): (Choice & { chance: number })[] {
  let untilNext = random.fraction();
  return choices.flatMap((choice) => {
    const chance = Math.min(1, wanted * choice.share);
    if ((untilNext -= chance) >= 0) return [];
    untilNext++;
    return { ...choice, chance };
  });
}

function looksCountable(squares: number, lnSolutions: number, mostDoublings: number): boolean {
  const forSolutions = Math.max(-LN_FEW_SOLUTIONS, lnSolutions) / LN_PER_DOUBLING;
  const doublings = squares / SQUARES_PER_DOUBLING + forSolutions;
  return doublings <= mostDoublings && lnSolutions < Math.log(MOST_STEPS);
}

/** The exact number of completions, unless the search runs out of steps. */
function countWithin(
  remainder: Remainder,
  stepsFor: (stepCost: number) => number,
): number | undefined {
  const search = openSearch(remainder);
  const steps = Math.ceil(stepsFor(search.stepCost));
  try {
    while (search.steps < steps) {
      if (search.advance(steps - search.steps, false) === "exhausted") return search.found;
    }
    return undefined;
  } finally {
    search.close();
  }
}
