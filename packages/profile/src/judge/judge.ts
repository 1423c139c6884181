// Runs N-Queens programs at several sizes, marks their answers, and names their mistakes.
import { QueensideError, type RulesName } from "@queenside/core";
import type { LanguageName } from "../languages/language.js";
import { languageOf } from "../languages/all.js";
import { ProgramError, type ProgramProblem } from "../program-error.js";
import { type OpenOptions, Program } from "../program.js";
import type { Host } from "../run/host.js";
import type { Outcome } from "../run/session.js";
import { diagnose } from "./diagnosis.js";
import type { Diagnosis, Expectation, Mark } from "./mark.js";
import { Marker } from "./marker.js";
import type { Sheet } from "./sheet.js";
import { describeFaults, describeMark } from "./wording.js";
import { LARGEST_COMPARED, type Work, Yardstick } from "./work.js";

/** The question that programs are held to. */
export interface JudgeOptions {
  /** The default is `all`. With `any`, each program is held to the question that it seems to answer. */
  expect?: Expectation | "any" | undefined;
  /** In rising order. The default is 1 to 8. */
  sizes?: readonly number[] | undefined;
  /** The default is `classic`. */
  rules?: RulesName | undefined;
  /** Starts a file that has no call, with `n` for the size. */
  call?: string | undefined;
  /** A program's CPU time for all the sizes together. The default is 10,000. */
  timeMs?: number | undefined;
}

/** What became of one program. */
export interface Verdict {
  /** Its name, as given. */
  file: string;
  /** Missing if its name shows none and it was not run. */
  language: LanguageName | undefined;
  /** It is `null` if the program could not be run, for no fault of its own that is certain. */
  passed: boolean | null;
  /** Why it could not be run. */
  error?: string;
  /** The kind of that reason. */
  problem?: ProgramProblem;
  /** The question that it was held to. */
  expect?: Expectation;
  /** The smallest size that fails. */
  failedAt?: number;
  /** For a failure. */
  diagnosis?: Diagnosis;
  /** For a pass. */
  work?: Work | undefined;
  /** What was taken for its size, such as `N on line 3`. */
  sizeFrom?: string | undefined;
  /** Once it has failed, sizes that would take long are left out. */
  sizes: { n: number; passed: boolean; calls: string; ms: number }[];
  /** The mark of its answer at `failedAt`, if it gave one. */
  mark?: Mark;
  /** The start of what it printed there, if no answer could be read in that. */
  printed?: string;
}

export interface ProgramText extends Pick<OpenOptions, "language" | "sizeFrom"> {
  name: string;
  source: string;
}

/** Opens a program, lends it to `use`, and closes it. */
export type Lender = (
  options: OpenOptions,
  use: (program: Program) => Promise<Verdict>,
) => Promise<Verdict>;

export const DEFAULT_SIZES: readonly number[] = [1, 2, 3, 4, 5, 6, 7, 8];
const DEFAULT_MS = 10_000;
/** Room for every step of a search at n = 8, and for each solution as a wide grid. */
const MOST_OUTPUT = 2 ** 22;
const OUTPUT_PER_SQUARE = 16;
/** After a failure, more than this at one size is evidence enough. */
const ENOUGH = { boards: 500, ms: 300 };
/** The smallest size at which a list of all solutions cannot be taken for one board. */
const TELLING_SIZE = 6;
const LISTED = 3;
const QUOTED = 80;

/** Holds any number of programs to one question. */
export class Judge {
  private readonly options: JudgeOptions;
  private readonly sizes: readonly number[];
  private readonly timeMs: number;
  private readonly markers = new Map<string, Marker>();
  private readonly yardsticks = new Map<Expectation, Yardstick>();

  constructor(options: JudgeOptions = {}) {
    this.options = options;
    this.sizes = options.sizes ?? DEFAULT_SIZES;
    this.timeMs = options.timeMs ?? DEFAULT_MS;
  }

  /** Judges a program's text. */
  judge(host: Host, file: ProgramText, signal?: AbortSignal): Promise<Verdict> {
    const { name, source: text, ...chosen } = file;
    return this.judgeLent(name, async (options, use) => {
      const program = await Program.open(host, { name, text }, { ...options, ...chosen, signal });
      return use(program).finally(() => program.close());
    });
  }

  /** Whatever the program does, this gives a verdict. */
  async judgeLent(file: string, lend: Lender): Promise<Verdict> {
    const verdict: Verdict = { file, language: languageOf(file), passed: false, sizes: [] };
    const options = {
      call: this.options.call,
      patienceMs: this.timeMs,
      sizes: this.sizes,
      seed: 1,
    };
    try {
      return await lend(options, (program) =>
        this.tryEachSize(program, verdict).catch((error) => blameSize(program, error)),
      );
    } catch (error) {
      if (!(error instanceof QueensideError)) throw error;
      if (!(error instanceof ProgramError))
        return { ...verdict, passed: null, error: error.message };
      const { problem, at, reason } = error;
      const message = atLine(at?.line, reason.replace("It does not compile: ", ""));
      if (problem !== "syntax") return { ...verdict, passed: null, error: message, problem };
      return {
        ...verdict,
        failedAt: this.sizes[0],
        diagnosis: { code: "does-not-compile", message },
      };
    }
  }

  private async tryEachSize(program: Program, verdict: Verdict): Promise<Verdict> {
    const source = program.files[0].text;
    verdict.language = program.language;
    verdict.sizeFrom = (await program.findSize())?.source.words;
    const { expect: asked = "all" } = this.options;
    let telling: Sheet | undefined;
    const expect =
      asked === "any" ? questionOf((telling = await this.tellingSheet(program))) : asked;
    verdict.expect = expect;
    const sheets: Sheet[] = [];
    let leftMs = this.timeMs;
    for (const n of this.sizes) {
      const report = program.check(await this.run(program, expect, n, leftMs), "syntax");
      const { calls, ms, ending } = report;
      leftMs -= ms;
      let sheet = ending === "finished" ? await this.markAnswer(report, expect, n) : undefined;
      // A small board has too few stages to tell steps from wrong answers.
      if (sheet && !sheet.mark.passed && sheet.unfinished.size + sheet.mark.duplicates > 0) {
        telling ??= await this.tellingSheet(program);
        if (telling.showsSteps) sheet = await this.markAnswer(report, expect, n, true);
      }
      if (sheet && n === 1 && !sheet.mark.passed)
        sheet.mark.passed = await this.mayAnswerOne(program, sheet, report);
      const passed = sheet?.mark.passed ?? false;
      verdict.sizes.push({ n, passed, calls: String(calls), ms: Number(ms.toFixed(2)) });
      if (sheet) sheets.push(sheet);
      if (!passed && verdict.failedAt === undefined) {
        verdict.failedAt = n;
        if (sheet) verdict.mark = { ...sheet.mark, file: verdict.file };
        else verdict.diagnosis = this.describeEnding(report, n);
        if (sheet && sheet.mark.boards + sheet.claims.length === 0)
          verdict.printed = report.output.trim().slice(0, QUOTED);
      }
      if (ending !== "finished" && ending !== "failed") break;
      const isCostly = ms > ENOUGH.ms || (sheet?.mark.boards ?? 0) > ENOUGH.boards;
      if (verdict.failedAt !== undefined && isCostly) break;
    }
    if (verdict.failedAt === undefined) {
      return {
        ...verdict,
        passed: true,
        work: this.describeWork(sheets, expect, source),
      };
    }
    if (!verdict.sizeFrom && verdict.mark && program.functions.length > 0) {
      throw new ProgramError(
        "no-size",
        "Nothing was found that sets its size. Give a call with n in it.",
      );
    }
    verdict.diagnosis ??= (await diagnose(sheets, source)) ?? {
      code: "other",
      message: [
        atLine(undefined, describeMark(verdict.mark!)),
        ...describeFaults(verdict.mark!, 1),
      ].join(" "),
    };
    return verdict;
  }

  private async run(
    program: Program,
    expect: Expectation,
    n: number,
    limitMs: number,
  ): Promise<Outcome> {
    const boards =
      expect === "one" ? 1 : Number((await this.markerFor(expect, n).exercise.total()) ?? 0);
    const mostOutput = Math.min(2 ** 28, MOST_OUTPUT + boards * n * n * OUTPUT_PER_SQUARE);
    return program.run({
      size: n,
      limitMs: Math.max(1, limitMs),
      keepOutput: mostOutput,
      mostOutput,
    });
  }

  private async tellingSheet(program: Program): Promise<Sheet> {
    const report = await this.run(program, "all", TELLING_SIZE, this.timeMs);
    return this.markAnswer(report, "all", TELLING_SIZE);
  }

  /** What it returned, or else what it printed. A returned flag or status does not hide the boards. */
  private async markAnswer(
    { returned, output, calls }: Outcome,
    expect: Expectation,
    n: number,
    hasSteps: boolean = false,
  ): Promise<Sheet> {
    const marker = this.markerFor(expect, n);
    let sheets = [marker.read(returned ?? "")];
    if (sheets[0].mark.boards <= 1) sheets.push(marker.read(output, hasSteps));
    const preferred = [
      ({ isSilent }: Sheet): boolean => !isSilent,
      ({ mark }: Sheet): boolean => expect === "count" || mark.boards > 0,
      ({ mark }: Sheet): boolean => mark.passed,
      ({ mark }: Sheet): boolean => mark.boards > 0,
    ];
    for (const sheet of sheets) {
      sheet.calls = calls;
      await marker.grade(sheet);
    }
    for (const test of preferred) if (sheets.some(test)) sheets = sheets.filter(test);
    return sheets[0];
  }

  /**
   * For n = 1 a board, a count and a label all look alike. So a count of 1 will do, and so will
   * something printed that cannot be read, if it is not printed for n = 2 as well.
   */
  private async mayAnswerOne(
    program: Program,
    { mark }: Sheet,
    { output }: Outcome,
  ): Promise<boolean> {
    if (mark.wrong > 0 || mark.claim !== undefined) return mark.claim === "1";
    if (output.trim() === "") return false;
    const forTwo = await this.run(program, "all", 2, this.timeMs);
    return !forTwo.output.replaceAll("2", "1").includes(output.replaceAll("2", "1"));
  }

  private markerFor(expect: Expectation, n: number): Marker {
    const key = `${expect} ${n}`;
    const against = { n, rules: this.options.rules };
    if (!this.markers.has(key))
      this.markers.set(key, new Marker({ expect, against, limit: LISTED }));
    return this.markers.get(key)!;
  }

  private describeWork(
    sheets: readonly Sheet[],
    expect: Expectation,
    source: string,
  ): Work | undefined {
    const sheet = sheets.findLast(({ mark }) => mark.n <= LARGEST_COMPARED);
    if (!sheet) return undefined;
    const yardstick =
      this.yardsticks.get(expect) ?? new Yardstick(sheet.exercise.board, expect === "one");
    this.yardsticks.set(expect, yardstick);
    return yardstick.describe(sheet.calls ?? 0, source);
  }

  private describeEnding({ ending, failure }: Outcome, n: number): Diagnosis {
    if (ending === "flood") {
      return {
        code: "floods-output",
        message: "It printed megabytes, and was stopped. Does a loop never end?",
      };
    }
    if (!failure) {
      const question =
        ending === "stalled" || n < TELLING_SIZE
          ? "Does a loop never end?"
          : "Does it give up on a board as soon as two queens attack?";
      return {
        code: "timeout",
        message: `It did not end within ${this.timeMs / 1000} s. ${question}`,
      };
    }
    const { kind, line, text } = failure;
    const advice =
      kind === "overflow" ? " Does each call come nearer to a full board, and stop there?" : "";
    const message = atLine(line, text) + advice;
    return { code: "crash", message };
  }
}

/** The question that a program seems to answer. */
function questionOf({ mark, claims }: Sheet): Expectation {
  if (mark.boards > 0) return mark.boards === 1 ? "one" : "all";
  return claims.some(({ claim }) => claim === "count") ? "count" : "all";
}

/** A program that compiles as it stands is not at fault if it does not with its size changed. */
async function blameSize(program: Program, error: unknown): Promise<never> {
  if (!(error instanceof ProgramError) || error.problem !== "syntax") throw error;
  program.check(await program.run({ limitCalls: 1 }), "syntax");
  throw new ProgramError("no-size", "It compiles, but not once its size is changed.", error.at);
}

function atLine(line: number | undefined, text: string): string {
  return `${line === undefined ? "" : `Line ${line}: `}${text.replace(/[^.?!]$/, "$&.")}`;
}
