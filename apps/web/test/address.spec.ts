import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import {
  button,
  expect,
  figure,
  goTo,
  queensOn,
  setSize,
  skipWithoutChromium,
  square,
  test,
} from "./site.js";

skipWithoutChromium();

const links = JSON.parse(readFileSync(new URL("fixtures/links-v1.json", import.meta.url), "utf8"));

test("stored links open the pictures that they always have", async ({ page, open }) => {
  for (const { link, shows } of links) {
    await open(link);
    await expect(page.getByRole("main")).toContainText(shows);
  }
});

test("a copied link opens the same picture @slow", async ({ page, context, open }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open("#/watch?n=6&blocked=a6");
  await page.getByLabel("Look ahead").check();
  await button(page, "Next solution").click();
  await expect(page.getByText("this is solution 1.")).toBeVisible();
  await button(page, "Step back").click();
  await button(page, "Copy a link to this picture").click();
  await expect(page.getByText("Link copied")).toBeAttached();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const other = await context.newPage();
  await other.goto(link);
  const said = "[data-first=verdict], [data-figure]";
  await expect(other.locator(said)).toHaveText(await page.locator(said).allTextContents());
  expect(await queensOn(other)).toBe("a3 b6 c2 d5 e1 f4");
  await other.close();
});

test("Back retraces views and boards, and skips single steps", async ({ page, open }) => {
  await open("#/watch?n=5");
  for (let step = 0; step < 3; step++) await button(page, "Step forward").click();
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await square(page, "c3").click();
  await setSize(page, 6);
  await page.goBack();
  await expect.poll(() => queensOn(page)).toBe("c3");
  await page.goBack();
  await expect(square(page, "c3")).toHaveAccessibleName("c3, free");
  await page.goBack();
  await expect(figure(page, "step")).toHaveText("3");
  await page.goForward();
  await page.goForward();
  await expect.poll(() => queensOn(page)).toBe("c3");
});

test("the logo keeps the board, and Back keeps the other views' settings @slow", async ({
  page,
  open,
}) => {
  await open("#/estimate?n=5&queens=a5&seed=77");
  await goTo(page, "Play");
  await page.getByRole("link", { name: "Queenside" }).click();
  await expect(page).toHaveURL(/#\/watch\?n=5&queens=a5$/);
  await page.goBack();
  await goTo(page, "Estimate");
  await expect(page.getByLabel("Seed")).toHaveValue("77");
});

test("a view whose script did not arrive can be tried again @slow", async ({ page, home }) => {
  await page.route("**/Count-*.js", (route) => route.abort());
  await page.goto(`${home}#/count?n=8&queens=a8`);
  await expect(page.getByRole("alert")).toContainText("did not load");
  await page.unrouteAll();
  await button(page, "Try again").click();
  await expect(page.getByRole("main")).toContainText("4 solutions");
});

test("a broken or oversized link or size gives a message and a working page @slow", async ({
  page,
  open,
}) => {
  for (const [link, message] of [
    ["#/watch?n=<b>x</b>", 'not "<b>x</b>"'],
    [`#/watch?queens=${"a1,".repeat(40_000)}`, "the limit is 100,000"],
  ]) {
    await open(link);
    await expect(page.getByRole("alert")).toContainText(message);
    await button(page, "Step forward").click();
    await expect(page).toHaveURL(/#\/watch\?n=8&step=1$/);
  }
  for (const [size, message] of [
    ["1e9", "whole number from 0 to 100,000"],
    ["1000000", "up to 100,000"],
  ]) {
    await setSize(page, size);
    await expect(page.getByRole("alert")).toContainText(message);
    await expect(page.getByLabel("Board size")).toHaveValue("8");
  }
  await button(page, "Dismiss").click();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("the first view needs at most 98.8 kB of gzipped scripts and styles", async ({
  page,
  open,
}) => {
  const scripts = [];
  page.on("response", (reply) => /[.](js|css)$/.test(reply.url()) && scripts.push(reply.body()));
  await open();
  await expect(page.getByText(/^Step 0 of/)).toBeVisible();
  await page.waitForLoadState("networkidle");
  const bytes = (await Promise.all(scripts)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  console.log(`The first view takes ${bytes} bytes, gzipped.`);
  expect(scripts.length).toBeGreaterThan(1);
  expect(bytes).toBeLessThanOrEqual(98_800);
});
