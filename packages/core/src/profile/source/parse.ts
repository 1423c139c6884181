import { type AnyNode, type Program, parse } from "acorn";
import { type Transform, transform } from "sucrase";
import { ProgramError, type SourceLine } from "../program-error.js";

/** One of a program's files, as JavaScript. Stripping types keeps everything on its line. */
export interface SourceFile {
  /** What messages call it. */
  name: string;
  text: string;
  tree: Program;
  isModule: boolean;
}

export interface ParseSettings {
  isTypeScript: boolean;
  /** `module` and `script` force a kind, the second by rewriting imports. Else the syntax decides. */
  kind?: "module" | "script" | undefined;
}

export function parseFile(name: string, source: string, settings: ParseSettings): SourceFile {
  const { isTypeScript, kind } = settings;
  const convert = (text: string, step: Transform): string =>
    transform(text, { transforms: [step], disableESTransforms: true }).code;
  try {
    const written = source.replace(/^\uFEFF/, "").replace(/^#!/, "//");
    const file = parseEitherKind(
      name,
      isTypeScript ? convert(written, "typescript") : written,
      kind,
    );
    return file.isModule && kind === "script"
      ? parseAs(name, convert(file.text, "imports"), "script", true)
      : file;
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    const { line = 1 } = (error as { loc?: { line: number } }).loc ?? {};
    const reason = `Syntax error: ${error.message.replace(/ \(\d+:\d+\)$/, "")}.`;
    throw new ProgramError("syntax", reason, { file: name, line });
  }
}

function parseEitherKind(name: string, text: string, kind: ParseSettings["kind"]): SourceFile {
  if (kind === "module") return parseAs(name, text, "module");
  try {
    return parseAs(name, text, "script");
  } catch (asScript) {
    try {
      return parseAs(name, text, "module");
    } catch (asModule) {
      // The reading that got further is the one that was meant.
      const reach = (error: unknown): number => (error as { pos: number }).pos;
      throw reach(asModule) > reach(asScript) ? asModule : asScript;
    }
  }
}

function parseAs(
  name: string,
  text: string,
  sourceType: "script" | "module",
  mayAwait: boolean = sourceType === "module",
): SourceFile {
  const tree = parse(text, {
    ecmaVersion: "latest",
    sourceType,
    locations: true,
    allowReturnOutsideFunction: sourceType === "script",
    allowAwaitOutsideFunction: mayAwait,
  });
  return { name, text, tree, isModule: sourceType === "module" };
}

export function lineOf(file: SourceFile, node: AnyNode): SourceLine {
  return { file: file.name, line: node.loc!.start.line };
}

export function textOf(file: SourceFile, node: AnyNode): string {
  return file.text.slice(node.start, node.end);
}
