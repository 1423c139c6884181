import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { KEYS, PseudoTerminal, pasted } from "@queenside/test-support/terminal";
import { expect, onTestFinished, test } from "vitest";
import { until, workFolder } from "./checkpoints.js";
import { BUILT_COMMAND, run, scratchFolder } from "./run.js";

async function open(command, options = {}) {
  const env = { XDG_STATE_HOME: scratchFolder(), ...options.env };
  const terminal = new PseudoTerminal(command, { ...options, env });
  onTestFinished(() => terminal.close());
  await terminal.shows("q quit");
  return terminal;
}

/** Runs the app from a shell script that reports the terminal's settings before and after. */
async function openInShell(nodeFlags = []) {
  const script = `trap : INT; before=$(stty -g); echo earlier output; "$@"; status=$?
    [ "$before" = "$(stty -g)" ] && echo "status $status, settings restored"`;
  return open(["sh", "-c", script, "sh", process.execPath, ...nodeFlags, BUILT_COMMAND]);
}

/** Waits until workers have done a unit of a count that would last for many minutes. */
async function startCounting(terminal) {
  terminal.type("n23\r4\r");
  await terminal.shows(/rate +\d/);
}

async function expectRestored(terminal, status) {
  // The shell goes on only when the process has ended, which a live worker would prevent.
  await terminal.shows(`status ${status}, settings restored`);
  expect(terminal.text).toMatch(/^earlier output/);
  expect(terminal.screen.buffer.active.type).toBe("normal");
  expect(terminal.screen.modes).toMatchObject({ bracketedPasteMode: false, wraparoundMode: true });
  expect(terminal.output.lastIndexOf("\x1b[?25h")).toBeGreaterThan(
    terminal.output.lastIndexOf("\x1b[?25l"),
  );
}

/** Flags that run this code in the app's process before it starts. */
const preload = (code) => ["--import", `data:text/javascript,${encodeURIComponent(code)}`];

test("without a terminal, no arguments prints the help", async () => {
  const { status, stdout, stderr } = await run([]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(stdout).toContain("Usage: queenside");
});

test("the built app plays, takes a paste, follows a resize, and never clears the screen", async () => {
  // Ink draws nothing under CI unless it is made to.
  const terminal = await open([process.execPath, BUILT_COMMAND], { env: { CI: "true" } });
  terminal.type(`${KEYS.up.repeat(10)} `);
  await terminal.shows(/nodes +2,057[^]*solutions +92/);
  terminal.type(`2${pasted(".Q..\r...Q\rQ...\r....")}`);
  await terminal.shows(/3 of 4 queens[^]*Can be completed/);
  terminal.resize(50, 12);
  await terminal.shows("The window is too small.");
  terminal.resize(120, 40);
  await terminal.shows(/^╭─ Board .{110}╮$[^]*Free squares in each row[^]*q quit *$/m);
  terminal.type("q");
  expect(await terminal.exited).toMatchObject({ exitCode: 0 });
  // eslint-disable-next-line no-control-regex
  expect(terminal.output).not.toMatch(/\x1b\[(\d*J|2K)/);
});

test.each([
  ["q", "q", 0],
  ["Ctrl-C", KEYS.ctrlC, 130],
])("%s during a count gives the terminal back and ends the workers", async (_, key, status) => {
  const terminal = await openInShell();
  await startCounting(terminal);
  terminal.type(key);
  await expectRestored(terminal, status);
});

test.each([
  ["an error", `throw new Error("planted")`, 70],
  ["SIGTERM", `process.kill(process.pid, "SIGTERM")`, 143],
])("%s during a count gives the terminal back and ends the workers", async (_, code, status) => {
  const onResize = `process.stdout.once("resize", () => setImmediate(() => { ${code} }));`;
  const terminal = await openInShell(preload(onResize));
  await startCounting(terminal);
  terminal.resize(100, 40);
  await expectRestored(terminal, status);
  expect(terminal.text.includes("Error: planted")).toBe(status === 70);
});

test("a count that is quit keeps its checkpoint, and the next run resumes it", async () => {
  const { cwd, units } = workFolder();
  const first = await open([process.execPath, BUILT_COMMAND], { cwd });
  first.type("n22\r4c\r");
  await until(() => units("queens-22.checkpoint").length > 0);
  first.type("q");
  await first.exited;
  expect(readdirSync(cwd)).toEqual(["queens-22.checkpoint"]);

  const second = await open([process.execPath, BUILT_COMMAND], { cwd });
  second.type("n22\r4c\r");

  await second.shows(/Resuming queens-22.checkpoint, with [1-9]/);
});

test("only the app loads Ink and React", async () => {
  const folder = scratchFolder();
  const log = join(folder, "loaded");
  const hooks = join(folder, "hooks.mjs");
  writeFileSync(
    hooks,
    `import { appendFileSync } from "node:fs";
    export function load(url, context, next) {
      if (url.startsWith("file:")) appendFileSync(${JSON.stringify(log)}, url + "\\n");
      return next(url, context);
    }`,
  );
  const nodeFlags = preload(
    `import { register } from "node:module"; register(${JSON.stringify(pathToFileURL(hooks))});`,
  );
  const librariesLoadedBy = async (use) => {
    writeFileSync(log, "");
    await use();
    const files = readFileSync(log, "utf8").trim().split("\n");
    const code = files.map((url) => readFileSync(new URL(url), "utf8")).join("");
    const marks = { ink: "ink-root", react: "react.transitional.element" };
    return Object.keys(marks).filter((library) => code.includes(marks[library]));
  };

  const openApp = () => open([process.execPath, ...nodeFlags, BUILT_COMMAND]);
  expect(await librariesLoadedBy(openApp)).toEqual(["ink", "react"]);
  const commands = [
    "",
    "solve 8",
    "list 4",
    "count 8",
    "estimate 8 --trials 9",
    "table 4..4",
    "check -",
  ];
  const runCommands = async () => {
    for (const command of commands) {
      const args = command.split(" ").filter(Boolean);
      expect(await run(args, { nodeFlags, input: "[1,3,0,2]" })).toMatchObject({ status: 0 });
    }
  };
  expect(await librariesLoadedBy(runCommands)).toEqual([]);
});
