import { QueensideError, withCommas } from "../base/errors.js";
import { COLOURS, type Figure, type Style } from "./figure.js";
import { type Box, type Line, type Point, layOut, rounded } from "./layout.js";

/** Points to a pixel of the layout. A label in 9-point typewriter type then fits its box. */
const UNIT = 0.7;
/** TeX takes no length above 16,383 points. */
const LONGEST_SIDE = 16_000;
/** This many long labels take over half of pdfTeX's default memory. */
const MOST_NODES = 3500;
/** Round corners take several times the memory of square ones. */
const MOST_ROUNDED = 500;

/** A file that compiles by itself, and that `\input` also takes into a document that loads TikZ. */
export function writeTikz(figure: Figure): string[] {
  const { width, height, layers, caption } = layOut(figure, spellInLatin);
  const { length } = figure.nodes;
  if (length > MOST_NODES || Math.max(width, height) * UNIT > LONGEST_SIDE) {
    throw new QueensideError(
      "limit-exceeded",
      `A tree of ${withCommas(length)} nodes in this shape is too large for TeX. Limit it to fewer nodes, or draw it as SVG.`,
    );
  }
  const [paperWidth, paperHeight] = [width, height].map((side) => Math.ceil(side * UNIT) + 1);
  const corners = length <= MOST_ROUNDED ? ", rounded corners=3pt" : "";
  const frameOf = (style: Style): string => `${lineOf(style)}, fill=tree${style.fill}${corners}`;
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
    ...scope("treeink", caption.map(textAt("left"))),
    ...layers.flatMap(({ style, edges }) =>
      scope(`${lineOf(style)}, line width=${rounded(0.4 * style.width)}pt`, edges.map(pathOf)),
    ),
    ...layers.flatMap(({ style, boxes }) => [
      ...scope(frameOf(style), boxes.map(rectangleOf)),
      ...scope(`tree${style.text}`, boxes.map(textAt(""))),
    ]),
    "\\end{tikzpicture}%",
    "\\endtree",
  ];
}

function scope(style: string, lines: string[]): string[] {
  return lines.length > 0 ? [`\\begin{scope}[${style}]`, ...lines, "\\end{scope}"] : [];
}

function lineOf({ line, isDashed }: Style): string {
  return `draw=tree${line}${isDashed ? ", densely dotted" : ""}`;
}

function at([x, y]: Point): string {
  return `(${rounded(x)},${rounded(y)})`;
}

function pathOf(points: readonly Point[]): string {
  return `\\draw ${points.map(at).join(" -- ")};`;
}

function rectangleOf({ x, top, width, height }: Box): string {
  return `\\filldraw ${at([x - width / 2, top])} rectangle +${at([width, height])};`;
}

function textAt(side: "left" | ""): (line: Line) => string {
  return ({ x, baseline, text }) =>
    `\\treetext{${side}}{${rounded(x)}}{${rounded(baseline)}}{${escape(text)}}`;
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
