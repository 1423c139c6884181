import { availableParallelism } from "node:os";
import { install, pnpm } from "./workspace.js";

install();
const tasks = ["check:format", "lint", "lint:imports", "typecheck", "check:package", "test"];
// Tests wait on processes and browsers, so it takes more tasks than cores to keep them busy.
const concurrency = availableParallelism() + 2;
const flags = [`--concurrency=${concurrency}`, "--continue=dependencies-successful"];
// Without this, ESLint type-checks the whole page again for each Svelte file.
process.env.SVELTE_ESLINT_PARSER_EXPERIMENTAL_TS_SYS_HOOK = "1";
pnpm(["exec", "turbo", "run", ...tasks, ...flags, ...process.argv.slice(2)]);
