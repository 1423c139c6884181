import { button, expect, figure, goTo, setSize, skipWithoutChromium, test } from "./site.js";

skipWithoutChromium();

const answer = (page) => page.getByRole("region", { name: "The count" });

test("small boards are counted at once, with their queens", async ({ page, open }) => {
  await open("#/count?n=12");
  await expect(answer(page)).toContainText(/14,200 solutions\s*That matches\s+the published count/);
  await open("#/count?n=8&queens=a8");
  await expect(answer(page).locator(".exact")).toHaveText("4 solutions");
  await setSize(page, 33);
  await expect(page.getByText("counted exactly up to n = 32")).toBeVisible();
  await open("#/count?n=20000&queens=1.1");
  await expect(answer(page)).toContainText(/No estimate.*up to 10,000/s);
});

test("a long count shows an estimate, progress and time left, goes on out of sight, and cancels @slow", async ({
  page,
  open,
}) => {
  await open("#/count?n=23");
  await expect(answer(page)).toContainText(/About \d\.\d+ × 10¹³ solutions/);
  await page.getByRole("button", { name: /^Count on/ }).click();
  const progress = () => page.getByRole("progressbar").evaluate((bar) => bar.value);
  await expect.poll(progress).toBeGreaterThan(0);
  await expect(figure(page, "time left")).toContainText("≈");
  const cores = await page.evaluate(() => navigator.hardwareConcurrency);
  await expect.poll(() => page.workers().length).toBeGreaterThanOrEqual(cores);
  await goTo(page, "Play");
  await setSize(page, 5);
  await expect(page.getByText("Still counting n = 23")).toBeVisible();
  await button(page, "Show it").click();
  expect(await progress()).toBeGreaterThan(0);
  await button(page, "Cancel").dblclick();
  await expect(answer(page)).toContainText("Cancelled");
  await expect.poll(() => page.workers().length).toBe(0);
});

test("each deal of the colour split multiplies out to whole solutions @slow", async ({
  page,
  open,
}) => {
  await open("#/count");
  for (const [down, across] of [
    [2, 3],
    [2, 4],
    [3, 3],
  ]) {
    const table = page.getByRole("img", { name: `${down} light halves by ${across} dark halves` });
    const boards = await table
      .locator(".whole")
      .evaluateAll((all) =>
        all.map((board) =>
          [...board.querySelectorAll("[data-queen]")].map(({ dataset }) => dataset.queen),
        ),
      );
    expect(new Set(boards.map(String)).size).toBe(down * across);
    for (const queens of boards) {
      const squares = queens.map((name) => [name.charCodeAt(0), Number(name.slice(1))]);
      for (const line of [([x]) => x, ([, y]) => y, ([x, y]) => x + y, ([x, y]) => x - y]) {
        expect(new Set(squares.map(line)).size).toBe(12);
      }
    }
    await button(page, "Show another deal").click();
  }
});
