import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { planCount } from "../count/planning.js";
import { CheckpointFormat } from "../checkpoint/format.js";
import { sumUnits } from "../count/sum-units.js";

/** A finished count as the lines of a checkpoint: the header, and then each unit in order. */
export async function finishedCheckpoint(board) {
  const plan = await planCount(board);
  const format = new CheckpointFormat(plan);
  const sums: bigint[] = [];
  await sumUnits(plan, Array(plan.units).keys(), { onUnit: (unit, sum) => (sums[unit] = sum) });
  const lines = [format.header, ...sums.map((sum, unit) => format.record(unit, sum))];
  return { plan, format, sums, lines };
}

/** Text, or lines, as a source that comes in small pieces. */
export function textSource(content: string | string[], name = "a.txt", pieceLength = 50) {
  const text = Array.isArray(content) ? `${content.join("\n")}\n` : content;
  return {
    name,
    *read() {
      for (let at = 0; at < text.length; at += pieceLength) yield text.slice(at, at + pieceLength);
    },
  };
}

/** A folder that is removed when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "queenside-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
