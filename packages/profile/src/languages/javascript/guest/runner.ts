import type { Failure, Message, Plan } from "../../../run/protocol.js";
import { Probe, Stop, seeded } from "./probe.js";

/** One of a program's files, rewritten as the body of a CommonJS function. */
export interface Script {
  name: string;
  text: string;
}

/** What Node and a page's worker each do in their own way. */
export interface Platform {
  /** CPU time in milliseconds, or the nearest thing. */
  clock(): number;
  send(message: Message): void;
  /** What a run's scripts see under these names. `require` serves all but the program's own files. */
  surroundings(probe: Probe): Surroundings;
  /** Resolves when the program has nothing more to do. */
  idle(hasTimers: () => boolean): Promise<void>;
}

export interface Surroundings {
  console: object;
  process: object;
  require(specifier: string): unknown;
  /** The folder that the program seems to be in, as a path and as a URL with a last slash. */
  folder: { path: string; url: string };
}

type Compiled = (...values: unknown[]) => () => unknown;
const NAMES =
  "$q, $qMeta, $qRequire, require, module, exports, __filename, __dirname, console, process, prompt, setTimeout, setInterval";

/** Runs one program, plan after plan, each time from its first line. */
export class Runner {
  /** Ends the run under way with an error that nothing caught. */
  fail: (error: unknown) => void = () => {};
  private readonly scripts: Script[];
  private readonly hasCall: boolean;
  private readonly compiled = new Map<string, Compiled>();
  private runs = 0;

  constructor(
    program: string,
    private readonly platform: Platform,
  ) {
    ({ scripts: this.scripts, hasCall: this.hasCall } = JSON.parse(program) as {
      scripts: Script[];
      hasCall: boolean;
    });
  }

  async run(plan: Plan): Promise<void> {
    const { platform } = this;
    const probe = new Probe(
      plan,
      () => platform.clock(),
      (message) => platform.send(message),
    );
    const timers = new Set<ReturnType<typeof setTimeout>>();
    let failure: Failure | undefined;
    let returned: string | undefined;
    this.runs++;
    Math.random = seeded(plan.seed);
    try {
      await new Promise<void>((resolve, reject) => {
        this.fail = reject;
        Promise.resolve(this.start(probe, timers))
          .then((value) => {
            if (this.hasCall) returned = toJson(value, plan.keepOutput);
            return platform.idle(() => timers.size > 0);
          })
          .then(resolve, reject);
      });
    } catch (error) {
      if (!probe.ending && !(error instanceof Stop))
        failure = { ...this.explain(error), isInside: probe.isThrowing };
    }
    probe.end(failure ? "failed" : "finished");
    timers.forEach(clearTimeout);
    const wroteFiles =
      failure?.kind === "denied" ? (/'(.+?)'/.exec(failure.text)?.slice(1) ?? []) : [];
    platform.send({ ...probe.report, ending: probe.ending!, failure, returned, wroteFiles });
  }

  private start(probe: Probe, timers: Set<ReturnType<typeof setTimeout>>): unknown {
    const { console, process, folder, ...outside } = this.platform.surroundings(probe);
    const lines = probe.plan.input.split(/\r?\n/);
    const prompt = (): string | null => lines.shift() ?? null;
    const later = (
      work: (...args: unknown[]) => void,
      ms?: number,
      ...args: unknown[]
    ): unknown => {
      // Nobody is watching an animation, so its pauses are short.
      const timer = setTimeout(
        () => (timers.delete(timer), work(...args)),
        Math.min(ms ?? 0, 1000),
      );
      timers.add(timer);
      return timer;
    };
    // A clock that ticks for ever must not keep the run from ending.
    const repeat = (): number => 0;
    const modules: { exports: unknown }[] = [];
    const load = (index: number): unknown => {
      const module = (modules[index] = { exports: {} });
      const require = (specifier: string): unknown => {
        if (specifier === "prompt-sync") return () => prompt;
        if (specifier === "readline-sync")
          return { question: prompt, questionInt: () => Number(prompt()) };
        const other = this.find(specifier, index);
        if (other < 0) return outside.require(specifier);
        if (!(other in modules)) load(other);
        return modules[other].exports;
      };
      const main = this.hasCall ? undefined : modules[0];
      const name = this.scripts[index].name.replace(/^.*[/\\]/, "");
      const filename = `${folder.path}/${name}`;
      const meta = {
        url: folder.url + name,
        filename,
        dirname: folder.path,
        main: module === main,
      };
      const values = [
        meta,
        require,
        Object.assign(require, { main }),
        module,
        module.exports,
        filename,
        folder.path,
      ];
      return this.compile(index, probe.plan)(
        probe,
        ...values,
        console,
        process,
        prompt,
        later,
        repeat,
      )();
    };
    return load(0);
  }

  /** The place of the program's own file that an import means, or -1. */
  private find(specifier: string, from: number): number {
    const stem = (path: string, base: string = "file:///1/2/3/4/5/6/7/8/"): string =>
      new URL(path.replaceAll("\\", "/"), base).href.replace(/(\/index)?\.[cm]?[jt]s$/, "");
    if (!specifier.startsWith(".") || specifier.endsWith(".json")) return -1;
    const wanted = stem(specifier, stem(`${this.scripts[from].name}x`));
    return this.scripts.findIndex(({ name }) => stem(name) === wanted);
  }

  /** A timed run gets code of its own: V8 is several times slower in code that has met other runs' objects. */
  private compile(index: number, { mode, functions, burstDepth }: Plan): Compiled {
    const isTimed = mode === "plain" || burstDepth >= 0;
    const key = `${index} ${isTimed ? `run ${this.runs}` : functions.join()}`;
    const text = this.scripts[index].text.replace(
      /\$qCounts(\d+)/g,
      (_, id) => `${functions.includes(Number(id))}`,
    );
    const source = `(function (${NAMES}) { return ${index === 0 ? "async " : ""}() => {${text}\n}}) // ${key}\n//# sourceURL=program-file-${index}`;
    const compiled = this.compiled.get(key) ?? ((0, eval)(source) as Compiled);
    if (!isTimed) this.compiled.set(key, compiled);
    return compiled;
  }

  private explain(error: unknown): Failure {
    const {
      stack = "",
      code,
      resource,
      line,
    } = Object(error) as Record<string, string | undefined>;
    const place = /program-file-(\d+):(\d+)/.exec(stack);
    const text = String(error).slice(0, 500).split("\nRequire stack")[0];
    const at = place
      ? { file: this.scripts[Number(place[1])].name, line: Number(place[2]) }
      : { line: Number(line) || undefined };
    if (code === "ERR_ACCESS_DENIED" || code === "EROFS") {
      return { kind: "denied", text: resource ? `it may not change '${resource}'` : text, ...at };
    }
    if (/call stack size|too much recursion/i.test(text)) return { kind: "overflow", text, ...at };
    return { kind: error instanceof SyntaxError && !place ? "syntax" : "threw", text, ...at };
  }
}

/** A generator is run to its end even where its items are not wanted. */
function toJson(value: unknown, room: number): string | undefined {
  const plain = (each: unknown): unknown => {
    if (typeof each === "bigint") return Number(each);
    const isList =
      typeof each === "object" && each !== null && !Array.isArray(each) && Symbol.iterator in each;
    return isList ? [...(each as Iterable<unknown>)] : each;
  };
  const whole = plain(value);
  return room > 0 ? JSON.stringify(whole, (_, each) => plain(each))?.slice(0, room) : undefined;
}
