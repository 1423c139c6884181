import { ESTIMATE_LIMIT } from "@queenside/core/estimating";
import { Truth } from "@queenside/studio/estimate";
import { withCommas } from "@queenside/studio/wording";
import { parseWholeNumber } from "@queenside/studio/play";
import { Box } from "ink";
import type { ReactElement } from "react";
import { tab } from "../drawing/labels.js";
import { Lines } from "../components/lines.js";
import { Refusal } from "../components/refusal.js";
import { type Size, spread } from "../drawing/text.js";
import type { Saving } from "../shell/saving.js";
import { type Binding, type Screen, arrows, bind, cycle } from "../shell/screen.js";
import type { Shell } from "../shell/shell.js";
import { ComparePage } from "./compare-page.js";
import { DepthsPage } from "./depths-page.js";
import { ManyPage } from "./many-page.js";
import type { Page } from "./page.js";
import { PathPage } from "./path-page.js";
import { TablePage } from "./table-page.js";

const ABOUT = {
  "One path":
    "Knuth's estimate follows one random path down the tree. In each row it counts the safe squares, multiplies its estimate by that number, and takes one of them. The product estimates the nodes at that depth, and at the last depth the solutions.",
  "Many paths":
    "One path is a wild guess, but it is right on average, so the mean of many closes in on the truth. The shaded band is a 95% interval. The guided sampler steers toward solutions, and weights each trial to make up for it.",
  Depths:
    "The same paths estimate the nodes at every depth of the backtracking tree, and so the work of a whole search. The true numbers stand beside them, as deep as they can be counted in a moment.",
  Methods:
    "Knuth's method and the guided sampler get one thread and the same time each. Both are right on average. On a large board nearly all of Knuth's paths die, and his estimate fails.",
  "Table 10-2":
    "Table 10-2 of Algorithms in a Nutshell (Heineman, Pollice and Selkow, 2008), computed afresh: each exact count beside Knuth's estimate from T paths, and that estimate's error.",
};

type PageName = keyof typeof ABOUT;

const PAGE_NAMES = Object.keys(ABOUT) as PageName[];

export class EstimateScreen implements Screen {
  readonly title = "Estimate";
  readonly purpose = "size up a search";
  private readonly shell: Shell;
  private name: PageName = "One path";

  private seed: number | undefined;
  private truth: Truth | undefined;
  private pages: Partial<Record<PageName, Page>> = {};

  constructor(shell: Shell) {
    this.shell = shell;
  }

  about(): string {
    return ABOUT[this.name];
  }

  show(): void {
    const { shell, pages } = this;
    if (shell.position !== this.truth?.position) {
      this.hide();
      this.truth = shell.follow(new Truth(shell.position));
      this.makePages(this.truth, pages["Table 10-2"]);
    }
    if (shell.position.n <= ESTIMATE_LIMIT.most) void this.truth.start();
    this.pages[this.name]?.show();
  }

  hide(): void {
    this.truth?.stop();
    this.pages[this.name]?.hide();
  }

  bindings(): Binding[] {
    const turn = (by: 1 | -1) => (): void => this.turnTo(cycle(PAGE_NAMES, this.name, by));
    return [
      {
        shown: "←→",
        label: "view",
        help: "the view before, or the next",
        actions: arrows({ left: turn(-1), right: turn(1) }),
      },
      ...(this.pages[this.name]?.bindings() ?? []),
      bind("s", "seed", "fix the seed, to repeat a run", () => this.askSeed()),
    ];
  }

  saving(): Saving | undefined {
    return this.pages[this.name]?.saving();
  }

  view({ width, height }: Size): ReactElement {
    const { theme } = this.shell;
    const tabs = PAGE_NAMES.map((name) => tab(name, name === this.name, theme)).join(" ");
    const seed = this.seed === undefined ? "" : theme.muted(`seed ${this.seed} `);
    const size = { width, height: height - 1 };
    const text = `Estimates go up to n = ${withCommas(ESTIMATE_LIMIT.most)}. Press n for a smaller board.`;
    return (
      <Box flexDirection="column">
        <Lines lines={[spread(` ${tabs}`, seed, width)]} width={width} height={1} />
        <Box {...size}>
          {this.pages[this.name]?.view(size) ?? (
            <Refusal size={size} title={this.name} text={text} />
          )}
        </Box>
      </Box>
    );
  }

  /** The table is the same whatever the board, so it may be kept. */
  private makePages(truth: Truth, table?: Page): void {
    const { shell, seed } = this;
    const context = { shell, truth, seed };
    this.pages = { "Table 10-2": table ?? new TablePage(context) };
    if (shell.position.n > ESTIMATE_LIMIT.most) return;
    this.pages["One path"] = new PathPage(context);
    this.pages["Many paths"] = new ManyPage(context);
    this.pages.Depths = new DepthsPage(context);
    this.pages.Methods = new ComparePage(context);
  }

  private turnTo(name: PageName): void {
    this.pages[this.name]?.hide();
    this.name = name;
    this.pages[name]?.show();
  }

  private askSeed(): void {
    this.shell.ask({
      title: "Seed",
      text: "A whole number fixes every random choice. Leave it empty for a new seed each time.",
      submit: (value) => {
        this.seed = value === "" ? undefined : parseWholeNumber(value, "A seed");
        this.pages[this.name]?.hide();
        if (this.truth) this.makePages(this.truth);
        this.pages[this.name]?.show();
      },
    });
  }
}
