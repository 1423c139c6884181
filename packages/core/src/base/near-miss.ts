/** From this length a name may be two slips away, as `blocks` is from `blocked`. */
const LONG_NAME = 6;

/** Whether `given` is most likely a slip for `name`. Case, `-` and `_` count for nothing. */
export function isNearMiss(given: string, name: string): boolean {
  const [first, second] = [given, name].map((word) => word.toLowerCase().replace(/[-_\s]/g, ""));
  const slips = name.length >= LONG_NAME ? 2 : name.length > 1 ? 1 : 0;
  // A different first letter usually makes another word: `locked` is no slip for `blocked`.
  const startsAlike = first[0] === second[0] || first.startsWith(second[1] + second[0]);
  return startsAlike && isWithinEdits(first, second, slips);
}

/** Whether so many insertions, deletions, changes or swaps of letters turn one into the other. */
function isWithinEdits(first: string, second: string, edits: number): boolean {
  if (first === second) return true;
  if (edits === 0) return false;
  let at = 0;
  while (first[at] === second[at]) at++;
  const skipping = (inFirst: number, inSecond: number): boolean =>
    isWithinEdits(first.slice(at + inFirst), second.slice(at + inSecond), edits - 1);
  const swapped = first[at] === second[at + 1] && first[at + 1] === second[at];
  return skipping(1, 1) || skipping(1, 0) || skipping(0, 1) || (swapped && skipping(2, 2));
}
