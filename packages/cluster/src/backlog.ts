/** Deals out the units that are neither done nor in a job, without ever listing them all. */
export class Backlog {
  private readonly fresh: Iterator<number>;
  private readonly isDone: (unit: number) => boolean;
  private readonly held = new Set<number>();
  private readonly returned: number[] = [];

  constructor(units: Iterable<number>, isDone: (unit: number) => boolean) {
    this.fresh = units[Symbol.iterator]();
    this.isDone = isDone;
  }

  /** How many units are in jobs. */
  get heldCount(): number {
    return this.held.size;
  }

  /** Up to `most` units, which are held from now on. */
  take(most: number): number[] {
    const units: number[] = [];
    while (units.length < most) {
      const unit = this.returned.pop() ?? (this.fresh.next().value as number | undefined);
      if (unit === undefined) break;
      if (this.held.has(unit) || this.isDone(unit)) continue;
      this.held.add(unit);
      units.push(unit);
    }
    return units;
  }

  /** Holds units that an earlier coordinator put in a job. */
  hold(units: readonly number[]): void {
    for (const unit of units) this.held.add(unit);
  }

  /** Those of the units that are not done will be dealt again. */
  release(units: readonly number[]): void {
    for (const unit of units) {
      if (this.held.delete(unit) && !this.isDone(unit)) this.returned.push(unit);
    }
  }
}
