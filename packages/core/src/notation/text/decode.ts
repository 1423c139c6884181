import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-browser.js";

/** A text, its bytes, or its bytes in chunks, each of which may overwrite the last. */
export type Source = string | Uint8Array | Iterable<Uint8Array>;

/** Small enough for each piece to die young, which keeps the heap small. */
const PIECE = 1 << 16;
const LONGEST_CHARACTER = 4;

/** A file's text: in the encoding that its byte order mark names, and otherwise in UTF-8. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}

/** The same in pieces, so that a large file is never held whole. */
export function* decodeInPieces(source: Source): Generator<string> {
  if (typeof source === "string") {
    for (let at = 0; at < source.length; at += PIECE) yield source.slice(at, at + PIECE);
    return;
  }
  let encoding: string | undefined;
  let held = new Uint8Array(0);
  for (const chunk of ArrayBuffer.isView(source) ? [source] : source) {
    for (let at = 0; at < chunk.length; at += PIECE) {
      const piece = chunk.subarray(at, at + PIECE);
      const bytes = held.length > 0 ? joined(held, piece) : piece;
      if (bytes.length > 2 * LONGEST_CHARACTER) encoding ??= getBOMEncoding(bytes) ?? "utf-8";
      const end = encoding && bytes.length > LONGEST_CHARACTER ? lastCut(bytes, encoding) : 0;
      held = Uint8Array.from(bytes.subarray(end));
      yield legacyHookDecode(bytes.subarray(0, end), encoding);
    }
  }
  yield legacyHookDecode(held, encoding);
}

function joined(first: Uint8Array, second: Uint8Array): Uint8Array {
  const bytes = new Uint8Array(first.length + second.length);
  bytes.set(first);
  bytes.set(second, first.length);
  return bytes;
}

/** A place near the end that is not inside a character. */
function lastCut(bytes: Uint8Array, encoding: string): number {
  let end = bytes.length - 1;
  if (encoding === "utf-8") {
    while (bytes[end] >> 6 === 2 && end > bytes.length - LONGEST_CHARACTER) end--;
    return bytes[end] < 0x80 ? end + 1 : end;
  }
  end -= end % 2;
  const isAfterHalfAPair = bytes[end - (encoding === "utf-16le" ? 1 : 2)] >> 2 === 0x36;
  return isAfterHalfAPair ? end - 2 : end;
}
