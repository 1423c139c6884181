import { type IPty, spawn } from "@lydell/node-pty";
import xterm, { type Terminal } from "@xterm/headless";

export interface TerminalOptions {
  columns?: number;
  rows?: number;
  cwd?: string;
  /** Added to a bare environment: a UTF-8 terminal with 256 colours. */
  env?: Record<string, string>;
}

export const KEYS = {
  up: "\x1b[A",
  down: "\x1b[B",
  right: "\x1b[C",
  left: "\x1b[D",
  enter: "\r",
  escape: "\x1b",
  ctrlC: "\x03",
  ctrlU: "\x15",
  ctrlZ: "\x1a",
} as const;

const PATIENCE_MS = 60_000;

export function pasted(text: string): string {
  return `\x1b[200~${text}\x1b[201~`;
}

/** A program in a real pseudo-terminal, with an emulator that shows what a person would see. */
export class PseudoTerminal {
  readonly screen: Terminal;
  readonly exited: Promise<{ exitCode: number; signal?: number | undefined }>;
  /** Everything that the program has written, escape codes and all. */
  output = "";
  private readonly pty: IPty;
  private readonly watchers = new Set<() => void>();
  private running = true;

  constructor([program, ...args]: readonly string[], options: TerminalOptions = {}) {
    const { columns: cols = 80, rows = 24, cwd = process.cwd() } = options;
    const env = { PATH: process.env.PATH ?? "", LANG: "C.UTF-8", ...options.env };
    const name = options.env?.TERM ?? "xterm-256color";
    this.screen = new xterm.Terminal({ cols, rows, allowProposedApi: true });
    this.pty = spawn(program, args, { name, cols, rows, cwd, env });
    this.pty.onData((data) => {
      this.output += data;
      this.screen.write(data, () => this.watchers.forEach((watcher) => watcher()));
    });
    this.exited = new Promise((resolve) =>
      this.pty.onExit((exit) => {
        this.running = false;
        this.screen.write("", () => resolve(exit));
      }),
    );
  }

  get pid(): number {
    return this.pty.pid;
  }

  get text(): string {
    const { active } = this.screen.buffer;
    const lineAt = (row: number): string =>
      active.getLine(active.baseY + row)?.translateToString(true) ?? "";
    return Array.from({ length: this.screen.rows }, (_, row) => lineAt(row)).join("\n");
  }

  type(keys: string): void {
    this.pty.write(keys);
  }

  resize(columns: number, rows: number): void {
    this.screen.resize(columns, rows);
    this.pty.resize(columns, rows);
  }

  /** Resolves with the screen's text as soon as it shows this. */
  shows(wanted: string | RegExp): Promise<string> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        this.watchers.delete(look);
        reject(new Error(`The terminal never showed ${String(wanted)}:\n${this.text}`));
      }, PATIENCE_MS);
      const look = (): void => {
        // A terminal does not show a frame until all of it has come.
        if (this.screen.modes.synchronizedOutputMode) return;
        const { text } = this;
        if (typeof wanted === "string" ? !text.includes(wanted) : !wanted.test(text)) return;
        clearTimeout(timer);
        this.watchers.delete(look);
        resolve(text);
      };
      this.watchers.add(look);
      look();
    });
  }

  /** Ends the program, if it still runs. */
  async close(): Promise<void> {
    if (this.running) this.pty.kill("SIGKILL");
    await this.exited;
  }
}
