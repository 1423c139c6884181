/** Background work of which only the newest matters: starting a task aborts the one before. */
export class LatestTask {
  private controller: AbortController | undefined;

  /** `onError` hears of every failure but the abort. The promise never rejects. */
  async start(
    work: (signal: AbortSignal) => Promise<void>,
    onError: (error: unknown) => void,
  ): Promise<void> {
    this.cancel();
    const { signal } = (this.controller = new AbortController());
    try {
      await work(signal);
    } catch (error) {
      if (!signal.aborted) onError(error);
    }
  }

  cancel(): void {
    this.controller?.abort();
    this.controller = undefined;
  }
}

/** Waits while keys and drawing have their turn, and rejects if the task was aborted meanwhile. */
export async function pause(signal: AbortSignal, ms: number = 0): Promise<void> {
  signal.throwIfAborted();
  await new Promise<void>((resolve) => {
    const wake = (): void => {
      clearTimeout(timer);
      signal.removeEventListener("abort", wake);
      resolve();
    };
    const timer = setTimeout(wake, ms);
    signal.addEventListener("abort", wake);
  });
  signal.throwIfAborted();
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
