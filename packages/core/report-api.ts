// Checks each entry's API report in api/, or rewrites them all with --update.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { CompilerState, Extractor, ExtractorConfig } from "@microsoft/api-extractor";

type Target = string | { types?: string };

const { exports } = JSON.parse(readFileSync("package.json", "utf8")) as {
  exports: Record<string, Target>;
};
const entries = Object.entries(exports).flatMap(([name, target]) => {
  const types = typeof target === "string" ? target.replace(/\.js$/, ".d.ts") : target.types;
  return types?.endsWith(".d.ts") ? [{ name, types: resolve(types) }] : [];
});

function configOf({ name, types }: (typeof entries)[number]): ExtractorConfig {
  const configObject = ExtractorConfig.loadFile("../../api-extractor.base.json");
  const isMain = name === ".";
  configObject.projectFolder = resolve();
  configObject.mainEntryPointFilePath = types;
  Object.assign(configObject.apiReport!, {
    reportFolder: resolve("api"),
    reportFileName: isMain ? "core" : name.slice(2).replaceAll("/", "-"),
  });
  if (!isMain) {
    // The other entries use the main one's types without exporting them again.
    Object.assign(configObject.messages!.extractorMessageReporting!, {
      "ae-forgotten-export": { logLevel: "none", addToApiReportFile: false },
      "ae-unresolved-link": { logLevel: "none", addToApiReportFile: false },
      "ae-undocumented": { logLevel: "none", addToApiReportFile: false },
    });
  }
  const packageJsonFullPath = resolve("package.json");
  return ExtractorConfig.prepare({
    configObject,
    configObjectFullPath: undefined,
    packageJsonFullPath,
  });
}

const configs = entries.map(configOf);
// Compiling once for all entries saves seconds for each.
const compilerState = CompilerState.create(configs[0], {
  additionalEntryPoints: entries.map(({ types }) => types),
});
for (const config of configs) {
  const localBuild = process.argv.includes("--update");
  const { succeeded } = Extractor.invoke(config, {
    compilerState,
    localBuild,
    messageCallback: (message) => (message.handled = message.logLevel === "info"),
  });
  if (!succeeded) process.exitCode = 1;
}
