import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";
import { serveFolder } from "@queenside/test-support/static-host";

export { expect };

const BUILT_PAGE = fileURLToPath(new URL("../dist", import.meta.url));
const executablePath = process.env.CHROMIUM_PATH;

/**
 * Every test gets the built page from a sub-path of a plain static host, and fails on any console
 * error, missing file, or request to anywhere else.
 */
export const test = base.extend({
  launchOptions: [
    { executablePath, args: ["--disable-gpu", "--disable-software-rasterizer"] },
    { scope: "worker" },
  ],
  home: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern for dependencies
    async ({}, use) => {
      const host = await serveFolder(BUILT_PAGE, "/courses/algorithms/");
      await use(host.url);
      host.close();
    },
    { scope: "worker" },
  ],
  open: async ({ page, context, home }, use) => {
    const faults = [];
    const listeners = Object.entries({
      console: (message) => message.type() === "error" && faults.push(message.text()),
      weberror: (error) => faults.push(error.error().stack),
      response: (reply) => reply.status() >= 400 && faults.push(`No ${reply.url()}`),
      request: (request) =>
        [home, "blob:"].some((start) => request.url().startsWith(start)) ||
        faults.push(`A request to ${request.url()}`),
    });
    for (const listener of listeners) context.on(...listener);
    await use(async (hash = "") => {
      await page.goto(home + hash);
      await expect(page.getByRole("heading", { level: 1 })).toBeAttached();
    });
    for (const listener of listeners) context.off(...listener);
    expect(faults).toEqual([]);
  },
});

/** Call at the top of each file. Under CI the set-up has already failed by now. */
export function skipWithoutChromium() {
  test.skip(!executablePath, "Chromium is not installed.");
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const square = (page, name) => page.getByRole("gridcell", { name: new RegExp(`^${name},`) });
export const figure = (page, name) => page.locator(`[data-figure="${name}"]`).first();

/** The squares of the queens drawn on the page's boards, sorted. */
export async function queensOn(page) {
  const names = await page
    .locator("[data-queen]")
    .evaluateAll((queens) => queens.map((queen) => queen.dataset.queen));
  return names.sort().join(" ");
}

/** Opens a view by the navigation, as a person would. */
export async function goTo(page, name) {
  const navigation = page.getByRole("navigation");
  const link = navigation.getByRole("link", { name, exact: true });
  if (!(await link.isVisible())) await navigation.getByRole("button", { name: /^More/ }).click();
  await link.click();
}

export async function setSize(page, size) {
  await page.getByLabel("Board size").fill(String(size));
  await page.getByLabel("Board size").press("Enter");
}

/** Clicks a button, and returns the name and text of what it downloads. */
export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), "utf8") };
}

/** Pastes text, or drops it as a file. */
export function give(page, how, text, name = "board.txt") {
  return page.evaluate(
    ([how, text, name]) => {
      const data = new DataTransfer();
      if (how === "paste") data.setData("text/plain", text);
      else data.items.add(new File([text], name));
      const options = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
      document.body.dispatchEvent(new (how === "paste" ? ClipboardEvent : DragEvent)(how, options));
    },
    [how, text, name],
  );
}
