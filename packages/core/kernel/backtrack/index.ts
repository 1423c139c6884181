// Backtracking on up to 32 rows and as many columns, under any rules: the host gives a table of the
// squares that each queen spares. Here a node holds the free columns of its rows, four rows to a
// vector. Once few enough rows are left, frontier.ts takes over, and is many times as fast.
import { preparePackings } from "../count/lanes";
import { VECTOR } from "../count/layout";
import { searchFrontier } from "./frontier";
import { Goal, MASKS, MASKS_BYTES, MEMORY_END, MOST_ROWS, NODES, PLACED, Run } from "./state";
import { Solutions, forgetSolutions } from "./solutions";

export { sortSolutions, writeJson } from "./solutions";
export { MASKS, NODES, PLACED, SOLUTIONS, SPARED, TALLIES } from "./state";

const MOST_IN_FRONTIER: u32 = 16;
/** With fewer free squares to a row, there is too little below a node to repay the frontier's tables. */
const LEAST_PER_ROW: u32 = 5;
/** Where only the solutions matter, a line with so few free squares is filled first, and here. */
const TIGHT: u32 = 3;
/** What a node here costs, in nodes of the frontier. */
const STEPS_PER_NODE: i32 = 16;

export function prepare(): void {
  if (memory.grow(i32(MEMORY_END >> 16) + 1 - memory.size()) < 0) unreachable();
  preparePackings();
}

/** Searches below the node that has these open rows and columns. Returns false if it was stopped. */
export function search(size: i32, goal: Goal, rows: u32, columns: u32): bool {
  Run.size = size;
  Run.goal = goal;
  Run.share = 0;
  Run.goesOn = true;
  Run.rootRows = rows;
  const masks = MASKS + popcnt(rows) * MASKS_BYTES;
  memory.fill(NODES, 0, 8 * (MOST_ROWS + 1));
  forgetSolutions();
  visit(masks, masks, rows, columns);
  Run.checkIn();
  return Run.goesOn;
}

/** Visits the node whose masks are those of `parent` that are `spared`, and all below it. */
function visit(parent: usize, spared: usize, rows: u32, columns: u32): void {
  const goal = Run.goal;
  const open = popcnt(rows);
  Run.addNodes(open, 1, STEPS_PER_NODE);
  if (open === 0) {
    if (goal > Goal.Count) Solutions.add(i8x16.splat(0), i8x16.splat(0));
    return;
  }
  // A row's key has its count above its number, so the least key names the row to fill, or a dead
  // one. Counts are capped so as to tell only what the strategy looks at.
  const cap = i32x4.splat(goal < Goal.Fewest ? goal : MOST_ROWS);
  const masks = MASKS + open * MASKS_BYTES;
  let numbers = i32x4(0, 1, 2, 3);
  let bits = i32x4(1, 2, 4, 8);
  let least = i32x4.splat(-1);
  let reached = i32x4.splat(0);
  let squares = i32x4.splat(0);
  for (let at: usize = 0, end = usize(4 * Run.size); at < end; at += VECTOR) {
    const free = v128.and(load<v128>(parent + at), load<v128>(spared + at));
    store<v128>(masks + at, free);
    const counts = i32x4.extadd_pairwise_i16x8_u(i16x8.extadd_pairwise_i8x16_u(i8x16.popcnt(free)));
    const isFilled = i32x4.eq(v128.and(i32x4.splat(rows), bits), i32x4.splat(0));
    const keys = v128.or(i32x4.shl(i32x4.min_u(counts, cap), 5), numbers);
    least = i32x4.min_u(least, v128.or(keys, isFilled));
    reached = v128.or(reached, free);
    squares = i32x4.add(squares, counts);
    numbers = i32x4.add(numbers, i32x4.splat(4));
    bits = i32x4.shl(bits, 4);
  }
  least = i32x4.min_u(least, swapHalves(least));
  const row = min<u32>(i32x4.extract_lane(least, 0), i32x4.extract_lane(least, 1)) % MOST_ROWS;
  let choices = load<u32>(masks + 4 * row);
  if (choices === 0) return;

  let column = -1;
  let suitsFrontier = goal < Goal.Fewest;
  if (goal >= Goal.Count) {
    reached = v128.or(reached, swapHalves(reached));
    if ((i32x4.extract_lane(reached, 0) | i32x4.extract_lane(reached, 1)) !== columns) return;
    if (popcnt(choices) > 1) column = tighterColumn(masks, rows, columns, popcnt(choices));
    if (column >= 0) choices = rowsFreeIn(masks, rows, column);
    suitsFrontier = popcnt(choices) > TIGHT;
  }
  squares = i32x4.add(squares, swapHalves(squares));
  const free = u32(i32x4.extract_lane(squares, 0) + i32x4.extract_lane(squares, 1));
  if (suitsFrontier && open <= MOST_IN_FRONTIER && free >= LEAST_PER_ROW * open) {
    searchFrontier(masks, rows, columns);
    return;
  }
  for (let untried = choices; untried && Run.goesOn; untried &= untried - 1) {
    const down = column < 0 ? row : ctz(untried);
    const across = column < 0 ? ctz(untried) : u32(column);
    if (rows === Run.rootRows) Run.share = 1 - f64(popcnt(untried)) / popcnt(choices);
    store<u8>(PLACED + down, across);
    visit(masks, Run.sparedBy(down, across), rows ^ (1 << down), columns ^ (1 << across));
  }
}

/** A column with at most three free squares, and fewer than `choices`, or -1. */
function tighterColumn(masks: usize, rows: u32, columns: u32, choices: u32): i32 {
  // The columns that have at least so many.
  let one: u32 = 0;
  let two: u32 = 0;
  let three: u32 = 0;
  let four: u32 = 0;
  for (; rows; rows &= rows - 1) {
    const free = load<u32>(masks + 4 * ctz(rows));
    four |= three & free;
    three |= two & free;
    two |= one & free;
    one |= free;
  }
  if (two !== columns) return ctz(columns ^ two);
  if (three !== columns && choices > 2) return ctz(columns ^ three);
  return four !== columns && choices > 3 ? ctz(columns ^ four) : -1;
}

function rowsFreeIn(masks: usize, rows: u32, column: u32): u32 {
  let free: u32 = 0;
  for (; rows; rows &= rows - 1)
    free |= ((load<u32>(masks + 4 * ctz(rows)) >> column) & 1) << ctz(rows);
  return free;
}

function swapHalves(lanes: v128): v128 {
  return i32x4.shuffle(lanes, lanes, 2, 3, 0, 1);
}
