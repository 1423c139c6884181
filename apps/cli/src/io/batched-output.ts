import { write } from "./output.js";

const BATCH_CHARACTERS = 1 << 16;

/**
 * Writes text and bytes in large batches. A batch is dropped if the source fails, so a short file
 * with a fault near its end gives no results that the fault might have changed.
 */
export async function writeInBatches(chunks: Iterable<string | Uint8Array>): Promise<void> {
  let batch = "";
  for (const chunk of chunks) {
    const isText = typeof chunk === "string";
    if (isText && (batch += chunk).length < BATCH_CHARACTERS) continue;
    await write(batch);
    batch = "";
    if (!isText) await write(chunk);
  }
  await write(batch);
}
