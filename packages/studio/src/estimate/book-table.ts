import { type TableOptions, type TableRow, tableRows } from "@queenside/core/estimating";
import { LatestTask, Store, messageOf } from "../store/index.js";

export interface BookTableState {
  readonly status: "idle" | "running" | "done" | "cancelled" | "failed";
  readonly rows: readonly TableRow[];
  readonly error: string | undefined;
}

/** The book's Table 10-2, computed afresh, a row at a time. */
export class BookTable extends Store<BookTableState> {
  private readonly task = new LatestTask();

  constructor() {
    super({ status: "idle", rows: [], error: undefined });
  }

  /** Starts afresh. Resolves when the run has ended in any way. */
  start(options: Omit<TableOptions, "signal"> = {}): Promise<void> {
    this.update({ status: "running", rows: [], error: undefined });
    return this.task.start(
      async (signal) => {
        for await (const row of tableRows({ ...options, signal })) {
          signal.throwIfAborted();
          this.update({ rows: [...this.snapshot().rows, row] });
        }
        this.update({ status: "done" });
      },
      (error) => this.update({ status: "failed", error: messageOf(error) }),
    );
  }

  cancel(): void {
    this.task.cancel();
    if (this.snapshot().status === "running") this.update({ status: "cancelled" });
  }
}
