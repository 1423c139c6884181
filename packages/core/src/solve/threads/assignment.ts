import type { NumberedTask, TaskList } from "./task-list.js";
import type { Orders, TurnReport } from "./turn.js";

/** The tasks that one thread has been sent, and has not yet been heard to finish. */
export class Assignment {
  private readonly tasks: TaskList;
  private readonly held = new Map<number, NumberedTask>();

  constructor(tasks: TaskList) {
    this.tasks = tasks;
  }

  get hasSubtree(): boolean {
    return [...this.held.values()].some(({ kind }) => kind === "subtree");
  }

  /**
   * Drops what is no longer wanted, and fills up to so many attempts and subtrees. Gives
   * `undefined` if that leaves nothing to do.
   */
  update(most: { attempts: number; subtrees: 0 | 1 }): Orders | undefined {
    const { tasks, held } = this;
    for (const task of held.values()) if (!tasks.isWanted(task)) held.delete(task.id);
    const keep = [...held.keys()];
    const subtrees = Number(this.hasSubtree);
    const add = [
      ...tasks.take("attempts", most.attempts - (held.size - subtrees)),
      ...tasks.take("subtrees", most.subtrees - subtrees),
    ];
    for (const task of add) held.set(task.id, task);
    return held.size > 0 ? { keep, add } : undefined;
  }

  finish(outcomes: TurnReport["outcomes"]): void {
    for (const { id, outcome } of outcomes) {
      const task = this.held.get(id);
      if (task) this.tasks.finish(task, outcome);
      this.held.delete(id);
    }
  }
}
