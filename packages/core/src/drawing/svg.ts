import { COLOURS, type Figure, type Style } from "./figure.js";
import { type Box, FONT_SIZE, type Line, type Point, layOut, rounded } from "./layout.js";
import { smallBoards } from "./small-boards.js";

/** It has attributes and no CSS, which some slide programs ignore. */
export function writeSvg(figure: Figure): string[] {
  const { width, height, layers, caption } = layOut(figure);
  const boxes = layers.flatMap((layer) => layer.boxes);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" font-family="Menlo, Consolas, 'DejaVu Sans Mono', monospace" font-size="${FONT_SIZE}">`,
    `<title>${escape(figure.caption.join(" ") || "A search tree")}</title>`,
    `<rect width="${width}" height="${height}" fill="#fff"/>`,
    ...group(`fill="#${COLOURS.ink}"`, caption.map(textOf)),
    ...layers.flatMap(({ style, edges }) =>
      group(`fill="none" ${strokeOf(style)} stroke-width="${style.width}"`, edges.map(pathOf)),
    ),
    ...layers.flatMap(({ style, boxes }) => [
      ...group(`fill="#${COLOURS[style.fill]}" ${strokeOf(style)}`, boxes.map(rectangleOf)),
      ...group(`text-anchor="middle" fill="#${COLOURS[style.text]}"`, boxes.map(textOf)),
    ]),
    ...(figure.board ? smallBoards(figure.board, boxes) : []),
    "</svg>",
  ];
}

function group(attributes: string, items: string[]): string[] {
  return items.length > 0 ? [`<g ${attributes}>`, ...items, "</g>"] : [];
}

function strokeOf({ line, isDashed }: Style): string {
  return `stroke="#${COLOURS[line]}"${isDashed ? ' stroke-dasharray="2 3"' : ""}`;
}

function pathOf(points: readonly Point[]): string {
  return `<path d="M${points.map((at) => at.map(rounded).join(" ")).join("L")}"/>`;
}

function rectangleOf({ x, top, width, height }: Box): string {
  return `<rect x="${rounded(x - width / 2)}" y="${rounded(top)}" width="${rounded(width)}" height="${height}" rx="5"/>`;
}

function textOf({ x, baseline, text }: Line): string {
  return `<text x="${rounded(x)}" y="${rounded(baseline)}">${escape(text)}</text>`;
}

function escape(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}
