/** Three by five pixels to a digit, row by row. */
const GLYPHS: Readonly<Record<string, string>> = {
  0: "XXX X.X X.X X.X XXX",
  1: "XX. .X. .X. .X. XXX",
  2: "XXX ..X XXX X.. XXX",
  3: "XXX ..X XXX ..X XXX",
  4: "X.X X.X XXX ..X ..X",
  5: "XXX X.. XXX ..X XXX",
  6: "XXX X.. XXX X.X XXX",
  7: "XXX ..X ..X ..X ..X",
  8: "XXX X.X XXX X.X XXX",
  9: "XXX X.X XXX ..X XXX",
  ",": ". . . . X X",
  ".": ". . . . X",
  "%": "X.X ..X .X. X.. X.X",
};

/** A number in block letters, three lines tall for each step of `zoom`, to read across a room. */
export function bigDigits(text: string, zoom: number): string[] {
  const glyphs = [...text].map((character) => GLYPHS[character].split(" "));
  const pixels = Array.from({ length: 6 * zoom }, (_, y) =>
    glyphs
      .map((rows) => rows[Math.floor(y / zoom)] ?? ".".repeat(rows[0].length))
      .join(".")
      .replace(/./g, (pixel) => pixel.repeat(zoom)),
  );
  return Array.from({ length: 3 * zoom }, (_, line) =>
    [...pixels[2 * line]]
      .map(
        (upper, x) => " ▀▄█"[Number(upper === "X") + 2 * Number(pixels[2 * line + 1][x] === "X")],
      )
      .join(""),
  );
}
