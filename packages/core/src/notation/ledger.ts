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
import {
  type Draft,
  type Finding,
  type Offer,
  STEPS,
  type Shape,
  type Text,
} from "./shapes/shape.js";
import type { Line } from "./text/lines.js";
import { type Token, leavesOf, textOf } from "./text/tokens.js";
import { type Hint, ATTEMPT, QUERY, STEP, hintIn } from "./words.js";

export type Entry = Exclude<Finding, { inner: unknown }> | Hint | ParseError;

const MOST_PASSED = 1000;
const MOST_AHEAD = 1_000_000;
const MISDECODED = "Some characters here are not UTF-8. Save the file as UTF-8.";

/** Reads lines with some shapes. A shape can only get past a line by handing it to the ledger. */
export class Ledger implements Text {
  above: Line | undefined;
  private readonly ahead: Line[] = [];
  private start = 0;
  /** The words, hints, notes and first fault on the lines of the offer at hand. */
  private words = "";
  private readonly entries: Entry[] = [];
  private fault: ParseError | undefined;
  /** The shapes for the last line's pattern, which the next line usually has too. */
  private suited: [pattern: string, shapes: Shape[]] | undefined;

  constructor(
    private readonly lines: Iterator<Line>,
    private readonly shapes: readonly Shape[],
    readonly options: Text["options"],
    readonly isInner: boolean = false,
  ) {}

  *read(): Generator<Entry, void, undefined> {
    for (;;) {
      const { above, shapes, options } = this;
      let line: Line | undefined, offer: Offer | undefined, findings: Finding[] | undefined;
      try {
        if (!(line = this.peek())) return;
        offer = line.text === "" && !line.raw.includes("\t") ? undefined : this.choose(line);
        for (const claimed of offer?.claims ?? [[]]) this.take(claimed);
        findings = offer?.read();
      } catch (error) {
        if (line && this.ahead[this.start] === line) this.take();
        this.fault ??= asRefusal(error, line?.number);
      }
      const { fault, words } = this;
      [this.fault, this.words] = [undefined, ""];
      if (this.entries.length > 0) yield* this.entries.splice(0);
      const isQuery = words !== "" && QUERY.test(line!.text);
      if (options.isAnswers && findings && ATTEMPT.test(words)) {
        yield { line: line!.number, resembles: STEPS };
        continue;
      }
      if (fault && isQuery) yield { line: line!.number, resembles: "a query" };
      else if (fault)
        yield line?.raw.includes("\uFFFD") ? unreadable(line.number, MISDECODED) : fault;
      for (const found of (!fault && findings) || []) {
        const lines = "inner" in found && found.inner[Symbol.iterator]();
        for (const entry of lines ? new Ledger(lines, shapes, options, true).read() : [found]) {
          if ("format" in entry) {
            entry.within = offer!.format;
            if (isQuery) entry.mayBe ??= "mention";
            else if (isStep(entry, words, above)) entry.mayBe ??= "unlikely";
          }
          yield entry as Entry;
        }
      }
    }
  }

  peek(distance: number = 0): Line | undefined {
    if (distance > MOST_AHEAD) throw unreadable(undefined, "A board has too many lines.");
    while (this.start + distance >= this.ahead.length) {
      const next = this.lines.next();
      if (next.done) return undefined;
      this.ahead.push(next.value);
    }
    return this.ahead[this.start + distance];
  }

  tokensAhead(count: number): Offer["claims"] {
    this.peek(count - 1);
    return this.ahead.slice(this.start, this.start + count).map(({ tokens }) => tokens);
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
    const isSpent = !claimed || line.tokens.every((token, at) => token === claimed[at]);
    try {
      if (!isSpent || line.remark !== "") this.audit(line, new Set(claimed ?? line.tokens));
    } catch (error) {
      this.fault ??= asRefusal(error, line.number);
    }
    if (line.tokens.length > 0) this.above = line;
    return line;
  }

  /** The offer that is sure, or the one that claims most. `from` settles a tie, or is asked for. */
  private choose(line: Line): Offer | undefined {
    if (this.suited?.[0] !== line.pattern) {
      this.suited = [line.pattern, this.shapes.filter(({ pattern }) => pattern.test(line.pattern))];
    }
    const offers: Offer[] = [];
    for (const shape of this.suited[1]) {
      const offer = shape.offer(line, this);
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
    const isSplit = (group: Token): boolean =>
      group.tokens!.some((one) => claimed.has(one) || (one.tokens && isSplit(one)));
    const tokens = claimed.size > 0 ? leavesOf(line.tokens, isSplit) : line.tokens;
    const words = textOf(tokens.filter((token) => !claimed.has(token)));
    const hint = hintIn(words, line.remark.slice(0, 200), line.number, claimed.size > 0);
    this.words ||= words;
    if (hint) this.entries.push(hint);
    const aside = !hint?.isBare && judgeLeftovers({ ...line, tokens }, claimed, this.above);
    if (aside) this.entries.push({ ...aside, isPart: claimed.size > 0 });
  }
}

/** Whether a draft has too few queens for a solution, and words about a search beside or above it. */
function isStep({ list, queens, drawn, n = 4 }: Draft, words: string, above?: Line): boolean {
  if (!(words && STEP.test(words)) && !(above?.pattern.includes("w") && STEP.test(above.text)))
    return false;
  return list ? !isArrangement(list) : (queens?.length ?? drawn?.queens.rows.length ?? 0) < n;
}
