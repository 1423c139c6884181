// Small questions about syntax trees.
import type { AnyNode, Function as AnyFunction, Pattern } from "acorn";
import { fullAncestor } from "acorn-walk";

export type FunctionNode = AnyNode & AnyFunction;

/** A node, and those that hold it, nearest first. */
export interface Found<Node extends AnyNode = AnyNode> {
  node: Node;
  parents: AnyNode[];
}

export type NodeOf<Type extends AnyNode["type"]> = Extract<AnyNode, { type: Type }>;

/** The nodes of some types at or under `root`, in the order of the text. */
export function findAll<Type extends AnyNode["type"]>(
  root: AnyNode,
  ...types: Type[]
): Found<NodeOf<Type>>[] {
  const found: Found<NodeOf<Type>>[] = [];
  fullAncestor(root, (node, _state, ancestors) => {
    if (!(types as string[]).includes(node.type)) return;
    found.push({ node: node as NodeOf<Type>, parents: ancestors.slice(0, -1).reverse() });
  });
  return found.sort((first, second) => first.node.start - second.node.start);
}

export function isFunction(node: AnyNode): node is FunctionNode {
  return node.type.includes("Function");
}

export function contains(outer: AnyNode, inner: AnyNode): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}

/** The last name in `solve`, `this.solve`, `this.#solve` or a key `"solve"`. */
export function lastName(node: AnyNode): string | undefined {
  if (node.type === "Identifier") return node.name;
  if (node.type === "PrivateIdentifier") return `#${node.name}`;
  if (node.type === "Literal" && typeof node.value === "string") return node.value;
  return node.type === "MemberExpression" && !node.computed ? lastName(node.property) : undefined;
}

/** The variables that a parameter or a declaration binds: `x` and `y` for `[x, y = 0]`. */
export function boundNames(pattern: Pattern | null): string[] {
  switch (pattern?.type) {
    case "Identifier":
      return [pattern.name];
    case "AssignmentPattern":
      return boundNames(pattern.left);
    case "RestElement":
      return boundNames(pattern.argument);
    case "ArrayPattern":
      return pattern.elements.flatMap(boundNames);
    case "ObjectPattern":
      return pattern.properties.flatMap((part) =>
        boundNames(part.type === "Property" ? part.value : part),
      );
    default:
      return [];
  }
}
