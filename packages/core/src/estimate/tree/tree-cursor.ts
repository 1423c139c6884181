import { QueensideError, describeValue, withCommas } from "../../base/errors.js";
import type { Cursor } from "../../search/cursor.js";
import type { SearchTree } from "../../search/tree.js";

const MOST_CHILDREN = 1_000_000;

interface Frame<Node> {
  node: Node;
  children?: readonly Node[];
  /** Whether the children came one at a time, so that making each may change shared state. */
  isLazy?: boolean;
  /** The parent's iterator, paused at this node, and how many more children it should give. */
  siblings?: { rest: Iterator<Node>; expected: number };
}

/**
 * A caller's tree as a cursor: checked, and cut off at a depth so that every walk in it ends.
 *
 * A generator may place a queen, yield, and lift her. So to enter a child it is run again and paused
 * there, and to leave, it is run to its end.
 */
export class TreeCursor<Node> implements Cursor {
  /** Whether a node gave different numbers of children at different times. */
  hasChanged = false;
  /** Whether the depth limit hid any children. */
  wasCut = false;
  /** The child taken at each depth, down to the node that was entered last. */
  readonly route: number[] = [];
  private readonly frames: Frame<Node>[];

  constructor(
    private readonly tree: SearchTree<Node>,
    private readonly maxDepth: number,
  ) {
    for (const name of ["children", "isSolution"] as const) {
      const given = (tree as Record<typeof name, unknown> | undefined)?.[name];
      if (typeof given === "function") continue;
      throw new QueensideError(
        "invalid-option",
        `A tree is { root, children, isSolution }, and its ${name} must be a function, not ${describeValue(given)}.`,
      );
    }
    this.frames = [{ node: tree.root }];
  }

  private get depth(): number {
    return this.frames.length - 1;
  }

  childCount(): number {
    const frame = this.frames[this.depth];
    const children = this.tree.children(frame.node);
    if (typeof children?.[Symbol.iterator] !== "function") {
      throw new QueensideError(
        "invalid-option",
        `children must return an array or another iterable, not ${describeValue(children)}.`,
      );
    }
    frame.isLazy = !Array.isArray(children);
    const isAtLimit = this.depth === this.maxDepth;
    frame.children = Array.isArray(children) ? children : take(children[Symbol.iterator]());
    const count = frame.children.length;
    if (isAtLimit) this.wasCut ||= count > 0;
    if (isAtLimit || count <= MOST_CHILDREN) return isAtLimit ? 0 : count;
    throw new QueensideError(
      "limit-exceeded",
      `A node at depth ${this.depth} has over ${withCommas(MOST_CHILDREN)} children. Split that choice into smaller ones.`,
    );
  }

  enter(child: number): void {
    const { node, children = [], isLazy } = this.frames[this.depth];
    const frame: Frame<Node> = { node: children[child] };
    if (isLazy) {
      const rest = this.tree.children(node)[Symbol.iterator]();
      const passed = take(rest, child + 1);
      if (passed.length > child) frame.node = passed[child];
      frame.siblings = { rest, expected: children.length - passed.length };
    }
    this.route.length = this.depth;
    this.route.push(child);
    this.frames.push(frame);
  }

  leave(): void {
    const siblings = this.frames.pop()?.siblings;
    if (siblings && take(siblings.rest).length !== siblings.expected) this.hasChanged = true;
  }

  isSolution(): boolean {
    return this.tree.isSolution(this.frames[this.depth].node);
  }
}

/** An iterator's next values. It is never closed, since that would skip a generator's undoing. */
export function take<Node>(iterator: Iterator<Node>, most: number = MOST_CHILDREN + 1): Node[] {
  const values: Node[] = [];
  while (values.length < most) {
    const next = iterator.next();
    if (next.done) break;
    values.push(next.value);
  }
  return values;
}
