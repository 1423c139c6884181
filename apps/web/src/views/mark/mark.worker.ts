// Marks files off the page, and sends each mark as it is made.
import { type Mark, Marker, type MarkerOptions, unreadMark } from "@queenside/studio/marking";
import { messageOf } from "@queenside/studio/store";
import type { ArrivedFile } from "../../files/arrival.js";

export interface MarkingRequest {
  files: readonly ArrivedFile[];
  options: MarkerOptions;
}

const MOST_MEGABYTES = 256;

async function markFile(marker: Marker, { path, file }: ArrivedFile): Promise<Mark> {
  if (file.size > MOST_MEGABYTES * 2 ** 20) {
    return unreadMark(path, `The file is larger than ${MOST_MEGABYTES} MB.`);
  }
  return marker.mark(path, new Uint8Array(await file.arrayBuffer()));
}

self.onmessage = async ({ data }: MessageEvent<MarkingRequest>): Promise<void> => {
  const marker = new Marker(data.options);
  for (const file of data.files) {
    const failed = (error: unknown): Mark => unreadMark(file.path, messageOf(error));
    self.postMessage(await markFile(marker, file).catch(failed));
  }
};
