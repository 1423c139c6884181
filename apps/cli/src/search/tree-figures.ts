// A tree's size as JSON, as a table of its levels, and as a row among the sizes of other trees.
import type { Estimated } from "@queenside/core";
import { lnFromScientific } from "@queenside/core/estimating";
import { formatEstimate, formatMargin, plural, withCommas } from "@queenside/studio/wording";
import type { FoundTree } from "./found-tree.js";

interface TreeJson extends Partial<Pick<Estimated, "low" | "high" | "reliable">> {
  nodes: string;
  solutions: string | undefined;
  levels: string[];
  cut?: boolean;
  estimated?: boolean;
  solutionsReliable?: boolean;
}

const CSV_HEADING = "n,rules,strategy,nodes,solutions,ratio,estimated,low,high,reliable";
const GROWTH_WIDTHS = [3, 17, 17, 6];

export function jsonOf({ about, counts }: FoundTree): TreeJson {
  if (!("estimated" in counts)) {
    const { levels, solutions, cut } = counts;
    const nodes = String(levels.reduce((sum, more) => sum + more, 0));
    return {
      ...about,
      nodes,
      solutions: solutions?.toString(),
      levels: levels.map(String),
      ...(cut && { cut }),
    };
  }
  const { estimate, low, high, reliable } = counts.nodes;
  return {
    ...about,
    estimated: true,
    nodes: estimate,
    low,
    high,
    reliable,
    solutions: counts.solutions.estimate,
    solutionsReliable: counts.solutions.reliable,
    levels: counts.levels.map((level) => level.estimate),
  };
}

export function levelTable(found: FoundTree): string[] {
  const { counts, noun } = found;
  const json = jsonOf(found);
  const [total, ...cells] = [json.nodes, ...json.levels].map((nodes) => inWords(nodes, json));
  const width = Math.max(noun.length + 1, ...cells.map((cell) => cell.length), total.length);
  const row = (depth: string, nodes: string): string =>
    `${depth.padStart(5)}  ${nodes.padStart(width)}`;
  const table = [
    row("depth", `${noun}s`),
    ...cells.map((nodes, depth) => row(String(depth), nodes)),
    "",
  ];
  if ("estimated" in counts) {
    const about = (value: Estimated, what: string): string =>
      `${formatEstimate(value.estimate, 3)} ${what} (${marginOf(value)})`;
    return [
      ...table,
      `Estimated: ${about(counts.nodes, "nodes")}, ${about(counts.solutions, "solutions")}.`,
    ];
  }
  const solutions =
    counts.solutions === undefined ? "" : `, ${plural(counts.solutions, "solution")}`;
  return [
    ...table,
    `${plural(Number(json.nodes), noun)}${solutions}${counts.cut ? ", up to the cut" : ""}.`,
  ];
}

export function growthHeading(csv: boolean | undefined): string {
  return csv ? CSV_HEADING : aligned(["n", "nodes", "solutions", "ratio"]);
}

/** The ratio is of its nodes to those of the tree before. No field is free text, so none is quoted. */
export function growthRow(
  found: FoundTree,
  before: FoundTree | undefined,
  csv: boolean | undefined,
): string {
  const json = jsonOf(found);
  const ratio =
    before && Math.exp(lnFromScientific(json.nodes) - lnFromScientific(jsonOf(before).nodes));
  const solutions = json.solutionsReliable === false ? undefined : json.solutions;
  const fields: Record<string, string | boolean | string[] | undefined> = {
    estimated: false,
    ...json,
    solutions,
  };
  fields.rules ??= "classic";
  fields.ratio = ratio?.toFixed(3);
  if (csv) return CSV_HEADING.replace(/\w+/g, (name) => String(fields[name] ?? ""));
  const figures = [json.nodes, solutions].map((value) => (value ? inWords(value, json) : "?"));
  const row = aligned([String(fields.n), ...figures, ratio?.toFixed(2) ?? ""]);
  return "estimated" in found.counts ? `${row}  estimated, ${marginOf(found.counts.nodes)}` : row;
}

function aligned(cells: readonly string[]): string {
  return cells
    .map((cell, index) => cell.padStart(GROWTH_WIDTHS[index]))
    .join(" ")
    .trimEnd();
}

function inWords(value: string, { estimated }: TreeJson): string {
  return estimated ? formatEstimate(value, 3) : withCommas(Number(value));
}

function marginOf(value: Estimated): string {
  return (value.reliable && formatMargin(value)) || "not reliable";
}
