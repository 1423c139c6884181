import type { RulesName } from "../rules/rules.js";

/** The book's range, and the largest n that is counted unless asked: the next takes a second. */
export const TABLE_DEFAULTS = { from: 1, to: 20, countTo: 17 } as const;

/** The numbers of paths in the book's columns. */
export const TABLE_TRIALS: readonly number[] = [1024, 8192, 65_536];

/** `counted` here, `published` in the OEIS, or `reported` and not yet as well confirmed. */
export type ExactSource = "counted" | "published" | "reported";

/** Knuth's estimate from a seed's first `trials` paths. */
export interface TableCell {
  trials: number;
  estimate: string;
  low: string;
  high: string;
  reliable: boolean;
  /** (estimate − exact) ÷ exact, or `null` where the exact count is 0 or unknown. */
  error: number | null;
}

/** One row of the book's Table 10-2. It is also the command's JSON. */
export interface TableRow {
  n: number;
  /** Unless they are classic. */
  rules?: RulesName;
  seed: number;
  /** In decimal, or `null` where no count is known. */
  exact: string | null;
  exactSource: ExactSource | null;
  estimates: TableCell[];
}

const CELL_FIELDS = ["estimate", "error", "low", "high", "reliable"] as const;

export function tableCsvHeader(): string {
  const cells = TABLE_TRIALS.flatMap((trials) => CELL_FIELDS.map((field) => `${field}_${trials}`));
  return ["n", "seed", "exact", "exact_source", ...cells].join(",");
}

/** No field is free text, so none needs quoting. What is unknown is left empty. */
export function tableCsvLine({ n, seed, exact, exactSource, estimates }: TableRow): string {
  const cells = estimates.flatMap((cell) => CELL_FIELDS.map((field) => cell[field]));
  return [n, seed, exact, exactSource, ...cells].join(",");
}

export function tableCsv(rows: readonly TableRow[]): string {
  return [tableCsvHeader(), ...rows.map(tableCsvLine), ""].join("\n");
}
