// Run under Node by the export: starts the game as the page will, so that a fault shows now.
import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "./pyodide.mjs";
import { ENVIRONMENT, installGame } from "./python.js";

try {
  const python = await loadPyodide({ stdLibURL: "libraries.zip", env: ENVIRONMENT });
  installGame(python, readFileSync("game.zip"));
  const faults = python.pyimport("gcs.tui.web.packed_game").prepare("/result.zip");
  if (faults) throw new Error(faults);
  writeFileSync("result.zip", python.FS.readFile("/result.zip"));
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
