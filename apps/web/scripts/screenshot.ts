// Makes the manual's pictures of the page. Build the page first.
import { fileURLToPath } from "node:url";
import { launchChromium } from "@queenside/test-support/chromium";
import { serveFolder } from "@queenside/test-support/static-host";

const fromHere = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

const browser = await launchChromium();
const host = await serveFolder(fromHere("../dist"));
try {
  const page = await browser.newPage({
    viewport: { width: 1440, height: 800 },
    deviceScaleFactor: 1.5,
    reducedMotion: "reduce",
  });
  page.setDefaultTimeout(300_000);
  const save = async (name: string): Promise<void> => {
    await page.evaluate(() => document.fonts.ready);
    await page.screenshot({ path: fromHere(`../../../docs/images/${name}.png`) });
  };

  await page.goto(`${host.url}#/watch?n=8&step=1858`);
  await page.getByText(/^Step [\d,]+ of/).waitFor();
  await save("web-page");

  await page.goto(`${host.url}#/code?example=python`);
  await page.getByRole("button", { name: "Run", exact: true }).click();
  const ended = page.getByText("Click a call to go back to it.");
  const longer = page.getByRole("button", { name: "Measure for longer" });
  await ended.waitFor();
  while (await longer.isVisible()) {
    await longer.click();
    await ended.waitFor();
  }
  await save("your-code");
} finally {
  await browser.close();
  host.close();
}
