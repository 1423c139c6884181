import { ProgramError } from "../../program-error.js";
import type { FunctionInfo } from "../../source/functions.js";
import { type Edit, type SyntaxNode, applyEdits } from "../../source/parse.js";
import type { Instrumenting, Language } from "../language.js";

const PROBE = "queenside.Probe";
const TYPE = /^(class|record|interface|enum)_declaration$/;
/** What LeetCode imports for an answer. */
const PRELUDE = ["util", "util.function", "util.stream", "math"]
  .map((name) => `import java.${name}.*;`)
  .join("");
const ZEROS: [type: RegExp, zero: string][] = [
  [/^boolean$/i, "false"],
  [/^(int|Integer)$/, "0"],
  [/^(long|short|byte|double|float|char)$/i, "($type) 0"],
  [/^String$/, '""'],
  [/^(java\.util\.)?(List|ArrayList|Collection)\b[^[]*$/, "new java.util.ArrayList()"],
  [/^(java\.util\.)?(Set|HashSet)\b[^[]*$/, "new java.util.HashSet()"],
];
/** Calls that would end the guest, or differ from run to run. */
const STAND_INS: [call: RegExp, text: string][] = [
  [/^System\s*\.\s*exit/, `${PROBE}.exit`],
  [/^Math\.random/, `${PROBE}.random.nextDouble`],
  [/^new (java\.util\.)?Random\(\)/, `new java.util.Random(${PROBE}.random.nextLong())`],
];

export const java: Language = {
  grammar: () => import("../../generated/java-grammar.js"),
  readsArguments: /\bmain\s*\([^)]*?\b(\w+)[\s[\]]*\).*\b\1\s*\[\s*\w/s,
  readsInput: /\bSystem\s*\.\s*in\b|\bIO\.readln\b/,
  sizeExpression: (literal) => `${PROBE}.size/*${literal.text}*/`,

  callOf({ name, owner = "Main", parameters, node }) {
    if (parameters.length > 0 && !takesSize(node)) return undefined;
    const call = `${name}(${parameters.length > 0 ? "n" : ""})`;
    const isSized =
      !isStatic(node) && node.parent!.findAll(/^constructor_declaration$/, TYPE).some(takesSize);
    if (!isSized && parameters.length === 0) return undefined;
    if (name === owner) return `new ${call}`;
    return `${isStatic(node) ? owner : `new ${owner}(${isSized ? "n" : ""})`}.${call}`;
  },

  async instrument(request) {
    const [{ text, root }] = request.files;
    const main = root
      .findAll(/^method_declaration$/)
      .findLast((each) => each.field("name")?.text === "main");
    const header = root.children.filter(({ type }) => /^(package|import)_/.test(type));
    const afterHeader = header.at(-1)?.end ?? 0;
    // Methods with no class around them are a snippet, or a compact source file.
    const isBare = root.children.some(({ type }) => type === "method_declaration");
    const home = isBare
      ? undefined
      : (main?.closest(TYPE) ?? root.children.find(({ type }) => TYPE.test(type)));
    const start = ` static void queenside$start(String[] args) throws Throwable { ${starter(request.call, main, home)} }`;
    const edits: Edit[] = [
      {
        start: afterHeader,
        text: (!main || isBare ? PRELUDE : "") + (isBare ? "class Main {" : ""),
      },
      ...root.children.flatMap(unpublished),
      ...request.functions.flatMap((each, id) => guard(each, id, request)),
      ...root.findAll(/^(method_invocation|object_creation_expression)$/).flatMap(standIn),
      ...root.findAll(/^array_initializer$/).flatMap((each) => zerosOfAnySize(each, text)),
      home
        ? { start: home.end - 1, text: `;${start}` }
        : { start: text.length, text: isBare ? `\n${start}}` : "" },
    ];
    // To the JIT these are constants, since each plan loads them anew.
    const counted = request.functions.map((_, id) => `boolean OF_${id} = ${PROBE}.counts(${id});`);
    const names: string[] = [];
    for (let type = home; type; type = type.closest(TYPE)) names.unshift(type.field("name")!.text);
    const packageName = /^package\s+([^;\s]+)/.exec(header[0]?.text ?? "")?.[1];
    return {
      ...(await import("../../generated/java-guest.js")).files,
      "Program.java": `${applyEdits(text, edits)}\ninterface queenside$Counts { ${counted.join(" ")} }`,
      start: (packageName ? `${packageName}.` : "") + (names.join("$") || "Main"),
    };
  },
};

function starter(
  call: string | undefined,
  main: SyntaxNode | undefined,
  home: SyntaxNode | undefined,
): string {
  if (call) return `int n = ${PROBE}.size; ${PROBE}.start(() -> ${call.replace(/;\s*$/, "")});`;
  if (!main) return "";
  const receiver = isStatic(main) ? "" : `new ${home?.field("name")!.text ?? "Main"}().`;
  return `${receiver}main(${main.field("parameters")!.children.length > 0 ? "args" : ""});`;
}

function takesSize(method: SyntaxNode): boolean {
  return /^\(\s*(final\s+)?(int|long|Integer)\s+\w+\s*\)$/.test(
    method.field("parameters")?.text ?? "",
  );
}

function isStatic(method: SyntaxNode): boolean {
  return method.children.some(({ type, text }) => type === "modifiers" && /\bstatic\b/.test(text));
}

/** A watched call goes to a twin, which calls the method again and so sees it return. */
function guard(info: FunctionInfo, id: number, { solution, tested }: Instrumenting): Edit[] {
  const { node, body, name, file } = info;
  if (node.type !== "method_declaration") {
    const reason = `${name} is a constructor or a lambda, and only methods can be followed.`;
    throw new ProgramError("unsupported", reason, { file: file.name, line: node.line });
  }
  const args = info.parameters
    .map(({ node }) => /(\S+?)[\s[\]]*$/.exec(node.text.replace(/[\].]+(?=\w+$)/, " "))![1])
    .join(", ");
  const type = node.field("type")!.text;
  const twin = `${name}$watched`;
  const [generics, throws] = ["type_parameters", "throws"].map(
    (kind) => node.children.find((each) => each.type === kind)?.text ?? "",
  );
  const signature = `${isStatic(node) ? "static" : ""} ${generics} ${type} ${twin}${node.field("parameters")!.text} ${throws}`;
  const test = solution && tested.includes(id) ? solution : "false";
  const zero =
    ZEROS.find(([pattern]) => pattern.test(type))?.[1].replace("$type", type.toLowerCase()) ??
    `(${type}) null`;
  const [call, run] = [`${name}(${args})`, `${PROBE}.run`];
  const isVoid = type === "void";
  const passTo = (method: string): string =>
    isVoid ? `{ ${method}(${args}); return; }` : `return ${method}(${args});`;
  const ran = isVoid
    ? `${call}; ${run}.returns(null);`
    : `${type} $value = ${call}; if (${run}.returns($value)) return $value;`;
  const skipped = isVoid ? "" : `return ${run}.given(${zero});`;
  const watch = `if (${run}.enter(${id}, ${test}, new Object[] {${args}})) try { ${ran} } finally { ${run}.leave(); }`;
  const method = `private ${signature} { if (!${run}.meet()) ${passTo(name)} ${watch} ${skipped} }`
    .replace(/\/\/.*(?=\n)/g, "")
    .replace(/\s+/g, " ");
  return [
    { start: node.start, text: method },
    {
      start: body.start + 1,
      text: `if (queenside$Counts.OF_${id} && --${PROBE}.fuel < 0) ${passTo(twin)}`,
    },
  ];
}

/** A public class would have to be named as its file is. */
function unpublished(type: SyntaxNode): Edit[] {
  const modifiers = TYPE.test(type.type)
    ? type.children.find((each) => each.type === "modifiers")
    : undefined;
  return modifiers
    ? [
        {
          start: modifiers.start,
          end: modifiers.end,
          text: modifiers.text.replace(/\bpublic\b/, ""),
        },
      ]
    : [];
}

function standIn({ start, text }: SyntaxNode): Edit[] {
  const [call, replacement] = STAND_INS.find(([call]) => call.test(text)) ?? [];
  // In `new Random().nextInt(6)` two nodes start at one place.
  const isInnermost = call && !text.replace(call, "").startsWith(".");
  return isInnermost
    ? [{ start, end: start + call.exec(text)![0].length, text: replacement! }]
    : [];
}

/** An empty board is often written out, for the size that the file had. */
function zerosOfAnySize(
  { start, end, text, children, parent }: SyntaxNode,
  source: string,
): Edit[] {
  const isBoard =
    /^[\s{},0]*$/.test(text) && children.every((row) => row.children.length === children.length);
  const type = parent?.parent?.field("type")?.text.replace(/\W+$/, "");
  if (
    !isBoard ||
    !type ||
    parent?.type !== "variable_declarator" ||
    !source.includes(`size/*${children.length}*/`)
  )
    return [];
  return [
    { start, end, text: `new ${type}[${PROBE}.size][${PROBE}.size]${text.replace(/./g, "")}` },
  ];
}
