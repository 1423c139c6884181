import { expect, test } from "vitest";
import { Placement } from "../search/placement.js";
import { recordSearch } from "../search/record-search.js";
import { STRATEGIES } from "../search/strategies/all.js";
import { StrategyCursor } from "../search/strategy-cursor.js";
import { drawTree } from "./draw-tree.js";
import { figureOf } from "./figure.js";
import { layOut } from "./layout.js";

const FORMATS = ["text", "svg", "dot", "tikz"];

const queens = (n, limit = Infinity) =>
  recordSearch(new StrategyCursor(new Placement(n), STRATEGIES.scan), limit);
const treeOf = (nodes) => ({
  nodes: nodes.map(([label, depth]) => ({ label, depth, isSolution: false })),
  cut: false,
});

test("a limit keeps the first nodes, and marks each one that has children left out", () => {
  expect(drawTree(queens(4, 4), "text")).toMatchInlineSnapshot(`
    "start
    ├─ a4
    │  ├─ c3
    │  └─ d3
    │     └─ …
    └─ …

    Cut after the first 4 nodes. The search goes on.
    "
  `);
  expect([16, 17].map((limit) => queens(4, limit).cut)).toEqual([true, false]);
});

test.each(FORMATS)("%s says that a tree was cut, and only then", (format) => {
  expect(drawTree(queens(4, 5), format)).toContain("Cut after the first 5 nodes");
  expect(drawTree(queens(4), format)).not.toContain("Cut");
});

const withLongLabels = (tree) => ({
  ...tree,
  nodes: tree.nodes.map((node) => ({ ...node, label: `solve(${"1, ".repeat(node.depth)})` })),
});

test.each([
  ["squares", queens(8)],
  ["boards", queens(8), true],
  ["calls", withLongLabels(queens(8))],
])("2,057 %s fit a page's shape, with no two boxes overlapping", (_, tree, boards = false) => {
  const { width, height, layers } = layOut(figureOf(tree, { title: "A title", boards }));
  const [boxes, edges] = ["boxes", "edges"].map((kind) => layers.flatMap((layer) => layer[kind]));
  expect([boxes.length, edges.length]).toEqual([2057, 2056]);
  expect(Math.max(width / height, height / width)).toBeLessThan(2);
  const overlap = (a, b) =>
    Math.abs(a.top - b.top) < a.height && Math.abs(a.x - b.x) < (a.width + b.width) / 2;
  expect(boxes.filter((a) => boxes.some((b) => a !== b && overlap(a, b)))).toEqual([]);
  expect(boxes.every((box) => box.x > box.width / 2 && box.x < width && box.top < height)).toBe(
    true,
  );
});

test.each([
  ["text", 'f("</text>&\\N%$_{}\uFFFD[31m é中")'],
  ["svg", '>f("&lt;/text&gt;&amp;\\N%$_{}\uFFFD[31m é中")</text>'],
  ["dot", 'label="f(\\"</text>&amp;\\\\N%$_{}\uFFFD[31m é中\\")"'],
  ["tikz", "{\\char92}N{\\char37}{\\char36}{\\char95}{\\char123}{\\char125}{\\char92}u"],
])("a label and a title stay text in %s", (format, expected) => {
  const label = 'f("</text>&\\N%$_{}\x1b[31m\né中")';
  const drawing = drawTree(treeOf([[label, 0]]), format, { title: label });
  expect(drawing).toContain(expected);
  expect(drawing).not.toContain("\x1b");
  if (format !== "text") expect(drawing).not.toContain("&\\N");
});

test("several roots, no nodes and a deep tree can all be drawn", () => {
  const chain = treeOf(Array.from({ length: 2000 }, (_, depth) => ["f()", depth]));
  const forest = treeOf([
    ["one", 0],
    ["two", 0],
  ]);
  for (const format of FORMATS) {
    expect(drawTree(forest, format)).toMatch(/one.*two/s);
    expect(drawTree(treeOf([]), format)).not.toMatch(/NaN|Infinity/);
  }
  expect(drawTree(chain, "text")).toContain("(depth 1999) f()");
  expect(() => drawTree(chain, "tikz")).toThrow(/too large for TeX/);
  expect(() => drawTree(forest, "png")).toThrow(/format must be one of/);
});

test("each small board has its own queens, and dead ends and solutions are marked", () => {
  const svg = drawTree(queens(4), "svg", { boards: true });
  const boards = svg.split("\n").filter((line) => line.includes('href="#board"'));
  const columnsOf = (line) => [...line.matchAll(/ x="(\d+)"/g)].map(([, x]) => x / 40).reverse();
  expect(boards.map((line) => columnsOf(line).join("")).sort()).toEqual(
    ",0,02,03,031,1,13,130,1302,2,20,203,2031,3,30,302,31".split(","),
  );
  expect(svg.match(/\w\d [×✓]/g).join()).toBe("c3 ×,b2 ×,c2 ×,b3 ×,c1 ✓,b1 ✓");
  expect(drawTree(queens(4, 2), "svg", { boards: true })).not.toMatch(/\d ×/);
});

test("boards are refused where they cannot be drawn", () => {
  const boards = { boards: true };
  expect(() => drawTree(queens(4), "dot", boards)).toThrow(/in SVG/);
  expect(() => drawTree(treeOf([["f()", 0]]), "svg", boards)).toThrow(/search of a board/);
  expect(() => drawTree(queens(9, 5001), "svg", boards)).toThrow(/up to 5,000 boards/);
});

test("labels can be rows and columns", () => {
  const third = (labels) => drawTree(queens(4), "text", { labels }).split("\n")[2].slice(6);
  expect(["chess", "from-0", "from-1"].map(third)).toEqual(["c3", "1,2", "2,3"]);
});
