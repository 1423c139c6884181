import { withCommas } from "../base/errors.js";
import { type Sized, buildBoard, requireOnBoard, withSize } from "./build.js";
import type { Draft, Fallback, Hint, Refusal } from "./items.js";
import {
  type Doubt,
  ParseError,
  type ParsedBoard,
  type ReadOptions,
  ambiguous,
  asRefusal,
  unreadable,
} from "./reading.js";

type Assembled = Draft | Hint | Refusal;

/** How many boards may wait for a later one to show the base, or for a better one to come. */
const MOST_WAITING = 100_000;
const MOST_NOTED_LINES = 3;
const FALLBACKS: readonly Fallback[] = ["mention", "size", "blank", "statistic"];

/** Gives each draft its size, base and rules, and each note to a board. */
export function* settle(
  drafts: Iterable<Assembled>,
  options: ReadOptions,
): Generator<ParsedBoard | ParseError, void, undefined> {
  const remarks = new Remarks();
  // A board is held until the next, in case a line after the last one needs a note.
  let held: ParsedBoard | undefined;
  let number = 0;
  for (const entry of withBases(sizedDrafts(drafts, remarks, options), options)) {
    if (held) yield held;
    number++;
    if (!(entry instanceof ParseError)) entry.number = number;
    held = entry instanceof ParseError ? undefined : remarks.addTo(entry);
    if (entry instanceof ParseError) yield remarks.explain(entry);
  }
  if (held) yield remarks.addTo(held);
}

/** What the reader has to say about lines that are no board's own. */
class Remarks {
  private notes: string[] = [];
  private doubt: Doubt | undefined;
  private linesSetAside = 0;

  add({ line, note, doubt, resembles }: Omit<Hint, "kind">): void {
    this.doubt ??= doubt;
    if (note && !this.notes.includes(note)) this.notes.push(note);
    if (!resembles || ++this.linesSetAside > MOST_NOTED_LINES + 1) return;
    const isOneMore = this.linesSetAside > MOST_NOTED_LINES;
    this.notes.push(
      isOneMore
        ? "and more such lines"
        : `setting aside line ${line}, which looks like ${resembles}`,
    );
  }

  addTo(parsed: ParsedBoard): ParsedBoard {
    if (this.notes.length === 0) return parsed;
    const doubt = parsed.doubt ?? this.doubt;
    const noted = { ...parsed, notes: [...parsed.notes, ...this.notes], ...(doubt && { doubt }) };
    [this.notes, this.doubt] = [[], undefined];
    return noted;
  }

  /** A refusal may well come of the reading that was in doubt, or of a line that was set aside. */
  explain(error: ParseError): ParseError {
    const { code, line, problem, remedy } = error;
    if (this.notes.length === 0 || (!this.doubt && line !== undefined)) return error;
    const cause = `${problem.replace(/^Line \d+: /, "")} That is after ${this.notes.join(", ")}.`;
    [this.notes, this.doubt] = [[], undefined];
    return new ParseError(code, line, cause, remedy);
  }
}

/** Applies what titles state, and falls back on lesser drafts where there is no other board. */
function* sizedDrafts(
  drafts: Iterable<Assembled>,
  remarks: Remarks,
  options: ReadOptions,
): Generator<Sized | ParseError | 0 | 1> {
  let fallbacks: [Draft, Hint | undefined][] | undefined = [];
  let title: Hint | undefined;
  let titlesComeFirst: boolean | undefined;
  let rules: string | undefined;
  let hasStatedRules = false;
  const sized = (draft: Draft, title: Hint | undefined): Sized | ParseError =>
    attempt(draft, () => withSize(draft, title, options));
  const setAside = ({ line, format, fallback }: Draft): void => {
    if (fallback === "size" || fallback === "blank") return;
    const resembles = `${format === "chess" ? "a square" : format === "pairs" ? "a pair" : "a board"} (--from ${format} reads it)`;
    remarks.add({ line, resembles });
  };
  for (const item of drafts) {
    if (item.kind === "hint") {
      if (item.n !== undefined && (titlesComeFirst ??= true)) title = item;
      if (item.base !== undefined) yield item.base;
      if (item.rules) [rules, hasStatedRules] = [item.rules, true];
      remarks.add(item);
      continue;
    }
    if (item.kind === "draft") {
      item.rules ??= rules;
      const isChosen =
        item.format === options.from && item.fallback !== "size" && item.fallback !== "blank";
      if (item.fallback && !isChosen) {
        if (fallbacks && fallbacks.length <= MOST_WAITING) fallbacks.push([item, title]);
        else setAside(item);
        continue;
      }
      if (hasStatedRules && !item.rules && !item.regions && !options.rules)
        item.notes.push("taking boards with no rules above them as classic");
    }
    for (const [draft] of fallbacks ?? []) setAside(draft);
    fallbacks = rules = undefined;
    titlesComeFirst ??= false;
    yield item.kind === "draft" ? sized(item, title) : item.error;
  }
  if (!fallbacks) return;
  const best =
    fallbacks.length > MOST_WAITING
      ? undefined
      : FALLBACKS.find((rank) => fallbacks.some(([draft]) => draft.fallback === rank));
  for (const [draft] of fallbacks) if (draft.fallback !== best) setAside(draft);
  for (const [draft, title] of fallbacks) if (draft.fallback === best) yield sized(draft, title);
  const forms = "a grid, a list of columns, pairs, chess names, FEN, JSON or a research format";
  if (!best) yield unreadable(undefined, `No board was found. Expected ${forms}.`);
}

/** Builds the boards in order. The base is decided once for the whole text. */
function* withBases(
  entries: Iterable<Sized | ParseError | 0 | 1>,
  options: ReadOptions,
): Generator<ParsedBoard | ParseError> {
  let stated: 0 | 1 | undefined;
  let shown: { base: 0 | 1; line: number } | undefined;
  const waiting: (Sized | ParseError)[] = [];
  const baseOf = ({ base }: Sized): 0 | 1 | undefined =>
    base === "none" ? 0 : (options.base ?? (base === "file" ? (stated ?? shown?.base) : base));
  const noteBase = (draft: Sized): Sized => {
    const base =
      draft.base === "file" && (options.base ?? stated) === undefined
        ? baseShownBy(draft, shown?.base)
        : undefined;
    if (base === undefined || (shown ??= { base, line: draft.line }).base === base) return draft;
    const cause = `These numbers count from ${base}, but those on line ${shown.line} count from ${shown.base}.`;
    throw ambiguous(draft.line, cause, "base", 0, 1);
  };
  const build = (draft: Sized | ParseError): ParsedBoard | ParseError => {
    if (draft instanceof ParseError) return draft;
    const base = baseOf(draft);
    if (base !== undefined) return attempt(draft, () => buildBoard(draft, base, options));
    const cause = `The numbers include neither 0 nor ${withCommas(draft.n)}, so they could count from 0 or from 1.`;
    return ambiguous(draft.line, cause, "base", 0, 1);
  };
  for (const entry of entries) {
    if (typeof entry === "number") stated = entry;
    else waiting.push(entry instanceof ParseError ? entry : attempt(entry, () => noteBase(entry)));
    const [first] = waiting;
    const mustWait = first && !(first instanceof ParseError) && baseOf(first) === undefined;
    if (mustWait && waiting.length <= MOST_WAITING) continue;
    for (const ready of waiting.splice(0)) yield build(ready);
  }
  for (const left of waiting) yield build(left);
}

function attempt<Result>({ line }: Draft, work: () => Result): Result | ParseError {
  try {
    return work();
  } catch (error) {
    return asRefusal(error, line);
  }
}

function baseShownBy(draft: Sized, earlier: 0 | 1 | undefined): 0 | 1 | undefined {
  const { list, line, n, queens, blocked } = draft;
  let hasZero = false;
  let highest = -1;
  const sidesOf = (squares: Draft["queens"]): Int32Array[] =>
    squares ? [squares.rows.values, squares.columns.values] : [];
  for (const numbers of list ? [list] : [...sidesOf(queens), ...sidesOf(blocked)]) {
    hasZero ||= numbers.includes(0);
    for (let index = 0; index < numbers.length; index++) {
      if (numbers[index] > highest) highest = numbers[index];
    }
  }
  if (highest > n) requireOnBoard(draft, undefined);
  if (hasZero && highest === n) {
    const cause = `The numbers include both 0 and ${withCommas(n)}, on a board of size ${withCommas(n)}.`;
    throw ambiguous(line, cause, "base", 0, 1);
  }
  if (hasZero && list && earlier !== 0 && onlyZeroRepeats(list, n)) {
    throw ambiguous(line, "0 is repeated, so it could be a column or an empty row.", "base", 0, 1);
  }
  return hasZero ? 0 : highest === n ? 1 : undefined;
}

function onlyZeroRepeats(list: Int32Array, n: number): boolean {
  if (list.indexOf(0) === list.lastIndexOf(0)) return false;
  const seen = new Uint8Array(n);
  return list.every((column) => column <= 0 || seen[column]++ === 0);
}
