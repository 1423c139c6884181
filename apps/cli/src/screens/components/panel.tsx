import type { ReactElement } from "react";
import { toAscii } from "../drawing/ascii.js";
import { type Size, clip, padEnd, widthOf } from "../drawing/text.js";
import { Lines } from "./lines.js";
import { useTheme } from "./theme-context.js";

interface PanelProps extends Size {
  title?: string;
  /** Stands at the right of the top edge, or of the bottom one where the title leaves no room. */
  note?: string | undefined;
  lines: readonly string[];
  /** Has a coloured frame, as a dialog does. */
  raised?: boolean;
}

/** Screens make room for what they say. This is the last resort, so that nothing goes in silence. */
const CUT_SIGN = "─ more in a taller window ";

/** The room inside a panel of this size. */
export function inside({ width, height }: Size): Size {
  return { width: width - 4, height: height - 2 };
}

/** The size of a panel with this much room inside. */
export function around({ width, height }: Size): Size {
  return { width: width + 4, height: height + 2 };
}

/** Lines in a titled frame. It covers whatever lies beneath it. */
export function Panel({ title, note, lines, raised, width, height }: PanelProps): ReactElement {
  const theme = useTheme();
  const edge = raised ? theme.accent : theme.muted;
  const room = inside({ width, height });
  const fit = (text: string, most: number): string =>
    theme.ascii ? clip(toAscii(text), most, "~") : clip(text, most);

  const heading = title ? ` ${theme.strong(fit(title, room.width - 2))} ` : "";
  const spare = room.width - widthOf(heading);
  const noteWithin = (most: number): string =>
    note && widthOf(note) + 3 <= most ? ` ${theme.muted(fit(note, most))} ` : "";
  const ruleThen = (text: string, length: number): string =>
    edge("─".repeat(Math.max(0, length - widthOf(text)))) + text;
  const topNote = noteWithin(spare);
  const body = Array.from({ length: Math.max(0, room.height) }, (_, index) =>
    padEnd(fit(lines[index] ?? "", room.width), room.width),
  );
  const isCut = lines.slice(room.height).some((line) => line.trim() !== "");
  const framed = [
    edge("╭─") + heading + ruleThen(topNote, spare) + edge("─╮"),
    ...body.map((line) => `${edge("│")} ${line} ${edge("│")}`),
    isCut
      ? edge(`╰${CUT_SIGN.padEnd(width - 2, "─").slice(0, width - 2)}╯`)
      : edge("╰─") + ruleThen(topNote ? "" : noteWithin(room.width), room.width) + edge("─╯"),
  ];
  return <Lines lines={framed} width={width} height={height} />;
}
