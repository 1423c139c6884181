// Marking, which runs in a worker.
import type { Board } from "@queenside/core";
import {
  type Expectation,
  type Mark,
  Marker,
  commonSize,
  sizeAnswered,
  unreadMark,
} from "@queenside/studio/marking";
import { messageOf } from "@queenside/studio/store";
import { type ArrivedFile, bytesOf } from "../../files/arrival.js";

/** The size that most of the files answer for, if there is one. */
export async function sizeOfClass(files: readonly ArrivedFile[]): Promise<number | undefined> {
  const sizes = [];
  for (const { file } of files) sizes.push(sizeAnswered(await bytesOf(file).catch(() => "")));
  return commonSize(sizes);
}

/** Hands over each mark as it is made. */
export async function markFiles(
  files: readonly ArrivedFile[],
  options: { expect: Expectation; against: Board },
  onMark: (mark: Mark) => unknown,
): Promise<void> {
  const marker = new Marker(options);
  for (const { path, file } of files) {
    const failed = (error: unknown): Mark => unreadMark(path, options.against.n, messageOf(error));
    await onMark(
      await bytesOf(file)
        .then((bytes) => marker.mark(path, bytes))
        .catch(failed),
    );
  }
}
