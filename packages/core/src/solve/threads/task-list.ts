import type { SearchOutcome } from "../open-search.js";
import type { Task } from "./job.js";

/** A team's tasks, and what they have shown. Of the attempts that succeed, the earliest counts. */
export class TaskList {
  /** That of the earliest attempt to have found one so far. */
  solution: Int32Array | undefined;
  /** Whether any task has met a solution, which makes the subtrees pointless. */
  isSolvable = false;
  /** Whether a restart has searched the whole board in vain. */
  isRefuted = false;
  /** The unfinished attempts that could still outrank `solution`, each with its place in order. */
  private readonly attempts = new Map<Task, number>();
  private readonly subtrees = new Set<Task>();
  private readonly waiting = new Set<Task>();
  private added = 0;

  get hasSolution(): boolean {
    return this.solution !== undefined;
  }

  get earlierAttemptsRemain(): boolean {
    return this.attempts.size > 0;
  }

  get attemptsWaiting(): number {
    return [...this.waiting].filter(({ kind }) => kind !== "subtree").length;
  }

  /** Whether every subtree given away has been searched, and held no solution. */
  get subtreesAreEmpty(): boolean {
    return this.subtrees.size === 0 && !this.isSolvable;
  }

  add(task: Task): void {
    if (task.kind === "subtree" ? this.isSolvable : this.hasSolution) return;
    if (task.kind === "subtree") this.subtrees.add(task);
    else this.attempts.set(task, this.added++);
    this.waiting.add(task);
  }

  /** The next subtree, or up to `most` attempts, since those can be very short. */
  take(most: number): Task[] {
    const batch: Task[] = [];
    for (const task of this.waiting) {
      if (task.kind === "subtree" && batch.length > 0) break;
      this.waiting.delete(task);
      if (batch.push(task) === most || task.kind === "subtree") break;
    }
    return batch;
  }

  isWanted(task: Task): boolean {
    return this.attempts.has(task) || this.subtrees.has(task);
  }

  finish(task: Task, outcome: SearchOutcome): void {
    const place = this.attempts.get(task);
    this.drop(task);
    if (outcome === "exhausted" && task.kind === "restart") this.isRefuted = true;
    if (!(outcome instanceof Int32Array)) return;
    this.isSolvable = true;
    for (const subtree of this.subtrees) this.drop(subtree);
    if (place === undefined) return;
    this.solution = outcome;
    for (const [attempt, other] of this.attempts) if (other > place) this.drop(attempt);
  }

  private drop(task: Task): void {
    for (const tasks of [this.attempts, this.subtrees, this.waiting]) tasks.delete(task);
  }
}
