/** Names of strategies go into links, so they never change. */
export type StrategyName = "scan" | "arrays" | "ahead" | "fewest";

/** What one step of a run does. */
export type StepKind =
  | "start"
  | "choose"
  | "reject"
  | "accept"
  | "place"
  | "solution"
  | "prune"
  | "exhausted"
  | "lift"
  | "done";

export interface Strategy {
  readonly name: StrategyName;
  readonly title: string;
  readonly summary: string;
  /** The code, a line to an entry, at most 44 characters wide. */
  readonly listing: readonly string[];
  /** The index in `listing` of the line that each kind of step runs. */
  readonly lines: Readonly<Partial<Record<StepKind, number>>>;
}

/** A line of code, and the kinds of step that run it. */
type Line = readonly [code: string, ...kinds: StepKind[]];

function define(name: StrategyName, title: string, summary: string, code: Line[]): Strategy {
  const lines = code.flatMap(([, ...kinds], line) => kinds.map((kind) => [kind, line] as const));
  const listing = code.map(([text]) => text);
  return { name, title, summary, listing, lines: Object.fromEntries(lines) };
}

export const STRATEGIES: Readonly<Record<StrategyName, Strategy>> = {
  scan: define(
    "scan",
    "Scan the board",
    "The textbook's way: to test a square, look along its column and diagonals for a queen.",
    [
      ["function placeQueen(row) {", "start"],
      ["  if (row === n) return record();", "solution"],
      ["  for (let col = 0; col < n; col++) {"],
      ["    if (!isSafe(board, row, col))", "accept"],
      ["      continue;", "reject"],
      ['    board[row][col] = "Q";', "place"],
      ["    placeQueen(row + 1);"],
      ['    board[row][col] = ".";', "lift"],
      ["  } // no column left: go back", "exhausted"],
      ["}", "done"],
    ],
  ),
  arrays: define(
    "arrays",
    "Arrays",
    "The same tree, but three arrays remember the columns and diagonals in use, so nothing is scanned.",
    [
      ["function placeQueen(row) {", "start"],
      ["  if (row === n) return record();", "solution"],
      ["  for (let col = 0; col < n; col++) {"],
      ["    if (cols[col] || down[row - col + n]", "accept"],
      ["      || up[row + col]) continue;", "reject"],
      ["    markLines(row, col, true);", "place"],
      ["    placeQueen(row + 1);"],
      ["    markLines(row, col, false);", "lift"],
      ["  } // no column left: go back", "exhausted"],
      ["}", "done"],
    ],
  ),
  ahead: define(
    "ahead",
    "Look ahead",
    "Each queen rules out the squares it attacks, and the search turns back as soon as any row has none left.",
    [
      ["function placeQueen(row) {", "start"],
      ["  if (row === n) return record();", "solution"],
      ["  if (someRowHasNoSquare()) return;", "prune"],
      ["  for (const col of freeSquares(row)) {", "accept"],
      ["    placeAndRuleOut(row, col);", "place"],
      ["    placeQueen(row + 1);"],
      ["    liftAndRestore(row, col);", "lift"],
      ["  } // no square left: go back", "exhausted"],
      ["}", "done"],
    ],
  ),
  fewest: define(
    "fewest",
    "Fewest choices first",
    "Looks ahead, and always fills the row with the fewest free squares, where a mistake shows soonest.",
    [
      ["function placeQueen() {", "start"],
      ["  if (queens === n) return record();", "solution"],
      ["  if (someRowHasNoSquare()) return;", "prune"],
      ["  const row = rowWithFewestSquares();", "choose"],
      ["  for (const col of freeSquares(row)) {", "accept"],
      ["    placeAndRuleOut(row, col);", "place"],
      ["    placeQueen();"],
      ["    liftAndRestore(row, col);", "lift"],
      ["  } // no square left: go back", "exhausted"],
      ["}", "done"],
    ],
  ),
};

/** From the most work to the least. */
export const STRATEGY_NAMES: readonly StrategyName[] = ["scan", "arrays", "ahead", "fewest"];
