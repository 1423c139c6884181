import { open, rm } from "node:fs/promises";
import { requireOptions } from "../base/options.js";
import type { CountPlan } from "../count/plan.js";
import { countOfSum } from "../count/run-count.js";
import { requireSymmetry } from "../solve/fundamental.js";
import { UnitSet } from "../count/unit-store.js";
import type { RulesName } from "../rules/rules.js";
import type { CheckpointCountOptions } from "./count.js";
import { type Missing, findMissing } from "./coverage.js";
import { fileFailure } from "./failure.js";
import type { CheckpointFormat } from "./format.js";
import { gather, requireAgreement } from "./gather.js";
import { identifyCount } from "./identify.js";
import type { TextSource } from "./lines.js";
import { describeDamage, scanCheckpoint } from "./scan.js";
import { checkpointSource } from "./source.js";

/** Options of {@link mergeCheckpoints}. */
export interface MergeOptions extends Omit<CheckpointCountOptions, "onProgress"> {
  /** Refuse files of a count under other rules. By default the files say what the rules are. */
  rules?: RulesName | undefined;
  /** A new file for all the records. */
  output?: string | undefined;
}

/** The count that some files belong to, and its total or what they lack. */
export type Merged = { plan: CountPlan } & ({ count: bigint } | { missing: Missing });

/** Adds up one count's checkpoints. It takes no lock, so it can look at a count that is running. */
export async function mergeCheckpoints(
  files: readonly string[],
  options: MergeOptions = {},
): Promise<Merged> {
  const { fundamental, rules, output, threads, signal, onNote } = requireOptions(options, {
    fundamental: "boolean",
    rules: "value",
    output: "value",
    threads: "value",
    signal: "signal",
    onNote: "function",
  });
  const sources = files.map((file) => checkpointSource(file, signal));
  const format = await identifyCount(sources, rules);
  const { plan } = format;
  if (fundamental) requireSymmetry(plan.board);
  const found = await gather(sources, format);
  for (const message of found.scans.flatMap(describeDamage)) onNote?.(message);
  requireAgreement(found);
  if (output !== undefined) await combine(output, sources, format);
  if (found.store.size < plan.units) return { plan, missing: findMissing(found) };
  return { plan, count: await countOfSum(plan, found.store.sum, { fundamental, threads, signal }) };
}

/** Writes a new checkpoint of the whole count, with one record for each unit in the sources. */
async function combine(
  path: string,
  sources: readonly TextSource[],
  format: CheckpointFormat,
): Promise<void> {
  const file = await open(path, "ax").catch((error: unknown) => {
    throw fileFailure(error, `create ${path}`);
  });
  const written = new UnitSet(format.plan.units);
  try {
    await file.appendFile(`${format.header}\n`);
    for (const source of sources) {
      await scanCheckpoint(source, format, (records) => {
        const unseen = records.filter(({ unit }) => written.add(unit));
        return file.appendFile(
          unseen.map(({ unit, sum }) => `${format.record(unit, sum)}\n`).join(""),
        );
      });
    }
    await file.datasync();
    await file.close();
  } catch (error) {
    await file.close();
    await rm(path, { force: true });
    throw fileFailure(error, `write to ${path}`);
  }
}
