// What holds on every view. Each test goes by the page's own table, so it covers any new one.
import AxeBuilder from "@axe-core/playwright";
import { VIEWS, VIEW_NAMES } from "../src/views/views.js";
import { faultsOfFirstScreen } from "./first-screen.js";
import { expect, skipWithoutChromium, test } from "./site.js";

skipWithoutChromium();

/** Links to each view's fuller states, with words that appear once it has filled in. */
const PICTURES = {
  play: [
    ["regions=AABB,ACCB,DCCB,DDDB&queens=a4,b3&blocked=d1", "1 conflict"],
    ["n=50", "Can be completed"],
  ],
  watch: [
    ["n=6&step=300&strategy=wrong", "Step 300 of"],
    ["n=5&queens=a5&rival=fewest&step=30", "Step 30 of"],
  ],
  estimate: [["n=6&trials=20", "The truth is 4"]],
  puzzle: [["", "Puzzle of"]],
  solutions: [["n=7&only=fundamental", "6 sets"]],
  count: [["n=9", "352 solutions"]],
};

const SIZES = [0, 1, 2, 1000, 100_000];
/** What each view of the shared board says at those sizes. */
const AT_SIZES = {
  play: ["Solved", "1 more to place", "Cannot be", "1,000 more to place", "100,000 more to place"],
  watch: ["Step 0 of 2", "Step 0 of 6", "Step 0 of 14", "n = 1,000", "n = 100,000"],
  estimate: [
    "The truth is 1.",
    "The truth is 1.",
    "The truth is 0.",
    "The mean of 1 path",
    "up to 10,000",
  ],
  solutions: [
    "no queens",
    "a1",
    "no solution",
    /\d random solutions? so far/,
    /\d random solutions? so far/,
  ],
  count: ["1 solution", "1 solution", "0 solutions", "up to n = 32", "up to n = 32"],
};

const MOST_TAB_STOPS = 60;

const SCREENS = [
  [{ width: 390, height: 720 }, ""],
  [{ width: 1280, height: 800 }, ""],
  [{ width: 700, height: 450 }, "&embed=1"],
];

async function expectFirstScreens(page, open, link) {
  for (const [size, embed] of SCREENS) {
    await page.setViewportSize(size);
    if (embed) await open(link + embed);
    await expect(page.getByRole("navigation", { name: "Views" })).toHaveCount(embed ? 0 : 1);
    const message = `${link} at ${size.width} × ${size.height}`;
    await expect.poll(() => page.evaluate(faultsOfFirstScreen), { message }).toEqual([]);
  }
}

async function expectAccessible(page) {
  // Some figures wait until they are seen.
  for (const figure of await page.getByRole("figure").all()) await figure.scrollIntoViewIfNeeded();
  for (const [colorScheme, width] of [
    ["light", 1440],
    ["dark", 320],
  ]) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
    const { violations } = await axe.analyze();
    expect(
      violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
    ).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
      width,
    );
  }
  await page.evaluate(() => scrollTo(0, 0));
}

for (const view of VIEW_NAMES) {
  test(`${view}: it passes axe, fits 320 px, and leads with picture, control and verdict`, async ({
    page,
    open,
  }) => {
    for (const [fields, ready] of PICTURES[view] ?? [["", ""]]) {
      const link = `#/${view}?${fields}`;
      await open(link);
      await expect(page.getByRole("main")).toContainText(ready);
      await expectAccessible(page);
      await expectFirstScreens(page, open, link);
    }
  });
}

/** Presses Tab until the focus leaves the page. It lists the marked parts and unseen stops on the way. */
async function tabThrough(page) {
  const stops = new Set();
  for (let presses = 0; presses < MOST_TAB_STOPS; presses++) {
    await page.keyboard.press("Tab");
    const stop = await page.evaluate(() => {
      const focused = document.activeElement;
      if (focused === document.body) return "the end";
      if (!focused.checkVisibility({ opacityProperty: true })) return "unseen";
      return focused.closest("[data-first]")?.dataset.first;
    });
    stops.add(stop);
    if (stop === "the end") break;
  }
  return [...stops];
}

test("Tab reaches each view's main control, stops on nothing unseen, and is never trapped", async ({
  page,
  open,
}) => {
  for (const view of VIEW_NAMES) {
    await open(`#/${view}`);
    await expect(page.locator("[data-first=control]").first()).toBeVisible();
    await page.getByRole("heading", { level: 1 }).click();
    const stops = await tabThrough(page);
    expect(stops, view).toEqual(expect.arrayContaining(["control", "the end"]));
    expect(stops, view).not.toContain("unseen");
  }
});

for (const view of VIEW_NAMES) {
  test(`${view}: it works at the smallest and largest sizes, or states its limit`, async ({
    page,
    open,
  }) => {
    for (const [index, n] of SIZES.entries()) {
      await open(`#/${view}?n=${n}&size=${n}`);
      const main = page.getByRole("main");
      const pictureOrLimit = main
        .locator("[data-first=picture]")
        .or(page.getByText("size is from 1 to"));
      if (VIEWS[view].standsAlone) await expect(pictureOrLimit.first()).toBeVisible();
      else await expect(main).toContainText(AT_SIZES[view][index]);
      await main.getByRole("heading", { level: 1 }).click();
    }
  });
}
