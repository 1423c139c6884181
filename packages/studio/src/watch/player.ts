import { Store } from "../store/index.js";
import { formatRough, withCommas } from "../wording/quantities.js";
import { type FinishLine, finishLineOf } from "./costs.js";
import { type Frame, frameOf } from "./frame.js";
import { type Goal, pursue, stepsAhead, toNode, toSolution, toStep } from "./goals.js";
import { type OutlineNode, type OutlineOptions, outlineOf } from "./outline.js";
import { keepPace } from "./race.js";
import { Run } from "./run.js";
import type { Search } from "./search.js";
import type { Route } from "./subtree-sizes.js";

/** Steps a second. The last is as fast as the machine goes. */
export const SPEEDS: readonly number[] = [1, 2, 4, 8, 16, 60, 250, 1000, 10_000, 100_000, Infinity];
export const USUAL_SPEED = 4;

const SLICE_MS = 12;
/** A seek leaves most of its time to the search, and little to drawing it. */
const SEEKING_FRAME_MS = 150;
const STEPS_BETWEEN_CLOCK_READS = 256;
/** A node that is further ahead than this would keep someone waiting for over ten seconds. */
const FURTHEST_NODE = 50_000_000;

export interface PlayerOptions {
  /** Steps a second. */
  speed?: number;
  /** The shortest time between two states while playing. The default is 33. */
  frameMs?: number;
  /** A second search to race, which is allowed as many checks as the first has made. */
  rival?: Search;
}

export interface PlayerState {
  readonly frame: Frame;
  readonly rivalFrame: Frame | undefined;
  /** `seeking` is the way to a far step or solution. Any other command ends it. */
  readonly activity: "paused" | "playing" | "seeking";
  readonly speed: number;
  /** What to say: the frame's sentence, how a seek is going, or why one was refused. */
  readonly sentence: string;
  /** The step that a link should hold: the one being sought, or else the frame's. */
  readonly linkedStep: number;
}

/** Plays a search. It works in slices of a few milliseconds, and holds no timer while paused. */
export class Player extends Store<PlayerState> {
  readonly search: Search;
  /** Only a race has these. */
  readonly rival: Search | undefined;
  readonly finishLine: FinishLine | undefined;
  private readonly run: Run;
  private readonly rivalRun: Run | undefined;
  private readonly frameMs: number;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(search: Search, options: PlayerOptions = {}) {
    const run = new Run(search);
    const rival = options.rival && new Run(options.rival);
    super({ ...stateOf(run, rival, "paused"), speed: options.speed ?? USUAL_SPEED });
    this.search = search;
    this.run = run;
    this.rival = options.rival;
    this.rivalRun = rival;
    this.finishLine = rival && finishLineOf(run.cursor.placement.board);
    this.frameMs = options.frameMs ?? 33;
  }

  /** Plays on, or from the start if the run is over. A race also stops at its finish line. */
  play(): void {
    const { run } = this;
    if (run.isAtEnd) this.restart();
    const { speed } = this.snapshot();
    const steps = Math.max(1, Math.round((speed * this.frameMs) / 1000));
    const period = speed === Infinity ? this.frameMs : (1000 * steps) / speed;
    const stopsAtFinish = !this.isPastFirstSolution();
    const hasFinished = (): boolean => stopsAtFinish && this.isPastFirstSolution();
    const tick = (): void => {
      const started = performance.now();
      const until = run.number + steps;
      this.slice(() => (run.number < until && !hasFinished() ? 1 : 0));
      if (run.isAtEnd || hasFinished()) return this.pause();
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
    this.seek(this.run.number + steps);
  }

  /** Goes to a step, or to the end if the run is shorter. */
  seek(step: number): void {
    if (step < this.run.number / 2) this.restart();
    this.head(toStep(step), Number.isFinite(step) ? step : undefined);
  }

  /** Goes to the next solution, or for -1 the previous one; failing that, to the run's end. */
  seekSolution(direction: 1 | -1 = 1): void {
    this.head(toSolution(this.run.number, direction));
  }

  /** Goes to a race's finish line, or to the end of any other run. */
  finish(): void {
    this.head(() => (this.isPastFirstSolution() ? 0 : 1));
  }

  /** Goes to a node of the tree, or says that it is too far. */
  seekNode(route: Route): void {
    const steps = stepsAhead(this.run, route);
    if (steps <= FURTHEST_NODE) return this.head(toNode(route));
    this.pause();
    const about = formatRough(steps, 1);
    this.update({ sentence: `That node is about ${about} steps ahead, which is too far to go.` });
  }

  /** The tree as it stands now, of the run or of its rival. */
  outline(options: OutlineOptions, ofRival: boolean = false): OutlineNode {
    return outlineOf((ofRival && this.rivalRun) || this.run, options);
  }

  /** Only in a race to the first solution. */
  private isPastFirstSolution(): boolean {
    return this.finishLine === "first-solution" && this.run.counters.solutions > 0;
  }

  private restart(): void {
    this.run.restart();
    this.rivalRun?.restart();
  }

  private head(goal: Goal, step?: number): void {
    let shown = -Infinity;
    const tick = (): void => {
      if (this.slice(goal)) return this.pause();
      this.schedule(tick, 0);
      if (performance.now() - shown < SEEKING_FRAME_MS) return;
      shown = performance.now();
      this.publish("seeking", step);
    };
    tick();
  }

  private slice(goal: Goal): boolean {
    const deadline = performance.now() + SLICE_MS;
    for (;;) {
      const arrived = pursue(this.run, goal, STEPS_BETWEEN_CLOCK_READS);
      if (this.rivalRun) keepPace(this.rivalRun, this.run, this.finishLine!);
      if (arrived || performance.now() >= deadline) return arrived;
    }
  }

  private schedule(tick: () => void, ms: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(tick, Math.max(0, ms));
  }

  private publish(activity: PlayerState["activity"], sought?: number): void {
    this.update(stateOf(this.run, this.rivalRun, activity, sought));
  }
}

function stateOf(
  run: Run,
  rival: Run | undefined,
  activity: PlayerState["activity"],
  sought?: number,
): Omit<PlayerState, "speed"> {
  const frame = frameOf(run);
  const sentence =
    activity === "seeking"
      ? `Searching, with ${withCommas(frame.counters.nodes)} nodes visited so far…`
      : frame.sentence;
  const linkedStep = sought ?? frame.step;
  return { frame, rivalFrame: rival && frameOf(rival), activity, sentence, linkedStep };
}
