import { QueensideError } from "@queenside/core";
import { describeValue } from "@queenside/core/messages";
import { resolveSeed } from "@queenside/core/search";
import { LANGUAGES, guessLanguage, languageOf } from "./languages/all.js";
import type { Build, Language, LanguageName } from "./languages/language.js";
import { ProgramError, errorOf } from "./program-error.js";
import { rankRecursions } from "./recursions.js";
import type { Host } from "./run/host.js";
import type { Plan } from "./run/protocol.js";
import { type Outcome, Session } from "./run/session.js";
import { type FunctionInfo, type Outline, outline } from "./source/functions.js";
import { type ParsedFile, type SourceFile, parse } from "./source/parse.js";
import { type Setting, type SizeSource, plainCall, sizeSources } from "./source/sizes.js";
import type { ProgramOptions } from "./types.js";

export interface OpenOptions extends ProgramOptions {
  /** The default goes by the file's name, or else its text. */
  language?: LanguageName | undefined;
  /** The sizes that it is likely to be run at, should each need compiling. */
  sizes?: readonly number[] | undefined;
  /** The first of these paths that there is, relative to a file of the program's. */
  readImport?(from: SourceFile, paths: readonly string[]): SourceFile | undefined;
}

/** Without a size, the program is run as it stands. */
export type RunOptions = Partial<Omit<Plan, "size" | "args" | "input">> & {
  size?: number | undefined;
  patienceMs?: number;
};

export interface FoundSize {
  source: SizeSource;
  /** Whether the program's work was seen to change with it. If not, it is only the likeliest. */
  isConfirmed: boolean;
}

/** Large enough to branch, and small enough to end at once. */
export const SMALL_SIZE = 6;
const USUAL_SIZE = 8;
const MOST_CANDIDATES = 6;
const END_OF_INPUT = /EOFError|NoSuchElementException: No line/;
const BRIEFLY = { limitCalls: 20_000, limitMs: 300, keepOutput: 20_000 };
const DEFAULT_PLAN: Omit<Plan, "functions" | "size" | "args" | "input" | "seed"> = {
  ...{ mode: "plain", limitMs: 1e12, limitCalls: 1e15, keepOutput: 0, mostOutput: 0 },
  ...{ trace: 0, room: 0, steps: 0, skip: [], cutDepth: 1e9, hidesResults: false },
  ...{ weights: [], crowd: 1e9, draw: 0, burstDepth: -1, burstCalls: 0 },
};

/** Someone's program, which can be run again and again, at any size. Close it when done. */
export class Program {
  readonly name: string;
  readonly seed: number;
  readonly patienceMs: number;
  /** What may set its size, the likeliest first. */
  readonly candidates: SizeSource[];
  /** Every recursive function. A plan names them by their places here. */
  readonly functions: FunctionInfo[];
  /** The functions whose calls count, and the other recursive ones that ran. */
  recursion: FunctionInfo[];
  others: string[] = [];
  /** What `size` sets, once that is known. */
  source: SizeSource | undefined;
  readonly wroteFiles = new Set<string>();
  private readonly shape: Outline;
  private readonly given: Setting;
  private readonly builds = new Map<string, Build>();
  private readonly session: Session;
  private finding: Promise<FoundSize | undefined> | undefined;
  private isChosen = false;
  private stall: Outcome | undefined;
  /** What the last run changed in the program, which may be the cause of its failure. */
  private change = "";

  private constructor(
    host: Host,
    readonly language: LanguageName,
    private readonly syntax: Language,
    readonly files: readonly ParsedFile[],
    readonly options: OpenOptions,
  ) {
    const [main] = files;
    const { args = [], input = "", sizeFrom } = options;
    this.name = main.name;
    this.seed = resolveSeed(options.seed);
    this.patienceMs = options.patienceMs ?? 5000;
    this.session = new Session(host, options.signal);
    this.shape = outline(files);
    this.functions = this.shape.recursions.flat();
    this.recursion = this.named(options.function) ?? this.functions;
    this.given = {
      text: main.text,
      call: options.call ?? plainCall(main, this.shape),
      args: args.map(String),
      input: typeof input === "string" ? input : new TextDecoder().decode(input),
    };
    const all = sizeSources(main, this.shape, syntax, this.given);
    this.candidates = all.filter(({ words, name, line }) =>
      [undefined, words, name, `${line}`].includes(sizeFrom),
    );
    if (sizeFrom !== undefined && this.candidates.length === 0) {
      throw new ProgramError(
        "no-size",
        `${describeValue(sizeFrom)} does not set a size in ${this.name}.${listed(all)}`,
      );
    }
  }

  /** Reads a program, and runs nothing. */
  static async open(host: Host, main: SourceFile, options: OpenOptions = {}): Promise<Program> {
    const language = options.language ?? languageOf(main.name) ?? guessLanguage(main.text);
    const syntax = await LANGUAGES[language]();
    const sources = [main];
    const files: ParsedFile[] = [];
    for (const { name, text } of sources) {
      const source = { name, text: text.replace(/\r\n?/g, "\n") };
      const file = await parse(
        { name, text: syntax.normalise?.(source, language) ?? source.text },
        syntax,
      );
      files.push(file);
      for (const paths of syntax.imports?.(file) ?? []) {
        const imported = options.readImport?.(file, paths);
        if (imported && !sources.some((each) => each.name === imported.name))
          sources.push(imported);
      }
    }
    return new Program(host, language, syntax, files, options);
  }

  /** Runs it once, afresh. */
  async run(options: RunOptions = {}): Promise<Outcome> {
    if (options.size !== undefined) await this.findSize();
    return this.runWith(this.source, options);
  }

  /** Tries each candidate at small values. If the work does not grow, it was not the size. */
  findSize(): Promise<FoundSize | undefined> {
    return (this.finding ??= (async () => {
      const tried = this.candidates.slice(0, MOST_CANDIDATES);
      for (const source of tried) {
        if (!this.stall && (await this.addsWork(source)))
          return { source: (this.source = source), isConfirmed: true };
      }
      this.source = tried.at(0);
      return (
        this.source && { source: this.source, isConfirmed: this.options.sizeFrom !== undefined }
      );
    })());
  }

  /**
   * Finds the size and the recursion, and gives the size to run at: the one wanted, or else the
   * program's own, or else a usual one if it cannot run without.
   */
  async prepare(wanted: number | undefined): Promise<number | undefined> {
    if (this.functions.length === 0) {
      this.check(await this.runWith(undefined, { patienceMs: 500 }), "syntax");
      throw this.neverRecursed();
    }
    const found = await this.findSize();
    if (this.stall) this.check(this.stall);
    if (!found?.isConfirmed) {
      // An error of the program's own is the likelier cause, and the more useful to know.
      const size = found && (found.source.value ?? wanted ?? USUAL_SIZE);
      const asItIs = await this.runWith(undefined, BRIEFLY);
      if (asItIs.calls < 2 || asItIs.failure)
        this.check(found ? await this.run({ ...BRIEFLY, size }) : asItIs);
      this.check(asItIs);
      if (asItIs.calls === 0) throw this.neverRecursed();
      this.source = undefined;
      if (wanted !== undefined) {
        throw new ProgramError(
          "no-size",
          `Could not tell what sets the size in ${this.name}.${listed(this.candidates)}`,
        );
      }
    }
    let size = wanted ?? this.source?.value;
    if (this.source && size === undefined) {
      const { calls, failure } = await this.runWith(undefined, BRIEFLY);
      if (calls < 2 || failure) size = USUAL_SIZE;
    }
    if (!this.isChosen) await this.chooseRecursion(size && Math.min(size, SMALL_SIZE));
    return size;
  }

  /** Throws for a run that went wrong, or only for one kind of failure. */
  check(outcome: Outcome, only?: "syntax"): Outcome {
    const { ending, failure } = outcome;
    if (only && failure?.kind !== only) return outcome;
    if (ending === "stalled") {
      const seconds = this.patienceMs / 1000;
      throw new ProgramError(
        "endless",
        `${this.name} made no recursive call for ${seconds} s, and was stopped. It may be in an endless loop. If it is only slow, give it more patience.`,
      );
    }
    if (!failure) return outcome;
    const isTested = this.isChosen && this.options.solution !== undefined;
    const testedAt = this.recursion.flatMap(({ node, body }) => [node.line, body.line]);
    const error = errorOf({ file: this.name, ...failure }, this.change, isTested && testedAt);
    throw Object.assign(error, { output: outcome.output });
  }

  neverRecursed(): ProgramError {
    const names = this.recursion.map(({ name }) => name).join(" and ");
    const isAsync = this.recursion.some(({ node }) => /^(static )?async\b/.test(node.text));
    const reason = names
      ? `${names} never called itself when ${this.name} was run. ${isAsync ? "Async functions are not followed." : "Give a call that starts it, with n for the size."}`
      : `No function in ${this.name} calls itself. A search with a stack of its own cannot be followed.`;
    return new ProgramError("no-recursion", reason);
  }

  close(): void {
    this.session.close();
  }

  private async runWith(
    source: SizeSource | undefined,
    { size, patienceMs, ...asked }: RunOptions,
  ): Promise<Outcome> {
    const setting = { ...this.given, ...(size !== undefined && source?.setting(size)) };
    this.change =
      source && size !== source.value && size !== undefined
        ? ` That was at size ${size}, set by ${source.words}.`
        : "";
    const functions = this.recursion.map((each) => this.functions.indexOf(each));
    const { args, input } = setting;
    const plan = {
      ...DEFAULT_PLAN,
      functions,
      seed: this.seed,
      ...asked,
      size: size ?? USUAL_SIZE,
      args: [...args],
      input,
    };
    const build = await this.build(setting, plan.steps > 0);
    const outcome = await this.session.run(build, plan, patienceMs ?? this.patienceMs);
    for (const name of outcome.wroteFiles) this.wroteFiles.add(name);
    // One that is kept from saving its answer, or waits for Enter, has done its search all the same.
    const { failure, calls } = outcome;
    const isHindered = failure?.kind === "denied" || END_OF_INPUT.test(failure?.text ?? "");
    return isHindered && !failure!.isInside && calls > 0
      ? { ...outcome, ending: "finished", failure: undefined }
      : outcome;
  }

  private async build({ text, call }: Setting, hasSteps: boolean): Promise<Build> {
    const { language, syntax, name } = this;
    // Until the recursion is chosen, the test of a solution may name what is not in its scope.
    const solution = this.isChosen ? this.options.solution?.replace(/\s*\n\s*/g, " ") : undefined;
    const key = JSON.stringify([text, call, solution, hasSteps]);
    if (!this.builds.has(key)) {
      const files = this.files.with(0, await parse({ name, text }, syntax));
      const functions = outline(files).recursions.flat();
      const tested = solution === undefined ? [] : [this.functions.indexOf(this.recursion[0])];
      const request = { language, files, functions, call, solution, tested, hasSteps };
      const sizes = [
        ...new Set([
          SMALL_SIZE - 1,
          SMALL_SIZE,
          ...(this.options.sizes ?? [this.candidates.at(0)?.value ?? USUAL_SIZE]),
        ]),
      ];
      this.builds.set(key, { language, name, sizes, files: await syntax.instrument(request) });
    }
    return this.builds.get(key)!;
  }

  private async addsWork(source: SizeSource): Promise<boolean> {
    const keepOutput = this.functions.length === 0 ? 10_000 : 0;
    const larger = Math.max(source.value ?? 0, USUAL_SIZE);
    let before: Outcome | undefined;
    const sizes = [SMALL_SIZE - 1, SMALL_SIZE, larger];
    for (const size of sizes) {
      const run = await this.runWith(source, { ...BRIEFLY, size, keepOutput }).catch(
        (error: unknown) => {
          // The compiler may not take another number just there. A fault of the program's shows at the first try.
          if (source === this.candidates[0] || !(error instanceof ProgramError)) throw error;
        },
      );
      if (run?.ending === "stalled") this.stall = run;
      if (!run || this.stall || run.failure?.kind === "syntax") return false;
      // It may well throw after a search that found nothing.
      if (run.failure && (run.failure.isInside || run.calls === 0)) continue;
      // A knight's tour is already long at 5.
      if (run.ending === "limit" && size === sizes[0]) sizes.splice(1, 2, 2, 3, 4);
      // With no recursion to count, what it answers has to do.
      const isOther = run.output !== before?.output || run.returned !== before.returned;
      if (before && before.ending !== "limit" && (keepOutput ? isOther : run.calls > before.calls))
        return true;
      before = run;
    }
    return false;
  }

  private async chooseRecursion(size: number | undefined): Promise<void> {
    const ran = await rankRecursions(this.shape.recursions, this.options.function, (functions) =>
      this.run({ ...BRIEFLY, size, functions, mode: "watch", trace: 1 }),
    );
    if (ran.at(0)?.every((each) => this.recursion.includes(each))) this.recursion = ran.shift()!;
    this.others = ran.map(([first]) => first.name);
    this.isChosen = true;
  }

  private named(name: string | undefined): FunctionInfo[] | undefined {
    const recursion = this.shape.recursions.find((members) =>
      members.some((each) => each.name === name),
    );
    if (recursion || name === undefined) return recursion;
    const names = this.functions.map((each) => each.name).join(", ") || "none";
    throw new QueensideError(
      "invalid-option",
      `${this.name} has no recursive function ${describeValue(name)}. It has ${names}.`,
    );
  }
}

function listed(candidates: readonly SizeSource[]): string {
  const words = [...new Set(candidates.map((each) => each.words))].slice(0, 2 * MOST_CANDIDATES);
  return words.length > 0
    ? ` It may be ${words.join("; ")}. Name one, or give a call with n in it.`
    : " Give a call with n in it.";
}
