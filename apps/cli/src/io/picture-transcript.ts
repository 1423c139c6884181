/// <reference types="vite/client" />
import jpegWasm from "@jsquash/jpeg/codec/dec/mozjpeg_dec.wasm?url&inline";
import decodeJpeg, { init as initJpeg } from "@jsquash/jpeg/decode.js";
import pngWasm from "@jsquash/png/codec/pkg/squoosh_png_bg.wasm?url&inline";
import decodePng, { init as initPng } from "@jsquash/png/decode.js";
import webpWasm from "@jsquash/webp/codec/dec/webp_dec.wasm?url&inline";
import decodeWebp, { init as initWebp } from "@jsquash/webp/decode.js";
import { QueensideError, formatBoard } from "@queenside/core";
import { regionName } from "@queenside/core/board";
import { type Pixels, readPicture } from "@queenside/core/puzzles";
import { Correction } from "@queenside/studio/puzzle";
import { imageMeta } from "image-meta";
import { CommandError } from "./exit.js";

export interface Transcript {
  /** The puzzle, as text that the reader takes. */
  readonly text: string;
  /** Sentences on what was seen, and what is in doubt. */
  readonly seen: string;
  readonly isCertain: boolean;
}

/** More than any screen has. A small file can claim a size that would take all the memory. */
const MOST_MEGAPIXELS = 50;

const bytesOf = (dataUrl: string): ArrayBuffer =>
  Uint8Array.from(Buffer.from(dataUrl.split(",")[1], "base64")).buffer;

const DECODERS: Partial<Record<string, (file: ArrayBuffer) => Promise<Pixels>>> = {
  png: (file) => initPng(bytesOf(pngWasm)).then(() => decodePng(file)),
  webp: (file) => initWebp({ wasmBinary: bytesOf(webpWasm) }).then(() => decodeWebp(file)),
  jpg: (file) =>
    initJpeg({ wasmBinary: bytesOf(jpegWasm), printErr: () => {} }).then(() =>
      decodeJpeg(file, { preserveOrientation: true }),
    ),
};

export async function transcribe(bytes: Uint8Array, name: string): Promise<Transcript> {
  const pixels = await decode(bytes, name);
  try {
    const reading = readPicture(pixels);
    const correction = new Correction(reading);
    const { regions, problem, flaw } = correction.snapshot();
    if (problem) {
      const map = regions.map((row) => row.map(regionName).join(" ")).join("\n");
      throw new CommandError(
        `${name}: ${correction.describe()} Correct what was seen, and give it as a text file:\n${map}`,
      );
    }
    return {
      text: formatBoard(correction.board(), "regions"),
      seen: correction.describe(),
      isCertain: !flaw && reading.doubtful.length + reading.notes.length === 0,
    };
  } catch (error) {
    throw error instanceof QueensideError ? new CommandError(`${name}: ${error.message}`) : error;
  }
}

async function decode(bytes: Uint8Array, name: string): Promise<Pixels> {
  let cause = "it is damaged, cut short or coded in an unusual way. Save it again as a PNG";
  try {
    const { type = "", width = 0, height = 0 } = imageMeta(bytes);
    const decoder = DECODERS[type];
    if (!decoder) cause = `it is in the format ${type.toUpperCase()}. Save it as PNG, JPEG or WebP`;
    else if (width * height > MOST_MEGAPIXELS * 1e6) {
      cause = `it has over ${MOST_MEGAPIXELS} megapixels`;
    } else return await decoder(Uint8Array.from(bytes).buffer);
  } catch {
    // The decoders' own messages name no cause.
  }
  throw new CommandError(`Cannot read the picture ${name}: ${cause}.`);
}
