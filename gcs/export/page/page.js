// The page: a terminal, and a few words for whatever is not the game. Text goes in only as text.

import { FitAddon } from "./lib/addon-fit.js";
import { WebglAddon } from "./lib/addon-webgl.js";
import { Terminal } from "./lib/xterm.js";

const element = (id) => document.getElementById(id);
const FONT = '"Game Mono", monospace';
// The game has a fuller layout from 110 by 35, which is worth a smaller font down to this size.
const LAYOUTS = [{ columns: 120, rows: 38, least: 12 }, { columns: 80, rows: 24, least: 5 }];

function stop(message, details = "") {
  element("cover").hidden = element("again").hidden = false;
  element("progress").hidden = true;
  element("status").textContent = message;
  element("details").textContent = details;
  element("again").focus();
}

// The seed is taken out of the address, so that a reload continues the run.
function takeSeed() {
  const address = new URL(location.href);
  const seed = address.searchParams.get("seed") ?? "";
  address.searchParams.delete("seed");
  history.replaceState(null, "", address);
  return seed;
}

function saveAs({ name, text }) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

function fit(terminal, fitter) {
  const { clientWidth, clientHeight } = element("terminal");
  const sizeFor = ({ columns, rows }) =>
    Math.floor(Math.min(clientWidth / columns / 0.61, clientHeight / rows / 1.2));
  const layout = LAYOUTS.find((one) => sizeFor(one) >= one.least) ?? LAYOUTS.at(-1);
  terminal.options.fontSize = Math.max(sizeFor(layout), layout.least);
  fitter.fit();
  // Cells are whole pixels, so the estimate can be a little too large.
  const isCramped = () => terminal.cols < layout.columns || terminal.rows < layout.rows;
  while (isCramped() && terminal.options.fontSize > LAYOUTS.at(-1).least) {
    terminal.options.fontSize -= 1;
    fitter.fit();
  }
}

// WebGL draws boxes and blocks itself, with no gaps. Without a graphics card it is too slow.
function hasGraphicsCard() {
  const context = document.createElement("canvas").getContext("webgl2", { failIfMajorPerformanceCaveat: true });
  const about = context?.getExtension("WEBGL_debug_renderer_info");
  const name = about ? context.getParameter(about.UNMASKED_RENDERER_WEBGL) : "";
  return Boolean(context) && !/swiftshader|llvmpipe|software/i.test(name);
}

async function openTerminal() {
  await Promise.all(["", "bold "].map((weight) => document.fonts.load(`${weight}16px ${FONT}`)));
  const background = getComputedStyle(document.body).getPropertyValue("--background").trim();
  const terminal = new Terminal({ fontFamily: FONT, scrollback: 0, theme: { background } });
  const fitter = new FitAddon();
  terminal.loadAddon(fitter);
  terminal.open(element("terminal"));
  if (hasGraphicsCard()) {
    const webgl = new WebglAddon();
    webgl.onContextLoss(() => webgl.dispose());
    terminal.loadAddon(webgl);
  }
  // Reloading, zooming and the like stay the browser's.
  terminal.attachCustomKeyEventHandler(
    ({ key, ctrlKey, metaKey }) => !(/^F\d+$/.test(key) || metaKey || (ctrlKey && key !== "p")),
  );
  element("terminal").addEventListener("contextmenu", (event) => event.preventDefault());
  fit(terminal, fitter);
  new ResizeObserver(() => fit(terminal, fitter)).observe(element("terminal"));
  return terminal;
}

async function main() {
  const terminal = (window.terminal = await openTerminal());
  const worker = new Worker("worker.js", { type: "module" });
  const tell = (type, value) => worker.postMessage({ type, value });
  let hasStarted = false;
  const handlers = {
    progress(share) {
      if (share < 1) return (element("progress").value = share);
      element("progress").removeAttribute("value");
      element("status").textContent = "Starting…";
    },
    output(text) {
      terminal.write(text);
      if (hasStarted || text.length < 500) return;
      hasStarted = element("cover").hidden = true;
      terminal.focus();
    },
    saved(isSaved) {
      const warning = "This browser is not saving the game. Download the journal to keep it.";
      element("note").textContent = isSaved ? "" : warning;
    },
    journal: (file) => (file ? saveAs(file) : (element("note").textContent = "No run has been played yet.")),
    takenOver: () => stop("The game has been opened in another tab, and goes on there."),
    closed: () => stop("The game is closed."),
    failed: (why) => stop(hasStarted ? "The game stopped on a fault." : "The game could not start.", why),
  };
  worker.onmessage = ({ data }) => handlers[data.type](data.value);
  worker.onerror = (error) => handlers.failed(error.message ?? "worker.js could not be loaded.");
  terminal.onData((text) => tell("input", text));
  terminal.onResize(({ cols, rows }) => tell("resize", [cols, rows]));
  element("download").onclick = () => {
    tell("journal");
    terminal.focus();
  };
  tell("resize", [terminal.cols, terminal.rows]);
  tell("start", { settings: JSON.parse(document.body.dataset.settings), seed: takeSeed() });
}

main().catch((error) => stop("The game could not start.", error.message));
