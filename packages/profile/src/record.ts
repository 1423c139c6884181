import { requireWholeNumber } from "@queenside/core/messages";
import type { Program } from "./program.js";
import type { TracedCall } from "./run/protocol.js";
import type { RecordLimits, RecordedCall, RecordedCalls } from "./types.js";

const ARGUMENT_ROOM = 400;
const LABEL_ROOM = 24;

/** Runs a program for real, and records its recursive calls. */
export async function record(program: Program, limits: RecordLimits = {}): Promise<RecordedCalls> {
  const limit = requireWholeNumber("limit", limits.limit ?? 10_000, 0);
  const steps = requireWholeNumber("steps", limits.steps ?? 0, 0);
  const size = await program.prepare(limits.size);
  // One call more shows which of those before it had ended.
  const run = { size, steps, trace: limit + 1, room: ARGUMENT_ROOM, keepOutput: 20_000 };
  const report = program.check(
    await program.run({
      ...run,
      mode: "watch",
      ...(!limits.countAll && { limitCalls: limit + 1 }),
    }),
  );
  if (report.calls === 0) throw program.neverRecursed();
  const { levels, output } = report;
  const trace = report.trace.slice(0, limit);
  const next = report.trace.at(limit);
  const isExtra = next !== undefined && !limits.countAll;
  if (isExtra && --levels[next[0]] === 0) levels.pop();

  const nodes = labelled(trace, program);
  for (let place = nodes.length - 1, open = next?.[0] ?? 0; open > 0; place--) {
    if (nodes[place].depth >= open) continue;
    nodes[place] = { ...nodes[place], isUnfinished: true };
    open--;
  }
  return {
    function: program.recursion[0].name,
    ...(size !== undefined && { size, sizeFrom: program.source!.words }),
    nodes,
    cut: next !== undefined,
    levels,
    solutions: report.solutions - Number(isExtra && next[2]),
    steps: report.steps.flatMap(([line, call, begun]) =>
      begun <= limit ? { line, call, begun } : [],
    ),
    output,
    wroteFiles: [...program.wroteFiles],
  };
}

/** A long argument shows where it differs from the caller's, and calls that still look alike are numbered. */
function labelled(trace: readonly TracedCall[], { functions }: Program): RecordedCall[] {
  const path: number[] = [];
  const counts = new Map<string, number>();
  const calls = trace.map(([depth, id, isSolution, args, returned], place) => {
    const parent = path[depth - 1] ?? -1;
    path[depth] = place;
    const { name, parameters } = functions[id];
    const shown = args.map((text, index) => {
      const before = trace[parent]?.[1] === id && trace[parent][3][index];
      const parameter = parameters.at(index - args.length)?.name;
      return text.length > LABEL_ROOM && before && parameter
        ? changes(parameter, before, text)
        : text;
    });
    const label = `${name}(${shown.map(shorten).join(", ")})`;
    const key = `${parent} ${label}`;
    counts.set(key, (counts.get(key) ?? 0) + 1);
    const node = {
      label,
      depth,
      isSolution,
      args,
      ...(returned !== null && { returned: shorten(returned) }),
    };
    return { node, key, number: counts.get(key) };
  });
  return calls.map(({ node, key, number }) =>
    counts.get(key)! > 1 ? { ...node, label: `${node.label} #${number}` } : node,
  );
}

/** `board[1][2]=1`, or `board` where nothing that can be seen has changed. */
function changes(name: string, before: string, after: string): string {
  if (!after.startsWith("[")) return before === after ? name : after;
  const old = itemsOf(before);
  const changed = [...itemsOf(after)].filter(
    ([place, item]) => old.get(place) !== item && !item.includes("…"),
  );
  return name + changed.map(([place, item]) => `${place}=${item}`).join(" ");
}

/** The items of nested lists, by their places. */
function itemsOf(text: string): Map<string, string> {
  const items = new Map<string, string>();
  const place: number[] = [];
  for (const [token] of text.matchAll(/"[^"]*"|'[^']*'|[[\],]|[^[\],\s][^[\],]*/g)) {
    if (token === "[") place.push(0);
    else if (token === "]") place.pop();
    else if (token === ",") place[place.length - 1]++;
    else items.set(`[${place.join("][")}]`, token);
  }
  return items;
}

function shorten(text: string): string {
  return text.length > LABEL_ROOM ? `${[...text].slice(0, LABEL_ROOM - 1).join("")}…` : text;
}
