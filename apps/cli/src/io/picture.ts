// Boards are read without waiting, so the decoders are fetched beforehand, where they may be needed.
import { extname } from "node:path";
import type * as Decoding from "./picture-decoding.js";
import { CommandError } from "./exit.js";
import type { InputFile } from "./input-file.js";
import { note } from "./output.js";

const PNG_START = [0x89, 0x50, 0x4e, 0x47];
const JPEG_START = [0xff, 0xd8, 0xff];

let decoding: typeof Decoding | undefined;

export function pictureKind(bytes: Uint8Array): "png" | "jpeg" | undefined {
  const startsWith = (start: number[]): boolean => start.every((byte, at) => bytes[at] === byte);
  return startsWith(PNG_START) ? "png" : startsWith(JPEG_START) ? "jpeg" : undefined;
}

/** Fetches the decoders if any of these names may be a picture's. A pipe's has no extension. */
export async function expectPictures(names: readonly string[]): Promise<void> {
  const mayBePicture = (name: string): boolean =>
    !/^\d+$/.test(name) && /^(\.png|\.jpe?g|)$/i.test(extname(name));
  if (names.some(mayBePicture)) await loadPictureDecoders();
}

export async function loadPictureDecoders(): Promise<void> {
  decoding = await import("./picture-decoding.js");
}

/** A file's chunks, or if it is a screenshot the text of its puzzle. What was seen is noted. */
export function* textOrTranscript(file: InputFile): Generator<Uint8Array> {
  const picture: Uint8Array[] = [];
  let isFirst = true;
  for (const chunk of file.chunks()) {
    if (isFirst ? pictureKind(chunk) : picture.length > 0) picture.push(chunk.slice());
    else yield chunk;
    isFirst = false;
  }
  if (picture.length === 0) return;
  const { text, seen } = transcribePicture(Buffer.concat(picture), file.name);
  note(seen);
  yield Buffer.from(text);
}

/** The puzzle in a screenshot, as text that the reader takes, and sentences on what was seen. */
export function transcribePicture(bytes: Uint8Array, name: string): Decoding.Transcript {
  if (!decoding) throw new CommandError(`${name} is a picture. End its name with .png or .jpg.`);
  return decoding.transcribe(bytes, pictureKind(bytes)!, name);
}
