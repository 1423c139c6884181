import { type Gallery, symmetrySetOf } from "@queenside/studio/solutions";
import { withCommas } from "@queenside/studio/wording";
import { Box } from "ink";
import type { ReactElement } from "react";
import { Panel, inside } from "../components/panel.js";
import { Refusal } from "../components/refusal.js";
import { useTheme } from "../components/theme-context.js";
import { type Size, centreBlock, clip, padEnd, sideBySide } from "../drawing/text.js";
import { drawThumbnail } from "../drawing/thumbnail.js";
import { GAP, type Grid, layOutGallery, layOutImages } from "./layout.js";

const SHORT_NAMES = ["as is", "90°", "180°", "270°", "flip |", "flip -", "flip \\", "flip /"];

interface ViewProps {
  size: Size;
  gallery: Gallery;
  chosen: number;
}

export function GalleryView({ size, gallery, chosen }: ViewProps): ReactElement {
  const theme = useTheme();
  const columns = gallery.at(chosen);
  if (!columns?.length) return <Refusal size={size} title="Solutions" text={whyEmpty(gallery)} />;

  const { grid, strip, gallery: gallerySize } = layOutGallery(gallery.position, size, theme);
  const perPage = grid.across * grid.down;
  const first = chosen - (chosen % perPage);
  const { found, total, searching, error } = gallery.snapshot();
  const tiles = Array.from({ length: Math.min(perPage, found - first) }, (_, offset) => {
    const index = first + offset;
    const number = withCommas(index + 1);
    const caption =
      index === chosen
        ? theme.selected(padEnd(`▶ ${number}`, grid.tileWidth))
        : theme.muted(number);
    return [
      caption,
      ...drawThumbnail(gallery.at(index) ?? [], grid.scale, theme, gallery.position),
    ];
  });
  const pages = total === undefined ? "" : ` of ${withCommas(Math.ceil(total / perPage))}`;
  const page = `page ${withCommas(first / perPage + 1)}${pages}`;
  const note = error ?? (searching && tiles.length < perPage ? `searching…  ${page}` : page);
  const lines = arrange(tiles, grid, inside(gallerySize), GAP);

  return (
    <Box flexDirection="column">
      <Panel {...gallerySize} title={describeChoice(gallery, chosen)} note={note} lines={lines} />
      {strip && (
        <Images size={strip.size} grid={strip.grid} columns={columns} title="Turned and flipped" />
      )}
    </Box>
  );
}

export function ImagesView({ size, gallery, chosen }: ViewProps): ReactElement {
  const columns = gallery.at(chosen) ?? [];
  const grid = layOutImages(columns.length, size, useTheme());
  return (
    <Images size={size} grid={grid} columns={columns} title={describeChoice(gallery, chosen)} />
  );
}

function Images(props: {
  size: Size;
  grid: Grid;
  columns: readonly number[];
  title: string;
}): ReactElement {
  const theme = useTheme();
  const { size, grid, columns, title } = props;
  const { images, distinct } = symmetrySetOf(columns);
  const roomy = images.every(({ name }) => name.length + 2 <= grid.tileWidth);
  const tiles = images.map((image, index) => {
    const name = roomy ? image.name : SHORT_NAMES[index];
    const caption = image.repeats ? theme.muted(`= ${name}`) : name;
    return [clip(caption, grid.tileWidth), ...drawThumbnail(image.columns, grid.scale, theme)];
  });
  const note = distinct === 8 ? "all 8 differ" : `${distinct} of 8 differ, = marks a repeat`;
  const lines = arrange(tiles, grid, inside(size), grid.down === 1 ? 1 : GAP);
  return <Panel {...size} title={title} note={note} lines={lines} />;
}

/** A page keeps the shape of a full one, so that tiles do not move as more arrive. */
function arrange(tiles: string[][], grid: Grid, room: Size, gap: number): string[] {
  const { across, down, tileWidth, scale } = grid;
  const spaced = down * (scale.height + 2) - 1 <= room.height;
  const blank = Array<string>(scale.height + 1).fill("");
  const rows = Array.from({ length: down }, (_, row) => {
    const blocks = Array.from({ length: across }, (_, column) =>
      (tiles[row * across + column] ?? blank).map((line) => padEnd(line, tileWidth)),
    );
    return [...(spaced && row > 0 ? [""] : []), ...sideBySide(blocks, gap)];
  });
  return centreBlock(rows.flat(), room);
}

function describeChoice(gallery: Gallery, chosen: number): string {
  const { total } = gallery.snapshot();
  const kind =
    gallery.order === "random"
      ? "Random solution"
      : gallery.fundamental
        ? "Fundamental solution"
        : "Solution";
  return `${kind} ${withCommas(chosen + 1)}${total === undefined ? "" : ` of ${withCommas(total)}`}`;
}

function whyEmpty(gallery: Gallery): string {
  const { done, error } = gallery.snapshot();
  const { n, isEmpty } = gallery.position;
  if (n === 0) return "A board with no squares has one solution: the one with no queen.";
  if (!done) return error ?? "Searching for the first solution…";
  return isEmpty
    ? `There is no solution for n = ${n}. Press n for another size, or 2 to see why.`
    : "This board has no solution. Press 2 to see why in Play, or u to undo a move.";
}
