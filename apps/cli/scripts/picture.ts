// Makes the README's picture of the terminal app, from the built app in a real pseudo-terminal.
import { fileURLToPath } from "node:url";
import { launchChromium } from "@queenside/test-support/chromium";
import { PseudoTerminal } from "@queenside/test-support/terminal";
import { screenToSvg } from "./screen-to-svg.js";

const COMMAND = fileURLToPath(new URL("../dist/queenside.js", import.meta.url));
const PICTURE = fileURLToPath(new URL("../../../docs/images/terminal-app.png", import.meta.url));
const COLOURS = { ink: "#dcdfe4", paper: "#181a1f" };
/** A step that shows a line of attack, a deep path and squares ruled out. */
const STEP = 1188;

const app = new PseudoTerminal([process.execPath, COMMAND], { columns: 120, rows: 40 });
let svg: string;
try {
  await app.shows(/Fewest choices first +\d/);
  app.type("l".repeat(STEP));
  await app.shows(`Step ${STEP.toLocaleString("en")} `);
  svg = screenToSvg(app.screen, COLOURS);
} finally {
  await app.close();
}

const browser = await launchChromium();
try {
  const page = await browser.newPage({ deviceScaleFactor: 1.5 });
  const style = `display: inline-block; padding: 14px; border-radius: 10px; background: ${COLOURS.paper}`;
  await page.setContent(`<div style="${style}">${svg}</div>`);
  await page.locator("div").screenshot({ path: PICTURE, omitBackground: true });
  console.log(`Wrote ${PICTURE}`);
} finally {
  await browser.close();
}
