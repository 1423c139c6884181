import {
  TABLE_TRIALS,
  type TableRow,
  tableCsvHeader,
  tableCsvLine,
} from "@queenside/core/estimating";
import { BookTable } from "@queenside/studio/estimate";
import { formatCompact, formatTableError, withCommas } from "@queenside/studio/wording";
import type { ReactElement } from "react";
import { Panel, inside } from "../components/panel.js";
import { type Size, centreBlock, clamp, tabulate } from "../drawing/text.js";
import { type Binding, arrows } from "../shell/screen.js";
import { type Saving, savingTable } from "../shell/saving.js";
import { RunningPage } from "./page.js";

const SIZES = { from: 4, to: 20 };
const LEAST_ROOMY_WIDTH = 100;

export class TablePage extends RunningPage {
  protected model = this.shell.follow(new BookTable());
  /** How many rows are out of sight below. The newest stay in view until the user scrolls. */
  private scroll = 0;
  private hidden = 0;

  override bindings(): Binding[] {
    const by = (rows: number) => (): void => {
      this.scroll = clamp(this.scroll + rows, 0, this.hidden);
    };
    const label = this.hidden > 0 ? "scroll" : "";
    const actions = arrows({ up: by(1), down: by(-1) });
    return [...super.bindings(), { shown: "↑↓", label, help: "scroll", actions }];
  }

  saving(): Saving | undefined {
    const lines = [tableCsvHeader(), ...this.model.snapshot().rows.map(tableCsvLine)];
    const rows = lines.map((line) => [line]);
    return savingTable("the table", rows);
  }

  view(size: Size): ReactElement {
    const { theme } = this.shell;
    const { rows, status, error } = this.model.snapshot();
    const room = inside(size);
    const figure = room.width < LEAST_ROOMY_WIDTH ? 8 : 14;
    const headings = [
      "n",
      "exact".padStart(14),
      ...TABLE_TRIALS.flatMap((trials) => [
        `T=${withCommas(trials)}`.padStart(figure),
        "error".padStart(6),
      ]),
    ];
    const cellsOf = ({ n, exact, exactSource, estimates }: TableRow): string[] => [
      String(n),
      theme.strong(exact === null ? "" : withCommas(BigInt(exact))) +
        (exactSource === "counted" ? " " : "*"),
      ...estimates.flatMap((cell) => [
        formatCompact(Number(cell.estimate), figure),
        theme.muted(formatTableError(cell)),
      ]),
    ];
    const [heading, ...lines] = tabulate(
      [headings.map((text) => theme.muted(text)), ...rows.map(cellsOf)],
      "r".repeat(headings.length),
      room.width < LEAST_ROOMY_WIDTH ? 2 : 3,
    );
    this.hidden = Math.max(0, lines.length + 1 - room.height);
    const first = Math.max(0, this.hidden - this.scroll);
    const notes = [
      rows.some(({ exactSource }) => exactSource !== "counted") && "* published",
      rows[0] && `seed ${rows[0].seed}`,
      status === "running" && "running…",
      status === "cancelled" && "stopped",
    ];
    const shown = error ? [theme.bad(`✗ ${error}`)] : [heading, ...lines.slice(first)];
    return (
      <Panel
        {...size}
        title="Knuth's estimate from T paths, classic rules"
        note={notes.filter(Boolean).join(", ")}
        lines={centreBlock(shown, { ...room, height: 0 })}
      />
    );
  }

  protected run(): Promise<void> {
    this.scroll = 0;
    return this.model.start({ ...SIZES, seed: this.seed });
  }
}
