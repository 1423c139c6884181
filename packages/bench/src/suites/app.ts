import { setTimeout as sleep } from "node:timers/promises";
import { KEYS, PseudoTerminal } from "@queenside/test-support/terminal";
import type { Command } from "commander";
import { type Build, buildAt, queenside } from "../processes.js";
import { printTable } from "../table.js";

const FRAME_START = "\x1b[?2026h";
// eslint-disable-next-line no-control-regex
const ERASURES = /\x1b\[(\d*J|2K)/g;

/** What the app is doing, the keys that start it, and the text that shows it has started. */
type Activity = readonly [name: string, keys: string, sign: RegExp];

const ACTIVITIES: readonly Activity[] = [
  ["counting n = 22", "n22\r4\r", /time left +\d/],
  ["estimating n = 1,000", "n1000\r5lt", /About/],
  ["playing n = 20 at full speed", `n20\r${KEYS.up.repeat(10)} `, /Playing/],
];

interface Flags {
  keys: number;
  columns: number;
  rows: number;
  beside?: string;
}

export function addAppSuite(program: Command): void {
  program
    .command("app")
    .description("how soon the busy terminal app answers a key, and whether it flickers")
    .option("--keys <count>", "keys timed in each case", Number, 30)
    .option("--columns <count>", "the window's width", Number, 200)
    .option("--rows <count>", "its height", Number, 55)
    .option("--beside <file>", "another build's queenside.js, to time in the same run")
    .action(async (flags: Flags) => {
      const rows: (string | number)[][] = [];
      for (const activity of ACTIVITIES) {
        rows.push([activity[0], ...(await measure(queenside, activity, flags))]);
        if (!flags.beside) continue;
        rows.push(["the other build", ...(await measure(buildAt(flags.beside), activity, flags))]);
      }
      printTable(["Keys while", "Median, ms", "Worst, ms", "Frames a second", "Blankings"], rows);
    });
}

async function measure(build: Build, [, keys, sign]: Activity, flags: Flags): Promise<number[]> {
  const app = new PseudoTerminal(build(), { columns: flags.columns, rows: flags.rows });
  try {
    await app.shows("q quit");
    app.type(keys);
    await app.shows(sign);
    const start = app.output.length;
    await sleep(1000);
    const frames = app.output.slice(start).split(FRAME_START).length - 1;
    const times = await timeKeys(app, flags.keys);
    const blankings = app.output.slice(start).match(ERASURES)?.length ?? 0;
    return [times[times.length >> 1], times[times.length - 1], frames, blankings];
  } finally {
    await app.close();
  }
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
    times.push(Math.round(performance.now() - pressed));
  }
  return times.sort((first, second) => first - second);
}
