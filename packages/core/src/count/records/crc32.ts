const POLYNOMIAL = 0xedb88320;

let table: Int32Array | undefined;

/** The CRC-32 of zip and PNG, of ASCII text. `earlier` is the CRC of whatever comes before it. */
export function crc32(text: string, earlier: number = 0): number {
  table ??= makeTable();
  let crc = ~earlier;
  for (let index = 0; index < text.length; index++) {
    crc = table[(crc ^ text.charCodeAt(index)) & 0xff] ^ (crc >>> 8);
  }
  return ~crc >>> 0;
}

function makeTable(): Int32Array {
  return Int32Array.from({ length: 256 }, (_, byte) => {
    let crc = byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? POLYNOMIAL : 0);
    return crc;
  });
}
