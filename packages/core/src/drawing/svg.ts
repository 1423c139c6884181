import { COLOURS, type Figure, type Look, captionOf } from "./figure.js";
import { BASELINE, BOX_HEIGHT, type Box, FONT_SIZE, layOut, rounded } from "./layout.js";

const { ink, line, good, goodWash } = COLOURS;

/** Attributes, not CSS, which some slide programs ignore. */
const STYLES: Record<Look, { edge: string; box: string; text: string }> = {
  plain: {
    edge: `stroke="#${line}"`,
    box: `fill="#fff" stroke="#${line}"`,
    text: `fill="#${ink}"`,
  },
  more: {
    edge: `stroke="#${line}" stroke-dasharray="2 3"`,
    box: `fill="#fff" stroke="#${line}" stroke-dasharray="2 3"`,
    text: `fill="#${ink}"`,
  },
  fruitful: {
    edge: `stroke="#${good}" stroke-width="1.8"`,
    box: `fill="#${goodWash}" stroke="#${good}"`,
    text: `fill="#${ink}"`,
  },
  solution: {
    edge: `stroke="#${good}" stroke-width="1.8"`,
    box: `fill="#${good}" stroke="#${good}"`,
    text: `fill="#fff" font-weight="bold"`,
  },
};
const LOOKS = Object.keys(STYLES) as Look[];

export function writeSvg(figure: Figure): string[] {
  const { width, height, boxes, edges, caption } = layOut(figure);
  const group = (attributes: string, items: string[]): string[] =>
    items.length > 0 ? [`<g ${attributes}>`, ...items, "</g>"] : [];
  const edgesOf = (look: Look): string[] =>
    edges
      .filter((edge) => edge.look === look)
      .map(
        ({ points }) => `<path d="M${points.map((at) => at.map(rounded).join(" ")).join("L")}"/>`,
      );
  const boxesOf = (look: Look): Box[] => boxes.filter((box) => box.look === look);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" font-family="Menlo, Consolas, 'DejaVu Sans Mono', monospace" font-size="${FONT_SIZE}">`,
    `<title>${escape(captionOf(figure).join(" ") || "A search tree")}</title>`,
    `<rect width="${width}" height="${height}" fill="#fff"/>`,
    ...group(
      `fill="#${ink}"`,
      caption.map(({ at, text }) => textAt(at[0], at[1], text)),
    ),
    ...LOOKS.flatMap((look) => group(`fill="none" ${STYLES[look].edge}`, edgesOf(look))),
    ...LOOKS.flatMap((look) => [
      ...group(STYLES[look].box, boxesOf(look).map(rectangleOf)),
      ...group(
        `text-anchor="middle" ${STYLES[look].text}`,
        boxesOf(look).map(({ x, y, label }) => textAt(x, y, label)),
      ),
    ]),
    "</svg>",
  ];
}

function rectangleOf({ x, y, width }: Box): string {
  return `<rect x="${rounded(x - width / 2)}" y="${rounded(y - BOX_HEIGHT / 2)}" width="${rounded(width)}" height="${BOX_HEIGHT}" rx="5"/>`;
}

function textAt(x: number, y: number, text: string): string {
  return `<text x="${rounded(x)}" y="${rounded(y + BASELINE)}">${escape(text)}</text>`;
}

function escape(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}
