import type { Square } from "@queenside/core";
import type { Run } from "./run.js";
import { type SubtreeSize, keyOf } from "./subtree-sizes.js";

/** A node of the tree as far as a run has grown it. */
export interface OutlineNode {
  readonly key: string;
  /** The queens that lead here. */
  readonly path: readonly Square[];
  /**
   * `open` nodes are the current one and its ancestors, and `waiting` ones are their children still
   * to come. The rest are finished: a `solution`, `fruitful` with one below, or `dead`.
   */
  readonly state: "open" | "waiting" | "solution" | "fruitful" | "dead";
  /** Set where a finished subtree stands folded, in place of its children. */
  folded?: SubtreeSize;
  children: OutlineNode[];
}

export interface OutlineOptions {
  /** How many finished nodes to spell out, the latest first. Earlier subtrees are folded. */
  mostUnfolded: number;
  /** How many children still to come each open node shows. */
  mostWaiting: number;
}

/** The tree so far, at a size that does not depend on how long the run has been. */
export function outlineOf(run: Run, { mostUnfolded, mostWaiting }: OutlineOptions): OutlineNode {
  const { node } = run;
  const path = [...node.path];
  let room = mostUnfolded;

  const describe = (state: OutlineNode["state"], children: OutlineNode[] = []): OutlineNode => {
    return { key: keyOf(node.path), path: [...node.path], state, children };
  };
  const below = (move: Square, look: () => OutlineNode): OutlineNode => {
    node.put(...move);
    const child = look();
    node.lift();
    return child;
  };
  const unfold = (): OutlineNode => {
    if (node.isSolution()) return describe("solution");
    const children = node.moves().map((move) => below(move, unfold));
    return describe(children.some(({ state }) => state !== "dead") ? "fruitful" : "dead", children);
  };
  const finished = (): OutlineNode => {
    const folded = run.sizes.of(node);
    room -= folded.exact ? folded.nodes : Infinity;
    if (room >= 0 || folded.nodes === 1) return unfold();
    return { ...describe(folded.solutions > 0 ? "fruitful" : "dead"), folded };
  };
  const open = (firstWaiting: number, onPath?: OutlineNode): OutlineNode => {
    const moves = node.moves();
    const past = moves.filter(([, column]) => column < firstWaiting - (onPath ? 1 : 0));
    const coming = moves.filter(([, column]) => column >= firstWaiting).slice(0, mostWaiting);
    return describe(node.isSolution() && run.kind === "solution" ? "solution" : "open", [
      ...past
        .reverse()
        .map((move) => below(move, finished))
        .reverse(),
      ...(onPath ? [onPath] : []),
      ...coming.map((move) => below(move, () => describe("waiting"))),
    ]);
  };

  let outline = open(firstUntriedColumn(run));
  while (node.path.length > 0) outline = open(node.lift()[1] + 1, outline);
  for (const move of path) node.put(...move);
  return outline;
}

function firstUntriedColumn({ kind, column }: Run): number {
  if (kind === "exhausted" || kind === "done") return Infinity;
  if (kind === "lift" || kind === "reject") return column + 1;
  return kind === "accept" ? column : 0;
}
