import type { OpenBoard } from "./open-board.js";
import { LOOKS_PER_SLICE, type Pausable } from "./pausable.js";
import type { HallViolation } from "./reasons.js";

/** Each line that was looked at in full, with the crossing lines in which it has a free square. */
type Crossings = Map<number, number[]>;

/** Some lines, and the fewer crossing lines that hold all their free squares. */
interface Shortage {
  lines: number[];
  shared: number[];
}

/** A line that wants another crossing line, and the one that it would give up, or -1. */
interface Claim {
  line: number;
  held: number;
}

/** On a huge board, roomy lines are passed over, which keeps this test near linear. */
const MOST_SQUARES_KEPT = 1 << 22;
const FEWEST_KEPT_IN_A_LINE = 8;

/**
 * Looks for k rows with free squares in fewer than k columns, or the reverse. By Hall's theorem
 * there are some exactly when not even rooks could fill the board. Gives the smallest that it meets.
 */
export function* findHallViolation(open: OpenBoard): Pausable<HallViolation | undefined> {
  const { rows, columns } = open;
  const ofRows = yield* shortageAmong(rows, columns, (row, column) => open.isFree(row, column));
  // No shortage is smaller than one closed row.
  if (ofRows?.lines.length === 1) return { rows: ofRows.lines, columns: ofRows.shared };
  // On a board so small no row was passed over. All were matched, and so all the columns were.
  if (!ofRows && rows.length * columns.length <= MOST_SQUARES_KEPT) return undefined;
  const ofColumns = yield* shortageAmong(columns, rows, (column, row) => open.isFree(row, column));
  if (ofColumns && !(ofRows && ofRows.lines.length <= ofColumns.lines.length)) {
    return { rows: ofColumns.shared, columns: ofColumns.lines };
  }
  return ofRows && { rows: ofRows.lines, columns: ofRows.shared };
}

function* shortageAmong(
  lines: Int32Array,
  crossing: Int32Array,
  isFree: (line: number, across: number) => boolean,
): Pausable<Shortage | undefined> {
  const mostKept = Math.max(FEWEST_KEPT_IN_A_LINE, MOST_SQUARES_KEPT / lines.length);
  const crossings: Crossings = new Map();
  let looks = 0;
  for (const line of lines) {
    const free: number[] = [];
    for (let index = 0; index < crossing.length && free.length <= mostKept; index++, looks++) {
      if (isFree(line, crossing[index])) free.push(crossing[index]);
    }
    if (free.length === 0) return { lines: [line], shared: [] };
    if (free.length <= mostKept) crossings.set(line, free);
    if (looks < LOOKS_PER_SLICE) continue;
    yield looks;
    looks = 0;
  }

  // The tightest lines go first, so that a small shortage shows before a large one.
  const tightestFirst = [...crossings].sort(
    ([, first], [, second]) => first.length - second.length,
  );
  const owners = new Map<number, number>();
  for (const [line, free] of tightestFirst) {
    const shortage = match(line, crossings, owners);
    if (shortage) return shortage;
    yield free.length;
  }
  return undefined;
}

/** Gives a line a crossing line of its own, moving others along, or names all that are in the way. */
function match(
  start: number,
  crossings: Crossings,
  owners: Map<number, number>,
): Shortage | undefined {
  const wanted = new Map<number, Claim>();
  const queue: Claim[] = [{ line: start, held: -1 }];
  for (const claim of queue) {
    for (const across of crossings.get(claim.line) ?? []) {
      if (wanted.has(across)) continue;
      wanted.set(across, claim);
      const owner = owners.get(across);
      if (owner !== undefined) {
        queue.push({ line: owner, held: across });
        continue;
      }
      for (let freed = across, next = wanted.get(freed); next; next = wanted.get(freed)) {
        owners.set(freed, next.line);
        freed = next.held;
      }
      return undefined;
    }
  }
  const ascending = (first: number, second: number): number => first - second;
  return {
    lines: queue.map(({ line }) => line).sort(ascending),
    shared: [...wanted.keys()].sort(ascending),
  };
}
