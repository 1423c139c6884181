const CHUNK_BYTES = 1 << 18;
const ZERO = 48;
const MINUS = 45;
const COMMA = 44;
/** The longest 32-bit integer, its sign and a comma. */
const ROOM_FOR_A_NUMBER = 12;

/**
 * The bytes of `[1,3,0,2]`, with digits written straight into a buffer: `join` takes ten times the
 * time and memory on millions of numbers. Each chunk is overwritten by the next.
 */
export function* listChunks(values: ArrayLike<number>): Generator<Uint8Array> {
  const bytes = new Uint8Array(Math.min(CHUNK_BYTES, (values.length + 1) * ROOM_FOR_A_NUMBER));
  const perChunk = Math.floor(bytes.length / ROOM_FOR_A_NUMBER) - 1;
  bytes[0] = "[".charCodeAt(0);
  let start = 1;
  let from = 0;
  for (; from + perChunk < values.length; from += perChunk, start = 0) {
    yield bytes.subarray(0, writeNumbers(bytes, start, values, from, from + perChunk));
  }
  const end = Math.max(2, writeNumbers(bytes, start, values, from, values.length));
  bytes[end - 1] = "]".charCodeAt(0);
  yield bytes.subarray(0, end);
}

/** Writes each number with a comma after it, and returns where they end. */
function writeNumbers(
  bytes: Uint8Array,
  start: number,
  values: ArrayLike<number>,
  from: number,
  to: number,
): number {
  let end = start;
  for (let index = from; index < to; index++) {
    let value = values[index] | 0;
    if (value < 0) {
      bytes[end++] = MINUS;
      value = -value;
    }
    end += digitsIn(value);
    let at = end;
    do {
      const rest = (value / 10) | 0;
      bytes[--at] = ZERO + value - 10 * rest;
      value = rest;
    } while (value > 0);
    bytes[end++] = COMMA;
  }
  return end;
}

function digitsIn(value: number): number {
  if (value >= 1e6) return value < 1e7 ? 7 : value < 1e8 ? 8 : value < 1e9 ? 9 : 10;
  if (value >= 1e3) return value < 1e4 ? 4 : value < 1e5 ? 5 : 6;
  return value < 10 ? 1 : value < 100 ? 2 : 3;
}
