import { Gap, type Item } from "../items.js";

/** Items with a view of those to come. Neighbouring gaps are seen as their strongest. */
export class Lookahead {
  private readonly ahead: Item[] = [];
  private start = 0;
  private held: Item | undefined;

  constructor(private readonly source: Iterator<Item>) {}

  peek(distance: number = 0): Item | undefined {
    while (this.start + distance >= this.ahead.length) {
      const item = this.pull();
      if (!item) return undefined;
      this.ahead.push(item);
    }
    return this.ahead[this.start + distance];
  }

  /** The item at this distance, or the one after it if it is a gap that a board can span. */
  peekPastGap(distance: number): { item: Item | undefined; distance: number; gap: number } {
    const item = this.peek(distance);
    return item?.kind === "gap" && item.strength < Gap.heading
      ? { item: this.peek(distance + 1), distance: distance + 1, gap: item.strength }
      : { item, distance, gap: Gap.none };
  }

  skip(count: number = 1): void {
    this.start += count;
    if (2 * this.start < this.ahead.length) return;
    this.ahead.splice(0, this.start);
    this.start = 0;
  }

  private pull(): Item | undefined {
    let item = this.held ?? this.next();
    this.held = undefined;
    while (item?.kind === "gap") {
      const following = this.next();
      if (following?.kind !== "gap") {
        this.held = following;
        break;
      }
      if (following.strength >= item.strength) item = following;
    }
    return item;
  }

  private next(): Item | undefined {
    const result = this.source.next();
    return result.done ? undefined : result.value;
  }
}
