import { open, rm } from "node:fs/promises";
import {
  type CountPlan,
  fundamentalFromTotal,
  requireSymmetry,
  type CheckpointFormat,
  type Missing,
  type TextSource,
  UnitSet,
  findMissing,
  gather,
  identifyCount,
  requireAgreement,
  scanCheckpoint,
  totalOf,
} from "@queenside/core/counting";
import { fileFailure } from "./failure.js";
import { checkpointSource } from "./source.js";
import { describeDamage } from "./wording.js";

export interface MergeOptions {
  fundamental?: boolean | undefined;
  /** A new file for all the records. */
  output?: string | undefined;
  threads?: number | undefined;
  signal: AbortSignal;
  onNote: (message: string) => void;
}

export type Merged = { plan: CountPlan } & ({ count: bigint } | { missing: Missing });

/** Adds up one count's checkpoints. It takes no lock, so it can look at a count that is running. */
export async function mergeCheckpoints(files: string[], options: MergeOptions): Promise<Merged> {
  const { fundamental, output, signal, onNote } = options;
  const sources = files.map((file) => checkpointSource(file, signal));
  const format = await identifyCount(sources);
  const { plan } = format;
  if (fundamental) requireSymmetry(plan.board);
  const found = await gather(sources, format);
  for (const message of found.scans.flatMap(describeDamage)) onNote(message);
  requireAgreement(found);
  if (output !== undefined) await combine(output, sources, format);
  if (found.tally.size < plan.units) return { plan, missing: findMissing(found) };
  const total = totalOf(plan, found.tally.sum);
  const count = fundamental ? await fundamentalFromTotal(plan.board.n, total, options) : total;
  return { plan, count };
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
