import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { countShard } from "@queenside/core/checkpoint";
import { findProgram } from "@queenside/test-support/programs";
import { describe, expect, test } from "vitest";
import { withAlteredSum, workFolder } from "./checkpoints.js";

const Q12 = { status: 0, stdout: "14200\n" };

/** The library makes them, since starting the command for each would take most of the time. */
async function withShards(of, indices, n = 12) {
  const folder = workFolder();
  for (const index of indices)
    await countShard(n, { index, of }, { file: folder.path(`s${index}`) });
  return folder;
}

describe("shards and merge", () => {
  test("seven shards hold each unit once, and merge to the count", async () => {
    const folder = await withShards(7, [1, 2, 3, 4, 5, 6, 7], 14);
    for (let index = 1; index <= 7; index++) {
      expect(new Set(folder.units(`s${index}`).map((unit) => unit % 7))).toEqual(
        new Set([index - 1]),
      );
    }
    const merge = "merge s1 s2 s3 s4 s5 s6 s7";
    expect(await folder.run(merge)).toMatchObject({ status: 0, stdout: "365596\n", stderr: "" });
    expect((await folder.run(`${merge} s2 --fundamental --json`)).stdout).toBe(
      '{"n":14,"count":"45752"}\n',
    );
  });

  test("a shard gives a sum and no count", async () => {
    const folder = workFolder();
    const shards = [];
    for (const index of [1, 2]) {
      shards.push(JSON.parse((await folder.run(`count 8 --shard ${index}/2 --json`)).stdout));
    }
    expect(Object.keys(shards[0])).toEqual(["n", "shard", "units", "sum", "divisor"]);
    expect((+shards[0].sum + +shards[1].sum) / shards[0].divisor).toBe(92);
  });

  test("there may be more shards than units", async () => {
    const folder = await withShards(3, [1, 2, 3], 1);
    expect(await folder.run("merge s3 s2 s1")).toMatchObject({ status: 0, stdout: "1\n" });
  });

  test("a board with a queen has shards too, but no fundamental count", async () => {
    const folder = workFolder();
    folder.write("board.json", '{"n":8,"queens":[[0,0]]}');
    for (const index of [1, 2]) {
      await folder.run(`count board.json --shard ${index}/2 --checkpoint s${index}`);
    }
    expect((await folder.run("merge s1 s2")).stdout).toBe("4\n");
    expect((await folder.run("merge s1 s2 --fundamental")).stderr).toContain("only for an empty");
    expect((await folder.run("count 8 --checkpoint s1")).stderr).toContain("other queens");
  });

  test("a shard's file is refused for another shard, and for the whole count", async () => {
    const folder = await withShards(3, [2]);
    const text = folder.read("s2");
    for (const flags of [" --shard 1/3", " --shard 2/4", ""]) {
      const { status, stderr } = await folder.run(`count 12 --checkpoint s2${flags}`);
      expect(status).toBe(2);
      expect(stderr).toContain("Resume it with --shard 2/3");
    }
    expect(folder.read("s2")).toBe(text);
  });

  test("a shard resumes, even without the line that names it", async () => {
    const folder = await withShards(3, [1, 2, 3]);
    const [header, , first] = folder.read("s2").split("\n");
    folder.write("s2", `${header}\n${first}\n`);
    expect((await folder.run("count 12 --shard 2/3 --checkpoint s2")).stderr).toContain("1 of");
    expect(await folder.run("merge s1 s2 s3")).toMatchObject(Q12);
  });

  test("merge names the missing shards, and prints no total", async () => {
    const folder = await withShards(4, [1, 3]);
    const { status, stdout, stderr } = await folder.run("merge s1 s3");
    expect({ status, stdout }).toEqual({ status: 3, stdout: "" });
    expect(stderr).toContain("missing, from shards 2/4, 4/4.");
    const json = JSON.parse((await folder.run("merge s1 s3 --json")).stdout);
    expect(json.missing.shards).toEqual(["2/4", "4/4"]);
    expect(json).not.toHaveProperty("count");
  });

  test("shards that are combined, by --output or by cat, resume as a whole count", async () => {
    const folder = await withShards(3, [1, 3]);
    expect((await folder.run("merge s1 s3 s1 --output merged")).status).toBe(3);
    expect(folder.units("merged")).toEqual([...folder.units("s1"), ...folder.units("s3")]);
    folder.write("joined", folder.read("s1") + folder.read("s3"));
    for (const name of ["merged", "joined"]) {
      expect(await folder.run(`count 12 --checkpoint ${name}`)).toMatchObject(Q12);
    }
  });

  test("merge refuses what it cannot add up, and writes over nothing", async () => {
    const folder = await withShards(2, [1, 2]);
    const text = folder.read("s1");
    folder.write("altered", withAlteredSum(text, 2, 3n));
    folder.write("notes", "hello\n");
    await folder.run("count 8 --checkpoint eight");
    for (const [rest, message] of [
      ["altered", "The records disagree: unit 2"],
      ["eight", "eight holds a count for n = 8, not n = 12."],
      ["--rules toroidal", "s1 holds a count under the classic rules, not the toroidal ones."],
      ["notes", "notes is not a Queenside checkpoint."],
      ["absent", "Could not read absent: no such file or directory."],
      ["--output s1", "Could not create s1: file already exists."],
    ]) {
      const stderr = expect.stringContaining(message);
      expect(await folder.run(`merge s1 s2 ${rest}`)).toMatchObject({
        status: 2,
        stdout: "",
        stderr,
      });
    }
    expect(folder.read("s1")).toBe(text);
  });
});

describe("audit", () => {
  test("true files pass, with what each check shows", async () => {
    const folder = await withShards(2, [1, 2]);
    const { status, stdout } = await folder.run("audit s1 s2 --sample 3 --seed 5");
    expect(status).toBe(0);
    for (const check of ["Records", "Coverage", "Mod 8", "Sample"]) {
      expect(stdout).toMatch(new RegExp(`^${check} +passed`, "m"));
    }
    expect(stdout).toMatch(/3 of \d+, drawn with seed 5[^]*The count is 14200\.\n$/);
    expect(JSON.parse((await folder.run("audit s1 s2 --json")).stdout)).toMatchObject({
      ok: true,
      count: "14200",
      identity: { holds: true, halfTurn: "80" },
    });
  });

  test("an altered sum with a repaired checksum fails a full audit, and its line is named", async () => {
    const folder = await withShards(2, [1, 2]);
    folder.write("s2", withAlteredSum(folder.read("s2"), 3, 24n));
    const { status, stdout } = await folder.run("audit s1 s2 --sample all --json");
    const report = JSON.parse(stdout);
    const line = folder.units("s2").indexOf(3) + 3;
    expect(status).toBe(1);
    expect(report).toMatchObject({ ok: false, sample: { wrongRecords: [{ file: "s2", line }] } });
    expect(report).not.toHaveProperty("count");
    expect((await folder.run("audit s1 s2 --sample all")).stdout).toContain(
      `s2, line ${line}: unit 3`,
    );
  });

  test("one shard of two is incomplete", async () => {
    const folder = await withShards(2, [1]);
    const { status, stdout } = await folder.run("audit s1 --json");
    expect(status).toBe(3);
    expect(JSON.parse(stdout)).toMatchObject({ ok: false, status: "incomplete" });
  });
});

test.runIf(findProgram("python3"))(
  "the manual's Python checker reads joined files with notes",
  async () => {
    const manual = readFileSync(
      new URL("../../../docs/checkpoint-format.md", import.meta.url),
      "utf8",
    );
    const folder = await withShards(2, [1, 2]);
    folder.write("all", `# From node 7\n${folder.read("s1")}\n#\n${folder.read("s2")}`);
    const checker = /```python\n([^`]*)```/.exec(manual)[1];
    expect(String(execFileSync("python3", ["-c", checker, folder.path("all")]))).toBe("14200\n");
  },
);
