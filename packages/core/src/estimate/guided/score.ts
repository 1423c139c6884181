// A node's score guesses, up to a factor for its level, how many solutions lie below it:
//
//     (each row's free squares multiplied) × (each column's multiplied) ÷ C(m, k)
//
// for k rows with m free squares in all. It only steers, so rough arithmetic biases nothing: scores
// are whole numbers of 64ths of a doubling, which the kernel adds 16 at a time.

/** A line with more free squares than this is scored as having this many. */
export const MOST_COUNT = 15;
export const STEPS = 64;
/** The guess is raised to this power, since it is least sure of the nodes that it rates lowest. */
const TRUST = 0.75;

export function countScore(count: number): number {
  return count === 0 ? 0 : toScore(Math.log2(count));
}

/** The scores of C(m, rows), indexed by 2m: the rows' and the columns' counts added. */
export function spreadScores(rows: number): Int32Array {
  const scores = new Int32Array(2 * rows * MOST_COUNT + 1);
  let doublings = 0;
  for (let squares = rows; 2 * squares + 2 < scores.length; squares++) {
    const next = doublings + Math.log2((squares + 1) / (squares + 1 - rows));
    scores[2 * squares + 1] = toScore((doublings + next) / 2);
    scores[2 * squares + 2] = toScore(next);
    doublings = next;
  }
  return scores;
}

function toScore(doublings: number): number {
  return Math.round(STEPS * TRUST * doublings);
}
