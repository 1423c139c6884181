import { QueensideError, formatBoard } from "@queenside/core";
import { regionName } from "@queenside/core/board";
import { type PictureReading, type Pixels, readPicture } from "@queenside/core/puzzles";
import { Correction } from "@queenside/studio/puzzle";
import { messageOf } from "@queenside/studio/store";
import { decode as decodeJpeg } from "jpeg-js";
import { PNG } from "pngjs";
import { CommandError } from "./exit.js";

export interface Transcript {
  readonly text: string;
  readonly seen: string;
}

/** More than any screen has. A small file can claim a size that would take all the memory. */
const MOST_MEGAPIXELS = 50;
const PNG_SIZE_AT = 16;

export function transcribe(bytes: Uint8Array, kind: "png" | "jpeg", name: string): Transcript {
  const reading = read(decode(Buffer.from(bytes), kind, name), name);
  const { n, regions, queens, blocked } = reading;
  const problem = new Correction(reading).snapshot().problem;
  if (problem) {
    const map = regions.map((row) => row.map(regionName).join(" ")).join("\n");
    throw new CommandError(
      `${name}: ${problem} Correct what was seen, and give it as a text file:\n${map}`,
    );
  }
  return {
    text: formatBoard({ n, regions, queens, blocked }, "regions"),
    seen: new Correction(reading).describe(),
  };
}

function read(pixels: Pixels, name: string): PictureReading {
  try {
    return readPicture(pixels);
  } catch (error) {
    throw error instanceof QueensideError ? new CommandError(`${name}: ${error.message}`) : error;
  }
}

function decode(bytes: Buffer, kind: "png" | "jpeg", name: string): Pixels {
  try {
    if (kind === "jpeg") return decodeJpeg(bytes, { maxResolutionInMP: MOST_MEGAPIXELS });
    const pixels = bytes.readUInt32BE(PNG_SIZE_AT) * bytes.readUInt32BE(PNG_SIZE_AT + 4);
    if (pixels > MOST_MEGAPIXELS * 1e6)
      throw new Error(`it has over ${MOST_MEGAPIXELS} megapixels`);
    return PNG.sync.read(bytes);
  } catch (error) {
    throw new CommandError(
      `Cannot read ${name} as a ${kind.toUpperCase()} picture: ${messageOf(error)}.`,
    );
  }
}
