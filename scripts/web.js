import { build, pnpm } from "./workspace.js";

build("web");
pnpm(["--filter=@queenside/web", "exec", "vite", "preview", ...process.argv.slice(2)]);
