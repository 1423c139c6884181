/** A region's colour in both themes, as CSS. */
export function regionColour(region: number): string {
  const hue = (region * 137.5) % 360;
  return `light-dark(oklch(0.86 0.08 ${hue}), oklch(0.42 0.07 ${hue}))`;
}

export function regionName(region: number): string {
  return region < 26 ? String.fromCharCode(65 + region) : String(region + 1);
}

/** The board's edge and each line between two regions, as an SVG path in units of a square. */
export function regionBorders(n: number, regions: ArrayLike<number>): string {
  let path = `M0 0H${n}V${n}H0z`;
  for (let at = 0; at < n * n; at++) {
    const [row, column] = [Math.floor(at / n), at % n];
    if (column > 0 && regions[at] !== regions[at - 1]) path += `M${column} ${row}v1`;
    if (row > 0 && regions[at] !== regions[at - n]) path += `M${column} ${row}h1`;
  }
  return path;
}
