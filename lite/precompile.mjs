// Runs a script in the site's own Pyodide, with every package loaded and Pyodide's folder at /pyodide.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [folder, script, ...options] = process.argv.slice(2);
const lock = JSON.parse(readFileSync(`${folder}/pyodide-lock.json`, "utf8"));
const pyodide = await loadPyodide({ indexURL: folder, packages: Object.keys(lock.packages) });
pyodide.mountNodeFS("/pyodide", folder);
pyodide.pyimport("sys").argv.extend(options);
try {
  pyodide.runPython(readFileSync(script, "utf8"));
} catch (error) {
  // Left to Node, the report would begin with a megabyte of Pyodide's source.
  console.error(error.message);
  process.exit(1);
}
