import { describe } from "./objects.js";
import type { Body } from "./probe.js";
import type { Plan, Port, RecordedCall, Recording } from "./protocol.js";
import { type Frame, RealRun } from "./real-run.js";

const ARGUMENT_ROOM = 24;
const LINE_ROOM = 200;
const MOST_OUTPUT = 20_000;

type Writable<Type> = { -readonly [Key in keyof Type]: Type[Key] };

/** Runs the program for real, and keeps its first calls. A frame notes its place among them. */
export class Recorder extends RealRun<Recording, number> {
  private readonly plan: Plan<"recording">;
  private readonly nodes: Writable<RecordedCall>[] = [];
  private readonly recording: Recording;

  constructor(port: Port, plan: Plan<"recording">) {
    super(port, plan.seed);
    this.plan = plan;
    this.recording = {
      nodes: this.nodes,
      cut: false,
      levels: [],
      solutions: 0,
      steps: [],
      output: "",
    };
  }

  result(): Recording {
    return this.recording;
  }

  /** The running call has come to a line. */
  reach(line: number): void {
    const { steps, cut } = this.recording;
    const call = this.current?.notes;
    const last = steps.at(-1);
    if (cut || call === undefined || steps.length >= this.plan.mostSteps) return;
    if (last?.line !== line || last.call !== call)
      steps.push({ line, call, begun: this.nodes.length });
  }

  override print(values: unknown[]): void {
    if (this.recording.output.length > MOST_OUTPUT) return;
    const texts = values.map((value) =>
      typeof value === "string" ? value : describe(value, LINE_ROOM),
    );
    this.recording.output += `${texts.join(" ").slice(0, MOST_OUTPUT)}\n`;
  }

  protected begin(frame: Frame<number>, test: Body | undefined): void {
    const { recording, nodes, plan } = this;
    const { id, args, depth } = frame;
    if (nodes.length === plan.limit && !recording.cut) this.cutAt(frame);
    const isSolution = this.isSolution(test, args);
    recording.levels[depth] = (recording.levels[depth] ?? 0) + 1;
    if (isSolution) recording.solutions++;
    if (recording.cut) return;
    const shown = args.map((value) => describe(value, ARGUMENT_ROOM));
    frame.notes =
      nodes.push({ label: `${plan.names[id]}(${shown.join(", ")})`, depth, isSolution }) - 1;
    this.reach(plan.lines[id]);
  }

  protected override end({ notes }: Frame<number>, outcome: { value: unknown } | undefined): void {
    if (notes === undefined || outcome?.value === undefined) return;
    this.nodes[notes].returned = describe(outcome.value, ARGUMENT_ROOM);
  }

  protected tick(): void {}

  private cutAt({ parent }: Frame<number>): void {
    this.recording.cut = true;
    for (let open = parent; open; open = open.parent) this.nodes[open.notes!].isUnfinished = true;
    if (!this.plan.countsAll) this.finish();
  }
}
