import { CHROMIUM_ADVICE, ensureChromium, launchChromium } from "@queenside/test-support/chromium";
import { reportMissing } from "@queenside/test-support/programs";
import { afterAll } from "vitest";

export const hasChromium = ensureChromium() !== undefined;
if (!hasChromium) reportMissing(CHROMIUM_ADVICE);

/** One browser for a file's tests. A visit waits for the page's title, and counts its workers. */
export function useBrowser() {
  let browser;
  afterAll(() => browser?.close());
  return async (url) => {
    browser ??= await launchChromium();
    const page = await browser.newPage();
    let workers = 0;
    page.on("worker", () => workers++);
    await page.goto(url);
    await page.waitForFunction("document.title", undefined, { timeout: 120_000 });
    const title = await page.title();
    await page.close();
    return { title, workers };
  };
}
