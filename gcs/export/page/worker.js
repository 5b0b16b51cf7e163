// Runs Python, away from the page's own thread.

import { XzReadableStream } from "./lib/xz.js";
import { ENVIRONMENT, HOME, installGame } from "./python.js";
import { TakenOver, openStore } from "./storage.js";

const tell = (type, value) => postMessage({ type, value });
let game, store, size, isStopped, isSending;
let unsent = "";

async function download(parts) {
  const total = Object.values(parts).reduce((sum, [length]) => sum + length, 0);
  let received = 0;
  const fetchPart = async ([name, [, version]]) => {
    const response = await fetch(`${name}?v=${version}`).catch(() => null);
    if (!response?.ok) throw new Error(`${name} could not be fetched (${response?.status ?? "no connection"}).`);
    const counter = new TransformStream({
      transform(chunk, output) {
        tell("progress", (received += chunk.length) / total);
        output.enqueue(chunk);
      },
    });
    const packed = response.body.pipeThrough(counter);
    const stream = name.endsWith("pyodide.bin")
      ? packed.pipeThrough(new DecompressionStream("gzip"))
      : new XzReadableStream(packed);
    return new Response(stream).arrayBuffer().catch(() => {
      throw new Error(`${name} is damaged, or was cut short.`);
    });
  };
  return Promise.all(Object.entries(parts).map(fetchPart));
}

// Nothing is shown until it is saved, so a tab can be closed at any moment.
async function send() {
  if (isSending) return;
  isSending = true;
  await new Promise(queueMicrotask);
  while (unsent && !isStopped) {
    const text = unsent;
    unsent = "";
    await save();
    if (!isStopped) tell("output", text);
  }
  isSending = false;
}

async function save() {
  try {
    await store?.save();
    tell("saved", Boolean(store));
  } catch (error) {
    isStopped = error instanceof TakenOver;
    tell(isStopped ? "takenOver" : "saved", false);
  }
}

async function start({ settings, seed }) {
  const [[wasm, libraries, archive], { loadPyodide }, emscripten] = await Promise.all([
    download(settings.parts),
    import("./lib/pyodide.js"),
    import("./lib/pyodide.asm.js"),
  ]);
  // Pyodide fetches these two by name, and they are here already.
  self.fetch = async (url) =>
    new Response(String(url).endsWith(".wasm") ? wasm : libraries, {
      headers: { "Content-Type": "application/wasm" },
    });
  const python = await loadPyodide({
    indexURL: new URL("lib/", import.meta.url).href,
    createPyodideModule: emscripten.default,
    lockFileContents: settings.lock,
    env: ENVIRONMENT,
  });
  installGame(python, new Uint8Array(archive));
  store = await openStore(settings.store).catch(() => null);
  store?.restore(python.FS, HOME);
  const write = (text) => {
    unsent += text;
    send();
  };
  game = python.pyimport("gcs.tui.web.page").WebGame(write, ...size, seed);
  const fault = await game.play();
  await save();
  if (!isStopped) tell(fault ? "failed" : "closed", fault);
}

const handlers = {
  start: (value) => start(value).catch((error) => tell("failed", error.message ?? String(error))),
  input: (text) => isStopped || game?.send_keys(text),
  resize(value) {
    size = value;
    game?.resize(...size);
  },
  journal() {
    const found = game?.journal();
    tell("journal", found && { name: found.get(0), text: found.get(1) });
  },
};
onmessage = ({ data }) => handlers[data.type](data.value);
