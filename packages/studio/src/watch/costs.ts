import type { BoardInput } from "@queenside/core";
import {
  STRATEGY_NAMES,
  type SearchCost,
  Stepper,
  type StrategyName,
  countCost,
  estimateCost,
} from "@queenside/core/search";
import { LatestTask, Store, messageOf, pause } from "../store/index.js";
import { type FinishLine, MOST_RACED_NODES, finishLineOf } from "./finish-line.js";
import { strategyCursor } from "./search.js";

/** What it takes a strategy to reach the board's finish line. */
export interface Distance {
  readonly to: FinishLine;
  readonly steps: number;
  readonly checks: number;
  /** False if measuring gave up, so that both figures are lower bounds. */
  readonly exact: boolean;
}

export interface CostsState {
  /** A whole search by each strategy, as far as they have been measured. */
  readonly whole: Partial<Record<StrategyName, SearchCost>>;
  /** For the strategies that are being shown. */
  readonly toFinish: Partial<Record<StrategyName, Distance>>;
  readonly error?: string;
}

const PATHS = 500;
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
        const line = finishLineOf(this.board);
        for (const name of shown) await this.addWhole(name, signal);
        // Only a race has a use for the way to a first solution.
        if (line === "end" || shown.length > 1) {
          for (const name of shown) await this.addDistance(name, line, signal);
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

  private async addDistance(
    name: StrategyName,
    line: FinishLine,
    signal: AbortSignal,
  ): Promise<void> {
    const { toFinish } = this.snapshot();
    if (toFinish[name]) return;
    this.update({ toFinish: { ...toFinish, [name]: await this.measure(name, line, signal) } });
  }

  private async measure(
    name: StrategyName,
    line: FinishLine,
    signal: AbortSignal,
  ): Promise<Distance | undefined> {
    const cursor = strategyCursor(this.board, name);
    if (line === "first-solution") return inSlices(stepToSolution(new Stepper(cursor)), signal);
    const whole = this.snapshot().whole[name]!;
    const mostNodes = WALK_MARGIN * MOST_RACED_NODES;
    const cost = whole.exact ? whole : await inSlices(countCost(cursor, mostNodes), signal);
    return cost && { ...cost, to: line };
  }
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

function* stepToSolution(stepper: Stepper): Generator<void, Distance> {
  const { counters } = stepper;
  while (
    counters.solutions === 0 &&
    stepper.number < MOST_STEPS_TO_A_SOLUTION &&
    stepper.forward()
  ) {
    if (stepper.number % STEPS_BETWEEN_PAUSES === 0) yield;
  }
  const exact = counters.solutions > 0 || stepper.isAtEnd;
  return { to: "first-solution", steps: stepper.number, checks: counters.checks, exact };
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
