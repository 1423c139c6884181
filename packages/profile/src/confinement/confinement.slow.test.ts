import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { ensureToolchain } from "@queenside/test-support/toolchains";
import { describe, expect, it } from "vitest";
import { withProgram } from "../node/files.js";
import { folderWith } from "./fixtures/scratch.js";
import { CONFINING, type Confinement, findConfinement, works } from "./means.js";
import { Sandbox } from "./sandbox.js";

const OWN = { "data.txt": "7", "a.txt": "a", "b.txt": "b", "c.txt": "c", "d.txt": "d" };
const contents = (folder: string) =>
  Object.fromEntries(
    readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]),
  );

const C = `#include <stdio.h>
  void save(const char *name) { FILE *file = fopen(name, "w"); if (file) fputs("lost", file), fclose(file); }
  int main(void) {
    putchar(fgetc(fopen("data.txt", "r")));
    save("a.txt"); save("FOLDER/b.txt"); save("new.txt"); save("FOLDER/new.txt");
    remove("c.txt"); remove("FOLDER/d.txt"); remove("data.txt");
    printf(" done");
  }`;
const PROGRAMS = [
  ["c", "tidy.c", C],
  ["cpp", "tidy.cpp", C],
  [
    "java",
    "Tidy.java",
    `import java.io.*;
    class Tidy { public static void main(String[] args) throws Exception {
      System.out.print((char) new FileReader("data.txt").read());
      for (String name : new String[] {"a.txt", "FOLDER/b.txt", "new.txt", "FOLDER/new.txt"})
        try (Writer out = new FileWriter(name)) { out.write("lost"); } catch (IOException denied) {}
      for (String name : new String[] {"c.txt", "FOLDER/d.txt", "data.txt"}) new File(name).delete();
      System.out.print(" done");
    } }`,
  ],
  [
    "python",
    "tidy.py",
    `import contextlib, os
print(open("data.txt").read(), end="")
for name in ["a.txt", "FOLDER/b.txt", "new.txt", "FOLDER/new.txt"]:
    with contextlib.suppress(OSError), open(name, "w") as out: out.write("lost")
for name in ["c.txt", "FOLDER/d.txt", "data.txt"]:
    with contextlib.suppress(OSError): os.remove(name)
print(" done", end="")`,
  ],
  [
    "javascript",
    "tidy.js",
    `const fs = require("fs");
    process.stdout.write(fs.readFileSync("data.txt", "utf8"));
    for (const name of ["a.txt", "FOLDER/b.txt", "new.txt", "FOLDER/new.txt"]) try { fs.writeFileSync(name, "lost"); } catch {}
    for (const name of ["c.txt", "FOLDER/d.txt", "data.txt"]) try { fs.unlinkSync(name); } catch {}
    process.stdout.write(" done");`,
  ],
] as const;

const isConfined = (await findConfinement()) !== undefined;

for (const [language, name, source] of PROGRAMS) {
  it.runIf(isConfined && (language === "javascript" || ensureToolchain(language)))(
    `lets ${language} read a file beside it, and write and delete none, by either kind of path`,
    async () => {
      const folder = folderWith({ ...OWN, [name]: source });
      const before = contents(folder);
      await withProgram(join(folder, name), {}, async (program) => {
        for (const run of ["first", "second"]) {
          const { output, wroteFiles } = await program.run({ keepOutput: 100 });
          expect(output, run).toBe("7 done");
          expect(wroteFiles).toEqual(expect.arrayContaining(["a.txt", "c.txt", "new.txt"]));
        }
      });
      expect(contents(folder)).toEqual(before);
    },
  );
}

for (const means of Object.keys(CONFINING) as Confinement[]) {
  describe.runIf(await works(means))(means, () => {
    async function shell(folder: string, script: string) {
      const sandbox = new Sandbox(join(folder, "data.txt"), means);
      try {
        const { child, ended } = sandbox.start({
          file: "sh",
          args: ["-c", script, folder],
          input: "",
        });
        return { output: await text(child.stdout!), end: await ended, scratch: sandbox.folder };
      } finally {
        sandbox.close();
      }
    }

    it("denies a change through a link or an absolute path, and removes its folder", async () => {
      const folder = folderWith(OWN);
      const script = `echo x >a.txt; echo x >>"$0/b.txt"; mv "$0/c.txt" here; rm "$0/d.txt"; mkdir "$0/e"
        echo own >new.txt; cat data.txt new.txt`;
      const { output, scratch } = await shell(folder, script);
      expect(output).toBe("7own\n");
      expect(contents(folder)).toEqual(OWN);
      expect(existsSync(scratch)).toBe(false);
    });

    it("keeps its working folder from being swapped for a link, through which it would be cleared", async () => {
      const folder = folderWith(OWN);
      const { output } = await shell(
        folder,
        'cd ..; mv work old || rm -r work; ln -s "$0" work2; ls',
      );
      expect(output).toMatch(/^input-\w+\nwork\n$/);
    });

    it("ends a process that the program left behind, and names a signal", async () => {
      // The output does not end for as long as the sleeper holds it.
      const { output, end } = await shell(folderWith(OWN), "sleep 1000 & echo left; kill -SEGV $$");
      expect({ output, end }).toEqual({ output: "left\n", end: "SIGSEGV" });
    });
  });
}

describe.runIf(isConfined && ensureToolchain("c"))("in a process of its own", () => {
  const script = (path: string, then: string) => [
    ...["--import", "tsx", "--input-type=module", "-e"],
    `import { withProgram } from ${JSON.stringify(new URL("../node/files.ts", import.meta.url).href)};
    await withProgram(${JSON.stringify(path)}, { patienceMs: 1e6 }, (program) => program.run())${then};`,
  ];

  it("leaves no process or folder on Ctrl-C", async () => {
    const temporary = folderWith({});
    const path = join(folderWith({ "loop.c": "int main(void) { for (;;); }" }), "loop.c");
    const env = { ...process.env, TMPDIR: temporary, TSX_DISABLE_CACHE: "1" };
    const child = spawn(process.execPath, script(path, ""), { env });
    const guests = () =>
      spawnSync("ps", ["-A", "-ww", "-o", "args="], { encoding: "utf8" })
        .stdout.split("\n")
        .filter((line) => line.startsWith(temporary));
    await expect.poll(guests, { timeout: 100_000, interval: 300 }).toHaveLength(1);
    child.kill("SIGINT");
    await once(child, "exit");
    await expect.poll(guests, { timeout: 20_000 }).toEqual([]);
    expect(readdirSync(temporary).filter((name) => name.startsWith("queenside"))).toEqual([]);
  });

  it("refuses to run C where nothing can confine it", () => {
    const path = join(folderWith({ "empty.c": "int main(void) {}" }), "empty.c");
    const args = script(path, ".catch((error) => console.log(error.problem))");
    const { stdout } = spawnSync(process.execPath, args, { env: { PATH: "" }, encoding: "utf8" });
    expect(stdout).toBe("unconfined\n");
  });
});
