import { COLOURS, type Figure, type Look, STYLES } from "./figure.js";

/** With more characters than this in its leaves, a tree grows to the right, and is read by scrolling. */
const WIDEST_DOWNWARDS = 200;

export function writeDot(figure: Figure): string[] {
  const { nodes } = figure;
  const numbers = new Map(nodes.map((node, index) => [node, index]));
  const leaves = nodes.filter(({ children }) => children.length === 0);
  const isWide = leaves.reduce((sum, { label }) => sum + label.length, 0) > WIDEST_DOWNWARDS;
  const direction = isWide ? "rankdir=LR, nodesep=0.04, ranksep=0.6" : "nodesep=0.15, ranksep=0.3";
  const caption = figure.caption.map((text) => `${escape(text)}\\l`);
  return [
    "digraph search {",
    `  graph [${direction}, ordering=out, splines=line, fontname=Courier, fontsize=11, labelloc=t, labeljust=l, label="${caption.join("")}"];`,
    `  node [shape=box, ${boxOf("plain")}, fontname=Courier, fontsize=11, width=0.3, height=0.2, margin="0.06,0.02"];`,
    `  edge [arrowhead=none, ${edgeOf("plain")}${isWide ? ", tailport=e, headport=w" : ""}];`,
    ...nodes.flatMap(({ label, look, parent }, index) => {
      const [box, edge] = look === "plain" ? ["", ""] : [`, ${boxOf(look)}`, ` [${edgeOf(look)}]`];
      const node = `  n${index} [label="${escape(label)}"${box}];`;
      return parent ? [node, `  n${numbers.get(parent)} -> n${index}${edge};`] : [node];
    }),
    "}",
  ];
}

function boxOf(look: Look): string {
  const { line, fill, text, isDashed } = STYLES[look];
  return `style="rounded,${isDashed ? "dashed" : "filled"}", color="#${COLOURS[line]}", fillcolor="#${COLOURS[fill]}", fontcolor="#${COLOURS[text]}"`;
}

function edgeOf(look: Look): string {
  const { line, width, isDashed } = STYLES[look];
  return `color="#${COLOURS[line]}", penwidth=${width}${isDashed ? ", style=dashed" : ""}`;
}

/** Graphviz reads backslash codes and HTML entities in a quoted label. */
function escape(text: string): string {
  return text.replace(/["\\]/g, "\\$&").replaceAll("&", "&amp;");
}
