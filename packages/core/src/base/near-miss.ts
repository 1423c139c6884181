import { distance } from "fastest-levenshtein";

/** From this length a name may be two slips away, as `blocks` is from `blocked`. */
const LONG_NAME = 6;

/** Whether `given` is most likely a slip for `name`. Case, `-` and `_` count for nothing. */
export function isNearMiss(given: string, name: string): boolean {
  const [first, second] = [given, name].map((word) => word.toLowerCase().replace(/[-_\s]/g, ""));
  // Two swapped letters are one slip, but two edits.
  const hasSameLetters = [...first].sort().join("") === [...second].sort().join("");
  const edits = name.length >= LONG_NAME || hasSameLetters ? 2 : name.length > 1 ? 1 : 0;
  // A different first letter usually makes another word: `locked` is no slip for `blocked`.
  const startsAlike = first[0] === second[0] || first.startsWith(second[1] + second[0]);
  return startsAlike && distance(first, second) <= edits;
}
