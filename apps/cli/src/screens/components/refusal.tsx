import type { ReactElement } from "react";
import { type Size, centre, centreBlock, wrap } from "../drawing/text.js";
import { Panel, inside } from "./panel.js";

const TEXT_WIDTH = 60;

/** A few lines of prose in the middle of an area. */
function centredText(text: string, room: Size): string[] {
  const width = Math.min(TEXT_WIDTH, room.width);
  const lines = wrap(text, width).map((line) => centre(line, width));
  return centreBlock(lines, room);
}

/** A screen with nothing to show, which says why and what to do. */
export function Refusal(props: { size: Size; title: string; text: string }): ReactElement {
  const { size, title, text } = props;
  return <Panel {...size} title={title} lines={centredText(text, inside(size))} />;
}
