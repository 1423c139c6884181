import { TABLE_TRIALS, type TableRow } from "./row.js";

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
