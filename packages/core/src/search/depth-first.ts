import type { Cursor } from "./cursor.js";

/**
 * Takes a cursor to every node of its subtree, each before its children. It yields the depth below
 * the first node while the cursor stands on each, and brings the cursor back however it ends.
 */
export function* depthFirst(cursor: Cursor): Generator<number, void, void> {
  /** For each node on the way down, how many of its children have been entered. */
  const entered = [0];
  try {
    yield 0;
    for (;;) {
      const depth = entered.length - 1;
      if (entered[depth] < cursor.childCount()) {
        cursor.enter(entered[depth]++);
        entered.push(0);
        yield depth + 1;
      } else if (depth > 0) {
        entered.pop();
        cursor.leave();
      } else return;
    }
  } finally {
    for (let depth = entered.length - 1; depth > 0; depth--) cursor.leave();
  }
}
