// Shows the state, the faults and the latest turns. Text from Hearth is only ever set as text.

const REFRESH_MS = 1000;
const STATES = { idle: "Ready", fault: "Needs attention", unreachable: "Can't reach Hearth" };

const element = (id) => document.getElementById(id);
let shown = "";

async function get(path) {
  const response = await fetch(path, { headers: { "X-API-Key": sessionStorage.key ?? "" } });
  return response.ok ? response.json() : null;
}

function item(...lines) {
  const row = document.createElement("li");
  for (const line of lines) row.appendChild(document.createElement("p")).textContent = line;
  return row;
}

function showState(state) {
  element("state").dataset.state = state;
  element("state").textContent = STATES[state] ?? state[0].toUpperCase() + state.slice(1);
}

async function refresh() {
  showState((await get("/api/health")).state);
  const faults = sessionStorage.key ? await get("/api/faults") : null;
  element("unlock").hidden = Boolean(faults);
  element("refused").hidden = !sessionStorage.key;
  const turns = faults && (await get("/api/turns"));
  if (shown === (shown = JSON.stringify([faults, turns]))) return;
  element("faults").replaceChildren(...(faults?.faults ?? []).map((fault) => item(fault.message)));
  const latest = (turns?.turns ?? []).map((turn) => item(turn.heard, turn.reply)).reverse();
  element("turns").replaceChildren(...latest);
}

async function keepRefreshing() {
  await refresh().catch(() => showState("unreachable"));
  setTimeout(keepRefreshing, REFRESH_MS);
}

element("unlock").addEventListener("submit", (event) => {
  event.preventDefault();
  sessionStorage.key = element("key").value.trim();
  refresh();
});
keepRefreshing();
