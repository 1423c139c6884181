import { withCommas } from "../../../base/errors.js";
import {
  type ParseError,
  type ReadOptions,
  type ParsedBoard,
  asRefusal,
  ambiguous,
  unreadable,
} from "../../reading.js";
import { flattenRules, rulesFields } from "../../../board/flat-rules.js";
import type { Draft, Size } from "../items.js";
import type { Assembled } from "./assemble.js";
import { type Sized, buildBoard, extremesOf, requireOnBoard, withSize } from "./build.js";

/** How many boards may wait for a later one to show the base. */
const MOST_WAITING = 100_000;

/** Gives each draft its size and base. The base is decided once for the whole text. */
export function* settle(
  drafts: Iterable<Assembled>,
  options: ReadOptions,
): Generator<ParsedBoard | ParseError, void, undefined> {
  let stated: 0 | 1 | undefined;
  let shown: { base: 0 | 1; line: number } | undefined;
  const waiting: Sized[] = [];
  const baseOf = ({ base }: Sized): 0 | 1 | undefined =>
    base === "none" ? 0 : (options.base ?? (base === "file" ? (stated ?? shown?.base) : base));

  for (const draft of sizedDrafts(drafts, options)) {
    if (draft.kind === "base") stated = draft.base;
    else if (draft.kind === "refusal") yield draft.error;
    else
      try {
        if (draft.base === "file" && (options.base ?? stated) === undefined) {
          const base = baseShownBy(draft);
          if (base !== undefined && (shown ??= { base, line: draft.line }).base !== base) {
            const cause = `These numbers count from ${base}, but those on line ${shown.line} count from ${shown.base}.`;
            throw ambiguous(draft.line, cause, "base", 0, 1);
          }
        }
        waiting.push(draft);
      } catch (error) {
        yield asRefusal(error, draft.line);
      }
    if (waiting.length > MOST_WAITING) break;
    if (waiting.length === 0 || baseOf(waiting[0]) === undefined) continue;
    for (const ready of waiting.splice(0)) {
      try {
        yield withRules(buildBoard(ready, baseOf(ready)!), ready, options);
      } catch (error) {
        yield asRefusal(error, ready.line);
      }
    }
  }
  for (const { line, n } of waiting) {
    const cause = `The numbers include neither 0 nor ${withCommas(n)}, so they could count from 0 or from 1.`;
    yield ambiguous(line, cause, "base", 0, 1);
  }
}

function withRules(
  parsed: ParsedBoard,
  { n, line, rules, regions }: Sized,
  options: ReadOptions,
): ParsedBoard {
  if (!rules && !regions && !options.rules) return parsed;
  if (rules && options.rules && rules !== options.rules) {
    throw unreadable(line, `This board's rules are not ${options.rules}.`);
  }
  Object.assign(parsed.board, rulesFields(flattenRules(n, rules ?? options.rules, regions)));
  return parsed;
}

function baseShownBy(draft: Sized): 0 | 1 | undefined {
  const { list, line, n } = draft;
  const { hasZero, highest } = extremesOf(draft);
  if (highest > n) requireOnBoard(draft, undefined);
  if (highest < 0) return undefined;
  if (hasZero && highest === n) {
    const cause = `The numbers include both 0 and ${withCommas(n)}, on a board of size ${withCommas(n)}.`;
    throw ambiguous(line, cause, "base", 0, 1);
  }
  if (hasZero && list && onlyZeroRepeats(list, n)) {
    throw ambiguous(line, "0 is repeated, so it could be a column or an empty row.", "base", 0, 1);
  }
  return hasZero ? 0 : highest === n ? 1 : undefined;
}

function onlyZeroRepeats(list: Int32Array, n: number): boolean {
  if (list.indexOf(0) === list.lastIndexOf(0)) return false;
  const seen = new Uint8Array(n);
  return list.every((column) => column <= 0 || seen[column]++ === 0);
}

/** Applies the sizes that titles state, and falls back on them where there is no other board. */
function* sizedDrafts(
  drafts: Iterable<Assembled>,
  options: ReadOptions,
): Generator<Sized | Extract<Assembled, { kind: "base" | "refusal" }>> {
  const lastResorts: Draft[] = [];
  let stated: Size | undefined;
  let sizesComeFirst: boolean | undefined;
  let found = false;
  const sized = (
    draft: Draft,
    title: Size | undefined,
  ): Sized | Extract<Assembled, { kind: "refusal" }> => {
    try {
      return withSize(draft, title, options);
    } catch (error) {
      return { kind: "refusal", error: asRefusal(error, draft.line) };
    }
  };
  for (let draft of drafts) {
    if (draft.kind === "size") {
      const { line, n, format, isBare } = draft;
      const isBoard = n === 0 && format && !isBare;
      if (!isBare && !isBoard && (sizesComeFirst ??= true)) stated = draft;
      if (!format) continue;
      draft = { kind: "draft", line, format, notes: [], n, base: "none", doubtful: !isBoard };
    }
    if (draft.kind === "base") yield draft;
    else if (draft.kind === "refusal") {
      found = true;
      yield draft;
    } else if (!draft.doubtful) {
      sizesComeFirst ??= false;
      found = true;
      yield sized(draft, stated);
    } else if (!found && lastResorts.length <= MOST_WAITING) lastResorts.push(draft);
  }
  if (found) return;
  if (lastResorts.length === 0 || lastResorts.length > MOST_WAITING) {
    const forms = "a grid, a list of columns, pairs, chess names, FEN, JSON or a research format";
    return yield {
      kind: "refusal",
      error: unreadable(undefined, `No board was found. Expected ${forms}.`),
    };
  }
  const sizes = lastResorts.filter(({ format }) => format !== "grid");
  for (const draft of sizes.length > 0 ? sizes : lastResorts) yield sized(draft, undefined);
}
