import { unflattenBoard } from "@queenside/core/board";
import { type Opening, Position } from "@queenside/studio/play";
import type { Reading, Reply, Writing } from "./notation.worker.js";

const MOST_MEGABYTES = 256;

export async function readBoard(reading: Reading): Promise<Opening> {
  if (reading.source instanceof Blob && reading.source.size > MOST_MEGABYTES * 2 ** 20) {
    return { status: "refused", message: `The file is larger than ${MOST_MEGABYTES} MB.` };
  }
  const opening = (await askWorker(reading)) as Opening;
  if (opening.status !== "read") return opening;
  // Only the data of a Position crosses from a worker.
  return { ...opening, position: Position.of(unflattenBoard(opening.position.flat)) };
}

export async function writeBoard(writing: Writing): Promise<Blob> {
  return (await askWorker(writing)) as Blob;
}

function askWorker(request: Reading | Writing): Promise<Opening | Blob> {
  const worker = new Worker(new URL("./notation.worker.ts", import.meta.url), { type: "module" });
  return new Promise<Opening | Blob>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Reply>) =>
      "result" in data ? resolve(data.result) : reject(new Error(data.failure));
    worker.onerror = ({ message }) => reject(new Error(message || "A worker did not load."));
    worker.postMessage(request);
  }).finally(() => worker.terminate());
}
