import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { type Browser, type Page, launchChromium } from "@queenside/test-support/chromium";
import { serveFolder } from "@queenside/test-support/static-host";
import type { Command } from "commander";
import { inPackage } from "../processes.js";
import { printTable } from "../table.js";

const APP = inPackage("../../apps/web/");
const VITE = `${APP}node_modules/vite/bin/vite.js`;
const PATIENCE = { timeout: 600_000 };

interface Times {
  ms: number;
  cpuMs: number;
}

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** Microseconds by the clock, and of the thread's own time. */
  dur?: number;
  tdur?: number;
  args: { name?: string };
}

export function addWebSuite(program: Command): void {
  program
    .command("web")
    .description("the page's longest tasks under load")
    .option("--seconds <time>", "how long to watch each long job", Number, 5)
    .action(async ({ seconds }: { seconds: number }) => {
      execFileSync(process.execPath, [VITE, "build", "--logLevel=error"], { cwd: APP });
      const browser = await launchChromium();
      const host = await serveFolder(`${APP}dist`);
      try {
        console.log(`Chromium ${browser.version()}, Node ${process.version}\n`);
        await printLongestTasks(browser, host.url, seconds);
      } finally {
        await browser.close();
        host.close();
      }
    });
}

const click = (page: Page, name: RegExp): Promise<void> =>
  page.getByRole("button", { name }).click(PATIENCE);

async function printLongestTasks(browser: Browser, home: string, seconds: number): Promise<void> {
  const jobs: [title: string, link: string, start: (page: Page) => Promise<void>][] = [
    ["Counting n = 20", "#/count?n=20", (page) => click(page, /^Count on/)],
    [
      "Estimating n = 1,000, by both methods",
      "#/estimate?n=1000",
      async (page) => {
        await click(page, /^Walk a new path/);
        await page.getByRole("figure").scrollIntoViewIfNeeded();
        await click(page, /^Compare the two/);
      },
    ],
    [
      "Listing random solutions, n = 100,000",
      "#/solutions?n=8",
      async (page) => {
        await page.getByLabel("Board size").fill("100000");
        await page.keyboard.press("Enter");
      },
    ],
    [
      "Seeking a solution in Watch, n = 30",
      "#/watch?n=30",
      (page) => click(page, /^Next solution/),
    ],
  ];
  const rows: string[][] = [];
  for (const [title, link, start] of jobs) {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    await page.goto(home + link);
    await page.getByRole("heading", { level: 1 }).waitFor();
    await page.evaluate("document.fonts.ready");
    await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
    await start(page);
    await sleep(1000 * seconds);
    const { ms, cpuMs } = longestTask(await browser.stopTracing());
    rows.push([title, ...[ms, cpuMs].map((time) => `${time.toFixed(0)} ms`)]);
    await page.close();
  }
  printTable(
    ["Longest task on the main thread (target 100 ms)", "By the clock", "By CPU time"],
    rows,
  );
}

function longestTask(trace: Buffer): Times {
  const events = (JSON.parse(trace.toString()) as { traceEvents: TraceEvent[] }).traceEvents;
  const mainThreads = events.filter(({ args }) => args?.name === "CrRendererMain");
  const tasks = events.filter(
    ({ name, pid, tid }) =>
      name === "RunTask" && mainThreads.some((main) => main.pid === pid && main.tid === tid),
  );
  if (tasks.length === 0) throw new Error("The trace holds no task of the main thread.");
  const longest = (field: "dur" | "tdur"): number =>
    tasks.reduce((most, task) => Math.max(most, task[field] ?? 0), 0) / 1000;
  return { ms: longest("dur"), cpuMs: longest("tdur") };
}
