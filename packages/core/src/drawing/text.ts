import type { Figure } from "./figure.js";

/** Below this depth a line gives its depth as a number, so that lines stay short. */
const DEEPEST_INDENTED = 30;

export function writeText({ nodes, title, cutNote }: Figure): string[] {
  /** For each depth, what stands to the left of the children of the latest node there. */
  const margins: string[] = [];
  const lines = nodes.map((node) => {
    const { label, depth, parent, look } = node;
    const text = look === "solution" ? `${label}  ← solution` : label;
    if (depth > DEEPEST_INDENTED) return `${margins[DEEPEST_INDENTED]}(depth ${depth}) ${text}`;
    const isLast = parent?.children.at(-1) === node;
    margins[depth] = parent ? margins[depth - 1] + (isLast ? "   " : "│  ") : "";
    return parent ? `${margins[depth - 1]}${isLast ? "└─" : "├─"} ${text}` : text;
  });
  return [...(title ? [title, ""] : []), ...lines, ...(cutNote ? ["", cutNote] : [])];
}
