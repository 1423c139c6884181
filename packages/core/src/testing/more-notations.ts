import { drawn } from "./notations.js";

const BITS = [..."0100000110000010"];
const COLUMNS = [1, 3, 0, 2];
const eachQueen = (write, between = "\n") =>
  COLUMNS.map((column, row) => write(row, column)).join(between);
const eachSquare = (write, between = "\n") =>
  BITS.map((bit, at) => write(at >> 2, at % 4, Number(bit))).join(between);
const literals = eachSquare((row, column, bit) => (bit ? 1 : -1) * (4 * row + column + 1), " ");
const shaded = (dark, queen) =>
  drawn(
    "Q",
    "",
    (cells, row) =>
      `|${cells.map((cell, at) => ((row + at) % 2 ? (cell ? queen : dark) : cell ? " Q " : "   ")).join("|")}|`,
  );
const beside = (first, second, gap) =>
  first
    .split("\n")
    .map((line, at) => line + gap + second.split("\n")[at])
    .join("\n");
const sideBySide = (text, gap) => beside(text, text.split("\n").reverse().join("\n"), gap);
const packed = (cells) => cells.join("");

/** The first solution for n = 4, in what solvers, interpreters and spreadsheets print. */
export const MORE_OF_ONE_BOARD = {
  "MiniZinc in two dimensions": `b = \n[| ${drawn("true", "false", (cells) => cells.join(", "), "\n | ")}\n |];\n----------`,
  "MiniZinc with indices": `b = \n[|    0: 1: 2: 3: \n${drawn("1", "0", (cells, row) => ` | ${row}: ${cells.join(", ")}`)}\n |];`,
  "MiniZinc from 0": "q = [0: 1, 1: 3, 2: 0, 3: 2];\n----------",
  "MiniZinc's array2d": `b = array2d(1..4, 1..4, [${BITS.join(", ")}]);`,
  "MiniZinc's stream":
    '{"type": "statistics", "statistics": {"paths": 0}}\n{"type": "solution", "output": {"default": "2 4 1 3\\n", "raw": "2 4 1 3\\n"}}\n{"type": "status", "status": "SATISFIED"}',
  "MiniZinc's stream of JSON":
    '{"type": "solution", "output": {"json": {"q" : [2, 4, 1, 3]}}, "sections": ["json"]}',
  "clingo's JSON": JSON.stringify(
    {
      Solver: "clingo",
      Call: [
        { Witnesses: [{ Value: COLUMNS.map((column, row) => `at(${row + 1},${column + 1})`) }] },
      ],
    },
    null,
    2,
  ),
  "a SAT solver's model": `c 1 2 3 4\nc\ns SATISFIABLE\nv ${literals.replace(" 9", "\nv 9")} 0\nc exit 10`,
  "a SAT model's true literals": "s SATISFIABLE\nv 2 8 9 15 0",
  "MiniSat's model": `SAT\n${literals} 0`,
  "PySAT's model": `[${literals.replaceAll(" ", ", ")}]`,
  "SMT-LIB's model": `sat\n(\n${eachQueen((row, column) => `  (define-fun q${row} () Int\n    ${column + 1})`)}\n)`,
  "SMT-LIB's Booleans": `(model\n${eachSquare((row, column, bit) => `(define-fun x_${row}_${column} () Bool ${!!bit})`)})`,
  "SMT-LIB's values": "((q0 2)\n (q1 4)\n (q2 1)\n (q3 3))",
  "Z3 in Python": "[Q_3 = 1,\n Q_1 = 2,\n Q_4 = 3,\n Q_2 = 4]",
  Choco: "Solution: Q[0]=2, Q[1]=4, Q[2]=1, Q[3]=3, d[0]=2, d[1]=5, d[2]=3, d[3]=6, ",
  "XCSP3 in a competition":
    "s SATISFIABLE\nv <instantiation>\nv <list> q[0] q[1] q[2] q[3] </list>\nv <values> 1 3 0 2 </values>\nv </instantiation>",
  "XCSP3 with repeats":
    "<instantiation type='solution'> <list> x[][] </list> <values> 0 1 0x5 1x2 0x5 1 0 </values> </instantiation>",
  "Conjure's matrix": "letting q be [2, 4, 1, 3; int(1..4)]",
  "Conjure's function":
    "language Essence 1.3\n\nletting q be\n function(1 --> 2, 2 --> 4,\n 3 --> 1, 4 --> 3)",
  "Conjure's relation": "letting at be relation((1, 2), (2, 4), (3, 1), (4, 3))",
  "true variables": eachQueen((row, column) => `q_${row}_${column}`, " "),
  "signed variables": eachSquare((row, column, bit) => `${bit ? "" : "-"}q_${row}_${column}`, " "),
  "a variable for each square": eachSquare(
    (row, column, bit) => `x[${row + 1}][${column + 1}] = ${bit}`,
  ),
  "PuLP's variables": eachQueen((row, column) => `x_(${row},_${column}) = 1.0`),
  "variables in a dictionary": "{'Q1': 2, 'Q2': 4, 'Q3': 1, 'Q4': 3}",
  "lettered variables": "A = 2,\nB = 4,\nC = 1,\nD = 3.",
  "PHP's array": `Array\n(\n${eachQueen((row, column) => `    [${row}] => ${column}`)}\n)`,
  "bits on a line": BITS.join(" "),
  "bits with no spaces": `Bits: ${BITS.join("")}`,
  "squares on a line": ".Q.....QQ.....Q.",
  "shading with ###": shaded("###", "#Q#"),
  "shading with blocks": shaded("▓▓▓", "▓♛▓"),
  "shading with no frame": "░░ Q  ░░ ▓▓\n▓▓ ░░ ▓▓ Q\nQ  ▓▓ ░░ ▓▓\n▓▓ ░░ Q  ░░",
  "dark squares for queens": drawn("⬛", "⬜", packed),
  "a frame of stars": `******\n${drawn("Q", ".", (cells) => `*${packed(cells)}*`)}\n******`,
  "D for a queen": drawn("D", ".", packed),
  "R for a queen, with ranks": drawn("R", "-", (cells, row) => `${4 - row} ${cells.join(" ")}`),
  "a label like a statistic": "Nodes at depth 4, per second: [1, 3, 0, 2]",
  "a list before a timing": "2 4 1 3 in 0.2s",
  "a list among figures": "4x4: 1 3 0 2 | tries 26 | undos 4",
  "a list after its number": "SOLN  1     2 4 1 3",
  "a list in a record": 'n,solution,nodes\n4,"1,3,0,2",3',
  "names among words": "found a2 b4 c1 d3 after 5 steps",
  "a query in Prolog": "?- queens([1,2,3,4], Qs).\nQs = [2, 4, 1, 3] ;\nfalse.",
  "a query in Python": ">>> solve(4, 0)\n[1, 3, 0, 2]\n>>> ",
  "a query in Clojure": "user=> (first (queens 4))\n{:columns [1 3 0 2], :cost 0}",
  "a vector that R wrapped": "[1] 2 4 1\n[4] 3",
  "CSV with other columns": 'col,row,note\n1,0,a\n3,1,"b, c"\n0,2\n2,3,d',
  "CSV with a line break in a field": 'row,col,note\n0,1,"a\nb"\n1,3,\n2,0,\n3,2,',
  "CSV with a line for each square": `row,col,value\n${eachSquare((...fields) => fields.join())}`,
  "a Markdown table of pairs": `| Queen | Row | Column |\n|---|---|---|\n${eachQueen((row, column) => `| Q${row} | ${row} | ${column} |`)}`,
  "a pandas frame of pairs": `   row  col\n${eachQueen((row, column) => `${row}    ${row}    ${column}`)}`,
  "pairs on one line": "0,1 1,3 2,0 3,2",
  "pairs with colons": "Queens: 0:1 1:3 2:0 3:2",
  "pairs as records": `[${eachQueen((row, column) => `Pos[row=${row}, col=${column}]`, ", ")}]`,
  "pairs as in a spreadsheet": "R1C2 R2C4 R3C1 R4C3",
  "NumPy's two arrays": "(array([0, 1, 2, 3], dtype=int64), array([1, 3, 0, 2], dtype=int64))",
  "NumPy's two arrays, printed": "[0 1 2 3] [1 3 0 2]",
  "a title like a fact": `Board (4 x 4):\n${drawn("Q", ".")}`,
  "another such title": "Board (4 queens)\n[1, 3, 0, 2]",
  "rows, then columns": "rows: [0, 1, 2, 3]\ncols: [1, 3, 0, 2]",
  sentences: eachQueen((row, column) => `The queen of row ${row} stands in column ${column}.`),
  "a table of counts, then a list": "3 0\n4 2\n5 10\nFirst for 4:\n[1,3,0,2]",
};

/** Both solutions for n = 4. */
export const MORE_OF_TWO_BOARDS = {
  "grids side by side": sideBySide(drawn("Q", "."), "    "),
  "unspaced grids side by side": sideBySide(drawn("♛", ".", packed), " "),
  "matrices either side of a bar": sideBySide(drawn("1", "0"), " | "),
  "frames side by side": sideBySide(
    drawn(" Q ", "   ", (cells) => `|${cells.join("|")}|`),
    "   ",
  ),
  "lists side by side": "1 3 0 2    2 0 3 1",
  "grids with some left out": ".Q..\n...Q\nQ...\n..Q.\n\n[...]\n\n..Q.\nQ...\n...Q\n.Q..",
  "lines of bits": `${BITS.join(" ")}\n0 0 1 0 1 0 0 0 0 0 0 1 0 1 0 0`,
  "lines of variables": "q_0_1 q_1_3 q_2_0 q_3_2\nq_0_2 q_1_0 q_2_3 q_3_1",
  "a list of vectors in R": "[[1]]\n[1] 2 4 1 3\n\n[[2]]\n[1] 3 1 4 2",
  "CSV that numbers its boards": `board;row;column\n${eachQueen((row, column) => `1;${row};${column}`)}\n${eachQueen((row, column) => `2;${row};${3 - column}`)}`,
  "CSV with a column for each row": "id,q1,q2,q3,q4,ms\n7,2,4,1,3,12\n9,3,1,4,2,3",
  "console.table of lists":
    "│ (index) │ 0 │ 1 │ 2 │ 3 │\n├─────────┼───┼───┼───┼───┤\n│ 0       │ 1 │ 3 │ 0 │ 2 │\n│ 1       │ 2 │ 0 │ 3 │ 1 │",
  "numbered lists with no separators": "id  placement\n--  ---------\n1   2413\n2   3142",
  "a pandas frame of lists": "   0  1  2  3\n0  1  3  0  2\n1  2  0  3  1",
};
