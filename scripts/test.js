import { availableParallelism } from "node:os";
import { install, pnpm } from "./workspace.js";

install();
const QUICK = ["check:format", "lint", "lint:imports", "typecheck", "test"];
const SLOW = ["check:package", "test:slow"];
const isSlow = process.argv[2] === "--slow";
// Tests wait on processes and browsers, so it takes more tasks than cores to keep them busy.
const concurrency = availableParallelism() + 2;
// Stopping at a failure leaves it at the end of the log, which may be all that a CI service shows.
const onFailure = process.env.CI ? "never" : "dependencies-successful";
const flags = [`--concurrency=${concurrency}`, `--continue=${onFailure}`];
// Without this, ESLint type-checks the whole page again for each Svelte file.
process.env.SVELTE_ESLINT_PARSER_EXPERIMENTAL_TS_SYS_HOOK = "1";
pnpm([
  "exec",
  "turbo",
  "run",
  ...(isSlow ? SLOW : QUICK),
  ...flags,
  ...process.argv.slice(isSlow ? 3 : 2),
]);
