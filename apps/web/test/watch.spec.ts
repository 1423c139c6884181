import {
  button,
  downloaded,
  expect,
  figure,
  queensOn,
  setSize,
  skipWithoutChromium,
  test,
} from "./site.js";

skipWithoutChromium();

const node = (page, key) => page.locator(`[data-node="${key}"]`);

/** The tree takes a click for its nearest node. */
async function clickNode(page, key) {
  const { x, y, width } = await node(page, key).locator("path").boundingBox();
  await page.mouse.click(x + width / 2, y + 8);
}

function paste(page, text) {
  return page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  }, text);
}

/** What the board, the tree and the code each say. */
function picture(page) {
  return page.evaluate(() => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    return {
      board: all("[data-queen]").map((queen) => queen.dataset.queen),
      tried: all("[data-mark]")[0]?.dataset.mark,
      node: all(".current[data-node]").map((node) => node.dataset.node),
      path: all("[data-node]:has([stroke-width='2']), .current[data-node]").map(
        (node) => node.textContent,
      ),
      code: all("[aria-current=step]").map((line) => line.textContent.trim()),
      sentence: all(".sentence")[0].textContent,
      counters: all("[data-figure]").map((counter) => counter.textContent),
    };
  });
}

const CODE_OF_SENTENCE = [
  [/^Start/, /^function/],
  [/no queen attacks it|^Take/, /isSafe|cols\[col\]|freeSquares/],
  [/attacks it along/, /continue/],
  [/^Place/, /= "Q"|true|placeAndRuleOut/],
  [/^Backtrack/, /= "\."|false|liftAndRestore/],
  [/^Dead end|^Nothing is left/, /go back/],
  [/^Look ahead/, /someRowHasNoSquare/],
  [/^Fill/, /rowWithFewestSquares/],
  [/this is solution/, /record/],
];

for (const [strategy, steps] of [
  ["scan", 47],
  ["fewest", 32],
]) {
  test(`${strategy}: board, tree and code agree, stepping both ways`, async ({ page, open }) => {
    await open(`#/watch?n=4&strategy=${strategy}`);
    await expect(page.locator("[data-node].current")).toBeVisible();
    const pictures = [];
    for (let step = 0; step < steps; step++) {
      const seen = await picture(page);
      const [, code] = CODE_OF_SENTENCE.find(([sentence]) => sentence.test(seen.sentence));
      expect(seen.counters.at(-1)).toBe(String(step));
      expect(seen.path.join(" ").trim()).toBe(seen.board.join(" "));
      expect(seen.code).toEqual([expect.stringMatching(code)]);
      expect(seen.tried).toBe(/(?<!–)\b[a-d][1-4]\b(?!–)/.exec(seen.sentence)?.[0]);
      pictures.push(seen);
      await page.keyboard.press("ArrowRight");
    }
    expect(pictures.map(({ node }) => node[0])).toContain("1.0.0.0");
    for (const earlier of pictures.reverse()) {
      await page.keyboard.press("ArrowLeft");
      expect(await picture(page)).toEqual(earlier);
    }
  });
}

test("it opens ready to play, and a run ends with the published counts", async ({ page, open }) => {
  await open();
  await button(page, "Next solution").click();
  await expect.poll(() => queensOn(page)).toBe("a8 b2 c4 d1 e7 f5 g3 h6");
  await page.getByLabel("Speed").selectOption("Full speed");
  await button(page, "Play").click();
  await expect(page.getByText("The search is over: 92 solutions in 2,057 nodes.")).toBeVisible();
  const folded = (await page.locator(".fold text").allTextContents()).map(Number);
  expect([folded.length, folded.reduce((sum, nodes) => sum + nodes)]).toEqual([8, 2056]);
  await page.getByLabel("Unfold").check();
  await expect(page.locator(".fold")).toHaveCount(0);
  await expect(page.getByText("of 21,890")).toBeVisible();
  await page.getByRole("slider").fill("1200");
  await expect(page.getByText("this is solution 1.")).toBeVisible();
  await expect(page.getByRole("row", { name: "Arrays 2,057 24,648" })).toBeVisible();
});

test("the tree pans, zooms, and shows the board of a chosen node", async ({ page, open }) => {
  await open("#/watch?n=4&step=1000");
  const a3 = node(page, "2.0");
  await expect(a3).toHaveText("a3");
  const home = await a3.boundingBox();
  await button(page, "Zoom in").click();
  await expect.poll(async () => (await a3.boundingBox()).y).toBeGreaterThan(home.y + 20);
  const zoomed = await a3.boundingBox();
  await page.mouse.move(home.x, home.y);
  await page.mouse.down();
  await page.mouse.move(home.x - 50, home.y);
  await page.mouse.up();
  expect((await a3.boundingBox()).x).toBeCloseTo(zoomed.x - 50, 0);
  await button(page, "Reset the zoom").click();
  expect(await a3.boundingBox()).toEqual(home);

  await clickNode(page, "2.0");
  await expect.poll(() => queensOn(page)).toBe("a3 c4");
  await page.keyboard.press("ArrowRight");
  await expect(page.getByText("Try a2: the queen on c4")).toBeVisible();

  for (const key of ["Shift+Tab", "Tab", "ArrowUp", "ArrowLeft", "ArrowDown"]) {
    await page.keyboard.press(key);
  }
  await expect.poll(() => queensOn(page)).toBe("b4 d3");
  await clickNode(page, "1.0.0");
  await clickNode(page, "1.0.0.0");
  await expect(page.getByText("this is solution 1.")).toBeVisible();
});

test("a triangle opens and folds again, and a zoomed tree keeps up", async ({ page, open }) => {
  await open("#/watch?n=8&step=6000");
  const triangle = page.locator(".fold", { hasText: "227" });
  await clickNode(page, "0");
  await expect(triangle).toHaveCount(0);
  await clickNode(page, "0");
  await expect(triangle).toHaveCount(1);
  await expect(figure(page, "step")).toHaveText("6,000");
  for (let press = 0; press < 4; press++) await button(page, "Zoom in").click();
  await button(page, "Back to the start").click();
  await expect(page.locator("[data-node].current")).toBeInViewport();
});

test("keys play and step after a click, and the thumb, the link and Back follow", async ({
  page,
  open,
}) => {
  await open("#/watch?n=5");
  await page.getByLabel("Arrays").click();
  await page.getByRole("slider").fill("50");
  await page.getByRole("slider").fill("0");
  await button(page, "Step forward").click();
  await page.keyboard.press("ArrowRight");
  await expect(page.getByRole("slider")).toHaveValue("2");
  await page.getByLabel("Speed").selectOption("Full speed");
  await page.keyboard.press(" ");
  await expect(page).toHaveURL(/strategy=arrays&speed=0&step=381$/);
  await expect(page.getByRole("slider")).toHaveValue("381");
  await page.getByLabel("Look ahead").click();
  await page.goBack();
  await expect(page.getByLabel("Speed")).toHaveValue("Infinity");
});

test("a pasted trace plays up to its mistake, which is marked", async ({ page, open }) => {
  await open("#/play");
  await paste(page, "place 0 0\nplace 1 3\n<b>chatter</b>\nplace 2 2");
  await expect(page.locator(".sentence")).toContainText("Line 4: A queen is placed on c2");
  await expect(page.locator("[data-mark]")).toHaveAttribute("data-mark", "c2");
  await expect(page.locator("[aria-current=step]")).toHaveText(/4 +place 2 2/);
  await expect(page.getByRole("list", { name: "Code" })).toContainText("<b>chatter</b>");
  await button(page, "Close the trace").click();
  await expect(page.getByText("Start with no queen")).toBeVisible();
});

const FOUR = "00 12 -12 13 21 -21 -13 -00 01 13 20 32"
  .replace(/-(\d)(\d) ?/g, "Backtrack from row $1, col $2\n")
  .replace(/(\d)(\d) ?/g, "Placing queen at ($1, $2)\n");

test("a trace in sentences asks for its size, and outlives Back and a reload", async ({
  page,
  open,
}) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await open("#/play?n=8");
  const sentence = page.locator(".sentence");
  await paste(page, FOUR);
  await expect(sentence).toContainText("Which board did your program search?");
  await button(page, "n = 5").click();
  await expect(sentence).toContainText("passed over");
  await expect(sentence).toBeInViewport({ ratio: 1 });
  await page.goBack();
  await button(page, "n = 4").click();
  await expect(sentence).toContainText("No mistake: the program stops at its first solution.");
  await page.reload();
  await expect(sentence).toContainText("No mistake");
  await setSize(page, 5);
  await expect(sentence).toContainText("passed over");
  await page.goBack();
  await expect(sentence).toContainText("No mistake");

  await button(page, "Copy a link to this picture").click();
  await expect(page.getByText("A link cannot hold a trace.")).toBeVisible();
  await open("#/watch?n=4&trace=elsewhere.4");
  await expect(sentence).toContainText("Paste it again.");
});

test("the tree is saved as a drawing, of labels or of boards", async ({ page, open }) => {
  await open("#/watch?n=4");
  expect((await downloaded(page, "Tree as DOT")).text.match(/ -> /g)).toHaveLength(16);
  await page.getByLabel("Nodes as boards").check();
  await page.getByLabel("Labels").selectOption("from-0");
  const { text } = await downloaded(page, "Tree as SVG");
  expect([text.match(/"#board"/g).length, text.includes(">3,2 ✓<")]).toEqual([17, true]);
  expect((await downloaded(page, "Tree as PNG")).text.slice(1, 4)).toBe("PNG");
});

test("a GIF is finished, whatever is saved or chosen meanwhile", async ({ page, open }) => {
  await open("#/watch?n=4&step=100");
  const names = [];
  page.on("download", (file) => names.push(file.suggestedFilename()));
  await page.getByText("Animation as GIF").evaluate((gif) => {
    const svg = [...document.querySelectorAll("button")].find((one) => /SVG/.test(one.textContent));
    for (const control of [gif, gif, svg, document.querySelectorAll("[type=radio]")[1]])
      control.click();
  });
  await expect(page.getByText("Saved steps 100 to 110, in 11 frames.")).toBeVisible();
  await expect.poll(() => names.toSorted()).toEqual(["run-4-scan.gif", "tree-4-scan.svg"]);
});

test("a race is won by the strategy that needs fewer checks, and has a way to its finish", async ({
  page,
  open,
}) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await open("#/watch?n=8&step=6000");
  await page.getByLabel("Race against").selectOption("ahead");
  const lane = page.getByRole("region", { name: "Scan the board" });
  await expect(page.getByRole("region", { name: "Look ahead" })).toContainText("Winner");
  await expect(lane).toContainText(/2\d%/);
  await expect(page.locator(".sentence")).toContainText("needs 85,352, 6.2 times as many");
  await button(page, "To the finish").click();
  await expect(lane).toContainText("Finished");
  const tree = await lane.getByRole("application").boundingBox();
  expect(tree.height).toBeGreaterThan(60);
  const inSight = (await trianglesOf(lane)).filter(
    ({ left, right }) => left >= tree.x && right <= tree.x + tree.width,
  );
  expect(inSight).toHaveLength(8);
  const clipped = await page.getByLabel("Speed").evaluate((select) => {
    const shown = select.offsetWidth;
    select.style.width = "max-content";
    return select.offsetWidth - shown;
  });
  expect(clipped).toBe(0);
});

const trianglesOf = (part) =>
  part
    .locator(".fold path")
    .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));

test("triangles beside an unfolded tree keep apart", async ({ page, open }) => {
  await open("#/watch?n=9&tree=whole&strategy=ahead&step=1000000");
  await expect(page.getByText("The search is over")).toBeVisible();
  const triangles = await trianglesOf(page);
  expect(triangles.length).toBeGreaterThan(4);
  const gaps = triangles.slice(1).map(({ left }, index) => left - triangles[index].right);
  expect(Math.min(...gaps)).toBeGreaterThan(4);
});

test("a far solution can be given up, and too large a board says so", async ({ page, open }) => {
  await open("#/watch?n=40");
  await button(page, "Next solution").click();
  await button(page, "Stop").click();
  await expect(figure(page, "step")).not.toHaveText("0");
  await expect(page.locator("[data-node].current")).toBeInViewport();
  await setSize(page, 65);
  await expect(page.getByText("can be watched up to n = 64")).toBeVisible();
  await button(page, "Try n = 8").click();
  await expect(figure(page, "step")).toHaveText("0");
});

test("the chart sets each strategy's nodes against n!", async ({ page, open }) => {
  await open();
  const chart = page.getByRole("figure").filter({ hasText: "Nodes in the tree" });
  const plot = chart.locator(".u-over");
  await chart.scrollIntoViewIfNeeded();
  await expect(async () => {
    const { width } = await plot.boundingBox();
    await plot.hover({ position: { x: width / 4, y: 50 } });
    await expect(chart).toContainText(/n! +40,300.*arrays +2,060.*first +1,360/s, { timeout: 500 });
  }).toPass();
});
