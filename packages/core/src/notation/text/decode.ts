import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import { type ParseError, unreadable } from "../reading.js";

/** A text, its bytes, or its bytes in chunks, each of which may overwrite the last. */
export type Source = string | Uint8Array | Iterable<Uint8Array>;

/** Small enough for each piece to die young, which keeps the heap small. */
const PIECE = 1 << 16;
const ENOUGH_TO_SNIFF = 8;
const SIGNATURES = [
  ["PK\x03\x04", "a zip archive or an office document. Save a sheet as CSV, or unpack it"],
  ["\xd0\xcf\x11\xe0", "an office document. Save it as CSV or as text"],
  ["\x1f\x8b", "compressed with gzip. Unpack it first"],
  ["\x89PNG", "a PNG picture. Give the board as text"],
  ["\xff\xd8\xff", "a JPEG picture. Give the board as text"],
  ["%PDF-", "a PDF document. Give the board as text"],
  ["{\\rtf", "a rich text document. Save it as plain text"],
];

export function binaryInput(): ParseError {
  return unreadable(undefined, "The input is binary data, not text.");
}

/** The text in pieces. UTF-8, UTF-16 and Windows-1252 are told apart by the bytes. */
export function* decode(source: Source): Generator<string> {
  if (typeof source === "string") {
    for (let at = 0; at < source.length; at += PIECE) yield source.slice(at, at + PIECE);
    return;
  }
  let decodePiece: PieceDecoder | undefined;
  let held: Uint8Array = new Uint8Array(0);
  for (const chunk of ArrayBuffer.isView(source) ? [source] : source) {
    for (let at = 0; at < chunk.length; at += PIECE) {
      const bytes = joined(held, chunk.subarray(at, at + PIECE));
      if (bytes.length >= ENOUGH_TO_SNIFF) decodePiece ??= decoderFor(bytes);
      const end = decodePiece ? wholeCharacters(bytes) : 0;
      held = Uint8Array.from(bytes.subarray(end));
      if (decodePiece) yield decodePiece(bytes.subarray(0, end), false);
    }
  }
  yield (decodePiece ?? decoderFor(held))(held, true);
}

type PieceDecoder = (bytes: Uint8Array, isLast: boolean) => string;

function decoderFor(start: Uint8Array): PieceDecoder {
  const head = String.fromCharCode(...start.subarray(0, ENOUGH_TO_SNIFF));
  const known = SIGNATURES.find(([signature]) => head.startsWith(signature));
  if (known) throw unreadable(undefined, `The input is ${known[1]}.`);
  const littleEndian = /^(\xff\xfe|[^\0]\0([^\0]\0|$))/.test(head);
  if (littleEndian || /^(\xfe\xff|\0[^\0](\0[^\0]|$))/.test(head)) {
    const utf16 = new TextDecoder(littleEndian ? "utf-16le" : "utf-16be");
    return (bytes, isLast) => utf16.decode(bytes, { stream: !isLast });
  }
  // Not in streaming mode, which is several times slower in Node.
  const utf8 = new TextDecoder("utf-8", { fatal: true });
  return (bytes) => {
    try {
      return utf8.decode(bytes);
    } catch {
      return new TextDecoder("windows-1252").decode(bytes);
    }
  };
}

/** Where the bytes can be cut without splitting a UTF-8 character. */
function wholeCharacters(bytes: Uint8Array): number {
  for (let at = bytes.length - 1; at >= Math.max(0, bytes.length - 4) && bytes[at] >= 0x80; at--) {
    if (bytes[at] >= 0xc0) return at;
  }
  return bytes.length;
}

function joined(first: Uint8Array, second: Uint8Array): Uint8Array {
  if (first.length === 0) return second;
  const bytes = new Uint8Array(first.length + second.length);
  bytes.set(first);
  bytes.set(second, first.length);
  return bytes;
}

/** A file's text: in the encoding that its byte order mark names, and otherwise in UTF-8. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}
