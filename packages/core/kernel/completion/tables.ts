// A *line* is a row or a column that needs a queen, and has one bit for each of its free squares.
// Lines stand 16 to a *group*, one in each byte lane, the roomiest first. A group has as many
// *planes*, of one vector each, as its first line needs:
//
//                lane 0     lane 1         lane 15
//              ┌──────────┬──────────┬───┬──────────┐
//   group 0    │ line 0   │ line 1   │ … │ line 15  │  plane 0: squares 0 to 7 of each line
//              │ line 0   │ line 1   │ … │ line 15  │  plane 1: squares 8 to 15
//              ├──────────┼──────────┼───┼──────────┤
//   group 1    │ line 16  │ line 17  │ … │ line 31  │  plane 0
//              └──────────┴──────────┴───┴──────────┘
//
// That is a *position*. Each square has a mask of the same shape, of the squares that a queen on it
// attacks, so placing her is one AND NOT a vector. Her own two bits stay: a line with no bit is a
// dead end, and a position with one bit in every line is a completion.
//
// Memory, in order:
//
//   groupEnds     u32 a group: where its planes end in a position
//   forcedQueue   u32 for each group with forced lines: │ group: 16 bits │ a bit a lane │
//   lines         a Line each
//   counts        u8 a line: its free squares in the newest position
//   costs         u8 a line: low for one that often fails
//   squareOfBit   u16 a bit of a position
//   squares       a Square each
//   attackMasks   a position for each row, column and diagonal: the squares on it
//   masks         a position for each square, or just one that is used again
//   frames        one for each depth: │ Branch │ position │ a bit a line: is its queen placed? │

export const LANES: u32 = 16;
export const BRANCH_BYTES: u32 = 16;
const MOST_MASK_BYTES: u32 = 1 << 20;

@unmanaged
export class Line {
  /** Where its first byte is in a position. */
  start: u32;
  squares: u32;
  failures: f32;
}

@unmanaged
export class Square {
  row: u16;
  column: u16;
  falling: u32;
  rising: u32;
  rowBit: u32;
  columnBit: u32;
}

export let lineCount: u32 = 0;
export let groups: u32 = 0;
export let positionBytes: u32 = 0;
export let frameBytes: u32 = 0;

export const groupEnds: u32 = 1024;
export let forcedQueue: u32 = 0;
export let counts: u32 = 0;
export let costs: u32 = 0;
export let squareOfBit: u32 = 0;
export let frames: u32 = 0;
let lines: u32 = 0;
let squares: u32 = 0;
let attackMasks: u32 = 0;
let masks: u32 = 0;
let keepsMasks = false;

let linesAdded: u32 = 0;
let squaresAdded: u32 = 0;

export function lineAt(line: u32): Line {
  return changetype<Line>(lines + line * u32(offsetof<Line>()));
}

export function squareAt(square: u32): Square {
  return changetype<Square>(squares + square * u32(offsetof<Square>()));
}

/** Lays out and clears the memory. Diagonals are numbered on from the lines. */
export function prepare(lineTotal: u32, diagonals: u32, squareTotal: u32, planes: u32): void {
  lineCount = lineTotal;
  groups = (lineCount + LANES - 1) / LANES;
  positionBytes = planes * LANES;
  frameBytes = aligned(BRANCH_BYTES + positionBytes + groups * 2);
  forcedQueue = groupEnds + groups * 4;
  lines = aligned(forcedQueue + groups * 4);
  counts = aligned(lines + groups * LANES * u32(offsetof<Line>()));
  costs = counts + groups * LANES;
  squareOfBit = costs + groups * LANES;
  squares = squareOfBit + positionBytes * 8 * 2;
  attackMasks = aligned(squares + squareTotal * u32(offsetof<Square>()));
  masks = attackMasks + (lineCount + diagonals) * positionBytes;
  keepsMasks = squareTotal <= MOST_MASK_BYTES / positionBytes;
  frames = masks + (keepsMasks ? squareTotal : 1) * positionBytes;
  const pagesShort = <i32>((frames + (lineCount / 2 + 2) * frameBytes) >> 16) + 1 - memory.size();
  if (pagesShort > 0 && memory.grow(pagesShort) < 0) unreachable();
  memory.fill(groupEnds, 0, masks - groupEnds);
  memory.fill(frames, 0, frameBytes);
  linesAdded = 0;
  squaresAdded = 0;
}

/** Adds the next line. None may have more free squares than the one before, or none at all. */
export function addLine(freeSquares: u32): void {
  const group = linesAdded / LANES;
  const lane = linesAdded % LANES;
  const groupStart = group === 0 ? 0 : load<u32>(groupEnds + (group - 1) * 4);
  if (lane === 0) store<u32>(groupEnds + group * 4, groupStart + ((freeSquares + 7) / 8) * LANES);
  lineAt(linesAdded++).start = groupStart + lane;
}

/** Adds the next square. Each line tries its squares in the order in which they were added. */
export function addSquare(row: u16, column: u16, falling: u32, rising: u32): void {
  const square = squareAt(squaresAdded);
  square.row = row;
  square.column = column;
  square.falling = falling;
  square.rising = rising;
  square.rowBit = takeBit(row);
  square.columnBit = takeBit(column);
  flipSquare(frames + BRANCH_BYTES, square);
  flipSquare(attackMask(row), square);
  flipSquare(attackMask(column), square);
  flipSquare(attackMask(falling), square);
  flipSquare(attackMask(rising), square);
  squaresAdded++;
}

/** The mask of a square. Where all of them would not fit the cache, it is made when it is needed. */
export function maskOf(square: u32): u32 {
  return keepsMasks ? masks + square * positionBytes : makeMask(masks, square);
}

function makeMask(mask: u32, index: u32): u32 {
  const square = squareAt(index);
  const row = attackMask(square.row);
  const column = attackMask(square.column);
  const falling = attackMask(square.falling);
  const rising = attackMask(square.rising);
  for (let at: u32 = 0; at < positionBytes; at += LANES) {
    const straight = v128.or(v128.load(row + at), v128.load(column + at));
    const slanted = v128.or(v128.load(falling + at), v128.load(rising + at));
    v128.store(mask + at, v128.or(straight, slanted));
  }
  flipSquare(mask, square);
  return mask;
}

/** Makes the masks that are kept, and settles the lanes that hold no line. */
export function finishTables(): void {
  for (let square: u32 = 0; keepsMasks && square < squaresAdded; square++) {
    makeMask(masks + square * positionBytes, square);
  }
  const position = frames + BRANCH_BYTES;
  for (let spare = lineCount; spare < groups * LANES; spare++) {
    store<u8>(position + lineAt(lineCount - 1).start + spare - (lineCount - 1), 1);
    flipBit(position + positionBytes, spare);
  }
}

function takeBit(lineIndex: u32): u32 {
  const line = lineAt(lineIndex);
  const taken = line.squares++;
  const bit = (line.start + (taken / 8) * LANES) * 8 + (taken % 8);
  store<u16>(squareOfBit + bit * 2, squaresAdded);
  return bit;
}

function attackMask(line: u32): u32 {
  return attackMasks + line * positionBytes;
}

function flipSquare(position: u32, square: Square): void {
  flipBit(position, square.rowBit);
  flipBit(position, square.columnBit);
}

function flipBit(bits: u32, bit: u32): void {
  store<u8>(bits + bit / 8, u32(load<u8>(bits + bit / 8)) ^ (1 << u32(bit % 8)));
}

function aligned(address: u32): u32 {
  return (address + LANES - 1) & ~(LANES - 1);
}
