// Run under Node by the export: turns each .py of source.zip into the page's bytecode.
import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "./pyodide.mjs";

const python = await loadPyodide();
python.FS.writeFile("/source.zip", readFileSync("source.zip"));
python.runPython(`
import marshal, warnings, zipfile
from importlib.util import MAGIC_NUMBER

warnings.simplefilter("ignore")
with zipfile.ZipFile("/source.zip") as source, zipfile.ZipFile("/result.zip", "w") as result:
    for name in source.namelist():
        data = source.read(name)
        if name.endswith(".py"):
            # Without docstrings it is a third smaller. Pyodide's own modules read theirs.
            level = 0 if "pyodide" in name or name.startswith("gcs") else 2
            code = compile(data, name, "exec", dont_inherit=True, optimize=level)
            name, data = name + "c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
        result.writestr(name, data)
`);
writeFileSync("result.zip", python.FS.readFile("/result.zip"));
