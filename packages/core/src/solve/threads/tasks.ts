import type { Attempt } from "../attempts.js";
import type { SearchOutcome } from "../completion-search.js";
import type { Subtree } from "./shared-search.js";

export type Task = Attempt | { kind: "subtree"; queens: Subtree };
/** Tasks are numbered in the order in which they were added. */
export type NumberedTask = Task & { id: number };

/** A thread's tasks from now on: those of its old ones with these ids, and some new ones. */
export interface Orders {
  keep: readonly number[];
  add: readonly NumberedTask[];
}

/** How a task ended. An attempt's solution is for the whole board. */
export interface TaskOutcome {
  id: number;
  outcome: SearchOutcome;
}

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

/** The tasks that one thread has been sent, and has not yet been heard to finish. */
export class Assignment {
  private readonly held = new Map<number, NumberedTask>();

  constructor(private readonly tasks: TaskList) {}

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

  finish(outcomes: readonly TaskOutcome[]): void {
    for (const { id, outcome } of outcomes) {
      const task = this.held.get(id);
      if (task) this.tasks.finish(task, outcome);
      this.held.delete(id);
    }
  }
}
