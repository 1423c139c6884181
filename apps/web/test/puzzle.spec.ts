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
  for (const name of SOLUTION.slice(1)) await square(page, name).press("Enter");
  await expect(page.getByRole("heading", { name: /^Solved in/ })).toBeVisible();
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
  await square(page, "a9").tap();
  await button(page, "Region A").tap();
  await square(page, "f10").tap();
  await button(page, "Play it").tap();
  await expect(square(page, "f10")).toHaveAccessibleName(/region A/);
  await expect(page.locator("[data-queen]")).toHaveCount(5);
  await expect(page).toHaveURL(/map=AAAAAAB/);
});

test("a map in Play is one click from being a puzzle, with its queens", async ({ page, open }) => {
  await open(`#/play?regions=${MAP.replaceAll("-", ",")}&queens=e7`);
  await button(page, "Play it as a puzzle").click();
  await expect(page.getByRole("heading", { name: "1 of 7 queens" })).toBeVisible();
});
