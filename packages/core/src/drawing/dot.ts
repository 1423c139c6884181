import { COLOURS, type Figure, type Look, captionOf } from "./figure.js";

const { ink, line, good, goodWash } = COLOURS;

const NODE_STYLES: Record<Look, string> = {
  plain: "",
  more: ', style="rounded,dashed"',
  fruitful: `, color="#${good}", fillcolor="#${goodWash}"`,
  solution: `, color="#${good}", fillcolor="#${good}", fontcolor=white`,
};
const TO_SOLUTION = ` [color="#${good}", penwidth=1.6]`;
const EDGE_STYLES: Record<Look, string> = {
  plain: "",
  more: " [style=dashed]",
  fruitful: TO_SOLUTION,
  solution: TO_SOLUTION,
};

/** With more characters than this in its leaves, a tree grows to the right, and is read by scrolling. */
const WIDEST_DOWNWARDS = 200;

export function writeDot(figure: Figure): string[] {
  const { nodes } = figure;
  const numbers = new Map(nodes.map((node, index) => [node, index]));
  const leaves = nodes.filter(({ children }) => children.length === 0);
  const isWide = leaves.reduce((sum, { label }) => sum + label.length, 0) > WIDEST_DOWNWARDS;
  const direction = isWide ? "rankdir=LR, nodesep=0.04, ranksep=0.6" : "nodesep=0.15, ranksep=0.3";
  const caption = captionOf(figure).map((text) => `${escape(text)}\\l`);
  return [
    "digraph search {",
    `  graph [${direction}, ordering=out, splines=line, fontname=Courier, fontsize=11, labelloc=t, labeljust=l, label="${caption.join("")}"];`,
    `  node [shape=box, style="rounded,filled", fillcolor=white, color="#${line}", fontcolor="#${ink}", fontname=Courier, fontsize=11, width=0.3, height=0.2, margin="0.06,0.02"];`,
    `  edge [arrowhead=none, color="#${line}"${isWide ? ", tailport=e, headport=w" : ""}];`,
    ...nodes.flatMap(({ label, look, parent }, index) => [
      `  n${index} [label="${escape(label)}"${NODE_STYLES[look]}];`,
      ...(parent ? [`  n${numbers.get(parent)} -> n${index}${EDGE_STYLES[look]};`] : []),
    ]),
    "}",
  ];
}

/** Graphviz reads backslash codes and HTML entities in a quoted label. */
function escape(text: string): string {
  return text.replace(/["\\]/g, "\\$&").replaceAll("&", "&amp;");
}
