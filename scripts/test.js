import { availableParallelism } from "node:os";
import { install, pnpm } from "./workspace.js";

install();
const tasks = ["check:format", "lint", "lint:imports", "typecheck", "check:package", "test"];
const flags = [`--concurrency=${availableParallelism()}`, "--continue=dependencies-successful"];
pnpm(["exec", "turbo", "run", ...tasks, ...flags, ...process.argv.slice(2)]);
