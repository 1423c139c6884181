const MOST_HELD_MS = 50;
const WAITING_SHARE = 0.25;

/**
 * Results on their way, given in order. It lets more be on their way only while its reader spends
 * much of the time waiting, so a slow reader takes few workers and little memory.
 */
export class ReadAhead<Result> {
  private readonly pending: { result: Promise<Result>; isReady?: true }[] = [];
  private readonly started = performance.now();
  private gave = this.started;
  private waitedMs = 0;
  private ahead = 1;

  constructor(private readonly mostAhead: number) {}

  push(result: Promise<Result>): void {
    const entry: (typeof this.pending)[0] = { result };
    // A failure is thrown when its turn comes.
    result.then(() => (entry.isReady = true)).catch(() => {});
    this.pending.push(entry);
  }

  /** Those to take now. It is kept full, unless more are slow to come, or none will. */
  async *due(isOver: boolean = false): AsyncGenerator<Result, void, void> {
    const { pending } = this;
    const isSlow = performance.now() > this.gave + MOST_HELD_MS;
    while (pending.length > (isOver ? 0 : this.ahead) || (isSlow && pending[0]?.isReady)) {
      const { result, isReady } = pending.shift()!;
      const asked = performance.now();
      const found = await result;
      this.waitedMs += performance.now() - asked;
      const isWaiting = !isReady && this.waitedMs > WAITING_SHARE * (asked - this.started);
      if (isWaiting && this.ahead < this.mostAhead) this.ahead++;
      yield found;
      this.gave = performance.now();
    }
  }
}
