import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { KEYS, PseudoTerminal } from "@queenside/test-support/terminal";
import type { Command } from "commander";
import { queenside, scratch } from "../processes.js";
import { printTable } from "../table.js";

const REPORT_USAGE = fileURLToPath(new URL("../../report-on-signal.cjs", import.meta.url));
const USAGE_FILE = join(scratch, "usage");
const KEY_TARGET_MS = 100;
/** Longer than core keeps an idle worker. */
const SETTLING_MS = 5000;
const IDLE_MS = 3000;
const PLAYING_MS = 15_000;
const FRAME_START = "\x1b[?2026h";
// eslint-disable-next-line no-control-regex
const ERASURES = /\x1b\[(\d*J|2K)/g;

type Window = readonly [columns: number, rows: number];
const SMALL: Window = [80, 24];
const LARGE: Window = [200, 55];

/** What the app is doing, the keys that start it, and the text that shows it has started. */
type Activity = readonly [name: string, keys: string, sign: RegExp];

const FULL_SPEED: Activity = [
  "playing n = 20 at full speed",
  `n20\r${KEYS.up.repeat(10)} `,
  /Playing/,
];
const BUSY: readonly Activity[] = [
  ["counting n = 22", "n22\r4\r", /time left +\d/],
  ["estimating n = 1,000", "n1000\r5lt", /About/],
  FULL_SPEED,
];
const IDLE: readonly Activity[] = [
  ["Watch", "1l", /Step 1/],
  ["Play", "2", /Can be completed/],
  ["Solutions", "3", /of 92/],
  ["Count", "4", /Exactly/],
  ["Estimate", "5j", /safe squares/],
];

interface Usage {
  cpuMsBefore: number;
  cpuMsAfter: number;
  heapBytes: number;
}

export function addAppSuite(program: Command): void {
  program
    .command("app")
    .description("the terminal app's answer to keys, its idle CPU, flicker and memory")
    .option("--keys <count>", "keys timed in each case", Number, 40)
    .action(async ({ keys }: { keys: number }) => {
      await printKeyTimes(keys);
      await printIdleUse();
      await printFullSpeed();
    });
}

async function printKeyTimes(keys: number): Promise<void> {
  const rows: string[][] = [];
  for (const activity of BUSY) {
    for (const window of [SMALL, LARGE]) {
      const times = await withApp(window, async (app) => {
        await begin(app, activity);
        return timeKeys(app, keys);
      });
      const worst = times[times.length - 1];
      const figures = [times[times.length >> 1].toFixed(0), worst.toFixed(0)];
      rows.push([activity[0], window.join(" × "), ...figures, (worst / KEY_TARGET_MS).toFixed(2)]);
    }
  }
  printTable(["Keys while", "Window", "Median, ms", "Worst, ms", "Worst ÷ 100 ms"], rows);
}

/** From a key's press until an emulator shows its answer. The help redraws most of the screen. */
async function timeKeys(app: PseudoTerminal, keys: number): Promise<number[]> {
  const times: number[] = [];
  for (let key = 0; key < keys; key++) {
    // Uneven pauses, so that keys land in every phase of the app's frames.
    await sleep(50 + ((key * 37) % 100));
    const pressed = performance.now();
    const opens = key % 2 === 0;
    app.type(opens ? "?" : " ");
    await app.shows(opens ? "Everywhere" : /^(?![^]*Everywhere)/);
    times.push(performance.now() - pressed);
  }
  return times.sort((first, second) => first - second);
}

async function printIdleUse(): Promise<void> {
  const rows: string[][] = [];
  await withApp(SMALL, async (app) => {
    for (const activity of IDLE) {
      await begin(app, activity);
      await sleep(SETTLING_MS);
      const { cpuMs, output } = await watch(app, IDLE_MS);
      rows.push([activity[0], (cpuMs / IDLE_MS).toFixed(4), String(output.length)]);
    }
  });
  printTable(["Idle screen", "CPU time ÷ wall time", "Characters written"], rows);
}

async function printFullSpeed(): Promise<void> {
  const rows: (string | number)[][] = [];
  for (const window of [SMALL, LARGE]) {
    await withApp(window, async (app) => {
      await begin(app, FULL_SPEED);
      await sleep(SETTLING_MS);
      const { output, heapGrowth } = await watch(app, PLAYING_MS);
      const rate = ((output.split(FRAME_START).length - 1) * 1000) / PLAYING_MS;
      const erasures = output.match(ERASURES)?.length ?? 0;
      rows.push([window.join(" × "), rate.toFixed(0), erasures, heapGrowth.toFixed(2)]);
    });
  }
  const heap = `Heap after ${PLAYING_MS / 1000} s ÷ before`;
  printTable(["Full speed in", "Frames a second", "Screens or lines blanked", heap], rows);
}

async function withApp<Result>(
  [columns, rows]: Window,
  use: (app: PseudoTerminal) => Promise<Result>,
): Promise<Result> {
  const [node, command] = queenside();
  const line = [node, "--expose-gc", "--require", REPORT_USAGE, command];
  const app = new PseudoTerminal(line, { columns, rows, env: { USAGE_FILE } });
  try {
    await app.shows("q quit");
    return await use(app);
  } finally {
    await app.close();
  }
}

async function begin(app: PseudoTerminal, [, keys, sign]: Activity): Promise<void> {
  app.type(keys);
  await app.shows(sign);
}

async function watch(
  app: PseudoTerminal,
  ms: number,
): Promise<{ cpuMs: number; heapGrowth: number; output: string }> {
  const before = await usageOf(app);
  const start = app.output.length;
  await sleep(ms);
  const output = app.output.slice(start);
  const after = await usageOf(app);
  return {
    cpuMs: after.cpuMsBefore - before.cpuMsAfter,
    heapGrowth: after.heapBytes / before.heapBytes,
    output,
  };
}

async function usageOf(app: PseudoTerminal): Promise<Usage> {
  writeFileSync(USAGE_FILE, "");
  process.kill(app.pid, "SIGUSR2");
  for (let tries = 0; tries < 1000; tries++) {
    await sleep(10);
    const report = readFileSync(USAGE_FILE, "utf8");
    if (report.endsWith("\n")) return JSON.parse(report) as Usage;
  }
  throw new Error(`The app stopped answering:\n${app.text}`);
}
