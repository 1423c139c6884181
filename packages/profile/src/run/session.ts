import type { Build } from "../languages/language.js";
import type { Guest, Host } from "./host.js";
import type { Message, Plan, Report } from "./protocol.js";

/** A report, or word that the guest fell silent and was ended. */
export interface Outcome extends Omit<Report, "ending"> {
  ending: Report["ending"] | "stalled";
}

const NOTHING: Omit<Report, "ending"> = {
  ...{ calls: 0, ms: 0, output: "", wroteFiles: [], solutions: 0, total: 0, distinct: 0 },
  ...{ levels: [], seen: [], kept: [], trace: [], steps: [], bursts: [] },
};
/** About what a run costs beside the program's own time, which a budget must count too. */
export const RUN_START_MS = 10;
/** A guest's first run also loads its language, which is no fault of the program's. */
const START_MS = 2000;

/** Keeps one guest for as long as it serves. Runs must not overlap. */
export class Session {
  private current: { build: Build; guest: Guest } | undefined;
  private listener: (message: Message) => void = () => {};

  constructor(
    private readonly host: Host,
    private readonly signal: AbortSignal | undefined,
  ) {}

  async run(build: Build, plan: Plan, patienceMs: number): Promise<Outcome> {
    const { signal } = this;
    signal?.throwIfAborted();
    const isNew = this.current?.build !== build;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let abort = (): void => {};
    try {
      return await new Promise<Outcome>((resolve, reject) => {
        const stall = (): void => (this.close(), resolve({ ...NOTHING, ending: "stalled" }));
        const wait = (ms: number): void => {
          clearTimeout(timer);
          // If this thread was busy, a message may be waiting behind the timer.
          timer = setTimeout(() => (timer = setTimeout(stall, 20)), Math.min(ms, 2 ** 31 - 1));
        };
        abort = () => (this.close(), reject(signal!.reason as Error));
        signal?.addEventListener("abort", abort);
        if (isNew) this.close();
        const listener = (this.listener = (message): void => {
          if (message === "alive") return wait(patienceMs);
          // A guest that died has no calls to report.
          if (message.calls === undefined || message.failure?.kind === "memory") this.close();
          resolve({ ...NOTHING, ...message });
        });
        const send = (guest: Guest): void => {
          if (this.listener !== listener) return guest.stop();
          this.current = { build, guest };
          wait(patienceMs + (isNew ? START_MS : 0));
          guest.send(plan);
        };
        if (this.current) return send(this.current.guest);
        let started: Guest | undefined;
        const relay = (message: Message): void =>
          void (this.current?.guest === started && this.listener(message));
        this.host
          .start(build, relay)
          .then((guest) => send((started = guest)))
          .catch(reject);
      });
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener("abort", abort);
      this.listener = () => this.close();
    }
  }

  close(): void {
    this.current?.guest.stop();
    this.current = undefined;
    this.listener = () => {};
  }
}
