import type { OutputFormat, ReadOptions, ParsedBoard } from "@queenside/core";
import { boardChunks, headingAmongMany } from "@queenside/core/formats";
import { ReadingSummary } from "@queenside/studio/wording";
import { writeInBatches } from "../io/batched-output.js";
import { boardsIn, withCompany } from "../io/board-file.js";
import { CommandError } from "../io/exit.js";
import { note } from "../io/output.js";

export interface ConvertFlags extends ReadOptions {
  format?: OutputFormat;
  json?: boolean;
}

export async function runConvert(file: string, flags: ConvertFlags): Promise<void> {
  const format = flags.format ?? (flags.json ? "json" : "grid");
  if (flags.json && format !== "json") {
    throw new CommandError(`--json and --format ${format} cannot be used together.`);
  }
  const reading = new ReadingSummary();
  await writeInBatches(converted(await boardsIn(file, flags), format, reading));
  note(reading.describe());
}

function* converted(
  boards: Iterable<ParsedBoard>,
  format: OutputFormat,
  reading: ReadingSummary,
): Generator<string | Uint8Array> {
  let number = 0;
  for (const [parsed, isOneOfMany] of withCompany(boards)) {
    reading.add(parsed);
    const chunks = boardChunks(parsed.board, format);
    if (isOneOfMany) yield headingAmongMany(format, ++number);
    yield* chunks;
    yield "\n";
  }
}
