import type { Random } from "../../base/random.js";
import { rulesOf } from "../../rules/rules-of.js";
import { Candidates } from "../deduce/candidates.js";
import { Layout } from "../deduce/layout.js";
import { findSolutions } from "../deduce/search.js";
import { DEAD_END, settle } from "../deduce/settle.js";
import { type SquareSet, add, emptySet, has, remove } from "../deduce/square-set.js";
import type { Difficulty } from "./difficulty.js";
import { deduceDirectly } from "./grade.js";
import { plantSolution } from "./plant.js";

/** The region of a square that has none yet. */
export const NONE = -1;

/** A tiny region gives its queen away. */
const LEAST_SIZE: Readonly<Record<Difficulty, number>> = { easy: 1, medium: 2, hard: 2 };
const RIVAL_NODES = 20;

/** A map of regions in the making, round a planted solution. Squares with no region are blocked. */
export class Draft {
  readonly n: number;
  readonly difficulty: Difficulty;
  readonly leastSize: number;
  readonly layout: Layout;
  /** The queen of each region. */
  readonly queens: readonly number[];
  /** How many squares each region has. */
  readonly sizes: number[];
  /** For each square, those that share a side with it. */
  readonly neighbours: readonly (readonly number[])[];
  private readonly map: Int32Array;
  private readonly assigned: SquareSet;

  constructor(n: number, difficulty: Difficulty, random: Random) {
    this.n = n;
    this.difficulty = difficulty;
    this.leastSize = LEAST_SIZE[difficulty];
    // While the regions are the rows, any queens that do not touch are a solution.
    this.map = Int32Array.from({ length: n * n }, (_, place) => Math.floor(place / n));
    this.layout = new Layout(rulesOf({ n, rules: "regions", regions: this.map }));
    this.queens = plantSolution(this.layout, random);
    this.sizes = this.queens.map(() => 1);
    this.assigned = emptySet(n);
    for (const queen of this.queens) add(this.assigned, queen);
    this.neighbours = Array.from(this.map, (_, place) =>
      [
        place - n,
        place + n,
        place % n > 0 ? place - 1 : -1,
        place % n < n - 1 ? place + 1 : -1,
      ].filter((other) => other >= 0 && other < n * n),
    );
  }

  regionOf(place: number): number {
    return has(this.assigned, place) ? this.map[place] : NONE;
  }

  isOnBoard(row: number, column: number): boolean {
    return row >= 0 && row < this.n && column >= 0 && column < this.n;
  }

  assign(place: number, region: number): void {
    const before = this.regionOf(place);
    if (before !== NONE) this.sizes[before]--;
    if (region === NONE) return remove(this.assigned, place);
    this.sizes[region]++;
    add(this.assigned, place);
    this.map[place] = region;
    this.layout.refresh(place);
  }

  /** Assigns a square, unless that breaks up or starves its region, or it cannot be ruled out. */
  tryAssign(place: number, region: number): boolean {
    const from = this.regionOf(place);
    if (from !== NONE && !this.canSpare(from, place)) return false;
    this.assign(place, region);
    if (this.canRuleOut(place)) return true;
    this.assign(place, from);
    return false;
  }

  /** The regions that a square touches, apart from its own. */
  regionsBeside(place: number): number[] {
    const regions = new Set(this.neighbours[place].map((next) => this.regionOf(next)));
    return [...regions].filter((region) => region !== NONE && region !== this.regionOf(place));
  }

  /** A square that has no region, and touches one. */
  firstHole(): number | undefined {
    return [...this.map.keys()].find(
      (place) => this.regionOf(place) === NONE && this.regionsBeside(place).length > 0,
    );
  }

  /** A solution that would have a queen on a hole, if the hole joined a region. */
  rivalWith(hole: number, region: number): number[] | undefined {
    this.assign(hole, region);
    const rivals = findSolutions(this.candidates().withQueen(hole), 1, { nodes: RIVAL_NODES });
    this.assign(hole, NONE);
    return rivals?.[0];
  }

  candidates(): Candidates {
    return Candidates.of(this.layout, this.assigned);
  }

  /** The finished map, with its regions numbered in reading order, which gives no queen away. */
  regions(): number[][] {
    const order = [...new Set(this.map)];
    return Array.from({ length: this.n }, (_, row) =>
      Array.from(this.map.subarray(row * this.n, (row + 1) * this.n), (at) => order.indexOf(at)),
    );
  }

  private canSpare(region: number, spared: number): boolean {
    if (spared === this.queens[region] || this.sizes[region] <= this.leastSize) return false;
    const piece = new Set([this.queens[region]]);
    for (const place of piece) {
      for (const next of this.neighbours[place]) {
        if (next !== spared && this.regionOf(next) === region) piece.add(next);
      }
    }
    return piece.size === this.sizes[region] - 1;
  }

  /** Once the new square is excluded, what remains is part of a puzzle that was solved before. */
  private canRuleOut(place: number): boolean {
    const candidates = this.candidates();
    if (this.difficulty === "hard") return settle(candidates.withQueen(place)) === DEAD_END;
    deduceDirectly(candidates, this.difficulty);
    return !has(candidates.open, place);
  }
}
