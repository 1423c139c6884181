import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { count } from "@queenside/core";
import { type Browser, type Page, launchChromium } from "@queenside/test-support/chromium";
import { serveFolder } from "@queenside/test-support/static-host";
import type { Command } from "commander";
import { printTable } from "../table.js";

const APP = fileURLToPath(new URL("../../../../apps/web/", import.meta.url));
const VITE = `${APP}node_modules/vite/bin/vite.js`;
const LONGEST_TASK_MS = 100;
const SIZE = 18;
/** Long enough for idle workers to retire, so that every count starts a new one. */
const REST_MS = 3500;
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
    .description("the page's longest tasks under load, and one of its workers against Node")
    .option("--rounds <count>", "counts on each side, of which the best counts", Number, 5)
    .option("--seconds <time>", "how long to watch each long job", Number, 10)
    .action(async ({ rounds, seconds }: { rounds: number; seconds: number }) => {
      execFileSync(process.execPath, [VITE, "build", "--logLevel=error"], { cwd: APP });
      const browser = await launchChromium();
      const host = await serveFolder(`${APP}dist`);
      try {
        console.log(`Chromium ${browser.version()}, Node ${process.version}\n`);
        await printLongestTasks(browser, host.url, seconds);
        await printWorkerAgainstNode(browser, host.url, rounds);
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
    rows.push([title, ...[ms, cpuMs].map((time) => (time / LONGEST_TASK_MS).toFixed(2))]);
    await page.close();
  }
  printTable(["Longest main-thread task ÷ 100 ms", "By the clock", "By CPU time"], rows);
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

async function printWorkerAgainstNode(
  browser: Browser,
  home: string,
  rounds: number,
): Promise<void> {
  const page = await browser.newPage();
  await page.addInitScript(`Object.defineProperty(navigator, "hardwareConcurrency", { value: 1 })`);
  await page.goto(`${home}#/count?n=${SIZE}`);
  await page.getByText("≈").waitFor(PATIENCE);
  const inNode: Times[] = [];
  const inPage: Times[] = [];
  for (let round = 0; round < rounds; round++) {
    await sleep(REST_MS);
    const [total, times] = await timeNode();
    inNode.push(times);
    inPage.push(await timePage(browser, page, total));
  }
  const ratio = (field: keyof Times): string => {
    const [page, node] = [inPage, inNode].map((runs) => Math.min(...runs.map((run) => run[field])));
    return (page / node).toFixed(2);
  };
  printTable(
    ["One worker, its start included", "By the clock", "By CPU time"],
    [[`The page ÷ Node, counting n = ${SIZE}`, ratio("ms"), ratio("cpuMs")]],
  );
}

async function timeNode(): Promise<[bigint, Times]> {
  const [started, before] = [performance.now(), process.cpuUsage()];
  const total = await count(SIZE, { threads: 1 });
  const { user, system } = process.cpuUsage(before);
  return [total, { ms: performance.now() - started, cpuMs: (user + system) / 1000 }];
}

/** From the click to the answer on the page. */
const COUNT_IN_PAGE = `new Promise((resolve) => {
  const started = performance.now();
  document.querySelector("button.primary").click();
  new MutationObserver(() => {
    const answer = document.querySelector(".exact")?.textContent;
    if (answer) resolve({ answer, ms: performance.now() - started });
  }).observe(document.body, { childList: true, subtree: true });
})`;

async function timePage(browser: Browser, page: Page, total: bigint): Promise<Times> {
  const session = await browser.newBrowserCDPSession();
  const rendererMs = async (): Promise<number> => {
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    const renderers = processInfo.filter(({ type }) => type === "renderer");
    return renderers.reduce((sum, { cpuTime }) => sum + 1000 * cpuTime, 0);
  };
  const before = await rendererMs();
  const { answer, ms } = await page.evaluate<{ answer: string; ms: number }>(COUNT_IN_PAGE);
  if (answer.replace(/\D/g, "") !== String(total)) throw new Error(`The page counted ${answer}.`);
  return { ms, cpuMs: (await rendererMs()) - before };
}
