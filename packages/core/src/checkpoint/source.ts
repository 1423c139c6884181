import { createReadStream, statSync } from "node:fs";
import { CheckpointError, fileFailure } from "./failure.js";
import type { TextSource } from "./lines.js";

/** A checkpoint file to read. It is streamed, since it can run to gigabytes. */
export function checkpointSource(path: string, signal?: AbortSignal): TextSource {
  return {
    name: path,
    async *read(): AsyncGenerator<string> {
      try {
        requireOrdinaryFile(path);
        for await (const piece of createReadStream(path, "utf8")) {
          signal?.throwIfAborted();
          yield piece as string;
        }
      } catch (error) {
        throw fileFailure(error, `read ${path}`);
      }
    },
  };
}

/** A checkpoint is read more than once and appended to, which a pipe or a device does not allow. */
export function requireOrdinaryFile(path: string): void {
  if (path === "-")
    throw new CheckpointError("file", "A checkpoint must be a file, so - will not do.");
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found || found.isFile()) return;
  const kind = found.isDirectory() ? "a folder" : "a pipe or a device";
  throw new CheckpointError(
    "file",
    `${path} is ${kind}, but a checkpoint must be an ordinary file.`,
  );
}
