import type { Attempt } from "../attempts.js";
import type { SearchOutcome } from "../open-search.js";
import type { Subtree } from "./shared-search.js";

export type Task = Attempt | { kind: "subtree"; queens: Subtree };
/** Tasks are numbered in the order in which they were added. */
export type NumberedTask = Task & { id: number };

/** A team's tasks, and what they have shown. Of the attempts that succeed, the earliest counts. */
export class TaskList {
  /** That of the earliest attempt to have found one so far. */
  solution: Int32Array | undefined;
  /** Whether any task has met a solution, which makes the subtrees pointless. */
  isSolvable = false;
  /** Whether a restart has searched the whole board in vain. */
  isRefuted = false;
  /** Those that no thread has taken yet. */
  readonly waiting = { attempts: new Set<NumberedTask>(), subtrees: new Set<NumberedTask>() };
  /** The unfinished attempts that could still outrank `solution`. */
  private readonly attempts = new Set<NumberedTask>();
  private readonly subtrees = new Set<NumberedTask>();
  private added = 0;

  get hasSolution(): boolean {
    return this.solution !== undefined;
  }

  get earlierAttemptsRemain(): boolean {
    return this.attempts.size > 0;
  }

  /** Whether every subtree given away has been searched, and held no solution. */
  get subtreesAreEmpty(): boolean {
    return this.subtrees.size === 0 && !this.isSolvable;
  }

  add(task: Task): void {
    if (task.kind === "subtree" ? this.isSolvable : this.hasSolution) return;
    const numbered = { ...task, id: this.added++ };
    const kind = task.kind === "subtree" ? "subtrees" : "attempts";
    this[kind].add(numbered);
    this.waiting[kind].add(numbered);
  }

  /** The earliest waiting tasks of a kind, up to so many. */
  take(kind: "attempts" | "subtrees", most: number): NumberedTask[] {
    const taken: NumberedTask[] = [];
    for (const task of this.waiting[kind]) {
      if (taken.length >= most) break;
      this.waiting[kind].delete(task);
      taken.push(task);
    }
    return taken;
  }

  isWanted(task: NumberedTask): boolean {
    return this.attempts.has(task) || this.subtrees.has(task);
  }

  finish(task: NumberedTask, outcome: SearchOutcome): void {
    if (!this.isWanted(task)) return;
    this.drop(task);
    if (outcome === "exhausted" && task.kind === "restart") this.isRefuted = true;
    if (!(outcome instanceof Int32Array)) return;
    this.isSolvable = true;
    for (const subtree of this.subtrees) this.drop(subtree);
    if (task.kind === "subtree") return;
    this.solution = outcome;
    for (const attempt of this.attempts) if (attempt.id > task.id) this.drop(attempt);
  }

  private drop(task: NumberedTask): void {
    for (const tasks of [this.attempts, this.subtrees, ...Object.values(this.waiting)]) {
      tasks.delete(task);
    }
  }
}
