import { basename, dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { CheckpointError, type FileOptions, fileFailure, requireOrdinaryFile } from "./file.js";
import * as fs from "node:fs";

const syncData = promisify(fs.fdatasync);
const RENEW_MS = 1000;
const RETRY_MS = 250;
/** A lock that has not been renewed for this long is taken over. */
const STALE_MS = 4000;
const RESUME_ADVICE = "What it holds is safe. Mend that, and run the same command to resume.";

/**
 * A locked file that grows by lines. Each line goes to the system at once, so that killing the
 * process loses none, and to the disk within a second or so, off the caller's thread.
 *
 * The lock goes by age alone, so it can be taken from a holder that is only suspended. Each change
 * therefore checks first that the file is as long as this process left it.
 */
export class Appender {
  private readonly timer: NodeJS.Timeout;
  private readonly failure = new AbortController();
  private length: number;
  private unsynced = false;
  private syncing: Promise<void> | undefined;

  /** Aborted when the file can no longer be trusted to keep work. */
  readonly failed: AbortSignal = this.failure.signal;

  /** Creates the file if need be, and otherwise leaves it as it is. */
  static async open(path: string, options: FileOptions): Promise<Appender> {
    let descriptor: number | undefined;
    try {
      requireOrdinaryFile(path);
      descriptor = fs.openSync(path, "a");
      const realPath = fs.realpathSync(path);
      const unlock = await lockFile(path, realPath, options);
      syncFolder(dirname(realPath));
      return new Appender(path, descriptor, unlock);
    } catch (error) {
      if (descriptor !== undefined) fs.closeSync(descriptor);
      throw fileFailure(error, `open ${path}`);
    }
  }

  private constructor(
    private readonly path: string,
    private readonly descriptor: number,
    private readonly unlock: () => Promise<void>,
  ) {
    this.length = fs.fstatSync(descriptor).size;
    process.on("SIGXFSZ", ignore);
    this.timer = setInterval(() => this.tend(), RENEW_MS).unref();
  }

  append(text: string): void {
    this.change(Buffer.byteLength(text), () => fs.appendFileSync(this.descriptor, text));
  }

  dropLast(bytes: number): void {
    // By path, because Windows does not shorten a file that is open for appending.
    this.change(-bytes, () => fs.truncateSync(this.path, this.length - bytes));
  }

  /** Rejects if anything that was appended may not have reached the disk. */
  async close(): Promise<void> {
    clearInterval(this.timer);
    await this.syncing;
    await this.sync();
    // A lock that cannot be removed only goes stale.
    await this.unlock().catch(ignore);
    process.off("SIGXFSZ", ignore);
    fs.closeSync(this.descriptor);
    this.failed.throwIfAborted();
  }

  private change(growth: number, action: () => void): void {
    this.failed.throwIfAborted();
    try {
      this.requireUntouched();
      action();
      this.length += growth;
      this.unsynced = true;
    } catch (error) {
      this.fail(error);
      throw this.failed.reason;
    }
  }

  private requireUntouched(): void {
    const { nlink, size } = fs.fstatSync(this.descriptor);
    if (nlink === 0) {
      const message = `${this.path} was deleted or replaced, so work could not be saved.`;
      throw new CheckpointError("file", message);
    }
    if (size !== this.length) {
      const message = `Another process has written to ${this.path}, so this one has stopped. ${RESUME_ADVICE}`;
      throw new CheckpointError("busy", message);
    }
  }

  private tend(): void {
    try {
      this.requireUntouched();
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

/** As a listener, it keeps the lock library from making a file's size limit fatal. */
function ignore(): void {}

async function lockFile(
  path: string,
  realPath: string,
  { signal, onNote }: FileOptions,
): Promise<() => Promise<void>> {
  // Loading it listens to signals, which only a count with a file should do.
  const { default: lockfile } = await import("proper-lockfile");
  const lockfilePath = join(dirname(realPath), `.${basename(realPath)}.in-use`);
  const options = { lockfilePath, stale: STALE_MS, update: RENEW_MS, onCompromised: ignore };
  for (let waited = 0; waited <= STALE_MS + 2 * RENEW_MS; waited += RETRY_MS) {
    try {
      return await lockfile.lock(realPath, options);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ELOCKED") throw error;
    }
    if (waited === 0) onNote?.(`Waiting to see whether another process still uses ${path}.`);
    await sleep(RETRY_MS);
    signal?.throwIfAborted();
  }
  const message = `${path} is in use by another process. Stop that, or choose another file.`;
  throw new CheckpointError("busy", message);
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
