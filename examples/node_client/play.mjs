// Plays a whole run through `gcs serve`, with nothing but Node.
//
//   node play.mjs [ID [SEED]] [-- COMMAND THAT STARTS THE SERVER]

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

const words = process.argv.slice(2);
const split = words.includes("--") ? words.indexOf("--") : words.length;
const [id = "short_harvest", seed = "1"] = words.slice(0, split);
const [program, ...options] = split < words.length ? words.slice(split + 1) : ["gcs", "serve"];

const server = spawn(program, options, { stdio: ["pipe", "pipe", "inherit"] });
server.on("error", (error) => fail(`cannot start ${program}: ${error.message}`));
server.stdin.on("error", () => {}); // `call` reports a server that has stopped.
const replies = createInterface({ input: server.stdout })[Symbol.asyncIterator]();
let lastId = 0;

function fail(message) {
  console.error(message);
  process.exit(1);
}

// The server answers in order, so the next line is this request's reply.
async function call(method, params) {
  server.stdin.write(JSON.stringify({ jsonrpc: "2.0", id: ++lastId, method, params }) + "\n");
  const { value, done } = await replies.next();
  if (done) fail("the server has stopped");
  const { result, error } = JSON.parse(value);
  if (error) fail(`${method} was refused (${error.data.code}): ${error.message}`);
  return result;
}

// The hero's HP after the enemies' turn, less half of theirs.
function score(battle, { units, forecast }) {
  const isEnemy = (unit) => battle.enemies.some((enemy) => enemy.uid === unit.uid);
  const theirs = units.filter(isEnemy).reduce((sum, unit) => sum + unit.hp, 0);
  return ((forecast ?? battle.forecast)?.hp_after ?? 0) - theirs / 2;
}

// Previews every play and takes the best. Outside a battle, it takes the first option.
async function decide(game, { actions, battle }) {
  let best = { action: actions[0], value: -Infinity };
  for (const action of actions.filter(({ command }) => command.type === "Play")) {
    const preview = await call("preview", { game, line: action.line });
    const value = preview.outcome === "won" ? Infinity : score(battle, preview);
    if (value > best.value) best = { action, value };
  }
  return best.action;
}

let { game, observation } = await call("new", { id, seed: Number(seed) });
while (!observation.is_over) {
  const action = await decide(game, observation);
  const { floor } = observation.run;
  const reply = await call("act", { game, line: action.line });
  observation = reply.observation;
  console.log(action.label);
  for (const event of reply.events.filter(({ type }) => type === "DamageDealt")) {
    console.log(`  ${event.target.name} loses ${event.hp_lost} HP`);
  }
  if (observation.run.floor !== floor) {
    const { save } = await call("save", { game });
    await call("close", { game });
    ({ game, observation } = await call("restore", { save }));
    console.log(`Floor ${observation.run.floor}: saved and restored`);
  }
}
console.log(`${observation.stage} on floor ${observation.run.floor}, with ${observation.run.hp} HP`);
server.stdin.end();
