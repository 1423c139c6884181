// Shapes as SVG paths, so that thousands of them can share one element.

export function circlePath(x: number, y: number, r: number): string {
  return `M${x - r} ${y}a${r} ${r} 0 1 1 ${2 * r} 0a${r} ${r} 0 1 1 ${-2 * r} 0z`;
}

export function diamondPath(x: number, y: number, r: number): string {
  return `M${x - r} ${y}l${r} ${-r}l${r} ${r}l${-r} ${r}z`;
}
