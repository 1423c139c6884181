import type { BoardInput } from "@queenside/core";
import {
  STRATEGY_NAMES,
  type SearchCost,
  Stepper,
  type StrategyName,
  countCost,
  estimateCost,
  estimateNodes,
} from "@queenside/core/search";
import { LatestTask, Store, messageOf, pause } from "../store/index.js";
import { type Search, strategyCursor } from "./search.js";

/** Where a race ends. */
export type FinishLine = "end" | "first-solution";

/** What it takes a strategy to reach the board's finish line. */
type Way = Pick<SearchCost, "steps" | "checks">;

/** The steps that a slider spans. */
export interface Reach {
  readonly last: number;
  /** `start` is the first part of a run whose end is too far, or not yet measured. */
  readonly to: FinishLine | "start";
  /** About how many the whole run has, where the slider spans only its start. */
  readonly inAll?: number;
}

export interface CostsState {
  /** A whole search by each strategy, as far as they have been measured. */
  readonly whole: Partial<Record<StrategyName, SearchCost>>;
  /** For the strategies that are being shown, unless the way is too long to measure. */
  readonly toFinish: Partial<Record<StrategyName, Way & { to: FinishLine }>>;
  readonly error?: string;
}

const PATHS = 500;
const PATHS_FOR_A_FINISH_LINE = 100;
/** A tree of this size takes seconds at full speed. */
const MOST_RACED_NODES = 2_000_000;
const LEAST_REACH = 1000;
const MOST_WALKED = 250_000;
/** An estimate that chose a walk may have been this many times too low. */
const WALK_MARGIN = 4;
const MOST_STEPS_TO_A_SOLUTION = 30_000_000;
const STEPS_BETWEEN_PAUSES = 4096;
const SLICE_MS = 8;

/** Measures every strategy on one board, in the background. */
export class StrategyCosts extends Store<CostsState> {
  private readonly board: BoardInput;
  private readonly task = new LatestTask();

  constructor(board: BoardInput) {
    super({ whole: {}, toFinish: {} });
    this.board = board;
  }

  /** Measures what is missing. `shown` is the strategy on the screen, and its rival if it has one. */
  async start(shown: readonly StrategyName[] = []): Promise<void> {
    await this.task.start(
      async (signal) => {
        for (const name of shown) await this.addWhole(name, signal);
        const to = finishLineOf(this.board);
        // Only a race has a use for the way to a first solution.
        for (const name of to === "end" || shown.length > 1 ? shown : []) {
          const { whole, toFinish } = this.snapshot();
          if (toFinish[name]) continue;
          const way =
            whole[name]!.exact && to === "end" ? whole[name] : await this.walk(name, to, signal);
          this.update({ toFinish: { ...toFinish, [name]: way && { ...way, to } } });
        }
        for (const name of STRATEGY_NAMES) await this.addWhole(name, signal);
      },
      (error) => this.update({ error: messageOf(error) }),
    );
  }

  stop(): void {
    this.task.cancel();
  }

  private async addWhole(name: StrategyName, signal: AbortSignal): Promise<void> {
    const { whole } = this.snapshot();
    if (whole[name]) return;
    this.update({ whole: { ...whole, [name]: await measureCost(this.board, name, signal) } });
  }

  private walk(name: StrategyName, to: FinishLine, signal: AbortSignal): Promise<Way | undefined> {
    const cursor = strategyCursor(this.board, name);
    const mostNodes = WALK_MARGIN * MOST_RACED_NODES;
    const task = to === "end" ? countCost(cursor, mostNodes) : stepToSolution(new Stepper(cursor));
    return inSlices(task, signal);
  }
}

/** The end of the search, if the largest of the strategies' trees can be walked in seconds. */
export function finishLineOf(board: BoardInput): FinishLine {
  const nodes = estimateNodes(strategyCursor(board, "scan"), PATHS_FOR_A_FINISH_LINE);
  return nodes <= MOST_RACED_NODES ? "end" : "first-solution";
}

/** As far as the run's end or a race's finish, if that is known exactly; else to a power of ten. */
export function reachOf(step: number, search: Search, costs: CostsState, isRace: boolean): Reach {
  if (!search.strategy) return { last: search.lastStep!, to: "end" };
  const [whole, way] = [costs.whole[search.strategy], costs.toFinish[search.strategy]];
  if (whole?.exact) return { last: whole.steps, to: "end" };
  if (way && (way.to === "end" || (isRace && step <= way.steps)))
    return { last: way.steps, to: way.to };
  const last = Math.max(LEAST_REACH, 10 ** String(step).length);
  return { last, to: "start", inAll: whole?.steps };
}

/**
 * The work of one strategy on one board. It yields to the screen often, and an abort rejects.
 * Without `mayWalk` the figures are always estimated, which takes a few milliseconds.
 */
export async function measureCost(
  board: BoardInput,
  strategy: StrategyName,
  signal: AbortSignal = new AbortController().signal,
  mayWalk: boolean = true,
): Promise<SearchCost> {
  const cursor = strategyCursor(board, strategy);
  const estimated = await inSlices(estimateCost(cursor, PATHS), signal);
  if (!mayWalk || estimated.nodes > MOST_WALKED) return estimated;
  return (await inSlices(countCost(cursor, WALK_MARGIN * MOST_WALKED), signal)) ?? estimated;
}

function* stepToSolution(stepper: Stepper): Generator<void, Way | undefined> {
  while (stepper.counters.solutions === 0 && stepper.forward()) {
    if (stepper.number > MOST_STEPS_TO_A_SOLUTION) return undefined;
    if (stepper.number % STEPS_BETWEEN_PAUSES === 0) yield;
  }
  return { steps: stepper.number, checks: stepper.counters.checks };
}

async function inSlices<Result>(
  task: Generator<void, Result>,
  signal: AbortSignal,
): Promise<Result> {
  for (;;) {
    await pause(signal);
    const deadline = performance.now() + SLICE_MS;
    do {
      const next = task.next();
      if (next.done) return next.value;
    } while (performance.now() < deadline);
  }
}
