// Makes the README's picture of the page. Build the page first.
import { fileURLToPath } from "node:url";
import { launchChromium } from "@queenside/test-support/chromium";
import { serveFolder } from "@queenside/test-support/static-host";

const PICTURE = "#/watch?n=8&step=1858";

const fromHere = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

const browser = await launchChromium();
const host = await serveFolder(fromHere("../dist"));
try {
  const page = await browser.newPage({
    viewport: { width: 1440, height: 800 },
    deviceScaleFactor: 1.5,
    reducedMotion: "reduce",
  });
  await page.goto(host.url + PICTURE);
  await page.getByText(/^Step [\d,]+ of/).waitFor();
  await page.evaluate(() => document.fonts.ready);
  await page.screenshot({ path: fromHere("../../../docs/images/web-page.png") });
} finally {
  await browser.close();
  host.close();
}
