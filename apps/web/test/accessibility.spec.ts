import { button, expect, skipWithoutChromium, test } from "./site.js";

skipWithoutChromium();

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

test("the navigation is worked by keyboard alone", async ({ page, open }) => {
  await open("#/play");
  const more = page.getByRole("button", { name: /^More/ });
  const count = page.getByRole("link", { name: "Count", exact: true });
  await more.press("Enter");
  await page.keyboard.press("Escape");
  await expect(count).toBeHidden();
  await page.keyboard.press("Enter");
  while (!(await count.evaluate((link) => link.matches(":focus"))))
    await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Count them all");
  await expect(more).toBeFocused();
});
