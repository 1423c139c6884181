import { build } from "./workspace.js";

build("cli");
// npm moves to the package's root, but file names are relative to where the user typed them.
process.chdir(process.env.INIT_CWD ?? ".");
await import(new URL("../apps/cli/dist/queenside.js", import.meta.url).href);
