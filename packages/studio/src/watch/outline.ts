import type { Square } from "@queenside/core";
import { MOST_LETTERED, columnName, squareName } from "@queenside/core/board";
import { formatCompact, typeset } from "../wording/quantities.js";
import type { Run } from "./run.js";
import { type Route, type SubtreeSize, keyOf } from "./subtree-sizes.js";

/** A node of the tree as far as a run has grown it. */
export interface OutlineNode {
  readonly key: string;
  /** Its square, or on a large board its column. A folded node has its size instead. */
  readonly label: string;
  readonly route: Route;
  /** The queens that lead here. */
  readonly path: readonly Square[];
  /**
   * `open` nodes are the current one, which may be `stuck`, and its ancestors. `waiting` ones are
   * their children still to come. The rest are a `solution`, `fruitful` with one below, or `dead`.
   */
  readonly state: "open" | "stuck" | "waiting" | "solution" | "fruitful" | "dead";
  /** Set where a finished subtree stands folded, in place of its children. */
  readonly folded?: SubtreeSize;
  /** Whether it would be folded, had someone not opened it. */
  readonly isOpened?: boolean;
  /** On the last waiting child that is shown: how many more come after it. */
  readonly moreWaiting?: number;
  readonly children: readonly OutlineNode[];
}

export interface OutlineOptions {
  /** How many finished nodes to spell out, the latest first. Earlier subtrees are folded. */
  mostUnfolded: number;
  /** How many children still to come each open node shows. */
  mostWaiting: number;
  /** The keys of the folded nodes that someone has opened. */
  opened?: ReadonlySet<string>;
}

/** An opened subtree of up to this many nodes shows them all. A larger one shows its children. */
const OPENED_WHOLE = 40;

/** The tree so far, at a size that does not depend on how long the run has been. */
export function outlineOf(run: Run, options: OutlineOptions): OutlineNode {
  const { cursor } = run;
  const { n } = cursor.placement.board;
  const route = [...run.route];
  let room = options.mostUnfolded;

  const describe = (state: OutlineNode["state"], children: OutlineNode[] = []): OutlineNode => {
    const path = [...cursor.placement.path];
    const square = path.at(-1);
    const label = !square
      ? ""
      : n <= MOST_LETTERED
        ? squareName(n, square)
        : columnName(n, square[1]);
    return { key: keyOf(route), label, route: [...route], path, state, children };
  };
  /** Looks at the children from `first` up to `end`, the latest first. */
  const below = (first: number, end: number, look: () => OutlineNode): OutlineNode[] => {
    const children: OutlineNode[] = [];
    for (let child = end - 1; child >= first; child--) {
      cursor.enter(child);
      route.push(child);
      children.unshift(look());
      route.pop();
      cursor.leave();
    }
    return children;
  };
  const withChildren = (look: () => OutlineNode): OutlineNode => {
    if (cursor.isSolution()) return describe("solution");
    const children = below(0, cursor.childCount(), look);
    return describe(children.some(({ state }) => state !== "dead") ? "fruitful" : "dead", children);
  };
  const unfolded = (): OutlineNode => withChildren(unfolded);
  const finished = (): OutlineNode => {
    const folded = run.sizes.of(cursor, route);
    room -= folded.exact ? folded.nodes : Infinity;
    if (room >= 0 || folded.nodes === 1) return unfolded();
    if (options.opened?.has(keyOf(route))) {
      return {
        ...withChildren(folded.nodes <= OPENED_WHOLE ? unfolded : finished),
        isOpened: true,
      };
    }
    const label = typeset(formatCompact(folded.nodes, 5)) + (folded.exact ? "" : "+");
    return { ...describe(folded.solutions > 0 ? "fruitful" : "dead"), label, folded };
  };
  const waiting = (first: number): OutlineNode[] => {
    const end = Math.min(cursor.childCount(), first + options.mostWaiting);
    const shown = below(first, end, () => describe("waiting"));
    const moreWaiting = cursor.childCount() - end;
    return shown.map((node) =>
      moreWaiting && node === shown.at(-1) ? { ...node, moreWaiting } : node,
    );
  };
  const open = (done: number, onPath: OutlineNode[]): OutlineNode =>
    describe(cursor.isSolution() && run.placeInNode > 0 ? "solution" : "open", [
      ...below(0, done, finished),
      ...onPath,
      ...waiting(done + onPath.length),
    ]);

  let outline = open(run.childrenDone, []);
  if (["prune", "exhausted", "mistake"].includes(run.step.kind))
    outline = { ...outline, state: "stuck" };
  while (route.length > 0) {
    cursor.leave();
    outline = open(route.pop()!, [outline]);
  }
  for (const child of run.route) cursor.enter(child);
  return outline;
}
