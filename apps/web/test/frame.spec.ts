import { button, expect, goTo, setSize, skipWithoutChromium, test } from "./site.js";

skipWithoutChromium();

test("a queen is placed without motion when that is asked for @slow", async ({ page, open }) => {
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

test("a chosen theme outlasts a reload @slow", async ({ page, open }) => {
  await open();
  await button(page, "Use the dark theme").click();
  await page.reload();
  await expect(button(page, "Use the light theme")).toBeVisible();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(17, 20, 27)");
});

test("the navigation is worked by keyboard alone @slow", async ({ page, open }) => {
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

test("every view of the board follows a change of rules @slow", async ({ page, open }) => {
  await open("#/play?n=10");
  await page.getByLabel("Rules").selectOption("superqueens");
  await expect(page).toHaveURL(/n=10&rules=superqueens$/);
  for (const [view, text] of [
    ["Play", "10 more to place, in 4 ways"],
    ["Solutions", "4 solutions"],
    ["Count", /4 solutions\s*That matches the published count.*A knight's move/s],
    ["Estimate", "The truth is 4."],
  ]) {
    await goTo(page, view);
    await expect(page.getByRole("main")).toContainText(text);
  }
  await expect(page.locator("td.truth").last()).toHaveText("4");
  await setSize(page, 11);
  await expect(page.getByRole("main")).toContainText("The truth is 44.");
});

test("arrowing through the rules stays on the view", async ({ page, open }) => {
  await open("#/play");
  for (let presses = 0; presses < 4; presses++) await page.getByLabel("Rules").press("ArrowDown");
  await expect(page).toHaveURL(/#\/play\?n=8&rules=superqueens$/);
});

test("on the narrowest phone, Your code has a tab, and every tab is large enough to tap @slow", async ({
  page,
  open,
}) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await open("#/solutions?n=4");
  await expect(page.getByRole("link", { name: "Your code" })).toBeVisible();
  for (const tab of await page.locator("nav .tab").all()) {
    const { x, width, height } = await tab.boundingBox();
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(40);
    expect(x + width).toBeLessThanOrEqual(320);
  }
});

test("a history that refuses changes for a while, as WebKit's does, catches up @slow", async ({
  page,
  open,
}) => {
  await open("#/play?n=4");
  await page.evaluate(() => {
    history.pushState = () => {
      throw new DOMException("More than 100 times per 10 seconds", "SecurityError");
    };
  });
  await button(page, "Larger board").click();
  await expect(page.getByLabel("Board size")).toHaveValue("5");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.evaluate(() => delete history.pushState);
  await expect(page).toHaveURL(/n=5$/);
});
