import type { OutputFormat } from "@queenside/core";
import { boardChunks, headingAmongMany, requireFormatHolds } from "@queenside/core/formats";
import { resolveSeed } from "@queenside/core/search";
import { type InstanceKind, randomInstance, requireAmount } from "@queenside/core/solving";
import { plural, withCommas } from "@queenside/studio/wording";
import { note, printJson, write } from "../io/output.js";
import type { GenerateFlags } from "../options.js";

export interface InstanceFlags extends GenerateFlags {
  amount: { from: number; to: number };
  step: number;
  format?: OutputFormat;
}

export async function runGenerateInstances(
  kind: InstanceKind,
  n: number,
  flags: InstanceFlags,
): Promise<void> {
  const {
    amount: { from, to },
    step,
    count,
    json,
    format = "grid",
  } = flags;
  const seed = resolveSeed(flags.seed);
  requireAmount(kind, n, to);
  if (!json) requireFormatHolds(format, n);
  let made = 0;
  for (let amount = from; amount <= to; amount += step) {
    let planted = 0;
    for (let index = 0; index < count; index++, made++) {
      const board = randomInstance(kind, n, amount, seed + made);
      if (board.planted) planted++;
      if (json) {
        await printJson({ ...board, amount, seed: seed + made });
        continue;
      }
      if (count > 1 || from + step <= to) await write(headingAmongMany(format, made + 1));
      for (const chunk of boardChunks(board, format)) await write(chunk);
      await write("\n");
    }
    if (planted === 0) continue;
    note(
      `With ${plural(amount, "queen")}, random placing ran out of squares for ${withCommas(planted)} of ${plural(count, "board")}. Those are planted: cut from a solution, so they have one.${json ? "" : " --json marks them."}`,
    );
  }
  if (flags.seed === undefined) note(`Add --seed ${seed} to get the same again.`);
}
