import { QueensideError } from "../base/errors.js";
import { requireWholeNumber } from "../base/options.js";
import { publishedCount } from "../base/published.js";
import { resolveSeed } from "../base/random.js";
import { aboutBoard } from "../board/about-board.js";
import { flattenBoard } from "../board/flat-board.js";
import { type SizeLimit, requireSize } from "../board/size.js";
import { count } from "../count/count.js";
import { EMPTY_COUNT_LIMIT } from "../count/planning.js";
import { estimate } from "../estimate/estimate.js";
import { resolveThreads } from "../parallel/pool.js";
import type { RulesName } from "../rules/rules.js";
import { TABLE_DEFAULTS, TABLE_TRIALS, type TableCell, type TableRow } from "./row.js";

const TABLE_LIMIT: SizeLimit = {
  most: 100,
  operation: "The table",
  instead: "Knuth's method fails on larger boards: use estimate, with the guided sampler.",
};

export interface TableOptions {
  from?: number | undefined;
  to?: number | undefined;
  /** Count exactly up to this n, and show published counts above it. */
  countTo?: number | undefined;
  /** The default is `classic`. */
  rules?: RulesName | undefined;
  seed?: number | undefined;
  threads?: number | undefined;
  signal?: AbortSignal | undefined;
}

/**
 * The rows of the book's Table 10-2, as each is ready. A cell is what `estimate` gives by Knuth's
 * method for the same seed and number of trials. Bad options throw at once.
 */
export function tableRows(options: TableOptions = {}): AsyncGenerator<TableRow> {
  const from = requireSize(options.from ?? TABLE_DEFAULTS.from, TABLE_LIMIT);
  const to = requireSize(options.to ?? TABLE_DEFAULTS.to, TABLE_LIMIT);
  if (from > to) {
    throw new QueensideError("invalid-option", `The range ${from}..${to} runs backward.`);
  }
  const countTo = options.countTo ?? TABLE_DEFAULTS.countTo;
  requireWholeNumber("The largest n to count", countTo, 0, EMPTY_COUNT_LIMIT.most);
  const { rules } = flattenBoard({ n: 0, rules: options.rules });
  const seed = resolveSeed(options.seed);
  const run = { threads: resolveThreads(options.threads), signal: options.signal };

  async function* rows(): AsyncGenerator<TableRow> {
    for (let n = from; n <= to; n++) {
      const known: ExactCount =
        n <= countTo
          ? { exact: String(await count({ n, rules }, run)), exactSource: "counted" }
          : lookUp(n, rules);
      const estimates: TableCell[] = [];
      for (const trials of TABLE_TRIALS) {
        const result = await estimate({ n, rules }, { ...run, method: "knuth", trials, seed });
        const { low, high, reliable } = result;
        const error = relativeTo(known, result.ln);
        estimates.push({ trials, estimate: result.estimate, low, high, reliable, error });
      }
      yield { ...aboutBoard({ n, rules }), seed, ...known, estimates };
    }
  }
  return rows();
}

type ExactCount = Pick<TableRow, "exact" | "exactSource">;

function lookUp(n: number, rules: RulesName): ExactCount {
  const known = publishedCount(n, rules);
  return known
    ? { exact: String(known.value), exactSource: known.source }
    : { exact: null, exactSource: null };
}

function relativeTo({ exact }: ExactCount, ln: number | null): number | null {
  if (exact === null || exact === "0") return null;
  return Number(Math.expm1((ln ?? -Infinity) - Math.log(Number(exact))).toFixed(6)) || 0; // never -0
}
