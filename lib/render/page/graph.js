// The graph of the main line: White's chances, the errors, the phases, and the time for each move.

const NARROWEST_LABEL = 0.12;

const isScored = (game) => game.mainLine.some(({ notes }) => notes.cp !== undefined || notes.mate);
const isTimed = (game) => game.mainLine.some((node) => timeSpent(game, node) > 0);
const percent = (share) => `${(100 * share).toFixed(2)}%`;

// The plot is one unit high and a unit wide for each ply, and is stretched to fit.
function plot(game, name, ...children) {
  const box = { viewBox: `0 0 ${game.plies} 1`, preserveAspectRatio: "none" };
  return svg("svg", { ...box, class: name, "aria-hidden": "true" }, children);
}

// Moves without a score are bridged, and the line is level before the first and after the last.
function chancesPlot(game) {
  const scored = game.mainLine.filter((node) => chancesOf(node) !== undefined);
  const height = (node) => (1 - chancesOf(node)).toFixed(3);
  const points = scored.map((node) => `L${node.id} ${height(node)}`).join("");
  const line = `M0 ${height(scored[0])}${points}H${game.plies}`;
  return plot(
    game,
    "chances",
    svg("path", { class: "area", d: `${line}V1H0z` }),
    svg("path", { class: "level", d: `M0 .5H${game.plies}` }),
    svg("path", { class: "line", d: line }),
  );
}

// White's bars go up and Black's down. The root keeps short thoughts visible beside a long one.
function timesPlot(game) {
  const times = game.mainLine.map((node) => timeSpent(game, node) ?? 0);
  const longest = times.reduce((a, b) => Math.max(a, b));
  const bars = { white: "", black: "" };
  for (const node of game.mainLine.slice(1)) {
    const length = Math.sqrt(times[node.id] / longest) * (moverOf(node) === "white" ? -0.46 : 0.46);
    bars[moverOf(node)] += `M${node.id - 0.7} .5h1.4v${length.toFixed(3)}h-1.4z`;
  }
  return plot(
    game,
    "times",
    Object.entries(bars).map(([side, d]) => svg("path", { class: side, d })),
  );
}

function phaseLabels(game) {
  const { middlegame, endgame } = game.summary?.division ?? {};
  const starts = [
    ["Opening", 0],
    ["Middlegame", middlegame],
    ["Endgame", endgame],
  ].filter(([, ply]) => ply >= 0);
  return starts.map(([name, ply], i) => {
    const share = ((starts[i + 1]?.[1] ?? game.plies) - ply) / game.plies;
    const attributes = { style: `width: ${percent(share)}`, title: name };
    return share > 0 && html("span", attributes, share > NARROWEST_LABEL && name);
  });
}

function errorDots(game) {
  const errors = game.mainLine.filter(
    (node) => node.notes.judgement && chancesOf(node) !== undefined,
  );
  return errors.map((node) => {
    const style = `left: ${percent(node.id / game.plies)}; bottom: ${percent(chancesOf(node))}`;
    return html("span", { class: `dot ${node.notes.judgement}`, style });
  });
}

function drawGraph(game) {
  const scored = game.plies > 0 && isScored(game);
  const timed = isTimed(game);
  byId("chart").hidden = !scored && !timed;
  byId("gauge").hidden = !scored;
  byId("game").classList.toggle("scored", scored);
  byId("graph").setAttribute("aria-valuemax", game.plies);
  fill(
    byId("graph"),
    html(
      "div",
      { class: "phases" },
      scored ? phaseLabels(game) : html("span", {}, "Time for each move"),
    ),
    scored && html("div", { class: "plot" }, chancesPlot(game), errorDots(game)),
    timed && timesPlot(game),
    html("div", { id: "cursor" }),
    html("div", { id: "hint", hidden: "" }),
  );
}

// In a variation the cursor waits where that left the game.
function markGraph({ game, node }) {
  while (node.line.replaced) node = node.line.replaced;
  byId("cursor").style.left = percent(node.id / Math.max(1, game.plies));
  byId("graph").setAttribute("aria-valuenow", node.id);
  byId("graph").setAttribute("aria-valuetext", `${numberedMove(node)} ${scoreText(node)}`);
}

function nodeUnderPointer(game, event) {
  const { left, width } = byId("graph").getBoundingClientRect();
  const share = Math.min(1, Math.max(0, (event.clientX - left) / width));
  return game.nodes[Math.round(share * game.plies)];
}

function showHint(game, node) {
  const share = node.id / game.plies;
  const spent = timeSpent(game, node);
  const parts = [numberedMove(node), scoreText(node), spent !== undefined && durationText(spent)];
  const hint = fill(byId("hint"), parts.filter(Boolean).join(" · "));
  hint.style.cssText = `left: ${percent(share)}; transform: translateX(-${percent(share)})`;
  hint.hidden = false;
}
