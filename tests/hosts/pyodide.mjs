// node pyodide.mjs ROOT PATH ARGUMENT...
// Runs pytest in Pyodide, from the checkout at ROOT and with the packages in the folders of PATH.
import { createRequire } from "node:module";
import { delimiter } from "node:path";

const [root, path, ...args] = process.argv.slice(2);
const { loadPyodide } = createRequire(`${root}/js/`)("pyodide");
const pyodide = await loadPyodide({
  env: { PYTEST_DISABLE_PLUGIN_AUTOLOAD: "1", PYTHONDONTWRITEBYTECODE: "1" },
});
for (const [i, folder] of [root, ...path.split(delimiter)].entries()) {
  pyodide.mountNodeFS(`/mounted/${i}`, folder);
  pyodide.pyimport("sys").path.append(`/mounted/${i}`);
}
pyodide.FS.chdir("/mounted/0");
process.exit(pyodide.pyimport("pytest").main(pyodide.toPy(args)));
