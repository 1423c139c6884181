// A node's score guesses, up to a factor for its level, how many solutions lie below it:
//
//     (each row's free squares multiplied) × (each column's multiplied) ÷ C(m, k)
//
// for k rows with m free squares in all. It only steers, so rough arithmetic biases nothing: scores
// are whole numbers of 64ths of a doubling, which the kernel adds 16 at a time.

/** A line with more free squares than this is scored as having this many. */
export const MOST_COUNT = 15;
const STEPS = 64;

export function countScore(count: number): number {
  return count === 0 ? 0 : Math.round(STEPS * Math.log2(count));
}

/** The scores of C(m, rows), indexed by 2m: the rows' and the columns' counts added. */
export function spreadScores(rows: number): Int32Array {
  const scores = new Int32Array(2 * rows * MOST_COUNT + 1);
  let doublings = 0;
  for (let squares = rows; 2 * squares + 2 < scores.length; squares++) {
    const next = doublings + Math.log2((squares + 1) / (squares + 1 - rows));
    scores[2 * squares + 1] = Math.round((STEPS * (doublings + next)) / 2);
    scores[2 * squares + 2] = Math.round(STEPS * next);
    doublings = next;
  }
  return scores;
}

/** 2^(score/64), straight between whole powers. */
export function fromScore(score: number): number {
  const doublings = Math.floor(score / STEPS);
  return 2 ** doublings * (1 + score / STEPS - doublings);
}
