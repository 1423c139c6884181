import { QueensideError, type Square } from "@queenside/core";
import { PathWalk, type Truth } from "@queenside/studio/estimate";
import type { ReactElement } from "react";
import { Refusal } from "../components/refusal.js";
import type { Size } from "../drawing/text.js";
import { type Binding, arrows, bind } from "../shell/screen.js";
import { type Saving, savingBoards } from "../shell/saving.js";
import type { Page, PageContext } from "./page.js";
import { PathView } from "./path-view.js";

export class PathPage implements Page {
  private readonly truth: Truth;
  private readonly seed: number | undefined;
  private walk: PathWalk | undefined;

  constructor({ truth, seed }: PageContext) {
    this.truth = truth;
    this.seed = seed;
  }

  show(): void {
    try {
      this.walk ??= new PathWalk(this.truth.position, this.seed);
    } catch (error) {
      if (!(error instanceof QueensideError && error.code === "limit-exceeded")) throw error;
    }
  }

  hide(): void {}

  bindings(): Binding[] {
    const { walk } = this;
    if (!walk) return [];
    const forward = (): void => walk.forward();
    return [
      {
        shown: "↓↑",
        label: "row",
        help: "one row on, or one back",
        actions: { ...arrows({ down: forward, up: () => walk.back() }), " ": forward },
      },
      bind("enter", "whole path", "this path's end, or the next's", () => walk.finish()),
    ];
  }

  saving(): Saving | undefined {
    if (!this.walk) return undefined;
    const { board } = this.walk.position;
    const { path, shown } = this.walk.snapshot();
    const placed = path.steps
      .slice(0, shown)
      .flatMap(({ row, column }): Square[] => (column === null ? [] : [[row, column]]));
    return savingBoards("this path's board", [{ ...board, queens: [...board.queens, ...placed] }]);
  }

  view(size: Size): ReactElement {
    if (this.walk) return <PathView size={size} walk={this.walk} truth={this.truth.snapshot()} />;
    const text = "This board is too large to follow one path. The other views still work.";
    return <Refusal size={size} title="One path" text={text} />;
  }
}
