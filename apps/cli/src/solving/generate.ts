import { boardChunks, headingAmongMany, requireFormatHolds } from "@queenside/core/formats";
import { resolveSeed } from "@queenside/core/search";
import { type InstanceKind, randomInstance } from "@queenside/core/solving";
import type { WrittenFormat } from "@queenside/core";
import { note, printJson, write } from "../io/output.js";
import type { GenerateFlags } from "../options/generating.js";

export interface InstanceFlags extends GenerateFlags {
  amount: number;
  format?: WrittenFormat;
}

export async function runGenerateInstances(
  kind: InstanceKind,
  n: number,
  flags: InstanceFlags,
): Promise<void> {
  const { amount, count, json, format = "grid" } = flags;
  const seed = resolveSeed(flags.seed);
  if (!json) requireFormatHolds(format, n);
  for (let made = 0; made < count; made++) {
    const board = randomInstance(kind, n, amount, seed + made);
    if (json) {
      await printJson({ ...board, seed: seed + made });
      continue;
    }
    if (count > 1) await write(headingAmongMany(format, made + 1));
    for (const chunk of boardChunks(board, format)) await write(chunk);
    await write("\n");
  }
  if (flags.seed === undefined) note(`Add --seed ${seed} to get the same again.`);
}
