import type { Position } from "@queenside/studio/play";
import { inside } from "../components/panel.js";
import type { Size } from "../drawing/text.js";
import type { Theme } from "../drawing/theme.js";
import { type Scale, scaleFor } from "../drawing/thumbnail.js";

export const GAP = 2;
const LEAST_TILE_WIDTH = 7;

/** Thumbnails in rows, each under a line for its caption. */
export interface Grid {
  scale: Scale;
  tileWidth: number;
  across: number;
  down: number;
}

export interface GalleryLayout {
  gallery: Size;
  grid: Grid;
  /** The strip below, for the chosen solution's images, where the window has room for it. */
  strip: { size: Size; grid: Grid } | undefined;
}

/** Whether turning or flipping a solution keeps its rules. It does not on a map of regions. */
export function isSymmetric({ rules }: Position): boolean {
  return rules.symmetries.length > 1;
}

export function layOutGallery(position: Position, body: Size, theme: Theme): GalleryLayout {
  const { n } = position;
  const room = inside(body);
  const slot = { width: Math.floor((room.width - 7) / 8), height: Math.floor(body.height / 3) - 3 };
  const scale = scaleFor(n, slot, theme);
  const height = scale.height + 3;
  const gallery = { ...body, height: body.height - height };
  const grid = gridOf(n, inside(gallery), theme);
  const whole = gridOf(n, room, theme);
  const isLegible = scale.kind === "squares" || (scale.kind === "halves" && theme.colours === 256);
  // The strip is not worth blurring the gallery for.
  if (n === 0 || !isSymmetric(position) || !isLegible || grid.scale.kind !== whole.scale.kind) {
    return { gallery: body, grid: whole, strip: undefined };
  }
  const images = { scale, tileWidth: slot.width, across: 8, down: 1 };
  return { gallery, grid, strip: { size: { ...body, height }, grid: images } };
}

/** A whole screen for the eight images of one solution. */
export function layOutImages(n: number, body: Size, theme: Theme): Grid {
  const room = inside(body);
  const slot = { width: Math.floor((room.width - 3 * GAP) / 4), height: (room.height >> 1) - 1 };
  const scale = scaleFor(n, slot, theme);
  return { scale, tileWidth: slot.width, across: 4, down: 2 };
}

function gridOf(n: number, room: Size, theme: Theme): Grid {
  // At least two fit side by side.
  const most = { width: (room.width - GAP) >> 1, height: room.height - 1 };
  const scale = scaleFor(n, most, theme);
  const tileWidth = Math.max(LEAST_TILE_WIDTH, scale.width);
  return {
    scale,
    tileWidth,
    across: Math.max(1, Math.floor((room.width + GAP) / (tileWidth + GAP))),
    down: Math.max(1, Math.floor(room.height / (scale.height + 1))),
  };
}
