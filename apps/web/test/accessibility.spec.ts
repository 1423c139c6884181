import AxeBuilder from "@axe-core/playwright";
import { button, expect, setSize, skipWithoutChromium, test } from "./site.js";

skipWithoutChromium();

/** Each with some text that appears once the view has filled in. */
const PICTURES = [
  ["#/watch?n=6&step=300&strategy=wrong", "Step 300 of"],
  ["#/watch?n=5&queens=a5&rival=fewest&step=30", "Lane 2"],
  ["#/play?n=5&queens=a5,b4&blocked=e1", "1 conflict"],
  ["#/play?n=50", "Can be completed"],
  ["#/solutions?n=7&only=fundamental", "of 40 solutions"],
  ["#/count?n=9", "352 solutions"],
  ["#/estimate?n=6&trials=20", "The truth is 4"],
];

for (const [link, ready] of PICTURES) {
  test(`${link} has no axe violations in either theme, and fits 360 px`, async ({ page, open }) => {
    await open(link);
    await expect(page.getByText(ready).or(page.getByLabel(ready)).first()).toBeVisible();
    // Some figures wait until they are seen.
    for (const figure of await page.getByRole("figure").all())
      await figure.scrollIntoViewIfNeeded();
    for (const [colorScheme, width] of [
      ["light", 1440],
      ["dark", 360],
    ]) {
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize({ width, height: 800 });
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
      expect(
        violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
      ).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
        width,
      );
    }
  });
}

test("the smallest boards work in every view", async ({ page, open }) => {
  const textsForSizes = {
    Watch: ["Step 0 of 2", "Step 0 of 6", "Step 0 of 14"],
    Play: ["Solved", "Can be completed", "Cannot be completed"],
    Solutions: ["1 solution", "1 solution", "no solution"],
    Count: ["1 solution", "1 solution", "0 solutions"],
    Estimate: ["The truth is 1.", "The truth is 1.", "The truth is 0."],
  };
  await open();
  for (const [view, texts] of Object.entries(textsForSizes)) {
    await page.getByRole("navigation").getByRole("link", { name: view }).press("Enter");
    for (const [n, text] of texts.entries()) {
      await setSize(page, n);
      await expect(page.getByRole("main")).toContainText(text);
    }
  }
});

test("a queen is placed without motion when that is asked for", async ({ page, open }) => {
  const animationsOnPlacing = async () => {
    await open("#/watch?n=4&step=1");
    return button(page, "Step forward").evaluate(async (forward) => {
      forward.click();
      await Promise.resolve();
      return document.getAnimations().length;
    });
  };
  expect(await animationsOnPlacing()).toBe(0);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.goto("about:blank");
  expect(await animationsOnPlacing()).toBeGreaterThan(0);
});

test("a chosen theme outlasts a reload", async ({ page, open }) => {
  await open();
  await button(page, "Use the dark theme").click();
  await page.reload();
  await expect(button(page, "Use the light theme")).toBeVisible();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(17, 20, 27)");
});
