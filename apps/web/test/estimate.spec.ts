import { estimate } from "@queenside/core";
import { button, downloaded, expect, figure, queensOn, skipWithoutChromium, test } from "./site.js";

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

test("the path keeps room for its drawing on the narrowest phone", async ({ page, open }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await open("#/estimate?n=20");
  expect((await page.locator("th.fan").boundingBox()).width).toBeGreaterThan(60);
});

test("paths walk by themselves, and their mean is the library's", async ({ page, open }) => {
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

test("many paths close in on the count, and the methods are compared", async ({ page, open }) => {
  await open("#/estimate?n=8&trials=300");
  const many = page.getByRole("region", { name: "Many wrong guesses" });
  await many.scrollIntoViewIfNeeded();
  await expect(many).toContainText("300 paths");
  await expect(many.getByRole("button", { name: "Run more" })).toBeEnabled();
  await many.getByRole("button", { name: "Run more" }).click();
  await expect(many).toContainText(/About (8|9|10)\d[.\d]* solutions.*95% interval.*2,400 paths/s);
  await expect(many).toContainText("Exact (counted)");
  await expect(many.locator("canvas")).toBeVisible();

  await page.evaluate(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.painted = new Set();
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      window.painted.add(text);
      fillText.call(this, text, ...place);
    };
  });
  await page.getByLabel("Guided sampler").first().check();
  await expect.poll(() => page.evaluate(() => [...window.painted])).toContain("Replicates");

  await open("#/estimate?n=100&trials=1");
  await button(page, "Compare the two").click();
  const methods = page.getByRole("region", { name: "When nearly every path dies" });
  await expect(methods).toContainText(/Too few of Knuth's paths|only the guided sampler/);
  await expect(methods.getByRole("region", { name: "Guided sampler" })).toContainText("× 10¹¹⁷");
  await methods.getByRole("button", { name: "Run more" }).click();
  await expect(methods).toContainText("up to 12 seconds");
  await button(page, "New seed").click();
  await expect(methods).not.toContainText("× 10¹¹⁷");
  await expect(methods).toContainText("up to 3 seconds");
});

test("Table 10-2 is computed and exported", async ({ page, open }) => {
  await open("#/estimate?n=100000&seed=1");
  await expect(page.getByText("Estimates take n up to 10,000")).toBeVisible();
  await page.getByRole("region", { name: "Counts and estimates" }).scrollIntoViewIfNeeded();
  await expect(button(page, "Download as CSV")).toBeEnabled({ timeout: 150_000 });
  await expect(page.getByRole("row", { name: /^20 39,029,188,884/ })).toBeAttached();
  await page.setViewportSize({ width: 390, height: 720 });
  const table = page.getByRole("region", { name: "Counts and estimates" });
  expect(await table.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  await page.setViewportSize({ width: 320, height: 720 });
  await expect(page.getByText("Scroll sideways")).toBeVisible();
  await table.evaluate((box) => box.scrollBy(1000, 0));
  const firstColumn = await page.getByRole("rowheader", { name: "20" }).boundingBox();
  expect(firstColumn.x).toBeCloseTo((await table.boundingBox()).x, 0);
  const { name, text } = await downloaded(page, "Download as CSV");
  const cell = await estimate(12, { method: "knuth", seed: 1, trials: 8192 });
  expect(name).toBe("table-10-2-seed-1.csv");
  expect(text.split("\n").find((line) => line.startsWith("12,"))).toContain(cell.estimate);
});
