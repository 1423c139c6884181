import type { Command } from "commander";
import { type CommandLine, bestInTurn } from "../processes.js";
import { printTable } from "../table.js";

const CORE = import.meta.resolve("@queenside/core");
const WAYS = {
  "In turn": "const results = []; for (const call of calls) results.push(await call());",
  "At once": "const results = await Promise.all(calls.map((call) => call()));",
};

export function addCallsSuite(program: Command): void {
  program
    .command("calls")
    .description("100 calls of the library's solve at n = 1,000, in turn and at once")
    .action(() => {
      const timings = bestInTurn(Object.values(WAYS).map(processFor), 7, (output) => {
        if (output !== "100\n") throw new Error(`Only ${output.trim()} boards were solved.`);
      });
      const rows = timings.map(({ seconds, megabytes }, index) => [
        Object.keys(WAYS)[index],
        (seconds / timings[0].seconds).toFixed(2),
        `${megabytes?.toFixed(0)} MB`,
      ]);
      printTable(["100 calls", "Time ÷ in turn", "Peak memory"], rows);
    });
}

function processFor(way: string): CommandLine {
  const code = `import { solve } from "${CORE}";
    const calls = Array.from({ length: 100 }, (_, seed) => () => solve(1000, { seed }));
    ${way}
    console.log(results.filter(({ status }) => status === "solved").length);`;
  return [process.execPath, "--input-type=module", "-e", code];
}
