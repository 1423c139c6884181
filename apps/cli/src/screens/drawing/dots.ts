import type { Size } from "./text.js";
import type { Paint } from "./theme.js";

const BRAILLE = 0x2800;
/** The bit of each dot in a braille character, by its row and its column. */
const DOT_BITS = [
  [0x01, 0x08],
  [0x02, 0x10],
  [0x04, 0x20],
  [0x40, 0x80],
];

/** What a dot is drawn with. `mark` stands for it in ASCII. */
export interface Pen {
  paint: Paint;
  mark: string;
}

/** A picture of braille dots, eight to a character. In ASCII, each character is one dot. */
export class Dots {
  readonly width: number;
  readonly height: number;
  private readonly size: Size;
  private readonly ascii: boolean;
  private readonly bits: Uint8Array;
  private readonly pens: (Pen | undefined)[];

  constructor(size: Size, ascii: boolean) {
    this.size = { width: Math.max(1, size.width), height: Math.max(1, size.height) };
    this.ascii = ascii;
    this.width = this.size.width * (ascii ? 1 : 2);
    this.height = this.size.height * (ascii ? 1 : 4);
    this.bits = new Uint8Array(this.size.width * this.size.height);
    this.pens = Array<Pen | undefined>(this.bits.length);
  }

  /** A character has one pen, so a dot of another pen replaces those that were there. */
  set(x: number, y: number, pen: Pen): void {
    if (!(x >= 0 && x < this.width && y >= 0 && y < this.height)) return;
    const [column, row] = this.ascii ? [x | 0, y | 0] : [x >> 1, y >> 2];
    const cell = row * this.size.width + column;
    if (this.pens[cell] !== pen) this.bits[cell] = 0;
    this.pens[cell] = pen;
    this.bits[cell] |= DOT_BITS[y & 3][x & 1];
  }

  lines(): string[] {
    const { width, height } = this.size;
    return Array.from({ length: height }, (_, row) => {
      let line = "";
      let run = "";
      for (let cell = row * width; cell < (row + 1) * width; cell++) {
        const pen = this.pens[cell];
        run += !pen ? " " : this.ascii ? pen.mark : String.fromCharCode(BRAILLE + this.bits[cell]);
        if (pen === this.pens[cell + 1] && (cell + 1) % width !== 0) continue;
        line += pen ? pen.paint(run) : run;
        run = "";
      }
      return line;
    });
  }
}
