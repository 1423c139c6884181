import type { BoardLike, Square } from "@queenside/core";
import { Store } from "../store/index.js";
import { type Frame, frameOf } from "./frame.js";
import { type Goal, keepPace, pursue, toNode, toSolution, toStep } from "./goals.js";
import { type OutlineNode, type OutlineOptions, outlineOf } from "./outline.js";
import { Run } from "./run.js";
import type { StrategyName } from "./strategies.js";

/** Steps a second. The last is as fast as the machine goes. */
export const SPEEDS: readonly number[] = [1, 2, 4, 8, 16, 60, 250, 1000, 10_000, 100_000, Infinity];

const SLICE_MS = 12;
const STEPS_BETWEEN_CLOCK_READS = 256;

export interface PlayerOptions {
  /** Steps a second. The default is 4. */
  speed?: number;
  /** The shortest time between two states while playing or seeking. The default is 33. */
  frameMs?: number;
  /** A second strategy to race, which is allowed as many checks as the first has made. */
  rival?: StrategyName;
}

export interface PlayerState {
  readonly frame: Frame;
  readonly rivalFrame: Frame | undefined;
  /** `seeking` is the way to a far step or solution. Any other command ends it. */
  readonly activity: "paused" | "playing" | "seeking";
  readonly speed: number;
}

/** Plays a run. It works in slices of a few milliseconds, and holds no timer while paused. */
export class Player extends Store<PlayerState> {
  private readonly run: Run;
  private readonly rival: Run | undefined;
  private readonly frameMs: number;
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** Throws a QueensideError for a bad board, or one above MOST_WATCHED. */
  constructor(board: BoardLike, strategy: StrategyName, options: PlayerOptions = {}) {
    const run = new Run(board, strategy);
    const rival = options.rival && new Run(board, options.rival);
    super({ ...framesOf(run, rival), activity: "paused", speed: options.speed ?? 4 });
    this.run = run;
    this.rival = rival;
    this.frameMs = options.frameMs ?? 33;
  }

  /** Plays on, or from the start if the run is over. */
  play(): void {
    if (this.run.kind === "done") this.restart();
    const { speed } = this.snapshot();
    const steps = Math.max(1, Math.round((speed * this.frameMs) / 1000));
    const period = speed === Infinity ? this.frameMs : (1000 * steps) / speed;
    const tick = (): void => {
      const started = performance.now();
      this.slice(toStep(this.run.step + steps));
      if (this.run.kind === "done") return this.pause();
      this.schedule(tick, period - (performance.now() - started));
      this.publish("playing");
    };
    tick();
  }

  /** Also ends a seek. Call it when the screen goes away. */
  pause(): void {
    clearTimeout(this.timer);
    this.publish("paused");
  }

  toggle(): void {
    if (this.snapshot().activity === "paused") this.play();
    else this.pause();
  }

  setSpeed(speed: number): void {
    this.update({ speed });
    if (this.snapshot().activity === "playing") this.play();
  }

  /** Moves along SPEEDS, up for 1 and down for -1. */
  changeSpeed(direction: 1 | -1): void {
    const { speed } = this.snapshot();
    this.setSpeed(SPEEDS[SPEEDS.indexOf(speed) + direction] ?? speed);
  }

  /** Steps forward, or back if `steps` is negative. */
  stepBy(steps: number): void {
    this.seek(this.run.step + steps);
  }

  /** Goes to a step, or to the end if the run is shorter. */
  seek(step: number): void {
    if (step < this.run.step / 2) this.restart();
    this.head(toStep(step));
  }

  /** Goes to the next solution, or for -1 the previous one; failing that, to the run's end. */
  seekSolution(direction: 1 | -1 = 1): void {
    this.head(toSolution(this.run.step, direction));
  }

  /** Goes to a node of the tree, given as the queens that lead to it. */
  seekNode(path: readonly Square[]): void {
    this.head(toNode(path));
  }

  /** The tree as it stands now, of the run or of its rival. */
  outline(options: OutlineOptions, ofRival: boolean = false): OutlineNode {
    return outlineOf((ofRival && this.rival) || this.run, options);
  }

  private restart(): void {
    this.run.restart();
    this.rival?.restart();
  }

  private head(goal: Goal): void {
    let shown = -Infinity;
    const tick = (): void => {
      if (this.slice(goal)) return this.pause();
      this.schedule(tick, 0);
      if (performance.now() - shown < this.frameMs) return;
      shown = performance.now();
      this.publish("seeking");
    };
    tick();
  }

  private slice(goal: Goal): boolean {
    const deadline = performance.now() + SLICE_MS;
    for (;;) {
      const arrived = pursue(this.run, goal, STEPS_BETWEEN_CLOCK_READS);
      if (this.rival) keepPace(this.rival, this.run);
      if (arrived || performance.now() >= deadline) return arrived;
    }
  }

  private schedule(tick: () => void, ms: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(tick, Math.max(0, ms));
  }

  private publish(activity: PlayerState["activity"]): void {
    this.update({ ...framesOf(this.run, this.rival), activity });
  }
}

function framesOf(run: Run, rival: Run | undefined): Pick<PlayerState, "frame" | "rivalFrame"> {
  return { frame: frameOf(run), rivalFrame: rival && frameOf(rival) };
}
