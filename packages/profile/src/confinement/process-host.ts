import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import type { Readable } from "node:stream";
import type { Build, LanguageName } from "../languages/language.js";
import { ProgramError } from "../program-error.js";
import type { Guest, Host } from "../run/host.js";
import { MESSAGE_MARK, type Message, type Plan } from "../run/protocol.js";
import { findConfinement } from "./means.js";
import { type Process, Sandbox } from "./sandbox.js";
import type { Command, Guests, Toolchain, Workspace } from "./toolchain.js";

type Ending = Exclude<Message, "alive">;

const TOOLCHAINS: Record<LanguageName, () => Promise<{ toolchain: Toolchain }>> = {
  javascript: () => import("../languages/javascript/toolchain.js"),
  typescript: () => import("../languages/javascript/toolchain.js"),
  python: () => import("../languages/python/toolchain.js"),
  java: () => import("../languages/java/toolchain.js"),
  c: () => import("../languages/cpp/toolchain.js"),
  cpp: () => import("../languages/cpp/toolchain.js"),
};
/** These have a means of their own, for where the system has none. */
const SELF_CONFINING: readonly LanguageName[] = ["javascript", "typescript", "python"];
const TOOL_SECONDS = 60;
const KEPT_ERRORS = 2 ** 14;

/** Runs the program at `path` in confined processes. Close it when done. */
export async function openHost(
  path: string,
  { allowUnconfined = false }: { allowUnconfined?: boolean | undefined } = {},
): Promise<Host & { close(): void }> {
  const confinement = await findConfinement();
  const sandbox = new Sandbox(path, confinement);
  const compiled = new WeakMap<Build, Promise<Guests>>();

  async function compile(build: Build): Promise<Guests> {
    if (!confinement && !allowUnconfined && !SELF_CONFINING.includes(build.language)) {
      const advice = process.platform === "linux" ? " Installing bubblewrap would." : "";
      const reason = `Nothing on this system can keep ${build.name} from changing your files.`;
      throw new ProgramError("unconfined", reason + advice);
    }
    const folder = mkdtempSync(join(sandbox.folder, "build-"));
    for (const [name, text] of Object.entries(build.files)) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), text);
    }
    const exec: Workspace["exec"] = async (file, args) => {
      const limits = { input: "", cpuSeconds: TOOL_SECONDS };
      const tool = sandbox.start({ file, args, cwd: folder, env: { LC_MESSAGES: "C" }, ...limits });
      let output = "";
      for (const stream of [tool.child.stdout!, tool.child.stderr!]) {
        stream.setEncoding("utf8").on("data", (text: string) => {
          if (output.length < KEPT_ERRORS) output += text;
        });
      }
      const timer = setTimeout(() => tool.stop(), 5000 * TOOL_SECONDS);
      return { failed: (await tool.ended.finally(() => clearTimeout(timer))) !== 0, output };
    };
    const { toolchain } = await TOOLCHAINS[build.language]();
    const home = sandbox.working.path;
    return toolchain(build, { folder, path: resolve(path), home, isConfined: !!confinement, exec });
  }

  return {
    async start(build, onMessage) {
      if (!compiled.has(build)) compiled.set(build, compile(build));
      return new ProcessGuest(sandbox, await compiled.get(build)!, onMessage);
    },
    close: () => sandbox.close(),
  };
}

class ProcessGuest implements Guest {
  private readonly sandbox: Sandbox;
  private readonly guests: Guests;
  private onMessage: ((message: Message) => void) | undefined;
  private process: Process | undefined;
  private thinning: Process | undefined;
  private errors = "";

  constructor(sandbox: Sandbox, guests: Guests, onMessage: (message: Message) => void) {
    this.sandbox = sandbox;
    this.guests = guests;
    this.onMessage = onMessage;
    if (typeof guests !== "function") this.process = this.serve(guests);
  }

  send(plan: Plan): void {
    const { guests } = this;
    if (typeof guests === "function") return void this.runAlone(plan, guests).catch(this.fail);
    const args = plan.weights.length > 0 && plan.burstDepth < 0 && guests.thinningArgs;
    const { child } = args ? (this.thinning ??= this.serve({ ...guests, args })) : this.process!;
    child.stdin!.write(`${guests.encode?.(plan) ?? JSON.stringify(plan)}\n`);
  }

  stop(): void {
    this.onMessage = undefined;
    this.process?.stop();
    this.thinning?.stop();
  }

  private serve(command: Command): Process {
    const server = this.sandbox.start(command);
    this.readMessages(server.child.stdout!, (report) => {
      this.report(report, command).catch(this.fail);
    });
    server.child.stderr!.on("data", (text: Buffer) => this.keepErrors(String(text)));
    server.ended.then((end) => this.report(this.death(end), command)).catch(this.fail);
    return server;
  }

  private async runAlone(plan: Plan, commandFor: (plan: Plan) => Promise<Command>): Promise<void> {
    const compiling = setInterval(() => this.onMessage?.("alive"), 200);
    const command = await commandFor(plan).finally(() => clearInterval(compiling));
    if (!this.onMessage) return;
    const { input, keepOutput, mostOutput } = plan;
    const discardsOutput = keepOutput + mostOutput === 0;
    const cpuSeconds = plan.limitMs / 1000 + TOOL_SECONDS;
    const run = this.sandbox.start({ ...command, input, discardsOutput, cpuSeconds });
    [this.process, this.errors] = [run, ""];
    let [output, printed] = ["", 0];
    const isFlood = (): boolean => mostOutput > 0 && printed > mostOutput;
    run.child.stdout?.setEncoding("utf8").on("data", (text: string) => {
      output += text.slice(0, keepOutput - output.length);
      printed += text.length;
      if (isFlood()) run.stop();
    });
    let report: Ending | undefined;
    this.readMessages(run.child.stderr!, (sent) => (report ??= sent));
    const death = this.death(await run.ended);
    await this.report(
      { ...(isFlood() ? { ending: "flood" } : (report ?? death)), output },
      command,
    );
  }

  private readMessages(stream: Readable, onReport: (report: Ending) => void): void {
    let rest = "";
    stream.setEncoding("utf8").on("data", (text: string) => {
      const lines = (rest + text).split("\n");
      rest = lines.pop()!;
      if (!rest.includes(MESSAGE_MARK)) rest = rest.slice(-KEPT_ERRORS);
      for (const line of lines) {
        const at = line.indexOf(MESSAGE_MARK);
        if (at !== 0) this.keepErrors(`${at < 0 ? line : line.slice(0, at)}\n`);
        if (at < 0) continue;
        try {
          const message = JSON.parse(line.slice(at + MESSAGE_MARK.length)) as Message;
          if (message === "alive") this.onMessage?.(message);
          else onReport(message);
        } catch {
          this.fail(new Error("The program overwrote memory that is not its own."));
        }
      }
    });
  }

  private keepErrors(text: string): void {
    this.errors = (this.errors + text).slice(-KEPT_ERRORS);
  }

  private death(end: number | string): Ending {
    const how = typeof end === "number" ? `exit status ${end}` : end;
    const text = `${how}. ${this.errors.trim().slice(-400)}`.trim();
    const kind = /out of memory|bad_alloc/i.test(this.errors) ? "memory" : "threw";
    return { ending: "failed", failure: { kind, text } };
  }

  private async report(report: Ending, command: Command): Promise<void> {
    if (!this.onMessage) return;
    const wroteFiles = [
      ...new Set([...(report.wroteFiles ?? []), ...this.sandbox.working.restore()]),
    ];
    if (report.failure && command.explain)
      report.failure = await command.explain(report.failure, this.errors);
    this.onMessage?.({ ...report, wroteFiles });
  }

  /** A size that does not compile fails alone. */
  private readonly fail = (error: Error): void => {
    const known = error instanceof ProgramError ? error : undefined;
    const line = known?.at && { line: known.at.line };
    const kind = known?.problem === "syntax" ? "syntax" : "threw";
    this.onMessage?.({
      ending: "failed",
      failure: { kind, text: known?.reason ?? error.message, ...line },
    });
  };
}
