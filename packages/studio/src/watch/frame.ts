import type { Square } from "@queenside/core";
import type { Counters, Placement, Step } from "@queenside/core/search";
import type { Run } from "./run.js";
import type { Explanation, Search } from "./search.js";
import { conflictsOf } from "./sentences.js";
import type { Route } from "./subtree-sizes.js";

/** Everything that a screen shows of one step. It is plain data, and never changes. */
export interface Frame extends Step, Explanation, Pick<Search, "title" | "summary" | "strategy"> {
  /** The starting board, whose queens the search never moves. */
  readonly board: Placement["board"];
  readonly step: number;
  readonly isLast: boolean;
  /** The board's own queens that are attacked or blocked. With any, there is nothing to search. */
  readonly conflicts: readonly Square[];
  /** The queens that the search has placed, in order: the path from the root of the tree. */
  readonly path: readonly Square[];
  readonly route: Route;
  /** For each queen of `path`, which of how many free squares she took, counting from 1. */
  readonly branches: readonly { readonly taken: number; readonly of: number }[];
  /** The child that the next step enters, if it enters one. */
  readonly nextChild: number | undefined;
  /** The attacked squares of the rows that have no queen. */
  readonly ruledOut: readonly Square[];
  readonly counters: Readonly<Counters>;
  readonly checksToFirstSolution: number | undefined;
}

export function frameOf(run: Run): Frame {
  const { placement } = run.cursor;
  const { title, summary, strategy } = run.search;
  return {
    ...run.step,
    ...run.search.explain(run),
    board: placement.board,
    title,
    summary,
    strategy,
    step: run.number,
    isLast: run.isAtEnd,
    conflicts: conflictsOf(placement),
    path: [...placement.path],
    route: [...run.route],
    branches: branchesOf(run),
    nextChild: run.step.kind === "accept" ? run.childrenDone : undefined,
    ruledOut: ruledOutOf(placement),
    counters: { ...run.counters },
    checksToFirstSolution: run.checksToFirstSolution,
  };
}

function branchesOf({ cursor, route }: Run): Frame["branches"] {
  route.forEach(() => cursor.leave());
  return route.map((child) => {
    const of = cursor.childCount();
    cursor.enter(child);
    return { taken: child + 1, of };
  });
}

function ruledOutOf(placement: Placement): Square[] {
  return placement.attacks.rows
    .filter((_, row) => placement.isOpen(row))
    .flat()
    .filter((square) => !placement.isFree(square) && !placement.isBlocked(square));
}
