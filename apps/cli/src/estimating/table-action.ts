import { PUBLISHED_COUNTS, REPORTED_COUNTS } from "@queenside/core/counting";
import { resolveSeed } from "@queenside/core/search";
import {
  TABLE_DEFAULTS,
  TABLE_TRIALS,
  type TableRow,
  tableCsvHeader,
  tableCsvLine,
  tableRows,
} from "@queenside/core/estimating";
import {
  formatCompact,
  formatEstimate,
  formatTableError,
  withCommas,
} from "@queenside/studio/wording";
import { print, printJson } from "../io/output.js";
import type { Range } from "../options.js";

const LAST_KNOWN = 29;
const ESTIMATE_WIDTH = 11;
const ERROR_WIDTH = 8;
const SOURCE_MARKS = { counted: " ", published: "*", reported: "†" } as const;
const SOURCE_NOTES = {
  published: "* Published (OEIS A000170), not counted here. --count-to counts further.",
  reported: "† Reported in 2026, not counted here.",
} as const;

export interface TableFlags {
  countTo: number;
  seed?: number;
  threads?: number;
  csv?: boolean;
  json?: boolean;
}

export async function runTable(range: Range | undefined, flags: TableFlags): Promise<void> {
  const seed = resolveSeed(flags.seed);
  const rows = tableRows({ ...range, seed, countTo: flags.countTo, threads: flags.threads });
  if (flags.json) {
    for await (const row of rows) await printJson(row);
  } else if (flags.csv) {
    await print(tableCsvHeader());
    for await (const row of rows) await print(tableCsvLine(row));
  } else {
    await printForPeople(rows, range?.to ?? TABLE_DEFAULTS.to, seed);
  }
}

async function printForPeople(
  rows: AsyncIterable<TableRow>,
  to: number,
  seed: number,
): Promise<void> {
  // Rows are printed as they come, so the widest count has to be foreseen.
  const widest = Math.min(to, LAST_KNOWN);
  const exactWidth =
    withCommas(REPORTED_COUNTS[widest] ?? PUBLISHED_COUNTS[widest]).padEnd(5).length + 1;
  const line = (n: string, exact: string, cells: string[][]): string =>
    [
      `${n.padStart(String(to).length)} ${exact.padStart(exactWidth)}`,
      ...cells.map(
        ([value, error]) => value.padStart(ESTIMATE_WIDTH) + error.padStart(ERROR_WIDTH),
      ),
    ].join(" ");
  const headings = TABLE_TRIALS.map((trials) => [`T = ${withCommas(trials)}`, "error"]);
  await print(line("n", "Exact ", headings));

  const notes = new Set([`Knuth's method, with T paths from seed ${seed}.`]);
  for await (const { n, exact, exactSource, estimates } of rows) {
    const count =
      exact && exactSource ? withCommas(BigInt(exact)) + SOURCE_MARKS[exactSource] : "? ";
    const cells = estimates.map((cell) => [
      estimateCell(cell.estimate),
      // With no count to compare with, nothing else would show a poor estimate up.
      exact === null && !cell.reliable ? "unsure" : formatTableError(cell),
    ]);
    await print(line(String(n), count, cells).trimEnd());
    if (exactSource && exactSource !== "counted") notes.add(SOURCE_NOTES[exactSource]);
  }
  await print(["", ...notes].join("\n"));
}

/** Short enough for the book's range to fit in 80 columns. */
function estimateCell(estimate: string): string {
  const words = Number(estimate) === 0 ? "none found" : formatEstimate(estimate);
  return words.length <= ESTIMATE_WIDTH ? words : formatCompact(Number(estimate), ESTIMATE_WIDTH);
}
