import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { countOfSum } from "../count/count.js";
import { finishedCheckpoint, textSource } from "../testing/checkpoints.js";
import { findMissing, gather, requireAgreement } from "./gather.js";
import { formatToResume, identifyCount } from "./identify.js";

const { plan, format, sums, lines } = await finishedCheckpoint(12);
const [header, ...records] = lines;
const text = `${lines.join("\n")}\n`;
const read = (...contents) =>
  gather(
    contents.map((content, index) => textSource(content, `${"abc"[index]}.txt`)),
    format,
  );

describe("a file that was copied or edited", () => {
  test.each([
    ["as written", text],
    ["CRLF", text.replaceAll("\n", "\r\n")],
    ["CR", text.replaceAll("\n", "\r")],
    ["CRLF made twice", text.replaceAll("\n", "\r\r\n")],
    ["a byte-order mark", `\uFEFF${text}`],
    ["padded lines", text.replaceAll("\n", " \t\n  ")],
    ["notes and empty lines", `# from node 7\n\n${text}\n# done`],
    ["no last line break", text.trimEnd()],
    ["sorted", lines.toSorted().join("\n")],
    ["joined to itself", text + text],
  ])("is read whole: %s", async (_, content) => {
    for (const pieceLength of [1, 2, 7, 10_000]) {
      const source = textSource(content, "a.txt", pieceLength);
      const { store, scans } = await gather([source], await identifyCount([source]));
      expect(await countOfSum(plan, store.sum)).toBe(14200n);
      expect(scans[0]).toMatchObject({ hasHeader: true, damaged: 0, tornBytes: 0 });
    }
  });

  test("has its lines numbered rightly when CRLF falls across pieces", async () => {
    const source = textSource([...lines, "junk", ""].join("\r\n"), "a.txt", 1);
    expect((await gather([source], format)).scans[0].damagedLines).toEqual([lines.length + 1]);
  });
});

describe("damage", () => {
  test("a file cut at any byte keeps every whole record, and the rest is torn", async () => {
    for (let length = "queenside-checkpoint".length; length <= text.length; length++) {
      const kept = text.slice(0, length).split("\n");
      const whole = kept.filter((line) => lines.includes(line));
      const { store, scans } = await read(kept.join("\n"));
      expect(store.size).toBe(Math.max(0, whole.length - 1));
      expect(scans[0]).toMatchObject({
        damaged: 0,
        tornBytes: whole.length === kept.length ? 0 : kept.at(-1).length,
        lacksLineBreak: whole.length === kept.length,
      });
    }
  });

  test("zeros after a power cut are torn", async () => {
    const { scans } = await read(`${text}3 41${"\0".repeat(4096)}`);
    expect(scans[0]).toMatchObject({ damaged: 0, tornBytes: 4100 });
  });

  test("any changed byte is reported, and never changes a sum", async () => {
    const changes = fc.tuple(fc.nat(text.length - 2), fc.constantFrom(..."07af x\0é"));
    await fc.assert(
      fc.asyncProperty(changes, async ([at, byte]) => {
        fc.pre(text[at] !== byte);
        const { store, scans } = await read(text.slice(0, at) + byte + text.slice(at + 1));
        expect(scans[0].damaged).toBe(1);
        expect(store.size).toBeGreaterThanOrEqual(plan.units - 2);
        expect(store.sum).toBe([...store.done].reduce((sum, unit) => sum + sums[unit], 0n));
      }),
      { numRuns: 300 },
    );
  });

  test("a file with a damaged header is known by its records, and only by its own count", async () => {
    const source = textSource([header.replace("n=12", "n=1?"), ...records]);
    const { store, scans } = await gather([source], await formatToResume(source, plan));
    expect(store.size).toBe(plan.units);
    expect(scans[0]).toMatchObject({ hasHeader: false, damagedLines: [1] });
    const other = await finishedCheckpoint(11);
    await expect(gather([source], other.format)).rejects.toThrow(/damaged header/);
    await expect(identifyCount([source])).rejects.toThrow(/damaged header/);
  });
});

describe("refusals", () => {
  test.each([
    ["Dear diary\n", /a.txt is not a Queenside checkpoint/],
    ["12345", /not a Queenside checkpoint/],
    ["# only a note\n", /not a Queenside checkpoint/],
    [[...text].join("\0"), /UTF-16/],
  ])("%j", async (content, message) => {
    await expect(read(content)).rejects.toThrow(message);
  });

  test("another board's header, even in the middle", async () => {
    const smaller = await finishedCheckpoint(11);
    await expect(read([...lines, ...smaller.lines])).rejects.toThrow("for n = 11, not n = 12");
    const blocked = await finishedCheckpoint({ n: 12, blocked: [[0, 0]] });
    await expect(read(lines, blocked.lines)).rejects.toThrow(/b.txt.*other queens or blocked/);
  });

  test("a sum that the divisor does not go into", async () => {
    await expect(countOfSum(plan, 3n * 14200n + 1n)).rejects.toThrow(/no multiple of 3/);
  });
});

describe("several files", () => {
  test("overlaps that agree count once", async () => {
    const found = await read(lines.slice(0, 4), [header, ...records.slice(1)], "");
    requireAgreement(found);
    expect([await countOfSum(plan, found.store.sum), found.repeated]).toEqual([14200n, 2]);
  });

  test("a disagreement is found however few sums are compared at once", async () => {
    for (let unit = 0; unit < plan.units; unit++) {
      const altered = lines.with(unit + 1, format.record(unit, sums[unit] + 3n));
      for (const atOnce of [1, 2, 4, 100]) {
        const sources = [textSource(lines), textSource(altered, "b.txt")];
        const found = await gather(sources, format, atOnce);
        expect([...found.disputed]).toEqual([unit]);
        expect(() => requireAgreement(found)).toThrow(
          `unit ${unit} is ${sums[unit]} on line ${unit + 2} of a.txt, but ${sums[unit] + 3n} on line ${unit + 2} of b.txt`,
        );
      }
    }
  });

  test("what is missing is given as ranges, and as shards when the files agree on them", async () => {
    const last = plan.units - 1;
    expect(findMissing(await read([header, records[1]]))).toEqual({
      units: last,
      ranges: [
        [0, 0],
        [2, last],
      ],
      shards: [],
    });
    const second = [
      header,
      format.shard({ index: 2, of: 3 }),
      ...records.filter((_, unit) => unit % 3 === 1),
    ];
    expect(findMissing(await read(second)).shards).toEqual([
      { index: 1, of: 3 },
      { index: 3, of: 3 },
    ]);
    const otherSplit = [header, format.shard({ index: 1, of: 2 })];
    expect(findMissing(await read(second, otherSplit)).shards).toEqual([]);
  });
});
