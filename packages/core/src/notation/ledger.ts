/*
 * Reading has five lazy stages:
 *   text/       bytes → lines of tokens
 *   shapes/     each offers to claim some tokens
 *   ledger.ts   picks among the offers, and has leftovers.ts judge every token that is left
 *   titles.ts   gives each draft the hints and notes from the lines round it
 *   settle.ts   drafts → boards: the size and the base
 * Every line ends as a part of a board, as words, with a note, or as a refusal.
 */
import { judgeLeftovers } from "./leftovers.js";
import { isArrangement } from "./numbers.js";
import { ParseError, ambiguous, asRefusal, unreadable } from "./reading.js";
import type { Draft, Finding, Offer, Shape, Text } from "./shapes/shape.js";
import type { Line } from "./text/lines.js";
import { type Token, textOf } from "./text/tokens.js";
import { type Hint, hintIn, isQuery, namesStep } from "./words.js";

export type Entry = Exclude<Finding, { inner: unknown }> | Hint | ParseError;

const MOST_PASSED = 1000;
const MOST_AHEAD = 1_000_000;

/** Reads lines with some shapes. A shape can only get past a line by handing it to the ledger. */
export class Ledger implements Text {
  above: Line | undefined;
  private readonly ahead: Line[] = [];
  private start = 0;
  /** The words, hints, notes and first fault on the lines of the offer at hand. */
  private words = "";
  private entries: Entry[] = [];
  private fault: ParseError | undefined;

  constructor(
    private readonly lines: Iterator<Line>,
    private readonly shapes: readonly Shape[],
    readonly options: Text["options"],
    readonly isInner: boolean = false,
  ) {}

  *read(): Generator<Entry, void, undefined> {
    for (;;) {
      const { above } = this;
      let line: Line | undefined;
      let offer: Offer | undefined;
      let findings: Finding[] = [];
      try {
        if (!(line = this.peek())) return;
        offer = line.text === "" && !line.raw.includes("\t") ? undefined : this.choose(line);
        for (const claimed of offer?.claims ?? [[]]) this.take(claimed);
        findings = offer?.read() ?? [];
      } catch (error) {
        if (line && this.ahead[this.start] === line) this.take();
        this.fault ??= asRefusal(error, line?.number);
      }
      const { entries, fault, words } = this;
      [this.entries, this.fault, this.words] = [[], undefined, ""];
      yield* entries;
      if (!fault && findings.length === 0) continue;
      const isInQuery = words !== "" && isQuery(line!.text);
      const isStep = namesStep(words) || (!!above?.pattern.includes("w") && namesStep(above.text));
      if (fault)
        yield isInQuery ? { line: line!.number, resembles: "a query" } : explained(fault, line);
      for (const finding of fault ? [] : findings) {
        const { shapes, options } = this;
        const inner =
          "inner" in finding && new Ledger(finding.inner.values(), shapes, options, true);
        for (const entry of inner ? inner.read() : [finding as Entry]) {
          if ("format" in entry) entry.within = offer!.format;
          if ("format" in entry && (isInQuery || (isStep && !isFull(entry))))
            entry.mayBe ??= isInQuery ? "mention" : "unlikely";
          yield entry;
        }
      }
    }
  }

  peek(distance: number = 0): Line | undefined {
    if (distance > MOST_AHEAD)
      throw new ParseError("limit-exceeded", undefined, "A board has too many lines.");
    while (this.start + distance >= this.ahead.length) {
      const next = this.lines.next();
      if (next.done) return undefined;
      this.ahead.push(next.value);
    }
    return this.ahead[this.start + distance];
  }

  past(start: number, passes = (line: Line): boolean => line.tokens.length === 0): number {
    let end = start;
    for (let line; end < start + MOST_PASSED && (line = this.peek(end)) && passes(line);) end++;
    return end;
  }

  take(claimed?: readonly Token[], passed: number = 0): Line {
    while (passed-- > 0) this.take([]);
    const line = this.peek()!;
    if (++this.start >= 64 && 2 * this.start >= this.ahead.length) {
      this.start -= this.ahead.splice(0, this.start).length;
    }
    try {
      const isSpent = (claimed ?? line.tokens).length === line.tokens.length && line.remark === "";
      if (!isSpent) this.audit(line, new Set(claimed ?? line.tokens));
    } catch (error) {
      this.fault ??= asRefusal(error, line.number);
    }
    if (line.tokens.length > 0) this.above = line;
    return line;
  }

  /** The offer that is sure, or the one that claims most. `from` settles a tie, or it is asked for. */
  private choose(line: Line): Offer | undefined {
    const offers: Offer[] = [];
    for (const shape of this.shapes) {
      const offer = shape(line, this);
      if (offer?.rank === "sure") return offer;
      if (offer) offers.push(offer);
    }
    if (offers.length < 2) return offers[0];
    const weigh = ({ claims, rank }: Offer): number => claims.flat().length - (rank ? 0.5 : 0);
    const [best, second] = offers.sort((a, b) => weigh(b) - weigh(a));
    if (weigh(best) > weigh(second) || best.format === this.options.from) return best;
    if (second.format === this.options.from) return second;
    const cause = `This could be read as ${best.format} or as ${second.format}.`;
    throw ambiguous(line.number, cause, "from", best.format, second.format);
  }

  /** Follows the hints in what no shape claimed of a line, and judges the rest. */
  private audit(line: Line, claimed: Set<Token>): void {
    const words = textOf(line.tokens.filter((token) => !claimed.has(token)));
    const hint = hintIn(words, line.remark.slice(0, 200), line.number, claimed.size > 0);
    this.words ||= words;
    if (hint) this.entries.push(hint);
    const resembles = hint?.isBare ? undefined : judgeLeftovers(line, claimed, this.above);
    if (resembles) this.entries.push({ line: line.number, resembles, isPart: claimed.size > 0 });
  }
}

/** Whether a draft has as many queens as a solution, and so is more than a step on the way to one. */
function isFull({ list, queens, drawn, n = 4 }: Draft): boolean {
  return list ? isArrangement(list) : (queens?.length ?? drawn?.queens.rows.length ?? 0) >= n;
}

function explained(fault: ParseError, line: Line | undefined): ParseError {
  const cause = "Some characters here are not UTF-8. Save the file as UTF-8.";
  return line?.raw.includes("\uFFFD") ? unreadable(line.number, cause) : fault;
}
