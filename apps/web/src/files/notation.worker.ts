// Reads or writes one board. A file can be hundreds of megabytes, so this is kept off the page.
import { type WrittenFormat, type ReadOptions, formatBoard } from "@queenside/core";
import { type FlatBoard, unflattenBoard } from "@queenside/core/board";
import { type Opening, openText } from "@queenside/studio/play";
import { messageOf } from "@queenside/studio/store";

export interface Reading {
  source: Blob | string;
  options: ReadOptions;
  index: number;
}

export interface Writing {
  board: FlatBoard;
  format: WrittenFormat;
}

export type Reply = { result: Opening | Blob } | { failure: string };

async function answer(request: Reading | Writing): Promise<Opening | Blob> {
  if ("format" in request) {
    return new Blob([formatBoard(unflattenBoard(request.board), request.format), "\n"]);
  }
  const { source, options, index } = request;
  const text = typeof source === "string" ? source : new Uint8Array(await source.arrayBuffer());
  return openText(text, options, index);
}

self.onmessage = ({ data }: MessageEvent<Reading | Writing>): void => {
  const reply = (message: Reply): void => self.postMessage(message);
  answer(data).then(
    (result) => reply({ result }),
    (error) => reply({ failure: messageOf(error) }),
  );
};
