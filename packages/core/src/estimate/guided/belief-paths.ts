import type { Random } from "../../base/random.js";
import { Beliefs } from "../../solve/belief/beliefs.js";
import type { FreeSquares } from "../../solve/free-squares.js";
import { openSearch } from "../../solve/open-search.js";
import { finish } from "../../solve/pausable.js";
import type { Remainder } from "../../solve/remainder.js";
import { lnAdd } from "../statistics/moments.js";
import type { Replicate } from "./replicate.js";

// Any values give an unbiased estimate. These were tuned by the effective replicates in a second.
/** With over e to this many solutions left, one sweep keeps up with the queens and paths hardly differ. */
const LN_MANY_SOLUTIONS = 40;
const COPIES = 3;
/** With under e to this many, beliefs are too sure of themselves, and are raised to this power. */
const LN_FEW_SOLUTIONS = 15;
const FLATTENING = 0.85;
/** This share of each draw is even, so that every free square has a chance. */
const EVEN_SHARE = 0.01;
/** A count's steps double with about so many more free squares, or so much more ln(solutions). */
const SQUARES_PER_DOUBLING = 24;
const LN_PER_DOUBLING = 3;
/** A count is tried if it should take under 2 to this many steps, and is given up after these. */
const MOST_DOUBLINGS = 13;
const MOST_STEPS = 30_000;
/** For a count of the whole board, which is made only once: about half a second. */
const MOST_COST_OF_WHOLE = 1 << 24;
/** After one is given up, the next waits until this share of the squares is left. */
const RETRY_AT = 0.85;

/**
 * The guided sampler for sparse boards, where scaling is too coarse a guide. A path draws its queens
 * by belief propagation, splits into copies once solutions grow scarce, and ends in an exact count.
 * The solutions left are guessed as the board's Bethe approximation times the path's chance.
 *
 * Where the whole board has few, paths can agree and yet miss some, which would pass for a sound
 * interval. Such a board is counted if that is quick, and otherwise this gives `undefined`.
 */
export function beliefReplicates(
  remainder: Remainder,
  squares: FreeSquares,
): Replicate | undefined {
  const beliefs = new Beliefs(remainder, squares);
  if (!finish(beliefs.settle())) return () => -Infinity;
  const root = beliefs.save();
  const lnAll = beliefs.guessLnSolutions();
  if (lnAll < LN_FEW_SOLUTIONS) return countedReplicates(remainder);

  const finishPath = (lnWeight: number, random: Random): number => {
    for (let mostSquares = Infinity; beliefs.rowsLeft > 0;) {
      const lnLeft = lnAll - lnWeight;
      if (beliefs.squaresLeft <= mostSquares && looksCountable(beliefs.squaresLeft, lnLeft)) {
        const count = countWithin(
          remainder.afterQueens(beliefs.queensUntil(beliefs.rowsLeft)),
          () => MOST_STEPS,
        );
        if (count !== undefined) return lnWeight + Math.log(count);
        mostSquares = RETRY_AT * beliefs.squaresLeft;
      }
      beliefs.sweep(2);
      lnWeight -= Math.log(drawQueen(beliefs, lnLeft < LN_FEW_SOLUTIONS ? FLATTENING : 1, random));
      if (!beliefs.loops.propagate()) return -Infinity;
    }
    return lnWeight;
  };

  return (random, onShare) => {
    beliefs.restore(root);
    let lnWeight = 0;
    while (lnAll - lnWeight > LN_MANY_SOLUTIONS && beliefs.rowsLeft > 0) {
      const { rowsLeft } = beliefs;
      beliefs.sweep(1);
      lnWeight -= Math.log(drawQueen(beliefs, 1, random));
      if (!beliefs.loops.propagate()) return -Infinity;
      onShare((rowsLeft - beliefs.rowsLeft) / remainder.size);
    }
    const fork = beliefs.save();
    let lnSum = -Infinity;
    for (let copy = 0; copy < COPIES; copy++) {
      beliefs.restore(fork);
      lnSum = lnAdd(lnSum, finishPath(lnWeight, random));
    }
    return lnSum - Math.log(COPIES);
  };
}

function countedReplicates(remainder: Remainder): Replicate | undefined {
  const count = countWithin(remainder, (stepCost) => MOST_COST_OF_WHOLE / stepCost);
  if (count === undefined) return undefined;
  return (_random, _onShare, onWhole) => {
    onWhole?.();
    return Math.log(count);
  };
}

/** Fills the likeliest square's row or column, whichever has fewer. Returns the queen's chance. */
function drawQueen(beliefs: Beliefs, power: number, random: Random): number {
  const { lines, odds, messages, counts } = beliefs.loops.state;
  let likeliest = 0;
  for (let square = 0, best = 0, count = beliefs.squaresLeft; square < count; square++) {
    if (odds[square] > best) best = odds[(likeliest = square)];
  }
  const kind = counts[lines[4 * likeliest]] <= counts[lines[4 * likeliest + 1]] ? 0 : 1;
  const line = lines[4 * likeliest + kind];
  const choices: number[] = [];
  for (let at = kind; choices.length < counts[line]; at += 4)
    if (lines[at] === line) choices.push(at);

  const total = choices.reduce((sum, at) => sum + messages[at] ** power, 0);
  const chanceOf = (at: number): number =>
    ((1 - EVEN_SHARE) * messages[at] ** power) / total + EVEN_SHARE / choices.length;
  let target = random.fraction();
  const drawn = choices.find((at) => (target -= chanceOf(at)) < 0) ?? choices[0];
  beliefs.loops.place(drawn >> 2);
  return chanceOf(drawn);
}

function looksCountable(squares: number, lnSolutions: number): boolean {
  const forSolutions = Math.max(-LN_FEW_SOLUTIONS, lnSolutions) / LN_PER_DOUBLING;
  const doublings = squares / SQUARES_PER_DOUBLING + forSolutions;
  return doublings <= MOST_DOUBLINGS && lnSolutions < Math.log(MOST_STEPS);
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
