import type { Board, RulesName } from "@queenside/core";
import { decodeText } from "@queenside/core/formats";
import { languageOf } from "@queenside/profile/engine";
import type { Verdict } from "@queenside/profile/judge";
import {
  type Expectation,
  type Mark,
  describeQuestion,
  describeSizes,
} from "@queenside/studio/marking";
import { messageOf } from "@queenside/studio/store";
import { proxy } from "comlink";
import { get, set, update } from "idb-keyval";
import { page } from "../../address/page.svelte.js";
import { type Arrival, type ArrivedFile, bytesOf } from "../../files/arrival.js";
import { inWorker } from "../../files/in-worker.js";
import { sandbox } from "../code/sandbox.svelte.js";

/** What was set for the class. */
export interface Homework {
  readonly expect: Expectation;
  readonly rules: RulesName;
  /** Without one, outputs are held to the size of most, and programs are run at 1 to 8. */
  readonly size?: number | undefined;
  /** A board with given queens, blocked squares or regions. For outputs, it overrides the above. */
  readonly board?: Board | undefined;
}

const FILES_KEY = "queenside-class";
const HOMEWORK_KEY = "queenside-homework";
const IN_PAGE = ["python", "javascript", "typescript"];

/** A class's files and their marks. The browser keeps the files until they are cleared. */
class Marking {
  homework: Homework = $state.raw({ expect: "all", rules: "classic" });
  files: readonly ArrivedFile[] = $state.raw([]);
  /** Hidden files, such as those that a system leaves in a folder. */
  hiddenFiles = $state(0);
  marks: readonly Mark[] = $state.raw([]);
  verdicts: readonly Verdict[] = $state.raw([]);
  /** What the outputs and the programs are held to, in words. */
  questions: { outputs?: string; programs?: string } = $state({});
  failure: string | undefined = $state();
  isBusy = $state(false);
  private running = new AbortController();
  private latest: Promise<void> | undefined;
  /** So that a late file does not run the whole class again. */
  private judged = new WeakMap<File, Verdict>();
  private readonly restored = this.restore().catch(() => {});

  /** Adds to the class. A file takes the place of an earlier one of its name. */
  async take({ files, source }: Arrival): Promise<void> {
    await this.restored;
    const pasted = { path: `Pasted text ${this.files.length + 1}`, file: new File([source], "") };
    const given = files.length > 0 ? files : [pasted];
    const shown = given.filter(({ path }) => !/\/(\.|__MACOSX\/|__pycache__\/)/.test(path));
    this.hiddenFiles = given.length - shown.length;
    const copies = await Promise.all(shown.map(copyOf));
    this.files = merged(this.files, copies);
    // Another tab may have added files of its own.
    const kept = update<ArrivedFile[]>(FILES_KEY, (stored = []) => merged(stored, copies));
    await kept.catch(() =>
      page.report(new Error("This browser would not keep the files, so a reload will clear them.")),
    );
    this.start();
  }

  change(changes: Partial<Homework>): void {
    this.homework = { ...this.homework, ...changes };
    this.judged = new WeakMap();
    set(HOMEWORK_KEY, this.homework).catch(() => {});
    this.start();
  }

  clear(): void {
    this.files = [];
    this.hiddenFiles = 0;
    set(FILES_KEY, []).catch(() => {});
    this.start();
  }

  async finished(): Promise<void> {
    while (this.isBusy) await this.latest;
  }

  private async restore(): Promise<void> {
    this.homework = (await get<Homework>(HOMEWORK_KEY)) ?? this.homework;
    this.files = (await get<ArrivedFile[]>(FILES_KEY)) ?? [];
    this.start();
  }

  private start(): void {
    this.running.abort();
    this.running = new AbortController();
    this.latest = this.markAll(this.running.signal);
  }

  private async markAll(signal: AbortSignal): Promise<void> {
    const programs = this.files.filter(({ path }) => languageOf(path));
    const outputs = this.files.filter(({ path }) => !languageOf(path));
    [this.marks, this.verdicts, this.questions, this.failure] = [[], [], {}, undefined];
    this.isBusy = true;
    try {
      if (outputs.length > 0) await this.markOutputs(outputs, signal);
      if (programs.length > 0) await this.judgePrograms(programs, signal);
    } catch (error) {
      if (!signal.aborted) this.failure = messageOf(error);
    }
    if (!signal.aborted) this.isBusy = false;
  }

  private markOutputs(files: readonly ArrivedFile[], signal: AbortSignal): Promise<void> {
    const { expect, rules, size, board } = this.homework;
    return inWorker(async (jobs) => {
      const set = board?.n ?? size;
      const n = set ?? (await jobs.sizeOfClass(files));
      if (n === undefined) {
        this.failure = "No one size is that of most outputs. Type the size that was set.";
        return;
      }
      const against = board ?? { n, rules };
      this.questions.outputs =
        describeQuestion(expect, against) + (set === undefined ? ", as most files have" : "");
      const onMark = (mark: Mark): void => {
        if (!signal.aborted) this.marks = [...this.marks, mark];
      };
      await jobs.markFiles(files, { expect, against }, proxy(onMark));
    }, signal);
  }

  private async judgePrograms(files: readonly ArrivedFile[], signal: AbortSignal): Promise<void> {
    const { expect, rules, size } = this.homework;
    const { judged } = this;
    const { DEFAULT_SIZES, Judge } = await import("@queenside/profile/judge");
    signal.throwIfAborted();
    const sizes = size === undefined ? DEFAULT_SIZES : [size];
    this.questions.programs = describeSizes(expect, sizes, rules);
    const judge = new Judge({ expect, sizes, rules });
    for (const { path, file } of files) {
      const language = languageOf(path)!;
      if (!IN_PAGE.includes(language)) {
        const error = "The page cannot compile it. The command queenside judge can.";
        judged.set(file, { file: path, language, passed: null, error, sizes: [] });
      }
      const source = decodeText(await bytesOf(file));
      const verdict =
        judged.get(file) ?? (await judge.judge(sandbox, { name: path, source }, signal));
      signal.throwIfAborted();
      judged.set(file, verdict);
      this.verdicts = [...this.verdicts, verdict];
    }
  }
}

/** A picked file is only a reference, which breaks when the file is moved. One too large stays so. */
async function copyOf({ path, file }: ArrivedFile): Promise<ArrivedFile> {
  const copy = (bytes: Uint8Array): File => new File([bytes as BlobPart], file.name);
  return { path, file: await bytesOf(file).then(copy, () => file) };
}

function merged(files: readonly ArrivedFile[], added: readonly ArrivedFile[]): ArrivedFile[] {
  return [...new Map([...files, ...added].map((each) => [each.path, each])).values()];
}

export const marking = new Marking();
