import { fileURLToPath } from "node:url";
import AxeBuilder from "@axe-core/playwright";
import { faultsOfFirstScreen } from "./first-screen.js";
import { button, expect, queensOn, skipWithoutChromium, square, test } from "./site.js";

skipWithoutChromium();

const MAP = "AAABBBB-AABBCBC-AACCCCC-AACDDEC-FCCDDEE-FCFFEEG-FFFFGGG";
const SOLUTION = ["e7", "a6", "c5", "f4", "d3", "g2", "b1"];
const screenshot = (name) =>
  fileURLToPath(new URL(`../../cli/test/fixtures/screenshots/${name}`, import.meta.url));

test.use({ viewport: { width: 390, height: 720 }, hasTouch: true });

test("a puzzle is played to the end, through a drag, a hint and a reload", async ({
  page,
  open,
}) => {
  await open(`#/puzzle?map=${MAP}`);
  await square(page, "a7").dragTo(square(page, "d7"));
  await expect(page.getByRole("gridcell", { name: /crossed/ })).toHaveCount(4);
  await button(page, "Hint").tap();
  await button(page, "Why?").tap();
  expect(await page.evaluate(faultsOfFirstScreen)).toEqual([]);
  await square(page, "e7").tap();
  await square(page, "e7").tap();
  await page.reload();
  await expect.poll(() => queensOn(page)).toBe("e7");
  for (const name of SOLUTION.slice(1, -1)) await square(page, name).press("Enter");
  await button(page, "Hint").click();
  await button(page, "Why?").click();
  await button(page, "Make the move").dblclick();
  await square(page, "b1").click();
  await expect(page.getByRole("heading", { name: /^Solved in/ })).toBeVisible();
  await expect(page.getByText("7 × 7", { exact: true }).first()).toBeVisible();
  expect(page.url()).toContain(MAP);
});

test("two tabs share a puzzle, and a new visit opens today's", async ({ page, context, open }) => {
  await open(`#/puzzle?map=${MAP}`);
  await expect(square(page, "e7")).toBeVisible();
  const newer = await context.newPage();
  await newer.goto(page.url());
  await square(newer, "e7").press("Enter");
  await expect.poll(() => queensOn(page)).toBe("e7");
  await newer.close();
  await page.goto("about:blank");
  await open("#/puzzle");
  await expect(page.getByText(/^Puzzle of \d{4}/)).toBeVisible();
  await button(page, "Go on with 7 × 7").click();
  await expect.poll(() => queensOn(page)).toBe("e7");
});

test("a link that is cut short says so, and a typed map with no solution too", async ({
  page,
  open,
}) => {
  await open(`#/puzzle?map=${MAP.slice(0, 20)}`);
  await expect(page.getByText(/18 squares in 3 rows.*cut short/)).toBeVisible();
  await expect(page.getByRole("grid")).toHaveCount(0);
  await page.getByRole("textbox").fill("ABCC\nCCCC\nCCCC\nDDDD");
  await button(page, "Read this text").click();
  await expect(page.getByText("This puzzle has no solution.")).toBeVisible();
  await button(page, "New puzzle").press("Enter");
  await expect(square(page, "a8")).toBeFocused();
});

test("a screenshot of the page's own board gives back its marks", async ({ page, open }) => {
  await open(`#/puzzle?map=${MAP}`);
  await square(page, "c5").press("Enter");
  await square(page, "g1").press("x");
  await button(page, "Hint").focus();
  const buffer = await page.screenshot({ animations: "disabled" });
  await button(page, "Start over").click();
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "a.png", mimeType: "image/png", buffer });
  await button(page, "Play it").click();
  await expect.poll(() => queensOn(page)).toBe("c5");
  await expect(page.getByRole("gridcell", { name: /crossed/ })).toHaveAccessibleName(/^g1/);
});

test("a screenshot is shown, corrected and played, and another picture refused", async ({
  page,
  open,
}) => {
  await open(`#/puzzle?map=${MAP}`);
  await page.locator("input[type=file]").setInputFiles(screenshot("text.png"));
  await expect(page.getByText("No puzzle was found in this picture.")).toBeVisible();
  await page.locator("input[type=file]").setInputFiles(screenshot("light-phone.jpg"));
  await expect(page.getByText("a puzzle of size 10, with 6 queens")).toBeVisible();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await page.getByRole("button", { name: /link/i }).click();
  await expect(page.getByText("A screenshot cannot be put in a link.")).toBeVisible();
  await square(page, "a9").tap();
  await button(page, "Region A").tap();
  await square(page, "f10").tap();
  await page.getByRole("button", { name: /^Play it/ }).tap();
  await expect(square(page, "f10")).toHaveAccessibleName(/region A/);
  await expect(page.locator("[data-queen]")).toHaveCount(5);
  await expect(page).toHaveURL(/map=AAAAAAB/);
});

test("a map in Play is one click from being a puzzle, with its queens", async ({ page, open }) => {
  await open(`#/play?regions=${MAP.replaceAll("-", ",")}&queens=e7`);
  await button(page, "Play it as a puzzle").click();
  await expect(page.getByRole("heading", { name: "1 of 7 queens" })).toBeVisible();
});
