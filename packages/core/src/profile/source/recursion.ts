// Finds the functions that may call themselves, by name. A run shows which of them really do.
import type { AnyNode } from "acorn";
import { type SourceFile, textOf } from "./parse.js";
import {
  type Found,
  type FunctionNode,
  contains,
  findAll,
  isFunction,
  lastName,
} from "./syntax.js";

export interface NamedFunction {
  file: SourceFile;
  node: FunctionNode;
  /** What it is called, the name that it was given last: `walk`, `go` for `walk = function go`. */
  names: string[];
  isMethod: boolean;
  /** The function that it was passed to, as in `const fib = memoize((n) => …)`. */
  wrapper: string | undefined;
  /** The function, class, object or file that it is declared in. */
  scope: AnyNode;
  /** Where it calls a named function, or passes one on to be called. */
  calls: (Found & { targets: NamedFunction[] })[];
}

/** A function that calls itself, or several that call each other. */
export type Recursion = readonly NamedFunction[];

const FUNCTIONS = ["FunctionDeclaration", "FunctionExpression", "ArrowFunctionExpression"] as const;
const SCOPES = ["ClassBody", "ObjectExpression", "Program", ...FUNCTIONS];

export function namedFunctions(files: readonly SourceFile[]): NamedFunction[] {
  const functions = files.flatMap((file) =>
    findAll(file.tree, ...FUNCTIONS).flatMap((found) => nameFunction(file, found) ?? []),
  );
  const byNode = new Map<AnyNode, NamedFunction>(functions.map((each) => [each.node, each]));
  for (const { tree } of files) {
    for (const { node, parents } of findAll(tree, "CallExpression")) {
      const caller = byNode.get(parents.find((parent) => byNode.has(parent)) ?? tree);
      const targets = [withoutCallOrApply(node.callee), ...node.arguments].flatMap((reference) =>
        resolve(reference, parents, functions),
      );
      if (targets.length > 0) caller?.calls.push({ node, parents, targets });
    }
  }
  return functions;
}

/** Each cycle of calls. A helper that is declared inside a member counts as part of its body. */
export function recursionsAmong(functions: readonly NamedFunction[]): Recursion[] {
  const reach = new Map(functions.map((each) => [each, reachableFrom(each)]));
  const recursions: Recursion[] = [];
  const placed = new Set<NamedFunction>();
  for (const first of functions) {
    if (placed.has(first) || !reach.get(first)!.has(first)) continue;
    const cycle = functions.filter(
      (each) => reach.get(first)!.has(each) && reach.get(each)!.has(first),
    );
    for (const member of cycle) placed.add(member);
    const isHelper = (member: NamedFunction): boolean =>
      cycle.some((outer) => outer !== member && isInside(member, outer)) &&
      !member.calls.some(({ targets }) => targets.includes(member));
    recursions.push(cycle.filter((member) => !isHelper(member)));
  }
  return recursions;
}

/** The calls in `member` that lead back into the recursion. */
export function recursiveCalls(member: NamedFunction, recursion: Recursion): Found[] {
  const leadsBack = (target: NamedFunction): boolean =>
    recursion.includes(target) || reachableFrom(target).has(member);
  return member.calls.filter(({ targets }) => targets.some(leadsBack));
}

function isInside(inner: NamedFunction, outer: NamedFunction): boolean {
  return inner.file === outer.file && contains(outer.node, inner.node);
}

function reachableFrom(start: NamedFunction): Set<NamedFunction> {
  const callees = ({ calls }: NamedFunction): NamedFunction[] =>
    calls.flatMap(({ targets }) => targets);
  const reached = new Set(callees(start));
  for (const each of reached) for (const next of callees(each)) reached.add(next);
  return reached;
}

function nameFunction(
  file: SourceFile,
  { node, parents }: Found<FunctionNode>,
): NamedFunction | undefined {
  const [parent, grandparent] = parents;
  const isWrapped = parent.type === "CallExpression" && parent.callee !== node;
  const holder = nameGivenBy(isWrapped ? grandparent : parent);
  const name = holder && lastName(holder);
  // `const total = items.reduce((sum, item) => …)` does not name its callback.
  const isNamed = name !== undefined && (!isWrapped || textOf(file, node).includes(`${name}(`));
  const names = [...(isNamed ? [name] : []), ...(node.id ? [node.id.name] : [])];
  if (names.length === 0 || ("kind" in parent && /^(get|set|constructor)$/.test(parent.kind))) {
    return undefined;
  }
  return {
    file,
    node,
    names,
    isMethod: !node.id && ("key" in parent || holder?.type === "MemberExpression"),
    wrapper: isWrapped && isNamed ? textOf(file, parent.callee) : undefined,
    scope: parents.find(({ type }) => SCOPES.includes(type))!,
    calls: [],
  };
}

function nameGivenBy(holder: AnyNode): AnyNode | undefined {
  if (holder.type === "VariableDeclarator") return holder.id;
  if (holder.type === "AssignmentExpression") return holder.left;
  return "computed" in holder && "key" in holder && !holder.computed ? holder.key : undefined;
}

function withoutCallOrApply(callee: AnyNode): AnyNode {
  const isIndirect = /^(call|apply|bind)$/.test(lastName(callee) ?? "");
  return callee.type === "MemberExpression" && isIndirect ? callee.object : callee;
}

/** The functions that an expression may stand for: the nearest of its name, or else all of them. */
function resolve(
  reference: AnyNode,
  parents: AnyNode[],
  functions: NamedFunction[],
): NamedFunction[] {
  const isMember = reference.type === "MemberExpression";
  const name = reference.type === "Literal" ? undefined : lastName(reference);
  if (name === undefined) return [];
  const named = functions.filter(
    ({ names, isMethod }) => names.includes(name) && (isMember || !isMethod),
  );
  if (isMember && reference.object.type !== "ThisExpression") {
    return named.filter(({ isMethod, scope }) => isMethod || !isFunction(scope));
  }
  const nearest = parents.find((parent) => named.some(({ scope }) => scope === parent));
  return nearest ? named.filter(({ scope }) => scope === nearest) : named;
}
