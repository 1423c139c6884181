import { parseBoard } from "@queenside/core";
import {
  button,
  downloaded,
  expect,
  give,
  queensOn,
  skipWithoutChromium,
  square,
  test,
} from "./site.js";

skipWithoutChromium();

const verdict = (page) => page.getByRole("region", { name: "Verdict" });

test("queens are clicked, dragged and undone, and conflicts are named", async ({ page, open }) => {
  await open("#/play?n=4");
  await expect(button(page, "Undo")).toBeDisabled();
  await square(page, "b4").click();
  await square(page, "c3").click();
  await expect(verdict(page)).toContainText("b4 and c3 share a diagonal");
  await expect(square(page, "c3")).toHaveAccessibleName("c3, queen, in conflict");
  await square(page, "c3").dragTo(square(page, "d3"));
  await expect(verdict(page)).toContainText("Can be completed");
  expect(await queensOn(page)).toBe("b4 d3");
  await square(page, "a2").click({ button: "right" });
  await expect(verdict(page)).toContainText(/Cannot be completed.*row 2/is);
  await button(page, "Undo").click();
  await page.keyboard.press("Control+z");
  expect(await queensOn(page)).toBe("b4 c3");
  await button(page, "Redo").click();
  await button(page, "Complete it").click();
  await expect(verdict(page)).toContainText("Solved");
  expect(await queensOn(page)).toBe("a2 b4 c1 d3");
});

test("a board can be solved by keyboard alone @slow", async ({ page, open }) => {
  await open("#/play?n=4");
  const isOnBoard = () => page.evaluate(() => document.activeElement.role === "gridcell");
  while (!(await isOnBoard())) await page.keyboard.press("Tab");
  for (const key of ["x", "ArrowRight", "Enter", "ArrowDown", "End", "Space"])
    await page.keyboard.press(key);
  await expect(square(page, "a4")).toHaveAccessibleName("a4, blocked");
  for (let queen = 0; queen < 2; queen++) {
    for (const next of ["Why?", "Take the hint", "Hint"]) {
      await page.keyboard.press("i");
      await expect(button(page, next)).toBeVisible();
    }
  }
  await expect(verdict(page)).toContainText("Solved");
});

test("on a hopeless board, the hint is a queen to lift @slow", async ({ page, open }) => {
  await open("#/play?n=4&queens=b4,a1");
  await button(page, "Hint").click();
  await button(page, "Take the hint").click();
  await expect(verdict(page)).toContainText("Can be completed");
  expect(await queensOn(page)).toBe("b4");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

  test("a finger places, blocks and drags @slow", async ({ page, context, open }) => {
    await open("#/play?n=5");
    await square(page, "a5").tap();
    await page.getByLabel("Block squares").tap();
    await square(page, "e5").tap();
    const session = await context.newCDPSession(page);
    for (const [type, name] of [
      ["touchStart", "a5"],
      ["touchMove", "b4"],
      ["touchMove", "c3"],
      ["touchEnd"],
    ]) {
      const box = name && (await square(page, name).boundingBox());
      const touchPoints = box ? [{ x: box.x + 20, y: box.y + 20 }] : [];
      await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await expect(page).toHaveURL(/queens=c3&blocked=e5$/);
  });
});

test("boards are pasted, dropped and picked, and a bad one loses nothing", async ({
  page,
  open,
}) => {
  await open();
  await give(page, "paste", "1Q2/3Q/Q3/2Q1");
  await expect(verdict(page)).toContainText("Solved");
  await give(
    page,
    "drop",
    "Q....\n..Q..\n.....\n.....\n.....\n\nQ..\n....\n..\n\n.Q..\n....\n....\n....\n",
  );
  await expect.poll(() => queensOn(page)).toBe("a5 c4");
  await expect(page.getByText(/board 1 of 3.*1 board could not be read/)).toBeVisible();
  await button(page, "Open the next board").click();
  await expect.poll(() => queensOn(page)).toBe("b4");
  await expect(page.getByText("board 3 of 3")).toBeVisible();

  for (const [text, message] of [
    ["<b>Dear reader</b>", /not opened/],
    ['{"n": 200000}', /up to 100,000/],
  ]) {
    const file = { name: "bad.txt", mimeType: "text/plain", buffer: Buffer.from(text) };
    await page.locator("[type=file]").setInputFiles(file);
    await expect(page.getByRole("alert")).toContainText(message);
    expect(await queensOn(page)).toBe("b4");
  }
});

test("a grid whose # may be its empty squares comes with a choice @slow", async ({
  page,
  open,
}) => {
  await open("#/play");
  await give(page, "paste", "#Q##\n###Q\n####\n####\n");
  await expect(verdict(page)).toContainText("Cannot be completed");
  await button(page, "Take # for an empty square").click();
  await expect(page).toHaveURL(/n=4&queens=b4,d3$/);
});

test("a file saved by Windows as UTF-16 is read @slow", async ({ page, open }) => {
  await open("#/play");
  const buffer = Buffer.from("\uFEFF.Q..\r\n...Q\r\nQ...\r\n..Q.\r\n", "utf16le");
  await page
    .locator("[type=file]")
    .setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer });
  await expect.poll(() => queensOn(page)).toBe("a2 b4 c1 d3");
});

test("an oversized file is refused unread @slow", async ({ page, open }) => {
  await open("#/play");
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    const megabyte = new Blob([new Uint8Array(2 ** 20)]);
    dataTransfer.items.add(new File(Array(257).fill(megabyte), "huge.txt"));
    document.dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  await expect(page.getByRole("alert")).toContainText("larger than 256 MB");
});

test("what a text leaves open is asked, and the answer may be pasted @slow", async ({
  page,
  context,
  open,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open("#/play");
  await page.getByLabel("A board, in any notation").fill("(1, 2) (2, 4)");
  await button(page, "Read this text").click();
  await expect(page.getByRole("spinbutton", { name: "What size is the board?" })).toBeFocused();
  await page.evaluate(() => navigator.clipboard.writeText("6"));
  await page.keyboard.press("ControlOrMeta+v");
  await page.keyboard.press("Enter");
  await button(page, "1").click();
  await expect.poll(() => queensOn(page)).toBe("b6 d5");
});

test("exports read back as the same board", async ({ page, open }) => {
  await open("#/play?n=5&queens=a5,c4");
  for (const [format, extension] of Object.entries({ grid: "txt", fen: "fen", svg: "svg" })) {
    await page.getByLabel("Format").selectOption(format);
    const file = await downloaded(page, "Download");
    expect(file.name).toBe(`queens-5.${extension}`);
    expect(parseBoard(file.text)).toEqual({
      n: 5,
      queens: [
        [0, 0],
        [1, 2],
      ],
      blocked: [],
    });
  }
  await square(page, "e1").click({ button: "right" });
  await page.getByLabel("Format").selectOption("fen");
  await button(page, "Download").click();
  await expect(page.getByRole("alert")).toContainText("blocked squares");
  await page.getByLabel("Format").selectOption("cnf");
  expect((await downloaded(page, "Download")).text).toContain("p cnf 25 ");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

/** How many of the canvas's pixels are nearly the theme's colour for a conflict, or for a queen. */
const pixelsOf = (page, [red, green, blue]) =>
  page.locator("[role=application] canvas").evaluate(
    (canvas, [red, green, blue]) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      const isNear = (at) =>
        Math.abs(data[at] - red) + Math.abs(data[at + 1] - green) + Math.abs(data[at + 2] - blue) <
        12;
      return data.filter((_, at) => at % 4 === 0 && isNear(at)).length;
    },
    [red, green, blue],
  );
const INK = [30, 34, 44];
const GREEN = [23, 107, 67];

test("a large board zooms to its queens, and keeps its place in a new window size @slow", async ({
  page,
  open,
}) => {
  await open("#/play?n=5000");
  await button(page, "Complete it").click();
  await expect(verdict(page)).toContainText("Solved");
  for (let times = 0; times < 4; times++) await button(page, "Zoom in").click();
  expect(await pixelsOf(page, GREEN)).toBeGreaterThan(100);
  const inSight = await page.getByText(/^Rows \d/).textContent();
  await page.setViewportSize({ width: 1200, height: 700 });
  await expect(page.getByText(inSight.slice(0, 9))).toBeVisible();
});

test("every queen in conflict is marked, however many there are @slow", async ({ page, open }) => {
  const diagonal = Array.from({ length: 200 }, (_, row) => `${row + 1}.${row + 1}`);
  await open(`#/play?n=200&queens=${diagonal}`);
  await expect(verdict(page)).toContainText("19,900 conflicts");
  await expect.poll(() => pixelsOf(page, [184, 50, 29])).toBeGreaterThan(500);
  expect(await pixelsOf(page, INK)).toBe(0);
});

test("the reason for an impossible board is drawn, and completions are counted", async ({
  page,
  open,
}) => {
  await open("#/play?n=4&blocked=c4,d4,c3,d3,a2,b2,a1,b1");
  await expect(verdict(page)).toContainText("Row 4 has only a4 and b4 left.");
  await expect(page.locator("[data-mark=a4], [data-mark=b4]")).toHaveCount(2);
  await open("#/play?n=8&queens=b4,d5");
  await button(page, "Complete it").click();
  await expect(verdict(page)).toContainText("There are 2 completions");
  await button(page, "See them all").click();
  await expect(page.getByRole("heading", { name: "2 solutions" })).toBeVisible();
});

test("Copy reaches the clipboard within the click, as WebKit requires @slow", async ({
  page,
  context,
  open,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open("#/play?n=2&queens=a2");
  const wroteAtOnce = await button(page, "Copy").evaluate((copy) => {
    const write = navigator.clipboard.write.bind(navigator.clipboard);
    let hasWritten = false;
    navigator.clipboard.write = (items) => ((hasWritten = true), write(items));
    copy.click();
    return hasWritten;
  });
  expect(wroteAtOnce).toBe(true);
  await expect(page.getByText("Copied.")).toBeVisible();
  expect(parseBoard(await page.evaluate(() => navigator.clipboard.readText())).queens).toEqual([
    [0, 0],
  ]);
});
