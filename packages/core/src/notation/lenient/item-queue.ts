import { Gap, type Item } from "../items.js";
import { Lookahead } from "../text/lookahead.js";

/** Items with a view of those to come. Neighbouring gaps are seen as their strongest. */
export class Items extends Lookahead<Item> {
  constructor(source: Iterable<Item>) {
    super(withGapsJoined(source));
  }

  /** The item at this distance, or the one after it if it is a gap that a board can span. */
  peekPastGap(
    distance: number,
    widest: number = Gap.comment,
  ): { item: Item | undefined; distance: number; gap: number } {
    const item = this.peek(distance);
    return item?.kind === "gap" && item.strength <= widest
      ? { item: this.peek(distance + 1), distance: distance + 1, gap: item.strength }
      : { item, distance, gap: Gap.none };
  }
}

function* withGapsJoined(items: Iterable<Item>): Generator<Item> {
  let gap: Extract<Item, { kind: "gap" }> | undefined;
  for (const item of items) {
    if (item.kind !== "gap") {
      if (gap) yield gap;
      gap = undefined;
      yield item;
    } else if (!gap || item.strength >= gap.strength) gap = item;
  }
  if (gap) yield gap;
}
