import { basename } from "../../source/parse.js";
import type { FunctionInfo } from "../../source/functions.js";
import type { Language } from "../language.js";

/** Python rewrites its own functions, in the guest. It is only told which. */
export const python: Language = {
  grammar: () => import("../../generated/python-grammar.js"),
  readsArguments: /\bargv\b|\bparse_args\(/,
  readsInput: /\binput\s*\(|\bstdin\b|\bopen\(0\)|\bfileinput\b/,
  sizeExpression: () => "_qs_size",

  imports: ({ root }) =>
    root
      .findAll(/^import_(from_)?statement$/)
      .flatMap((statement) => statement.field("module_name") ?? statement.children)
      .map((module) => [`${(module.field("name") ?? module).text}.py`]),

  callOf(entry) {
    const { name, owner } = entry;
    if (owner === undefined) return takesSize(entry) ? `${name}(${argumentFor(entry)})` : undefined;
    const parameters = entry.node
      .closest(/^class_definition$/)!
      .findAll(/^function_definition$/)
      .find((method) => method.field("name")?.text === "__init__")
      ?.field("parameters")!.children;
    if (parameters && parameters.length > 1) {
      const args = takesSize(entry) ? "n" : "";
      return name === "__init__" ? `${owner}(n)` : `${owner}(n).${name}(${args})`;
    }
    return takesSize(entry) ? `${owner}().${name}(${argumentFor(entry)})` : undefined;
  },

  async instrument({ files, functions, call, solution, tested }) {
    const program = {
      files: files.map(({ name, text }) => ({
        name,
        text,
        module: basename(name).replace(/\.py$/, ""),
      })),
      functions: functions.map(({ name, file, node, parameters }, id) => ({
        id,
        name,
        file: file.name,
        line: node.line,
        names: parameters.map((parameter) => `${parameter.name},`).join(""),
        solution: tested.includes(id) ? solution : "False",
      })),
      call,
      needsPrelude: call !== undefined || /^class Solution\b/m.test(files[0].text),
    };
    const guest = await import("../../generated/python-guest.js");
    return { ...guest.files, "program.json": JSON.stringify(program) };
  },
};

function takesSize({ parameters }: FunctionInfo): boolean {
  return parameters.length > 0 && parameters.slice(1).every(({ isOptional }) => isOptional);
}

function argumentFor({ parameters: [{ name, node }] }: FunctionInfo): string {
  return /\blist\b/i.test(node.text) || /^(nums|items|arr)$/.test(name)
    ? "list(range(1, n + 1))"
    : "n";
}
