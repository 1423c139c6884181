import type { FlatBoard } from "@queenside/core/board";
import { type RegionMap, regionBorders, regionColour } from "@queenside/studio/regions";
import type { Position } from "@queenside/studio/play";
import { isDark } from "./board.js";
import { QUEEN_PATH } from "./queen.js";
import { theme } from "./theme.svelte.js";

type Squares = { readonly [Key in keyof FlatBoard["queens"]]: ArrayLike<number> };

/** The fewest pixels to a square at which each thing is worth drawing. */
const LEGIBLE = { squares: 3, queens: 7 };

const MOST_DRAWN_BOLDLY = 500;

/** Draws a board of any size on a canvas. Only what is in sight costs time. */
export class Painter {
  readonly context: CanvasRenderingContext2D;
  /** Pixels to a square. */
  readonly unit: number;
  private readonly n: number;
  private readonly position: Position;
  private readonly side: number;
  private readonly origin: { x: number; y: number };

  /** Clears the canvas, which is `side` pixels square and shows the board zoomed `k` times. */
  constructor(
    canvas: HTMLCanvasElement,
    side: number,
    position: Position,
    { x, y, k } = { x: 0, y: 0, k: 1 },
  ) {
    const { n } = position;
    canvas.width = canvas.height = Math.round(side * devicePixelRatio);
    this.context = canvas.getContext("2d")!;
    this.context.scale(canvas.width / side, canvas.width / side);
    this.unit = (side * k) / n;
    this.n = n;
    this.position = position;
    this.side = side;
    this.origin = { x, y };
  }

  x(column: number): number {
    return this.origin.x + column * this.unit;
  }

  y(row: number): number {
    return this.origin.y + row * this.unit;
  }

  colour(name: string): string {
    return theme.colour(name, this.position.flat.regions !== undefined);
  }

  forEachInSight(visit: (row: number, column: number) => void): void {
    const first = (origin: number): number => Math.max(0, Math.floor(-origin / this.unit));
    for (let row = first(this.origin.y); row < this.n && this.y(row) < this.side; row++) {
      const start = first(this.origin.x);
      for (let column = start; column < this.n && this.x(column) < this.side; column++) {
        visit(row, column);
      }
    }
  }

  squares(): void {
    const { context, unit } = this;
    context.fillStyle = this.colour("light-square");
    context.fillRect(0, 0, this.side, this.side);
    if (this.position.flat.regions) return this.regions(this.position.board.regions!);
    if (unit < LEGIBLE.squares) return;
    context.fillStyle = this.colour("dark-square");
    this.forEachInSight((row, column) => {
      if (isDark(this.n, row, column)) context.fillRect(this.x(column), this.y(row), unit, unit);
    });
  }

  /** Fills squares, each at least a pixel wide so that none is lost. */
  fill(squares: Squares, colour: string): void {
    const isDense = squares.rows.length > MOST_DRAWN_BOLDLY;
    const size = Math.max(this.unit, isDense ? (this.n > 5000 ? 0.75 : 1.5) : 2.5);
    this.context.fillStyle = this.colour(colour);
    this.forEachOf(squares, (x, y) => this.context.fillRect(x, y, size, size));
  }

  queens(squares: Squares, colour: string): void {
    if (this.unit < LEGIBLE.queens) return this.fill(squares, colour);
    const queen = new Path2D(QUEEN_PATH);
    const all = new Path2D();
    const scale = this.unit / 100;
    this.forEachOf(squares, (x, y) => all.addPath(queen, { a: scale, d: scale, e: x, f: y }));
    this.context.fillStyle = this.colour(colour);
    this.context.fill(all);
  }

  private regions(regions: RegionMap): void {
    const { context, unit } = this;
    this.forEachInSight((row, column) => {
      context.fillStyle = regionColour(regions[row][column]);
      context.fillRect(this.x(column), this.y(row), unit + 0.5, unit + 0.5);
    });
    if (unit < LEGIBLE.queens) return;
    const borders = new Path2D();
    borders.addPath(new Path2D(regionBorders(regions)), {
      a: unit,
      d: unit,
      e: this.x(0),
      f: this.y(0),
    });
    context.strokeStyle = this.colour("ink");
    context.lineWidth = Math.max(1, unit / 16);
    context.stroke(borders);
  }

  private forEachOf({ rows, columns }: Squares, visit: (x: number, y: number) => void): void {
    for (let index = 0; index < rows.length; index++) {
      const [x, y] = [this.x(columns[index]), this.y(rows[index])];
      if (Math.min(x, y) > -this.unit && Math.max(x, y) < this.side) visit(x, y);
    }
  }
}
