import { type Board, ParseError, type ReadOptions } from "@queenside/core";
import { flattenBoard } from "@queenside/core/board";
import { type Claim, readAnswers } from "@queenside/core/formats";
import { withCommas } from "@queenside/core/messages";
import { diagnose } from "./diagnosis.js";
import { Exercise } from "./exercise.js";
import type { Expectation, Mark } from "./mark.js";
import { Sheet, type Text } from "./sheet.js";

const LISTED_BY_DEFAULT = 100;
const UNCOUNTED =
  "The board's solutions could not be counted, so this cannot be shown to be right.";

export interface MarkerOptions {
  expect: Expectation;
  /** The board that was set. It gives the rules, whatever an answer says of its own. */
  against: Board;
  /** How to read the files. */
  reading?: ReadOptions | undefined;
  /** The most wrong, repeated and missing boards to list for a file. The default is 100 of each. */
  limit?: number | undefined;
}

/** The size of a text's first board, or else the size that it names. */
export function sizeAnswered(text: Text, reading: ReadOptions = {}): number | undefined {
  let named: number | undefined;
  for (const entry of readAnswers(text, { ...reading, rules: undefined })) {
    if ("claim" in entry) named ??= entry.n;
    else if (!(entry instanceof ParseError)) return entry.board.n;
  }
  return named;
}

/** The size of at least half the files that have one, unless another is as common. */
export function commonSize(sizes: readonly (number | undefined)[]): number | undefined {
  const known = sizes.filter((n) => n !== undefined);
  const common = [...new Set(known)].filter(
    (n) => 2 * known.filter((other) => other === n).length >= known.length,
  );
  return common.length === 1 ? common[0] : undefined;
}

/** Holds files of answers to one question, whose solutions are counted once. */
export class Marker {
  readonly exercise: Exercise;
  private readonly expect: Expectation;
  private readonly reading: ReadOptions;
  private readonly limit: number;

  constructor({ expect, against, reading, limit = LISTED_BY_DEFAULT }: MarkerOptions) {
    this.expect = expect;
    this.limit = limit;
    this.exercise = new Exercise(flattenBoard(against));
    this.reading = { ...reading, rules: undefined };
  }

  /** A text that cannot be read fails with the reason. */
  async mark(file: string, text: Text): Promise<Mark> {
    const sheet = this.read(text);
    await this.grade(sheet);
    return { ...sheet.mark, file, diagnosis: await diagnose([sheet]) };
  }

  /** Unfinished boards are no answers if the text shows a search's steps, or is known to. */
  read(text: Text, hasSteps: boolean = false): Sheet {
    const sheet = this.bestReading(text, this.reading, hasSteps);
    return sheet.showsSteps && !hasSteps ? this.read(text, true) : sheet;
  }

  /** Completes a sheet's mark. */
  async grade(sheet: Sheet): Promise<void> {
    const { expect, exercise } = this;
    const { mark, claims, refusals, placeOf } = sheet;
    // A program that ran to its end may be silent where there is nothing to find. A file may not.
    if (sheet.isSilent && sheet.calls !== undefined) {
      mark.passed = (await exercise.isSolvable()) === false;
      if (!mark.passed) mark.error = "It returns and prints no answer, but there is a solution.";
      return;
    }
    const [refusal] = refusals;
    // Only for a program is the advice, which names a command, of any use.
    mark.error = refusal?.found === "source-code" ? refusal.message : refusal?.problem;
    const explicit = claims.filter(({ isExplicit, n = mark.n }) => isExplicit && n === mark.n);
    const claim = answerAmong(claims, explicit, mark.n, expect);
    if (claim && (expect === "count" || mark.boards === 0)) {
      mark.claim = String(claim.count);
      mark.error ??=
        (claim.n ?? mark.n) === mark.n
          ? await this.faultOfClaim(claim.count)
          : `It answers for n = ${claim.n}, not ${mark.n}.`;
      mark.passed = mark.error === undefined;
      if (mark.passed) mark.missingCount = "0";
      return;
    }
    if (mark.boards === 0) return;
    const total = expect === "one" ? BigInt(mark.correct || 1) : await exercise.total();
    if (total === undefined) return void (mark.error ??= UNCOUNTED);
    const missingCount = total - BigInt(mark.correct);
    mark.missingCount = String(missingCount);
    if (expect !== "one") {
      const wanted = Math.min(this.limit, Number(missingCount));
      mark.missing = exercise.firstMissing((columns) => placeOf.has(columns.join()), wanted);
    }
    if (mark.wrong === 0 && missingCount === 0n) mark.error ??= this.contradiction(sheet, explicit);
    const hasRepeats = expect !== "one" && mark.duplicates > 0;
    mark.passed = mark.wrong === 0 && !hasRepeats && !mark.error && missingCount === 0n;
  }

  /** A claim that is made several times is a running count, or word of a dead end. */
  private contradiction({ mark, last }: Sheet, explicit: readonly Claim[]): string | undefined {
    if (explicit.length !== 1) return undefined;
    const [{ claim, count, line }] = explicit;
    if (claim === "none" && line > last!.line)
      return "After a solution, it says that there is none.";
    const isTotal = claim === "count" && this.expect === "all" && mark.correct > 1;
    return isTotal && count !== BigInt(mark.correct)
      ? `It gives all ${withCommas(mark.correct)} solutions, but says that there are ${withCommas(count)}.`
      : undefined;
  }

  /** Tries each reading that a text leaves open, so that no mark depends on a flag. */
  private bestReading(text: Text, reading: ReadOptions, skipsSteps: boolean): Sheet {
    const sheet = new Sheet(this.exercise, text, reading, this.limit, skipsSteps);
    const others = this.otherReadings(sheet, reading).map((other) =>
      this.bestReading(text, other, skipsSteps),
    );
    return [sheet, ...others].sort(
      (a, b) =>
        b.mark.correct - a.mark.correct ||
        b.fitting - a.fitting ||
        b.mark.boards - a.mark.boards ||
        a.refusals.length - b.refusals.length,
    )[0];
  }

  private otherReadings(sheet: Sheet, reading: ReadOptions): ReadOptions[] {
    const { mark, refusals, claims } = sheet;
    const remedy = refusals.find((refusal) => refusal.remedy?.choices.length)?.remedy;
    if (remedy && reading[remedy.option] === undefined) {
      return remedy.choices.map((choice) => ({ ...reading, [remedy.option]: choice }));
    }
    // For n = 2, a list looks like one queen's row and column.
    if (mark.n === 2 && mark.wrong > 0 && !reading.from) return [{ ...reading, from: "list" }];
    // The size settles a list of squares, and whether a lone 0 is a count or a column.
    const mayBeList = mark.boards === 0 && claims.length > 0 && this.expect !== "count";
    const isMisfit = refusals.length > 0 || sheet.fitting < mark.boards || mayBeList;
    return isMisfit && reading.size === undefined ? [{ ...reading, size: mark.n }] : [];
  }

  private async faultOfClaim(count: bigint): Promise<string | undefined> {
    if (this.expect === "count") {
      const total = await this.exercise.total();
      if (total === undefined) return UNCOUNTED;
      if (total === count) return undefined;
      return `It counts ${withCommas(count)}, but the right count is ${withCommas(total)}.`;
    }
    if (count > 0n) return `It gives a count, ${withCommas(count)}, but no board.`;
    const isSolvable = await this.exercise.isSolvable();
    if (isSolvable === undefined) return UNCOUNTED;
    return isSolvable ? "It says that there is no solution, but there is one." : undefined;
  }
}

/** The claim that stands as a text's answer, where it makes several. */
function answerAmong(
  claims: readonly Claim[],
  explicit: readonly Claim[],
  size: number,
  expect: Expectation,
): Claim | undefined {
  return (
    claims.findLast(({ n }) => n === size) ??
    explicit.findLast(({ claim }) => claim === "count") ??
    // Of several bare numbers, the others may count its steps.
    claims.find(({ count }) => count === 0n && expect !== "count") ??
    claims.at(-1)
  );
}
