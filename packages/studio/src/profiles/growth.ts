// Several profiles side by side: a table, CSV, and a plot for a terminal or a slide.
import type { ProfileResult } from "@queenside/profile";
import { asCsv } from "../csv/index.js";
import { asOneLine } from "../wording/plain-text.js";
import { describeCalls, describeTime } from "./wording.js";
import { formatRough, powerOfTen, typeset } from "../wording/quantities.js";

/** For each program, its results by rising size. */
type Series = readonly (readonly ProfileResult[])[];

interface Scales {
  sizes: number[];
  powers: number[];
  x: (size: number | undefined) => number;
  y: (value: number) => number;
}

const MARKS = "ox+*#@%&";
const COLOURS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#555555"];

/** A result as the cells of a table: size, calls, the ratio to the size before, time and basis. */
export function growthRow(result: ProfileResult, before: ProfileResult | undefined): string[] {
  const { size, nodes, time, basis, reliable, wholeTree } = result;
  const isOpen = nodes.high === "Infinity";
  const lead = isOpen ? "> " : basis === "at-most" ? "< " : "";
  const calls = isOpen
    ? formatRough(Number(nodes.low), 2)
    : describeCalls(basis === "at-most" ? wholeTree!.nodes : nodes).value;
  const ratio =
    before &&
    before.basis !== "at-most" &&
    !lead &&
    Number(nodes.estimate) / Number(before.nodes.estimate);
  const how = isOpen
    ? "not ended"
    : `${basis.replace("-", " ")}${reliable ? "" : ", not reliable"}`;
  const duration = describeTime(time).value.replace("under", "<");
  return [
    `${size ?? ""}`,
    lead + calls,
    ratio && ratio < Infinity ? formatRough(ratio, 3) : "",
    lead + duration,
    how,
  ];
}

export function growthCsv(results: readonly ProfileResult[]): string {
  const fields = "file language size basis reliable calls callsLow callsHigh ms lowMs highMs".split(
    " ",
  );
  const data = results.map(({ file, language, size, basis, reliable, nodes, time }) => [
    ...[file, language, size, basis, reliable],
    ...[nodes.estimate, nodes.low, nodes.high].map(Number),
    ...[time.ms, time.lowMs, time.highMs],
  ]);
  return asCsv([fields, ...data]);
}

/** Scales from 0 to 1: for the size, and for the logarithm of a figure, with the powers of ten to mark. */
function scales(series: Series, read: (result: ProfileResult) => number, ticks: number): Scales {
  const results = series.flat();
  const sizes = [...new Set(results.map(({ size }) => size ?? 0))].sort(
    (one, other) => one - other,
  );
  const highest = Math.max(1, ...results.map((each) => Math.log10(read(each))));
  const stride = Math.ceil(highest / ticks);
  const powers = Array.from(
    { length: Math.ceil(highest / stride) + 1 },
    (_, index) => index * stride,
  );
  return {
    sizes,
    powers,
    x: (size: number = 0): number => (size - sizes[0]) / (sizes.at(-1)! - sizes[0] || 1),
    y: (value: number): number => Math.log10(Math.max(1, value)) / powers.at(-1)!,
  };
}

const callsOf = ({ nodes }: ProfileResult): number => Number(nodes.estimate);

export function growthText(series: Series, width: number): string {
  const { sizes, powers, x, y } = scales(series, callsOf, 6);
  const step = Math.ceil(10 / (powers.length - 1));
  const height = step * (powers.length - 1);
  const columns = Math.max(10, Math.min(width - 14, 4 * (sizes.length - 1)));
  const rows = Array.from({ length: height + 1 }, () => Array<string>(columns + 1).fill(" "));
  series.forEach((results, index) => {
    for (const result of results) {
      const [row, column] = [
        rows[Math.round(height * y(callsOf(result)))],
        Math.round(columns * x(result.size)),
      ];
      const mark = MARKS[index % MARKS.length];
      row[column] = row[column] === " " || row[column] === mark ? mark : "=";
    }
  });
  let axis = "";
  for (const size of sizes) {
    const column = Math.round(columns * x(size));
    if (axis === "" || column > axis.length) axis = axis.padEnd(column) + size;
  }
  const label = (row: number): string =>
    (row % step === 0 ? powerOfTen(powers[row / step]) : "").padStart(7);
  const key = series.map(
    ([{ file }], index) => `${MARKS[index % MARKS.length]} ${asOneLine(file)}`,
  );
  return [
    "  calls",
    ...rows.map((row, index) => `${label(index)} | ${row.join("")}`.trimEnd()).reverse(),
    `${" ".repeat(8)}+${"-".repeat(columns + 2)}`,
    `   size   ${axis}`,
    ...(series.length > 1 ? [`${" ".repeat(10)}${key.join("   ")}   = several`] : []),
  ].join("\n");
}

/** Calls and time against size. A filled point was counted, and a bar is an interval. */
export function growthSvg(series: Series): string {
  const [width, height, top] = [330, 260, 40];
  const text = (x: number, y: number, anchor: string, words: string): string =>
    `<text x="${x}" y="${y}" text-anchor="${anchor}">${asOneLine(words).replace(/[&<>]/g, (each) => `&#${each.charCodeAt(0)};`)}</text>`;
  const panel = (
    left: number,
    title: string,
    read: (result: ProfileResult) => number[],
  ): string[] => {
    const { sizes, powers, ...scale } = scales(series, (result) => read(result)[0], 6);
    const x = (size: number | undefined): number => Math.round(left + width * scale.x(size));
    const y = (value: number): number =>
      Math.round(top + height * (1 - Math.min(1, scale.y(value))));
    const marked = sizes.filter((_, index) => index % Math.ceil(sizes.length / 9) === 0);
    return [
      text(left + width / 2, top - 18, "middle", title),
      text(left + width / 2, top + height + 40, "middle", "Size"),
      ...marked.map((size) => text(x(size), top + height + 20, "middle", `${size}`)),
      ...powers.flatMap((power) => [
        `<path d="M${left} ${y(10 ** power)}h${width}" stroke="#ddd"/>`,
        text(left - 10, y(10 ** power) + 4, "end", typeset(powerOfTen(power))),
      ]),
      ...series.flatMap((results, index) => {
        const colour = COLOURS[index % COLOURS.length];
        const points = results.map((result) => `${x(result.size)},${y(read(result)[0])}`);
        return [
          `<polyline points="${points.join(" ")}" fill="none" stroke="${colour}" stroke-width="2"/>`,
          ...results.map((result) => {
            const [value, low, high] = read(result).map(y);
            const fill = result.exact ? colour : "#fff";
            return `<g stroke="${colour}"><path d="M${x(result.size)} ${low}V${high}"/><circle cx="${x(result.size)}" cy="${value}" r="3.5" fill="${fill}"/></g>`;
          }),
        ];
      }),
    ];
  };
  const keyTop = top + height + 64;
  const size = [2 * width + 160, keyTop + 20 * series.length + 14];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${size[0]}" height="${size[1]}" viewBox="0 0 ${size.join(" ")}" role="img" font-family="sans-serif" font-size="13" fill="#222">`,
    `<title>Calls and CPU time by size</title><rect width="100%" height="100%" fill="#fff"/>`,
    ...panel(60, "Calls", ({ nodes }) => [nodes.estimate, nodes.low, nodes.high].map(Number)),
    ...panel(width + 140, "CPU time, in milliseconds", ({ time }) => [
      time.ms,
      time.lowMs,
      time.highMs,
    ]),
    ...series.flatMap(([{ file }], index) => [
      `<path d="M60 ${keyTop + 20 * index - 4}h24" stroke="${COLOURS[index % COLOURS.length]}" stroke-width="3"/>`,
      text(92, keyTop + 20 * index, "start", file),
    ]),
    text(
      60,
      keyTop + 20 * series.length,
      "start",
      "A filled point was counted, and a hollow one predicted. A bar is its interval.",
    ),
    "</svg>",
  ].join("\n");
}
