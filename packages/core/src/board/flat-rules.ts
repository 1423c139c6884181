import { QueensideError, describeValue, withCommas } from "../base/errors.js";
import { RULES_NAMES } from "../rules/rules-of.js";
import type { RulesChoice, RulesName } from "../rules/rules.js";
import type { Board } from "./board.js";

/** A caller's `rules` and `regions`, checked. */
export function flattenRules(n: number, rules: unknown, regions: unknown): RulesChoice {
  const hasMap = regions !== undefined && regions !== null;
  const name = (rules ?? (hasMap ? "regions" : "classic")) as RulesName;
  if (!RULES_NAMES.includes(name)) {
    throw invalid(`rules must be one of ${RULES_NAMES.join(", ")}, not ${describeValue(rules)}.`);
  }
  if (hasMap && name !== "regions") {
    throw invalid(`This board has a map of regions, so its rules cannot be ${name}.`);
  }
  if (!hasMap && name === "regions") {
    throw invalid(
      "The rules regions need a map that gives each square's region, and there is none.",
    );
  }
  return hasMap ? { n, rules: name, regions: flattenRegions(n, regions) } : { n, rules: name };
}

/** The fields that give a board these rules. A classic board has none. */
export function rulesFields({ n, rules, regions }: RulesChoice): Pick<Board, "rules" | "regions"> {
  if (!regions) return rules === "classic" ? {} : { rules };
  const rowOf = (_: unknown, row: number): number[] => [...regions.subarray(row * n, row * n + n)];
  return { rules, regions: Array.from({ length: n }, rowOf) };
}

function flattenRegions(n: number, given: unknown): Int32Array {
  const rows = requireLength(n, "regions", given).map((row, index) =>
    requireLength(n, `regions[${index}]`, row),
  );
  const numbers = rows.flat();
  const refuse = (place: number, expected: string): QueensideError =>
    invalid(
      `regions[${Math.floor(place / n)}][${place % n}] must be ${expected}, not ${describeValue(numbers[place])}.`,
    );
  const malformed = numbers.findIndex((region) => !Number.isInteger(region));
  if (malformed >= 0) throw refuse(malformed, "a region's number");
  const { size } = new Set(numbers);
  if (size !== n) {
    throw invalid(
      `This map has ${withCommas(size)} ${size === 1 ? "region" : "regions"}, but a board of size ${n} needs ${n}.`,
    );
  }
  const outside = (numbers as number[]).findIndex((region) => region < 0 || region >= n);
  if (outside >= 0) throw refuse(outside, `from 0 to ${n - 1}`);
  return Int32Array.from(numbers as number[]);
}

function requireLength(n: number, field: string, given: unknown): unknown[] {
  if (Array.isArray(given) && given.length === n) return Array.from(given as unknown[]);
  throw invalid(`${field} must be an array of ${n}, not ${describeValue(given)}.`);
}

function invalid(message: string): QueensideError {
  return new QueensideError("invalid-board", message);
}
