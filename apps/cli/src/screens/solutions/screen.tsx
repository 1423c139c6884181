import type { Board } from "@queenside/core";
import { queensOfColumns } from "@queenside/core/board";
import { Gallery, HeatMap, symmetrySetOf, whyNoFundamental } from "@queenside/studio/solutions";
import { plural, withCommas } from "@queenside/studio/wording";
import { parseWholeNumber } from "@queenside/studio/play";
import type { ReactElement } from "react";
import { type Size, clamp } from "../drawing/text.js";
import { type Saving, savingBoards, savingTable } from "../shell/saving.js";
import { type Binding, type Screen, arrows, bind } from "../shell/screen.js";
import type { Shell } from "../shell/shell.js";
import { HeatView } from "./heat-view.js";
import { type Grid, isSymmetric, layOutGallery } from "./layout.js";
import { GalleryView, ImagesView } from "./view.js";

/** The solutions before the chosen one are kept, so a jump is bounded by their squares. */
const MOST_QUEENS_KEPT = 2_000_000;

type Mode = "gallery" | "images" | "heat";

export class SolutionsScreen implements Screen {
  readonly title = "Solutions";
  readonly purpose = "browse every solution";
  private readonly shell: Shell;
  private readonly goToPlay: () => void;
  private gallery: Gallery;
  private heat: HeatMap;
  private mode: Mode = "gallery";
  /** It may be ahead of the solutions found so far. */
  private sought = 0;

  constructor(shell: Shell, goToPlay: () => void) {
    this.shell = shell;
    this.goToPlay = goToPlay;
    this.gallery = shell.follow(new Gallery(shell.position));
    this.heat = shell.follow(new HeatMap(shell.position));
  }

  about(): string {
    return "The board's solutions, in the order that backtracking finds them, or random ones where that order would take too long. Turning or flipping a solution gives another. The fundamental solutions count each such set once: 12 of the 92 for the classic n = 8.";
  }

  show(): void {
    const { shell } = this;
    if (shell.position !== this.gallery.position) {
      this.hide();
      this.heat = shell.follow(new HeatMap(shell.position));
      this.list(this.gallery.fundamental);
    }
    this.setMode(this.mode);
  }

  hide(): void {
    this.gallery.stop();
    this.heat.stop();
  }

  resized(): void {
    this.setMode(this.mode);
  }

  bindings(): Binding[] {
    const toggle = (mode: Mode) => (): void => this.setMode(this.mode === mode ? "gallery" : mode);
    const labelFor = (mode: Mode, label: string): string => (this.mode === mode ? "back" : label);
    const heat = bind("m", labelFor("heat", "heat map"), "where the queens stand", toggle("heat"));
    const back = {
      shown: "esc",
      help: "back to the gallery",
      actions: { escape: toggle("gallery") },
    };
    if (this.mode === "heat") return [heat, back];

    const { across, down } = this.grid;
    const move = (by: number) => (): void => this.seek(this.chosen + by);
    const [previous, next] = [move(-across * down), move(across * down)];
    const kinds = this.gallery.fundamental ? "all" : "fundamental";
    return [
      {
        shown: "←↓↑→",
        label: "move",
        help: "choose a solution",
        actions: arrows({ left: move(-1), right: move(1), up: move(-across), down: move(across) }),
      },
      {
        shown: "space",
        label: "page",
        help: "next page; b goes back",
        actions: { " ": next, pagedown: next, b: previous, pageup: previous },
      },
      bind("f", kinds, "all, or the fundamental ones", () => this.toggleFundamental()),
      ...(isSymmetric(this.shell.position)
        ? [
            bind(
              "s",
              labelFor("images", "symmetry"),
              "its rotations and reflections",
              toggle("images"),
            ),
          ]
        : []),
      heat,
      bind("enter", "play", "put it on the board", () => this.play()),
      {
        shown: "g",
        help: "go to a number; home for 1",
        actions: { g: () => this.askNumber(), home: () => this.seek(0) },
      },
      back,
    ];
  }

  saving(): Saving | undefined {
    const { gallery, chosen, mode } = this;
    const { n, board } = gallery.position;
    if (mode === "heat") {
      const { tallies, solutions } = this.heat.snapshot();
      const rows = Array.from({ length: solutions > 0 ? n : 0 }, (_, row) => [
        ...tallies.subarray(row * n, row * n + n),
      ]);
      return rows.length > 0
        ? savingTable(`the map of ${plural(solutions, "solution")}`, rows)
        : undefined;
    }
    const columns = gallery.at(chosen);
    if (!columns) return undefined;
    const filled = (all: (readonly number[])[]): Board[] =>
      all.map((one) => ({ ...board, queens: queensOfColumns(one) }));
    if (mode === "images") {
      const images = symmetrySetOf(columns).images.map((image) => image.columns);
      return savingBoards("its rotations and reflections", filled(images));
    }
    const perPage = this.grid.across * this.grid.down;
    const first = chosen - (chosen % perPage);
    const page = Array.from({ length: perPage }, (_, offset) => gallery.at(first + offset)).filter(
      (one) => one !== undefined,
    );
    const whole = savingBoards(`this page's ${plural(page.length, "solution")}`, filled(page));
    const single = savingBoards("the chosen solution", filled([columns]));
    return {
      ...whole,
      formats: `${whole.formats} A picture, in .svg or .tex, shows the chosen one.`,
      write: (ending) => (ending === ".svg" || ending === ".tex" ? single : whole).write(ending),
    };
  }

  view(size: Size): ReactElement {
    const { gallery, chosen, mode } = this;
    if (mode === "heat") return <HeatView size={size} heat={this.heat} />;
    const View = mode === "images" && gallery.at(chosen) ? ImagesView : GalleryView;
    return <View size={size} gallery={gallery} chosen={chosen} />;
  }

  private get grid(): Grid {
    const { position, body, theme } = this.shell;
    return layOutGallery(position, body, theme).grid;
  }

  private get chosen(): number {
    return clamp(this.sought, 0, this.gallery.snapshot().found - 1);
  }

  private setMode(mode: Mode): void {
    this.mode = mode === "images" && !isSymmetric(this.shell.position) ? "gallery" : mode;
    if (mode === "heat") {
      this.gallery.stop();
      void this.heat.start();
    } else {
      this.heat.stop();
      this.seek(this.sought);
    }
  }

  private seek(index: number): void {
    const { across, down } = this.grid;
    const perPage = across * down;
    this.sought = Math.max(0, index);
    // One more than the page holds, to know whether another follows.
    this.gallery.want((Math.floor(this.sought / perPage) + 1) * perPage + 1);
  }

  private list(fundamental: boolean): void {
    this.gallery.stop();
    this.gallery = this.shell.follow(new Gallery(this.shell.position, fundamental));
    this.sought = 0;
  }

  private toggleFundamental(): void {
    const obstacle = whyNoFundamental(this.shell.position);
    if (obstacle) return this.shell.warn(obstacle);
    this.list(!this.gallery.fundamental);
    this.seek(0);
  }

  private play(): void {
    const { shell } = this;
    const columns = this.gallery.at(this.chosen);
    if (!columns) return;
    this.goToPlay();
    shell.editor.load({ ...shell.position.board, queens: queensOfColumns(columns) });
    shell.tell("Press u to take the solution off the board again.");
  }

  private askNumber(): void {
    const kept = Math.floor(MOST_QUEENS_KEPT / Math.max(1, this.shell.position.n));
    const most = Math.min(kept, this.gallery.snapshot().total ?? Infinity);
    if (most === 0) return;
    this.shell.ask({
      title: "Go to a solution",
      text: `Its number, from 1 to ${withCommas(most)}.`,
      submit: (value) => {
        const number = parseWholeNumber(value, "It");
        if (number < 1 || number > most)
          throw new Error(`It must be from 1 to ${withCommas(most)}.`);
        this.seek(number - 1);
      },
    });
  }
}
