import { build, pnpm } from "./workspace.js";

build("cli");
pnpm(["exec", "tsx", "packages/bench/src/main.ts", ...process.argv.slice(2)]);
