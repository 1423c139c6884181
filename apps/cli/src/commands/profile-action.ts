import {
  type ProfileResult,
  growthOf,
  languageOf,
  profile,
  profileSizes,
} from "@queenside/profile";
import * as profiles from "@queenside/studio/profiles";
import { CommandError } from "../io/exit.js";
import { expandFiles } from "../io/file-patterns.js";
import { asOneLine, asPlainText, note, print, printJson, write } from "../io/output.js";
import { type ProgramFlags, withProgramOptions } from "../io/program-input.js";

export interface ProfileFlags extends ProgramFlags {
  size?: number[];
  trials?: number;
  time?: number;
  json?: boolean;
  csv?: boolean;
  format?: "text" | "svg";
}

/** Of more depths than this, only some are shown. The JSON has them all. */
const MOST_LEVELS = 40;
const STAGES = {
  preparing: "finding its size",
  running: "running it",
  sampling: "sampling its calls",
  timing: "timing its calls",
  extrapolating: "running smaller sizes",
} as const;

export async function runProfile(operands: readonly string[], flags: ProfileFlags): Promise<void> {
  const { size: sizes, trials, time, json, csv, format } = flags;
  const { paths, args } = await splitOperands(operands);
  const isRange = sizes !== undefined && sizes.length > 1;
  if (format === "svg" && !isRange)
    throw new CommandError("A picture of growth needs a range, as in --size 4..16.");
  const isTable = !json && !csv && format !== "svg" && (isRange || paths.length > 1);
  const names = paths.length > 1 ? ["Program", ...paths.map(asOneLine)] : [];
  const nameWidth = Math.max(0, ...names.map(({ length }) => length));
  // Rows are printed as they come, so their widths cannot depend on each other.
  const row = (name: string, [size, calls, ratio, duration, basis]: string[]): string =>
    [
      name.padEnd(nameWidth),
      size.padStart(4),
      calls.padStart(15),
      ratio.padStart(6),
      duration.padStart(12),
      basis,
    ]
      .join("  ")
      .slice(nameWidth ? 0 : 2);

  const series: ProfileResult[][] = [];
  await withProgramOptions(args, flags, async (given, progress) => {
    series.length = 0;
    for (const [index, path] of paths.entries()) {
      const results: ProfileResult[] = (series[index] = []);
      const onResult = async (result: ProfileResult): Promise<void> => {
        progress.clear();
        if (isTable && index + results.length === 0)
          await print(row(names[0] ?? "", ["Size", "Calls", "Ratio", "CPU time", "Basis"]));
        if (isTable)
          await print(row(names[index + 1] ?? "", profiles.growthRow(result, results.at(-1))));
        if (json) await printJson(result);
        results.push(result);
      };
      const options: Parameters<typeof profileSizes>[2] = {
        ...given,
        trials,
        timeMs: time && 1000 * time,
        onProgress: ({ stage, size }) =>
          progress.show(`${path}${size === undefined ? "" : ` at size ${size}`}: ${STAGES[stage]}`),
      };
      if (sizes) await profileSizes(path, sizes, { ...options, onResult });
      else await onResult(await profile(path, options));
    }
  });

  if (csv) await write(profiles.growthCsv(series.flat()));
  else if (format === "svg") await print(profiles.growthSvg(series));
  else if (!json)
    await print(asPlainText(isTable ? summary(series, isRange) : report(series[0][0])));
  for (const results of series) {
    const { file, doubt, sizeFrom } = results.at(-1)!;
    const lead =
      paths.length > 1 || (doubt && doubt.file !== file) ? `${doubt?.file ?? file}: ` : "";
    const { warning, notes } = profiles.describeProfile(results.at(-1)!);
    const setting = (csv || format === "svg") && sizeFrom && `The size is set by ${sizeFrom}.`;
    for (const line of [setting, warning, ...notes]) if (line) note(lead + line);
  }
}

/** The program's own arguments follow `--`, or start at the first operand that is no program. */
async function splitOperands(
  operands: readonly string[],
): Promise<{ paths: string[]; args: string[] }> {
  const dashes = process.argv.indexOf("--");
  const own = Math.max(1, operands.length - (dashes < 0 ? 0 : process.argv.length - dashes - 1));
  const other = operands.findIndex(
    (each, index) => index > 0 && (index >= own || !languageOf(each)),
  );
  const end = other < 0 ? operands.length : other;
  const paths = await expandFiles(operands.slice(0, end), (path) => languageOf(path) !== undefined);
  return { paths, args: operands.slice(end) };
}

function summary(series: readonly ProfileResult[][], isRange: boolean): string {
  const accounts = series.flatMap((results) => {
    const { file, functions, sizeFrom } = results[0];
    const growth = growthOf(results);
    const setting = sizeFrom ? `, and the size is set by ${sizeFrom}` : "";
    return [
      "",
      `${file}: the calls are those of ${functions.join(" and ")}${setting}.`,
      ...(growth ? profiles.describeGrowth(growth) : []),
    ];
  });
  return [
    ...(isRange ? ["", profiles.growthText(series, process.stdout.columns || 80)] : []),
    ...accounts,
    ...(series.length > 1 ? ["", profiles.describeComparison(series)] : []),
  ].join("\n");
}

function report(result: ProfileResult): string {
  const { headline, setting, figures, levels, basis } = profiles.describeProfile(result);
  const stride = Math.ceil(levels.length / MOST_LEVELS);
  const depths = levels
    .map(({ value, interval }, depth) => [`${depth}`, value, interval])
    .filter((_, depth) => depth % stride === 0 || depth === levels.length - 1);
  const heading = [
    "Depth",
    result.basis === "at-most" ? "Whole tree" : "Calls",
    depths.some(([, , interval]) => interval) ? "95% interval" : "",
  ];
  const rows = [
    ...(depths.length > 0 ? [[], heading, ...depths] : []),
    ...(figures.length > 0 ? [[]] : []),
    ...figures.map(({ name, value, interval }) => [name, value, interval]),
  ];
  const [first, second] = [0, 1].map((column) =>
    Math.max(...rows.map((row) => row[column]?.length ?? 0)),
  );
  const table = rows.map(([name = "", value = "", interval = ""]) =>
    `${name.padStart(first)}  ${value.padStart(second)}  ${interval}`.trimEnd(),
  );
  return [headline, ...(setting ? [setting] : []), basis, ...table].join("\n");
}
