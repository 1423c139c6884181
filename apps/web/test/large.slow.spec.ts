// Work that keeps every core busy for seconds.
import { check, estimate, parseBoard } from "@queenside/core";
import { button, downloaded, expect, setSize, skipWithoutChromium, test } from "./site.js";

skipWithoutChromium();

const verdict = (page) => page.getByRole("region", { name: "Verdict" });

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

test("a board of 100,000 is zoomed, edited, completed and kept", async ({
  page,
  context,
  open,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open("#/play");
  await setSize(page, "100,000");
  const board = page.getByRole("application");
  await board.dblclick();
  await expect(button(page, "Clear")).toBeDisabled();
  await expect(page.getByText(/^Rows (49|50),\d+–(49|50),\d+, columns/)).toBeVisible();
  await board.press("Enter");
  await expect(page).toHaveURL(/queens=\d+\.\d+$/);
  const [row, column] = page.url().split("queens=")[1].split(".").map(Number);
  await expect(page.getByText(`(row ${row}, column ${column}), queen`)).toBeVisible();

  await button(page, "Complete it").click();
  await expect(page.getByText("too large for a link")).toBeVisible();
  await button(page, "Copy a link to this picture").click();
  await expect(page.getByRole("alert")).toContainText("copied without the board's squares");
  await page.reload();
  await expect(verdict(page)).toContainText("Solved");
  const saved = parseBoard((await downloaded(page, "Download")).text);
  expect(check(saved)).toMatchObject({ n: 100_000, status: "solution" });
  expect(saved.queens[row - 1]).toEqual([row - 1, column - 1]);
});
