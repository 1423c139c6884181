// A program's functions, and which call which. The patterns name the nodes of all four grammars.
import type { ParsedFile, SyntaxNode } from "./parse.js";

export const FUNCTION =
  /^(function_(definition|declaration|expression)|generator_function(_declaration)?|arrow_function|method_(definition|declaration)|constructor_declaration|lambda(_expression)?)$/;
export const CALL =
  /^(call|call_expression|method_invocation|new_expression|object_creation_expression)$/;
export const CLASS =
  /^(class(_definition|_declaration|_specifier)?|struct_specifier|record_declaration)$/;
const BINDING =
  /^(variable_declarator|init_declarator|assignment(_expression)?|pair|field_definition)$/;

export interface FunctionInfo {
  name: string;
  file: ParsedFile;
  node: SyntaxNode;
  body: SyntaxNode;
  /** Without Python's `self`. */
  parameters: Parameter[];
  /** The name of the class that it is a method of. */
  owner: string | undefined;
  /** Whether it is inside another function. */
  isNested: boolean;
  /** The calls in it, and in its callbacks, of the program's own functions. */
  calls: Call[];
}

export interface Parameter {
  /** Empty if it has none, as with a pattern. */
  name: string;
  node: SyntaxNode;
  isOptional: boolean;
}

export interface Call {
  node: SyntaxNode;
  callee: FunctionInfo;
}

export interface Outline {
  /** Every function that has a name. */
  functions: FunctionInfo[];
  /** The calls that are in none of them. */
  topCalls: Call[];
  /** Each set of functions that call each other, or one that calls itself. */
  recursions: FunctionInfo[][];
}

export function outline(files: readonly ParsedFile[]): Outline {
  const functions = files.flatMap((file) =>
    file.root.findAll(FUNCTION).flatMap((node) => describeFunction(file, node) ?? []),
  );
  const topCalls: Call[] = [];
  for (const file of files) {
    const own = functions.filter((each) => each.file === file);
    for (const node of file.root.findAll(CALL)) {
      const caller = own.findLast(({ body }) => body.contains(node));
      const callees = resolve(node, file, functions);
      (caller?.calls ?? topCalls).push(...callees.map((callee) => ({ node, callee })));
    }
  }
  const reach = new Map(functions.map((each) => [each, reachedBy(each.calls)]));
  const recursions = functions
    .map((one) =>
      functions.filter((other) => reach.get(one)!.has(other) && reach.get(other)!.has(one)),
    )
    .filter((members, index) => members[0] === functions[index]);
  return { functions, topCalls, recursions };
}

/** The functions that these calls can lead to. */
export function reachedBy(calls: readonly Call[]): Set<FunctionInfo> {
  const reached = new Set(calls.map(({ callee }) => callee));
  for (const each of reached) for (const { callee } of each.calls) reached.add(callee);
  return reached;
}

export function argumentsOf(call: SyntaxNode): SyntaxNode[] {
  return call.field("arguments")?.children ?? [];
}

/** `solve` for `this.solve(…)`, `Queens::solve<8>(…)` and `solve.call(…)`. */
export function calledName(call: SyntaxNode): string {
  const callee = call.field("function", "name", "constructor", "type");
  return lastName(callee?.text.replace(/\.(call|apply)$/, "") ?? "");
}

/** The name that a declaration, a parameter or an assignment binds. */
export function boundName(node: SyntaxNode): string {
  const inner = node.field("declarator", "name", "left", "key", "property", "pattern");
  if (inner && !/^(subscript|array_access)/.test(node.type)) return boundName(inner);
  const isWrapper = /^(reference_declarator|typed_parameter|\w*(splat|rest)_pattern)$/.test(
    node.type,
  );
  if (isWrapper && node.children.length > 0) return boundName(node.children[0]);
  return /identifier$|^(attribute|field_\w+)$/.test(node.type) ? lastName(node.text) : "";
}

function lastName(text: string): string {
  return /[\p{ID_Continue}$#]*$/u.exec(text.replace(/<[^()]*>$/, ""))![0];
}

function describeFunction(file: ParsedFile, node: SyntaxNode): FunctionInfo | undefined {
  const body = node.field("body");
  const name =
    node.type === "lambda_expression" ? givenName(node) : boundName(node) || givenName(node);
  if (!body || !name) return undefined;
  const scope = node.closest(new RegExp(`${FUNCTION.source}|${CLASS.source}`));
  const isMethod = scope !== undefined && CLASS.test(scope.type);
  const owner = isMethod ? scope.field("name")?.text : undefined;
  const parameters = parameterNodes(node)
    .map((each) => ({
      name: boundName(each),
      node: each,
      isOptional: /default|optional|assignment|splat|rest|spread|variadic/.test(each.type),
    }))
    .filter(({ name, node }) => !(isMethod && /^(self|cls)$/.test(name)) && node.text !== "void");
  return {
    name,
    file,
    node,
    body,
    parameters,
    owner,
    isNested: !!node.closest(FUNCTION),
    calls: [],
  };
}

/** The variable that holds a function with no name of its own, also through `memoize(…)`. */
function givenName(node: SyntaxNode): string {
  const wrapper = /^argument/.test(node.parent!.type) ? node.parent!.parent! : undefined;
  const holder = (wrapper ?? node).parent!;
  const name = BINDING.test(holder.type) ? boundName(holder) : "";
  const callsIt = (): boolean => node.findAll(CALL).some((call) => calledName(call) === name);
  return !wrapper || callsIt() ? name : "";
}

function parameterNodes(node: SyntaxNode): SyntaxNode[] {
  const list = node.field("parameters", "parameter");
  if (list)
    return list.type === "identifier"
      ? [list]
      : list.children.filter(({ type }) => !/separator$/.test(type));
  const inner =
    node.field("declarator") ?? node.children.find(({ type }) => /declarator$/.test(type));
  return inner ? parameterNodes(inner) : [];
}

/** The functions that a call may mean: by name, then by scope, then by the number of arguments. */
function resolve(call: SyntaxNode, file: ParsedFile, functions: FunctionInfo[]): FunctionInfo[] {
  const name = calledName(call);
  const args = argumentsOf(call);
  const around = functions.filter((each) => each.file === file && each.body.contains(call));
  const isMember = call.field("object") ?? /\.|->/.test(call.field("function")?.text ?? "");
  const receiver = (call.field("object") ?? call.field("function"))?.text.split(/\.|->/)[0];
  // A C++ lambda is handed itself, `self(self, row + 1)`, and a JavaScript one may have two names.
  const itself = around.findLast(
    ({ node, parameters: [first] }) =>
      (first?.name === name && (args[0]?.text === name || /^this\b/.test(first.node.text))) ||
      (!isMember && givenName(node) === name),
  );
  if (itself) return [itself];
  const named = functions.filter(
    (each) =>
      (each.name === name || (each.owner === name && /^(__init__|constructor)$/.test(each.name))) &&
      (!each.isNested ||
        each.owner !== undefined ||
        (each.file === file && each.node.closest(FUNCTION)!.contains(call))) &&
      receiver !== "super" &&
      receiver !== "super()",
  );
  // `solve(n)` that calls `solve(board, 0)`, or `print(board)` that calls `out.print(…)`, is no recursion.
  const fitting = named.filter(
    ({ parameters }) =>
      args.length >= parameters.filter(({ isOptional }) => !isOptional).length &&
      (args.length <= parameters.length || parameters.at(-1)?.isOptional),
  );
  const likely = (fitting.length > 0 ? fitting : named).filter(
    () => !/^(System|Math|Arrays|Collections|console|math)$/.test(receiver ?? ""),
  );
  // In Python and JavaScript, a bare name is never a method.
  const free = likely.filter(({ owner }) => owner === undefined);
  const methods = likely.filter(({ owner }) => owner !== undefined);
  const preferred = isMember ? methods : free;
  return preferred.length > 0 ? preferred : likely;
}
