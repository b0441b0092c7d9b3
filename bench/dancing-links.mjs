// A peer: reads { columns, tiles } from a file, and exits as SAT solvers do, with 10 for a cover and 20 for none.
import { readFileSync } from "node:fs";
import { DancingLinks } from "dancing-links";

const { columns, tiles } = JSON.parse(readFileSync(process.argv[2], "utf8"));
const solver = new DancingLinks().createSolver({ columns });
solver.addSparseConstraints(tiles.map((columnIndices, data) => ({ data, columnIndices })));
process.exitCode = solver.findOne().length > 0 ? 10 : 20;
