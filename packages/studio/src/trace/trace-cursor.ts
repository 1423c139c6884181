import type { Square } from "@queenside/core";
import type { Mistake, Move } from "@queenside/core/replay";
import type { BoardCursor, Placement, Step } from "@queenside/core/search";

/** A step that knows its line of the trace. The start has line 0. */
export interface TraceStep extends Step {
  readonly line: number;
}

/** A queen that the program placed, and all that it did before lifting her. */
export interface TraceNode {
  readonly parent: TraceNode | undefined;
  readonly steps: (TraceStep | number)[];
  readonly children: TraceNode[];
}

/** The tree of a program's moves. It ends at the mistake, whose own move is shown but not made. */
export function treeOfTrace(
  moves: readonly Move[],
  mistake: Mistake | undefined,
  { openRowCount, board }: Placement,
): TraceNode {
  const arrive = (parent: TraceNode | undefined, step: TraceStep): TraceNode => {
    const isSolution = openRowCount === depth;
    const solution: TraceStep = { kind: "solution", checks: 0, line: step.line };
    return { parent, steps: isSolution ? [step, solution] : [step], children: [] };
  };
  let depth = 0;
  const root = arrive(undefined, { kind: "start", checks: 0, line: 0 });
  let node = root;
  const wrong = mistake?.kind === "unfinished" ? undefined : mistake?.line;
  for (const { action, square, line } of moves) {
    if (line === wrong) {
      const isOnBoard = square.every((place) => place >= 0 && place < board.n);
      const { attacker } = mistake!;
      node.steps.push({ kind: "mistake", checks: 0, line, attacker, ...(isOnBoard && at(square)) });
      return root;
    }
    const step: TraceStep = { kind: action, checks: 0, line, ...at(square) };
    depth += action === "place" ? 1 : -1;
    if (action === "place") {
      const child = arrive(node, step);
      node.steps.push(node.children.push(child) - 1);
      node = child;
    } else {
      node = node.parent!;
      node.steps.push(step);
    }
  }
  node.steps.push({ kind: mistake ? "mistake" : "done", checks: 0, line: moves.at(-1)?.line ?? 0 });
  return root;
}

function at(square: Square): Pick<Step, "row" | "square"> {
  return { row: square[0], square };
}

/** Moves through the tree of a trace, with the board in step. */
export class TraceCursor implements BoardCursor {
  readonly placement: Placement;
  private node: TraceNode;

  constructor(placement: Placement, root: TraceNode) {
    this.placement = placement;
    this.node = root;
  }

  childCount(): number {
    return this.node.children.length;
  }

  enter(child: number): void {
    this.node = this.node.children[child];
    this.placement.place((this.node.steps[0] as TraceStep).square!);
  }

  leave(): void {
    this.node = this.node.parent!;
    this.placement.lift();
  }

  isSolution(): boolean {
    return this.placement.isSolution();
  }

  steps(): readonly (TraceStep | number)[] {
    return this.node.steps;
  }
}
