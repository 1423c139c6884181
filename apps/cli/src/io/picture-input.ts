import type { Transcript } from "./picture-transcript.js";
import type { InputFile } from "./input-file.js";
import { note } from "./output.js";

/** How PNG, JPEG, WebP, GIF, HEIC and AVIF files start. */
const PICTURE_START = /^(\x89PNG|\xff\xd8\xff|RIFF....WEBP|GIF8[79]a|....ftyp(hei|mif|avi))/s;

export function isPicture(bytes: Uint8Array): boolean {
  return PICTURE_START.test(String.fromCharCode(...bytes.subarray(0, 12)));
}

/** The puzzle in a screenshot. The decoders are only loaded now. */
export async function transcribePicture(bytes: Uint8Array, name: string): Promise<Transcript> {
  const { transcribe } = await import("./picture-transcript.js");
  return transcribe(bytes, name);
}

/**
 * A file's chunks, or if it is a screenshot the text of its puzzle, with a note of what was seen.
 * The file is closed after its last chunk.
 */
export async function textOrTranscript(file: InputFile): Promise<Iterable<Uint8Array>> {
  const rest = chunksThenClose(file);
  const { done, value: first } = rest.next();
  if (done) return [];
  if (!isPicture(first)) return startingWith(first, rest);
  const chunks = Array.from(startingWith(first, rest), (chunk) => chunk.slice());
  const { text, seen } = await transcribePicture(Buffer.concat(chunks), file.name);
  note(seen);
  return [Buffer.from(text)];
}

function* chunksThenClose(file: InputFile): Generator<Uint8Array, void> {
  try {
    yield* file.chunks();
  } finally {
    file.close();
  }
}

function* startingWith(
  first: Uint8Array,
  rest: Generator<Uint8Array, void>,
): Generator<Uint8Array> {
  try {
    yield first;
    yield* rest;
  } finally {
    rest.return();
  }
}
