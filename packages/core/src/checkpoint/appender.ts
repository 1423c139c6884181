import * as fs from "node:fs";
import { dirname } from "node:path";
import { promisify } from "node:util";
import { CheckpointError, fileFailure } from "./failure.js";
import { requireOrdinaryFile } from "./source.js";
import { type Lock, RENEW_MS, lockFile } from "./lock.js";

const syncData = promisify(fs.fdatasync);
const RESUME_ADVICE = "What it holds is safe. Mend that, and run the same command to resume.";

export interface AppenderOptions {
  /** Aborting it stops the work, and the promise rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
  /** Called with a sentence for people, such as how much of the work a file held. */
  onNote?: ((message: string) => void) | undefined;
}

/**
 * A locked file that grows by lines. Each line goes to the system at once, so that killing the
 * process loses none, and to the disk within a second or so, off the caller's thread.
 */
export class Appender {
  private readonly path: string;
  private readonly descriptor: number;
  private readonly lock: Lock;
  private readonly timer: NodeJS.Timeout;
  private readonly failure = new AbortController();
  private unsynced = false;
  private syncing: Promise<void> | undefined;

  /** Aborted when the file can no longer be trusted to keep work. */
  readonly failed: AbortSignal = this.failure.signal;

  /** Creates the file if need be, and otherwise leaves it as it is. */
  static async open(path: string, { signal, onNote }: AppenderOptions): Promise<Appender> {
    let descriptor: number | undefined;
    try {
      requireOrdinaryFile(path);
      descriptor = fs.openSync(path, "a");
      const realPath = fs.realpathSync(path);
      let waiting = false;
      const lock = await lockFile(realPath, {
        signal,
        onWait: ({ host }) => {
          if (!waiting) onNote?.(`Waiting to see whether a process on ${host} still uses ${path}.`);
          waiting = true;
        },
      });
      if ("heldBy" in lock) {
        const { pid, host } = lock.heldBy;
        throw new CheckpointError(
          "busy",
          `${path} is in use by process ${pid} on ${host}. Stop that, or choose another file.`,
        );
      }
      syncFolder(dirname(realPath));
      return new Appender(path, descriptor, lock);
    } catch (error) {
      if (descriptor !== undefined) fs.closeSync(descriptor);
      throw fileFailure(error, `open ${path}`);
    }
  }

  private constructor(path: string, descriptor: number, lock: Lock) {
    this.path = path;
    this.descriptor = descriptor;
    this.lock = lock;
    this.timer = setInterval(() => this.tend(), RENEW_MS).unref();
  }

  append(text: string): void {
    this.change(() => fs.appendFileSync(this.descriptor, text));
  }

  dropLast(bytes: number): void {
    // By path, because Windows does not shorten a file that is open for appending.
    this.change(() => fs.truncateSync(this.path, fs.fstatSync(this.descriptor).size - bytes));
  }

  /** Rejects if anything that was appended may not have reached the disk. */
  async close(): Promise<void> {
    clearInterval(this.timer);
    await this.syncing;
    await this.sync();
    this.lock.release();
    fs.closeSync(this.descriptor);
    this.failed.throwIfAborted();
  }

  private change(action: () => void): void {
    this.failed.throwIfAborted();
    try {
      action();
      this.unsynced = true;
    } catch (error) {
      this.fail(error);
      throw this.failed.reason;
    }
  }

  private tend(): void {
    try {
      const { path } = this;
      if (fs.fstatSync(this.descriptor).nlink === 0) {
        throw new CheckpointError(
          "file",
          `${path} was deleted or replaced, so work could not be saved.`,
        );
      }
      if (!this.lock.renew()) {
        throw new CheckpointError(
          "busy",
          `The lock on ${path} was taken away. Run again to resume.`,
        );
      }
    } catch (error) {
      this.fail(error);
    }
    this.syncing ??= this.sync().finally(() => (this.syncing = undefined));
  }

  private async sync(): Promise<void> {
    if (!this.unsynced) return;
    this.unsynced = false;
    await syncData(this.descriptor).catch((error: unknown) => this.fail(error));
  }

  private fail(error: unknown): void {
    this.failure.abort(fileFailure(error, `write to ${this.path}`, RESUME_ADVICE));
  }
}

/** Makes a new file's name outlast a power cut. */
function syncFolder(folder: string): void {
  try {
    const descriptor = fs.openSync(folder, "r");
    fs.fsync(descriptor, () => fs.close(descriptor, () => {}));
  } catch {
    // Windows cannot open a folder, and has no need to.
  }
}
