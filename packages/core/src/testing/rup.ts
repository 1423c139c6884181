// A checker of DRAT proofs by unit propagation alone. It shares nothing with the solver.
const clausesOf = (text) =>
  text
    .split("\n")
    .filter((line) => /^(d |-?\d)/.test(line))
    .map((line) => ({
      isDeletion: line.startsWith("d"),
      literals: line.replace("d", "").trim().split(/\s+/).map(Number).slice(0, -1),
    }));

/** Whether every lemma follows by unit propagation, and the last is the empty clause. */
export function provesByPropagation(formula, proof) {
  const holding = new Map();
  const byText = new Map();
  const units = [];
  const add = (literals) => {
    const clause = { literals, isDeleted: false };
    byText.set(String(literals), clause);
    if (literals.length <= 1) units.push(clause);
    for (const literal of literals) holding.set(literal, [...(holding.get(literal) ?? []), clause]);
  };
  const conflicts = (assumed) => {
    const truths = new Set(assumed);
    const fails = ({ literals, isDeleted }) => {
      const open = literals.filter((literal) => !truths.has(-literal));
      if (!isDeleted && open.length === 1) truths.add(open[0]);
      return !isDeleted && open.length === 0;
    };
    if (units.some(fails)) return true;
    for (const truth of truths) if (holding.get(-truth)?.some(fails)) return true;
    return false;
  };

  for (const { literals } of clausesOf(formula)) add(literals);
  for (const { isDeletion, literals } of clausesOf(proof)) {
    if (isDeletion) byText.get(String(literals)).isDeleted = true;
    else if (!conflicts(literals.map((literal) => -literal))) return false;
    else if (literals.length === 0) return true;
    else add(literals);
  }
  return false;
}
