import { requireOptions, requireWholeNumber } from "../base/options.js";
import { isSymmetricBoard } from "../solve/fundamental.js";
import type { CountPlan } from "../count/plan.js";
import { countSymmetric } from "../count/symmetric.js";
import type { RulesName } from "../rules/rules.js";
import type { CheckpointCountOptions } from "./count.js";
import { type Missing, findMissing } from "./coverage.js";
import { gather } from "./gather.js";
import { identifyCount } from "./identify.js";
import type { TextSource } from "./lines.js";
import { type Recomputed, recomputeSample } from "./sample.js";
import { describeDamage } from "./scan.js";
import { checkpointSource } from "./source.js";

const DEFAULT_SAMPLE = 30;

/** Options of {@link auditCheckpoints}. */
export interface AuditOptions extends Pick<
  CheckpointCountOptions,
  "threads" | "signal" | "onNote"
> {
  /** How many units to recompute, or `Infinity` for all. The default is 30. */
  sample?: number | undefined;
  /** Fixes which units are drawn. */
  seed?: number | undefined;
  /** `false` leaves out the check of the total modulo 8, which takes a search of its own. */
  identity?: boolean | undefined;
  /** Refuse files of a count under other rules. By default the files say what the rules are. */
  rules?: RulesName | undefined;
  /** Called as the slow checks go on, with the share that is done where that is known. */
  onStage?: ((stage: "identity" | "sample", fraction?: number) => void) | undefined;
}

/** What an audit found. */
export interface Audit {
  /** `incomplete` means that units are missing, and that nothing was found wrong. */
  verdict: "passed" | "failed" | "incomplete";
  /** The count that the files belong to. */
  plan: CountPlan;
  /** How many lines are sound or not, and how many units have several records, or unlike ones. */
  records: { intact: number; damaged: number; repeatedUnits: number; disputedUnits: number };
  /** The units that have no record. */
  missing: Missing;
  /** Whether the divisor goes into the sum. Unknown while units are missing or disputed. */
  divisible: boolean | undefined;
  /** What the records make the count. Only the verdict says whether to believe it. */
  total: bigint | undefined;
  /** The check modulo 8, for the total of a board with every symmetry. */
  identity: { halfTurn: bigint; holds: boolean } | undefined;
  /** The units that were summed again. */
  sample: Recomputed;
}

/** Checks one count's checkpoints, and sums some of their units again by other code. */
export async function auditCheckpoints(
  files: readonly string[],
  options: AuditOptions = {},
): Promise<Audit> {
  const given = requireOptions(options, {
    sample: "value",
    seed: "value",
    identity: "boolean",
    rules: "value",
    threads: "value",
    signal: "signal",
    onStage: "function",
    onNote: "function",
  });
  const sources = files.map((file) => checkpointSource(file, given.signal));
  return auditSources(sources, given);
}

export async function auditSources(
  sources: readonly TextSource[],
  options: AuditOptions,
): Promise<Audit> {
  const { sample: size = DEFAULT_SAMPLE, seed, threads, signal, onStage, onNote } = options;
  if (size !== Infinity) requireWholeNumber("sample", size, 0);
  const gathered = await gather(sources, await identifyCount(sources, options.rules));
  const { format, scans, store, repeated, disputed } = gathered;
  for (const message of scans.flatMap(describeDamage)) onNote?.(message);
  const { plan } = format;
  const { board, divisor } = plan;
  const missing = findMissing(gathered);
  const settled = missing.units === 0 && disputed.size === 0;
  const divisible = settled ? store.sum % divisor === 0n : undefined;
  const total = divisible ? store.sum / divisor : undefined;
  const sample = await recomputeSample(sources, gathered, {
    sample: size,
    seed,
    threads,
    signal,
    onFraction: (fraction) => onStage?.("sample", fraction),
  });

  let identity: Audit["identity"];
  if (options.identity !== false && total !== undefined && isSymmetricBoard(board)) {
    onStage?.("identity");
    const halfTurn = await countSymmetric(board, "half-turn", { threads, signal });
    identity = { halfTurn, holds: (total - halfTurn) % 8n === 0n };
  }

  const records = {
    intact: scans.reduce((sum, scan) => sum + scan.records, 0),
    damaged: scans.reduce((sum, scan) => sum + scan.damaged, 0),
    repeatedUnits: repeated,
    disputedUnits: disputed.size,
  };
  const failed =
    disputed.size > 0 || divisible === false || identity?.holds === false || sample.wrong > 0;
  const verdict = failed ? "failed" : missing.units > 0 ? "incomplete" : "passed";
  return { verdict, plan, records, missing, divisible, total, identity, sample };
}
