import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, rmSync, symlinkSync, utimesSync } from "node:fs";
import { withCheckpoint } from "@queenside/core/checkpoint";
import { describe, expect, test } from "vitest";
import { until, withAlteredSum, workFolder } from "./checkpoints.js";
import { BUILT_COMMAND } from "./run.js";

const onUnix = process.platform !== "win32";
const Q12 = { status: 0, stdout: "14200\n" };
const COUNT_12 = "count 12 --checkpoint q.txt";

let text12;

async function finished12() {
  const folder = workFolder();
  const text = (text12 ??= await folder.run(COUNT_12).then(() => folder.read("q.txt")));
  folder.write("q.txt", text);
  return { folder, text, lines: text.trimEnd().split("\n") };
}

/** Starts a count that takes far longer than any test, and waits until it has its file. */
async function startHolder(folder) {
  const holder = folder.start("count 23 --threads 1 --checkpoint q.txt");
  await until(() => folder.read("q.txt").includes("\n"));
  return holder;
}

/** Saves the wait for a dead holder's lock to go stale. */
function expireLock(folder) {
  if (readdirSync(folder.cwd).length > 1) utimesSync(folder.path(".q.txt.in-use"), 0, 0);
}

describe("resuming", () => {
  test("a count that is killed again and again ends right, and does no unit twice", async () => {
    const folder = workFolder();
    for (const threads of [1, 2, 1, 3]) {
      const before = folder.units("q.txt").length;
      const { child, ended } = folder.start(`count 18 --checkpoint q.txt --threads ${threads}`);
      await until(() => folder.units("q.txt").length > before || child.exitCode !== null);
      child.kill("SIGKILL");
      expect((await ended).stderr).not.toContain("error");
      if (threads !== 3) expireLock(folder);
    }
    expect(await folder.run("count 18 --checkpoint q.txt --json")).toMatchObject({
      status: 0,
      stdout: '{"n":18,"count":"666090624"}\n',
    });
    expect(new Set(folder.units("q.txt")).size).toBe(folder.units("q.txt").length);
    expect(readdirSync(folder.cwd)).toEqual(["q.txt"]);
  });

  test("a finished file gives its count from its records, and is not changed", async () => {
    const { folder, text } = await finished12();
    const altered = withAlteredSum(text, 3, 24n);
    folder.write("q.txt", altered);
    const { stdout, stderr } = await folder.run(COUNT_12);
    expect([stdout, stderr]).toEqual(["14208\n", "q.txt is already finished.\n"]);
    expect(folder.read("q.txt")).toBe(altered);
  });

  test("one file serves with and without --fundamental", async () => {
    const { folder } = await finished12();
    expect((await folder.run(`${COUNT_12} --fundamental`)).stdout).toBe("1787\n");
  });

  test.each([
    ["a torn line", (lines) => lines.slice(0, 4).join("\n").slice(0, -3), /torn line/],
    ["a torn header", (lines) => lines[0].slice(0, 30), /torn line/],
    ["nothing in it", () => "", /^$/],
    ["no last line break", (lines) => lines.slice(0, 4).join("\n"), /^Resuming q.txt, with 3 of/],
    ["CRLF", (lines) => `${lines.slice(0, 4).join("\r\n")}\r\n`, /^Resuming q.txt, with 3 of/],
  ])("a file with %s resumes, and is then clean", async (_, cut, note) => {
    const { folder, lines } = await finished12();
    folder.write("q.txt", cut(lines));
    expect(await folder.run(COUNT_12)).toMatchObject({
      ...Q12,
      stderr: expect.stringMatching(note),
    });
    expect(folder.read("q.txt").trimEnd().split(/\r?\n/).sort()).toEqual(lines.sort());
  });

  test.each([
    ["a record", 2],
    ["the header", 0],
  ])("damage to %s is reported, and only that line is written again", async (_, index) => {
    const { folder, lines } = await finished12();
    const damaged = `${lines.with(index, `\xff${lines[index].slice(1)}`).join("\n")}\n`;
    folder.write("q.txt", damaged);
    const stderr = expect.stringContaining(`q.txt is damaged at line ${index + 1}.`);
    expect(await folder.run(COUNT_12)).toMatchObject({ ...Q12, stderr });
    expect(folder.read("q.txt")).toBe(`${damaged}${lines[index]}\n`);
    expect(await folder.run("merge q.txt")).toMatchObject(Q12);
  });

  test.runIf(onUnix)("Ctrl-C says how to resume, and frees the file", async () => {
    const folder = workFolder();
    const { child, ended } = await startHolder(folder);
    child.kill("SIGINT");
    expect(await ended).toMatchObject({
      status: 130,
      stdout: "",
      stderr: expect.stringContaining("same command resumes"),
    });
    expect(readdirSync(folder.cwd)).toEqual(["q.txt"]);
  });
});

// The first release wrote these files. They must resume in every later one: never remake them.
describe("checkpoints of format 1", () => {
  test.each([
    ["n16.txt", "16", { count: "14772512" }],
    ["n15-torn.txt", "15", { count: "2279184" }],
    ["n20-shard.txt", "20 --shard 5/101", { sum: "1069526008" }],
    ["small-board.txt", "small-board.json", { count: "844" }],
    ["large-board.txt", "large-board.json", { count: "50046" }],
  ])("%s resumes", async (name, args, result) => {
    const folder = workFolder();
    cpSync(new URL("fixtures/checkpoints-v1", import.meta.url), folder.cwd, { recursive: true });
    const kept = folder.units(name);
    const { stdout, stderr } = await folder.run(`count ${args} --checkpoint ${name} --json`);
    expect(JSON.parse(stdout)).toMatchObject(result);
    expect(stderr).toContain(`Resuming ${name}, with ${kept.length} of`);
  });

  test.each([
    ["n14-shard.txt", "14", "365596"],
    ["two-queens-shard.txt", "two-queens.json", "1248472"],
  ])("%s merges with a new shard", async (name, board, count) => {
    const folder = workFolder();
    cpSync(new URL("fixtures/checkpoints-v1", import.meta.url), folder.cwd, { recursive: true });
    await folder.run(`count ${board} --shard 2/2 --checkpoint new.txt`);
    expect((await folder.run(`merge ${name} new.txt`)).stdout).toBe(`${count}\n`);
  });
});

describe("a file that is refused is left as it was", () => {
  test.each([
    ["count 13", "q.txt holds a count for n = 12, not n = 13.", (text) => `${text}3 1`],
    [
      "count 12 --rules superqueens",
      "under the classic rules, not the superqueens",
      (text) => text,
    ],
    ["count 12", "q.txt is not a Queenside checkpoint.", () => "my thesis"],
    ["count 12 --shard 1/2", "q.txt holds work from outside shard 1/2.", (text) => text],
    ["count 12", "disagree: unit 3", (text) => text + withAlteredSum(text, 3, 3n)],
  ])("%s: %s", async (command, message, change) => {
    const { folder, text } = await finished12();
    const changed = await change(text);
    folder.write("q.txt", changed);
    const { status, stdout, stderr } = await folder.run(`${command} --checkpoint q.txt`);
    expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
    expect(stderr).toContain(message);
    expect(folder.read("q.txt")).toBe(changed);
    expect(readdirSync(folder.cwd)).toEqual(["q.txt"]);
  });

  test.runIf(onUnix)("one in use, under any name", async () => {
    const folder = workFolder();
    // This process holds it, since a count would keep a core busy for the whole wait.
    await withCheckpoint(12, folder.path("q.txt"), {}, async () => {
      symlinkSync("q.txt", folder.path("link.txt"));
      const { status, stderr } = await folder.run("count 12 --checkpoint link.txt");
      expect(status).toBe(2);
      expect(stderr).toContain("link.txt is in use by another process");
    });
  });

  test.runIf(onUnix)("one that was taken over while its holder was suspended", async () => {
    const folder = workFolder();
    const first = await startHolder(folder);
    first.child.kill("SIGSTOP");
    expireLock(folder);
    const second = await folder.run("count 23 --threads 1 --checkpoint q.txt --time 1");
    expect(second.status).toBe(3);
    // A line, in case the second finished no unit in its time.
    const text = `${folder.read("q.txt")}\n`;
    folder.write("q.txt", text);
    first.child.kill("SIGCONT");
    const stderr = expect.stringContaining("Another process has written to q.txt");
    expect(await first.ended).toMatchObject({ status: 2, stderr });
    expect(folder.read("q.txt")).toBe(text);
  });

  test.each([
    ["count 8 --checkpoint folder", "folder is a folder"],
    ["count 8 --checkpoint -", "must be a file"],
    ["count 8 --checkpoint=", "must name a file"],
    [
      "count 8 --checkpoint absent/q.txt",
      "Could not open absent/q.txt: no such file or directory.",
    ],
    ["count 33 --checkpoint q.txt", "takes n up to 32"],
    ["count 8 --checkpoint q.txt --threads 5000", "threads must be"],
    ["count 8 --checkpoint q.txt --shard 1/2 --fundamental", "Give --fundamental to merge"],
    ...["0/3", "4/3", "3", "1/0", "1.5/3"].map((shard) => [`count 8 --shard ${shard}`, "I/K"]),
  ])("%s makes no file", async (command, message) => {
    const folder = workFolder();
    mkdirSync(folder.path("folder"));
    const { status, stderr } = await folder.run(command);
    expect(status).toBe(2);
    expect(stderr).toContain(message);
    expect(readdirSync(folder.cwd)).toEqual(["folder"]);
  });
});

describe.runIf(onUnix)("a file that fails stops the count", () => {
  test("with no room to grow, after which the count resumes", async () => {
    const folder = workFolder();
    const command = "count 17 --checkpoint q.txt";
    const limited = [
      "-c",
      `ulimit -f 1 && exec "$0" "$1" ${command}`,
      process.execPath,
      BUILT_COMMAND,
    ];
    // The limit is 512 bytes in some shells and 1,024 in others.
    folder.write("q.txt", "\n".repeat(400));
    const stopped = spawnSync("sh", limited, { cwd: folder.cwd, encoding: "utf8" });
    expect(stopped).toMatchObject({ status: 2, stdout: "" });
    expect(stopped.stderr).toMatch(
      /^error: Could not write to q.txt: .* size limit\. .*resume\.\n$/,
    );
    const { stdout, stderr } = await folder.run(command);
    expect(stdout).toBe("95815104\n");
    expect(stderr).toContain("Resuming");
  });

  test("when it is deleted", async () => {
    const folder = workFolder();
    const { ended } = await startHolder(folder);
    rmSync(folder.path("q.txt"));
    const { status, stderr } = await ended;
    expect(status).toBe(2);
    expect(stderr).toContain("q.txt was deleted or replaced");
  });
});
