import { QueensideError, withCommas } from "../base/errors.js";
import { COLOURS, type Figure, type Look } from "./figure.js";
import { BASELINE, BOX_HEIGHT, type Box, type Point, layOut, rounded } from "./layout.js";

/** Points to a pixel of the layout. A label in 9-point typewriter type then fits its box. */
const UNIT = 0.7;
/** TeX takes no length above 16,383 points. */
const LONGEST_SIDE = 16_000;
/** This many long labels take over half of pdfTeX's default memory. */
const MOST_NODES = 3500;
/** Round corners take several times the memory of square ones. */
const MOST_ROUNDED = 500;

const STYLES: Record<Look, { edge: string; box: string; text: string }> = {
  plain: { edge: "treeline", box: "draw=treeline, fill=white", text: "treeink" },
  more: {
    edge: "treeline, densely dotted",
    box: "draw=treeline, fill=white, densely dotted",
    text: "treeink",
  },
  fruitful: { edge: "treegood, thick", box: "draw=treegood, fill=treegoodWash", text: "treeink" },
  solution: { edge: "treegood, thick", box: "draw=treegood, fill=treegood", text: "white" },
};
const LOOKS = Object.keys(STYLES) as Look[];

/** A file that compiles by itself, and that `\input` also takes into a document that loads TikZ. */
export function writeTikz(figure: Figure): string[] {
  const { width, height, boxes, edges, caption } = layOut(figure, spellInLatin);
  if (boxes.length > MOST_NODES || Math.max(width, height) * UNIT > LONGEST_SIDE) {
    throw new QueensideError(
      "limit-exceeded",
      `A tree of ${withCommas(boxes.length)} nodes in this shape is too large for TeX. Limit it to fewer nodes, or draw it as SVG.`,
    );
  }
  const [paperWidth, paperHeight] = [width, height].map((side) => Math.ceil(side * UNIT) + 1);
  const corners = boxes.length <= MOST_ROUNDED ? ", rounded corners=3pt" : "";
  const scope = (style: string, lines: string[]): string[] =>
    lines.length > 0 ? [`\\begin{scope}[${style}]`, ...lines, "\\end{scope}"] : [];
  const edgesOf = (look: Look): string[] =>
    edges
      .filter((edge) => edge.look === look)
      .map(({ points }) => `\\draw ${points.map(at).join(" -- ")};`);
  const boxesOf = (look: Look): Box[] => boxes.filter((box) => box.look === look);
  return [
    "% Compile this file with pdflatex, or \\input it into a document that loads TikZ.",
    "\\ifdefined\\tikzpicture\\def\\endtree{}\\else",
    "  \\documentclass{article}",
    `  \\usepackage[paperwidth=${paperWidth}pt,paperheight=${paperHeight}pt,margin=0pt]{geometry}`,
    "  \\usepackage{tikz}",
    "  \\pagestyle{empty}\\begin{document}\\noindent\\def\\endtree{\\end{document}}%",
    "\\fi",
    `\\begin{tikzpicture}[x=${UNIT}pt, y=-${UNIT}pt]`,
    // A \node for each label would take too much of TeX's memory and time.
    "\\fontsize{9}{9}\\ttfamily\\nullfont",
    "\\def\\treetext#1#2#3#4{\\pgftext[base,#1,at=\\pgfpointxy{#2}{#3}]{#4}}",
    ...Object.entries(COLOURS).map(([name, hex]) => `\\definecolor{tree${name}}{HTML}{${hex}}`),
    `\\useasboundingbox (0,0) rectangle (${width},${height});`,
    ...scope(
      "treeink",
      caption.map((line) => textAt("left", line.at, line.text)),
    ),
    ...LOOKS.flatMap((look) => scope(STYLES[look].edge, edgesOf(look))),
    ...LOOKS.flatMap((look) => [
      ...scope(STYLES[look].box + corners, boxesOf(look).map(rectangleOf)),
      ...scope(
        STYLES[look].text,
        boxesOf(look).map(({ x, y, label }) => textAt("", [x, y], label)),
      ),
    ]),
    "\\end{tikzpicture}%",
    "\\endtree",
  ];
}

function at([x, y]: Point): string {
  return `(${rounded(x)},${rounded(y)})`;
}

function rectangleOf({ x, y, width }: Box): string {
  return `\\filldraw ${at([x - width / 2, y - BOX_HEIGHT / 2])} rectangle +${at([width, BOX_HEIGHT])};`;
}

function textAt(side: "left" | "", [x, y]: Point, text: string): string {
  return `\\treetext{${side}}{${rounded(x)}}{${rounded(y + BASELINE)}}{${escape(text)}}`;
}

/** pdfLaTeX stops at a character that its font lacks, so the others are spelt as JavaScript does. */
function spellInLatin(text: string): string {
  return text
    .replaceAll("…", "...")
    .replace(
      /[^ -~À-ÅÇ-ÏÑ-ÖÙ-Ýà-åç-ïñ-öù-ý]/gu,
      (other) => `\\u{${other.codePointAt(0)!.toString(16)}}`,
    );
}

/** By its place in the font, a character can be neither a command, a shorthand nor a ligature. */
function escape(text: string): string {
  return text.replace(/[!-'\-:-<>-@\\^-`{-~]/g, (special) => `{\\char${special.charCodeAt(0)}}`);
}
