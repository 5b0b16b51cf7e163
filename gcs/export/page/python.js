// Sets Pyodide up for gcs, in the page's worker and in the export's trial alike.

export const HOME = "/data";
export const ENVIRONMENT = {
  GCS_HOME: HOME,
  TERM: "xterm-256color",
  COLORTERM: "truecolor",
  PYDANTIC_DISABLE_PLUGINS: "__all__",
};

export function installGame(python, archive) {
  python.FS.mkdir(HOME);
  python.FS.writeFile("/game.zip", archive);
  python.runPython(`
import gc, os, sys, zipimport

gc.disable()  # Nearly all that the start makes stays alive. The app lets the collector run again.
libraries = zipimport.zipimporter(next(path for path in sys.path if path.endswith(".zip")))
os.makedirs("/unpacked/pydantic_core")
for name in libraries._get_files():
    # A package with compiled code cannot be imported from an archive.
    if name.startswith("pydantic_core/") and not name.endswith("/"):
        with open(f"/unpacked/{name}", "wb") as file:
            file.write(libraries.get_data(name))
sys.path[:0] = ["/unpacked", "/game.zip"]
`);
}
