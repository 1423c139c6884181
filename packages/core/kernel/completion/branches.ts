// What the host may ask about the search's open branches. Level 0 is the first real choice.
import { Branch, squareOf, top } from "./search";
import { BRANCH_BYTES, LANES, frameBytes, frames, lineAt } from "./tables";

export function depth(): u32 {
  return (top - frames) / frameBytes;
}

export function share(): f64 {
  let below: f64 = 0;
  for (let level = depth(); level > 0; level--) {
    const branch = branchAt(level - 1);
    below = (max<f64>(0, <f64>branch.tried - 1) + below) / branch.choices;
  }
  return below;
}

/** The square that the branch is trying, or -1 before its first. */
export function squareTriedAt(level: u32): i32 {
  const branch = branchAt(level);
  return branch.tried === 0 ? -1 : branch.square;
}

/** How many squares the branch has yet to try. */
export function untriedAt(level: u32): u32 {
  return branchAt(level).choices - branchAt(level).tried;
}

/** One of those, counted in the order in which they will be tried. */
export function untriedSquareAt(level: u32, index: u32): u32 {
  const position = changetype<u32>(branchAt(level)) + BRANCH_BYTES;
  let at = lineAt(branchAt(level).line).start;
  let bits = <u32>load<u8>(position + at);
  while (index >= popcnt(bits)) {
    index -= popcnt(bits);
    at += LANES;
    bits = load<u8>(position + at);
  }
  for (; index > 0; index--) bits &= bits - 1;
  return squareOf(at * 8 + ctz(bits));
}

function branchAt(level: u32): Branch {
  return changetype<Branch>(frames + (level + 1) * frameBytes);
}
