import { type Transform, transform } from "sucrase";
import { ProgramError } from "../../program-error.js";
import {
  CALL,
  FUNCTION,
  type FunctionInfo,
  type Parameter,
  argumentsOf,
  calledName,
} from "../../source/functions.js";
import { type Edit, type ParsedFile, type SyntaxNode, applyEdits } from "../../source/parse.js";
import type { Instrumenting, Language } from "../language.js";
import type { Script } from "./guest/runner.js";

const IS_MODULE = /^(import|export)_statement$/;

export const javascript: Language = {
  grammar: () => import("../../generated/javascript-grammar.js"),
  readsArguments: /\bargv\b|\bparseArgs\(/,
  readsInput: /\bstdin\b|\breadFileSync\(0\b|\bprompt\(|readline-sync/,
  sizeExpression: () => "$q.size",

  /** Pasted text has no name to say that it has types, so they are stripped wherever it needs that. */
  normalise({ name, text }, language) {
    const written = text.replace(/^#!/, "//");
    try {
      if (language === "javascript" && convert(written, [])) return written;
    } catch {
      // TypeScript's parser reports a true error just as well.
    }
    try {
      return convert(written, ["typescript"]);
    } catch (error) {
      const { message, loc } = error as Error & { loc?: { line: number } };
      const reason = `Syntax error: ${message.replace(/ \(\d+:\d+\)$/, "")}.`;
      throw new ProgramError("syntax", reason, { file: name, line: loc?.line ?? 1 });
    }
  },

  // As TypeScript does, `./grid` and `./grid.js` may both mean `grid.ts`.
  imports: (file) =>
    specifiers(file).map((path) =>
      [
        path,
        path.replace(/js$/, "ts"),
        ...[".js", ".ts", "/index.js", "/index.ts"].map((end) => path + end),
      ].filter((each) => /\.[cm]?[jt]s$/.test(each)),
    ),

  callOf({ name, owner, node, parameters }) {
    if (parameters.slice(1).some(({ isOptional }) => !isOptional)) return undefined;
    const argument = /^(nums|items|arr)$/.test(parameters.at(0)?.name ?? "")
      ? "Array.from({ length: n }, (_, i) => i + 1)"
      : "n";
    if (owner === undefined) return parameters.length > 0 ? `${name}(${argument})` : undefined;
    if (name === "constructor") return `new ${owner}(n)`;
    const args = parameters.at(0)?.isOptional === false ? argument : "";
    return `${/^static\b/.test(node.text) ? owner : `new ${owner}(n)`}.${name}(${args})`;
  },

  async instrument(request) {
    const scripts = request.files.map((file, index): Script => {
      const ending =
        index === 0 && request.call ? `\n;return ((n) => (${request.call}))($q.size);` : "";
      return { name: file.name, text: rewrite(file, request) + ending };
    });
    const guest = await import("../../generated/javascript-guest.js");
    const program = { scripts, hasCall: request.call !== undefined };
    return {
      "node-main.cjs": guest.files["node-main.js"],
      "program.json": JSON.stringify(program),
    };
  },
};

function convert(text: string, transforms: Transform[]): string {
  return transform(text, { transforms, disableESTransforms: true }).code;
}

function specifiers({ root }: ParsedFile): string[] {
  const imported = root.findAll(IS_MODULE).flatMap((node) => node.field("source") ?? []);
  const required = root
    .findAll(CALL)
    .flatMap((call) => (/^(require|import)$/.test(calledName(call)) ? argumentsOf(call) : []));
  return [...imported, ...required]
    .map(({ text }) => text.slice(1, -1))
    .filter((path) => /^\.\.?\//.test(path));
}

/** Text to put around a node. Everything stays on its line. */
type Wrap = [node: Pick<SyntaxNode, "start" | "end">, before: string, after: string];

/** A file as the body of a CommonJS function, with a guard in each recursive function. */
function rewrite(file: ParsedFile, request: Instrumenting): string {
  const wraps = request.functions
    .flatMap((each, id) => (each.file === file ? guard(each, id, request) : []))
    .sort(([first], [second]) => first.start - second.start || second.end - first.end);
  const metas = file.root.findAll(/^meta_property$/).filter(({ text }) => text === "import.meta");
  const edits: Edit[] = [
    ...wraps.map(([{ end }, , text]) => ({ start: end, text })).reverse(),
    ...wraps.map(([{ start }, text]) => ({ start, text })),
    ...metas.map(({ start, end }) => ({ start, end, text: "$qMeta" })),
  ];
  const text = applyEdits(file.text, edits);
  if (file.root.findAll(/^(import|export)(_statement)?$/).length === 0) return text;
  // A module may declare a `require` of its own.
  return convert(text, ["imports"]).replace(/\b(var _\w+ = )require\(/g, "$1$qRequire(");
}

/** The guest writes true or false in place of `$qCounts0`, before it compiles the text. */
function guard(
  { name, node, body, parameters }: FunctionInfo,
  id: number,
  request: Instrumenting,
): Wrap[] {
  if (name === "constructor" || /^(static\s+)?async\b/.test(node.text)) return [];
  const test = request.tested.includes(id) ? `$q.isWatching && (${request.solution})` : "false";
  const step = (line: number): string => (request.hasSteps ? `$q.step($qCall, ${line});` : "");
  const opening =
    `const $qCall = $qCounts${id} && --$q.fuel < 0 && $q.enter(${id}, [${parameters.map(valueOf).join()}], ${test});
    if ($qCall && $qCall.isSkipped) return $qCall.value; let $qValue; ${step(node.line)} try {`.replace(
      "\n",
      "",
    );
  const closing = ";if ($qCall) return $qCall.leave(); } finally { if ($qCall) $qCall.close(); }";
  const returning = (value: SyntaxNode): Wrap => [
    value,
    " ($qValue = (",
    "), $qCall ? $qCall.leave($qValue) : $qValue)",
  ];
  if (body.type !== "statement_block")
    return [[body, `{${opening} return`, `${closing}}`], returning(body)];

  const own = (type: RegExp): SyntaxNode[] => body.findAll(type, FUNCTION);
  const statements = request.hasSteps ? own(/_statement$|^(lexical|variable)_declaration$/) : [];
  return [
    [{ start: body.start + 1, end: body.end - 1 }, opening, closing],
    ...statements.flatMap((each): Wrap[] => {
      if (each.parent!.type === "statement_block") return [[each, step(each.line), ""]];
      const isBranch =
        /^(body|consequence)$/.test(each.role ?? "") || each.parent!.type === "else_clause";
      return isBranch && each.parent!.type !== "labeled_statement"
        ? [[each, `{${step(each.line)}`, "}"]]
        : [];
    }),
    ...own(/^return_statement$/).map((each): Wrap =>
      each.children.length > 0
        ? returning(each.children[0])
        : [
            { start: each.start, end: each.start + "return".length },
            "",
            " $qCall ? $qCall.leave() : undefined",
          ],
    ),
    ...own(/^yield_expression$/).flatMap(({ text, children: [value] }): Wrap[] => {
      if (!value) return [];
      return /^yield\s*\*/.test(text)
        ? [[value, " $q.relay($qCall, ", ")"]]
        : [[value, "* $q.relay($qCall, [", "])"]];
    }),
  ];
}

function valueOf({ name, node }: Parameter): string {
  const bound = node.findAll(/^(identifier|shorthand_property_identifier_pattern)$/);
  return (
    name ||
    `[${bound
      .filter(({ role }) => role !== "right")
      .map(({ text }) => text)
      .join()}]`
  );
}
