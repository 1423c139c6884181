import { CommanderError } from "commander";
import { relaunchIfLimited } from "./io/address-space.js";
import { ExitStatus, describeFailure } from "./io/exit.js";
import { note, watchOutput } from "./io/output.js";
import { allowRelaxedSimdInWorkers } from "./io/relaxed-simd.js";
import { createProgram } from "./program.js";

export async function main(): Promise<void> {
  watchOutput();
  allowRelaxedSimdInWorkers();
  try {
    if (await relaunchIfLimited()) return;
    const first = process.argv.at(2);
    await (first !== undefined ? createProgram(first).parseAsync() : openAppOrHelp());
  } catch (error) {
    if (error instanceof CommanderError) {
      // Commander has already printed the help, the version or its complaint.
      process.exitCode = error.exitCode === 0 ? ExitStatus.answer : ExitStatus.badInput;
      return;
    }
    const { status, message } = describeFailure(error);
    note(status === ExitStatus.badInput ? `error: ${message}` : message);
    process.exitCode = status;
  }
}

async function openAppOrHelp(): Promise<void> {
  if (!process.stdin.isTTY || !process.stdout.isTTY || process.env.TERM === "dumb") {
    return createProgram().outputHelp();
  }
  const { openApp } = await import("./screens/open.js");
  process.exitCode = await openApp();
}
