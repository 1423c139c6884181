import { button, expect, queensOn, setSize, skipWithoutChromium, test } from "./site.js";

skipWithoutChromium();

const gallery = (page) => page.getByRole("region", { name: "Gallery" });

test("all of n = 8, its sets and its heat map", async ({ page, open }) => {
  await open("#/solutions?n=8");
  await expect(page.getByRole("heading", { name: "92 solutions" })).toBeVisible();
  const heat = page.getByRole("region", { name: "Heat map" });
  await expect(heat).toContainText("a queen in 18 of 92 solutions");
  const tallies = await heat.locator("text").allTextContents();
  expect(tallies.slice(0, 8).join()).toBe("4,8,16,18,18,16,8,4");

  await page.getByLabel("Up to symmetry").check();
  await expect(page.getByRole("heading", { name: "12 sets" })).toBeVisible();
  await expect(page.getByRole("button", { name: /^Set 1,/ })).toHaveCount(8);
  await gallery(page).press("End");
  await expect(page.getByRole("button", { name: /^Set 10,/ })).toHaveCount(4);
  await page.getByRole("button", { name: /^Set 10, quarter turn/ }).click();
  await page.keyboard.press("ArrowRight");
  await expect(page).toHaveURL(/solution=10&image=3$/);
  await page.evaluate(() => scrollTo(0, 100));
  await button(page, "Open in Play").click();
  await expect.poll(() => queensOn(page)).toBe("a5 b3 c1 d7 e2 f8 g6 h4");
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await page.goBack();
  await expect(page.getByRole("heading", { name: "12 sets" })).toBeVisible();
});

test("scrolling finds more, and the page holds only those in sight @slow", async ({
  page,
  open,
}) => {
  await open("#/solutions?n=12&solution=3000");
  await expect(page.getByRole("button", { name: /^Solution 3,000:/ })).toBeInViewport();
  const scrollOn = () =>
    gallery(page).evaluate((element) => {
      element.scrollBy(0, 5000);
      return Number(element.querySelector(".caption").textContent.replace(",", ""));
    });
  await expect.poll(scrollOn, { intervals: [50] }).toBeGreaterThan(3300);
  expect(await gallery(page).getByRole("button").count()).toBeLessThan(100);
});

test("boards with none, with one, and with very many @slow", async ({ page, open }) => {
  await open("#/solutions?n=4&solution=3");
  await expect(page.getByRole("alert")).toContainText("Number 3 is past the last one");
  await setSize(page, 3);
  await expect(page.getByText("This board has no solution.")).toBeVisible();
  await setSize(page, 0);
  await expect(button(page, "Solution 1: no queens")).toBeVisible();
  await setSize(page, 100_000);
  await expect(page.getByRole("button", { name: /^Solution 2:/ })).toBeVisible();
  await expect(page.getByRole("heading", { name: /random solutions so far/ })).toBeVisible();
});
