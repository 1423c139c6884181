import { QueensideError, withCommas } from "../base/errors.js";
import { COLOURS, type Figure } from "./figure.js";
import { BOX_HEIGHT, type Point, layOut, leadsToSolution, rounded } from "./layout.js";

/** Points to a pixel of the layout. A label in 9-point typewriter type then fits its box. */
const UNIT = 0.7;
/** TeX takes no length above 16,383 points. */
const LONGEST_SIDE = 16_000;
/** A node takes 640 words or more, and pdfTeX has about three million to spare. */
const MOST_NODES = 3500;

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
  const at = ([x, y]: Point): string => `(${rounded(x)},${rounded(y)})`;
  const edgeStyle = ({ look }: (typeof edges)[number]): string =>
    leadsToSolution(look) ? "good edge" : `${look} edge`;
  return [
    "% Compile this file with pdflatex, or \\input it into a document that loads TikZ.",
    "\\ifdefined\\tikzpicture\\def\\endtree{}\\else",
    "  \\documentclass{article}",
    `  \\usepackage[paperwidth=${paperWidth}pt,paperheight=${paperHeight}pt,margin=0pt]{geometry}`,
    "  \\usepackage{tikz}",
    "  \\pagestyle{empty}\\begin{document}\\noindent\\def\\endtree{\\end{document}}%",
    "\\fi",
    `\\begin{tikzpicture}[x=${UNIT}pt, y=-${UNIT}pt, font=\\fontsize{9}{9}\\ttfamily,`,
    `  box/.style={draw, rounded corners=3pt, inner sep=0pt, minimum height=${rounded(BOX_HEIGHT * UNIT)}pt,`,
    "    text height=6pt, text depth=1pt, minimum width=#1pt},",
    "  plain/.style={box=#1, draw=treeline, fill=white, text=treeink},",
    "  more/.style={plain=#1, densely dotted},",
    "  fruitful/.style={box=#1, draw=treegood, fill=treegoodWash, text=treeink},",
    "  solution/.style={box=#1, draw=treegood, fill=treegood, text=white},",
    "  plain edge/.style={treeline}, more edge/.style={treeline, densely dotted},",
    "  good edge/.style={treegood, thick}]",
    ...Object.entries(COLOURS).map(([name, hex]) => `\\definecolor{tree${name}}{HTML}{${hex}}`),
    `\\useasboundingbox (0,0) rectangle (${width},${height});`,
    ...caption.map(
      (line) => `\\node[right, inner sep=0pt] at ${at(line.at)} {${escape(line.text)}};`,
    ),
    ...edges.map((edge) => `\\draw[${edgeStyle(edge)}] ${edge.points.map(at).join(" -- ")};`),
    ...boxes.map(
      (box) =>
        `\\node[${box.look}=${rounded(box.width * UNIT)}] at ${at([box.x, box.y])} {${escape(box.label)}};`,
    ),
    "\\end{tikzpicture}%",
    "\\endtree",
  ];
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
