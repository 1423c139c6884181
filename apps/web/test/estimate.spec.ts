import { estimate } from "@queenside/core";
import { button, expect, figure, queensOn, skipWithoutChromium, test } from "./site.js";

skipWithoutChromium();

test("the book's figure: a path's products beside the true widths", async ({ page, open }) => {
  await open("#/estimate?n=4");
  await expect(page.locator("td.estimate")).toHaveText(["1", "4", "8", "0", "0"]);
  await expect(page.locator("td.truth")).toHaveText(["1", "4", "6", "4", "2"]);
  expect(await queensOn(page)).toBe("a4 c3");
  await button(page, "Step back").click();
  await button(page, "Step back").click();
  await expect(page.locator("td.estimate")).toHaveText(["1", "4", "", "", ""]);
  await expect(page).toHaveURL(/step=1$/);
});

test("the path keeps room for its drawing on the narrowest phone @slow", async ({ page, open }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await open("#/estimate?n=20");
  expect((await page.locator("th.fan").boundingBox()).width).toBeGreaterThan(60);
});

test("paths walk by themselves, and their mean is the library's @slow", async ({ page, open }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await open("#/estimate?n=5&trials=1");
  await page.getByLabel("Seed").fill("7");
  await page.getByLabel("Seed").press("Enter");
  await button(page, "Walk a new path").click();
  await expect(page).toHaveURL(/seed=7&path=2&trials=1$/);
  const expected = await estimate(5, { method: "knuth", seed: 7, trials: 2 });
  await expect(page.getByText("The mean of 2 paths")).toBeVisible();
  await expect(figure(page, "mean")).toHaveText(String(Number(expected.estimate)));
});
