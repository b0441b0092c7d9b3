// Finds a Python that has numpy. Debian's package serves only Debian's own Python, which may not be first on the path.
import { spawnSync } from "node:child_process";

export function pythonWithNumpy() {
  return ["python3", "/usr/bin/python3"].find((python) => spawnSync(python, ["-c", "import numpy"]).status === 0);
}
