// Keys, buttons and gestures, and the page's start. The scripts are joined in the order of their
// names, so none may use another before that start.

const SWIPE_PIXELS = 30;
const TOAST_MS = 1800;
const THREE_COLUMNS = "(min-width: 1240px)";

const isError = (node) => node.notes.judgement || [2, 4, 6].includes(signOf(node)?.glyph);

function toast(text) {
  const element = fill(byId("toast"), text);
  clearTimeout(element.timer);
  element.timer = setTimeout(() => fill(element), TOAST_MS);
}

// A page opened from a file or over plain HTTP may have no navigator.clipboard.
async function copy(what, text) {
  let copied = true;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    const supply = (event) => {
      event.clipboardData.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", supply);
    copied = document.execCommand("copy");
    document.removeEventListener("copy", supply);
  }
  toast(copied ? `${what} copied` : "This browser does not allow copying");
}

function savePgn(game) {
  const href = URL.createObjectURL(new Blob([game.pgn], { type: "application/x-chess-pgn" }));
  const name = game.title
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .slice(0, 80)
    .replace(/^-|-$/g, "");
  html("a", { href, download: `${name || "game"}.pgn` }).click();
}

function switchMode() {
  const { dataset } = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const wanted = (dataset.mode === "auto" ? system : dataset.mode) === "dark" ? "light" : "dark";
  dataset.mode = wanted === system ? "auto" : wanted;
}

// Each has the id of its button, or none, then its keys. One that returns false leaves the key to
// the browser, so that the page still scrolls.
function gameCommands(viewer) {
  return [
    ["back", ["ArrowLeft"], () => void viewer.go(viewer.node.parent)],
    ["forward", ["ArrowRight"], () => void viewer.go(viewer.node.next)],
    ["first", ["Home"], () => void viewer.go(viewer.game.nodes[0])],
    ["last", ["End"], () => void viewer.go(lastOfLine(viewer.node))],
    [null, ["ArrowDown"], () => viewer.switchLine(1)],
    [null, ["ArrowUp"], () => viewer.switchLine(-1)],
    [null, ["Escape"], () => viewer.go(viewer.node.line.replaced)],
    [null, ["n"], () => viewer.seek(1, isError)],
    [null, ["p"], () => viewer.seek(-1, isError)],
    ["play", [" "], () => viewer.togglePlay()],
    ["flip", ["f"], () => viewer.flip()],
    ["arrows", ["a"], () => viewer.toggleBest()],
    ["previous-game", ["["], () => viewer.switchGame(-1)],
    ["next-game", ["]"], () => viewer.switchGame(1)],
    ["copy-fen", [], () => copy("FEN", writeFen(viewer.position))],
    ["copy-pgn", [], () => copy("PGN", viewer.game.pgn)],
    ["save-pgn", [], () => savePgn(viewer.game)],
  ];
}

function pageCommands(viewer) {
  const list = () => {
    if (viewer.games.length < 2) return false;
    if (viewer.game) history.pushState(null, "", "#all");
    return viewer.followAddress();
  };
  return [
    ["help", ["?"], () => byId("keys").showModal()],
    ["mode", [], switchMode],
    [null, ["g"], list],
    [null, ["/"], () => list() ?? byId("search").focus()],
  ];
}

// Some keyboards need AltGr or Option for a bracket.
function isForBrowser(event) {
  const isBracket = "[]".includes(event.key) && !event.metaKey && (event.altKey || !event.ctrlKey);
  if ((event.ctrlKey || event.metaKey || event.altKey) && !isBracket) return true;
  if (byId("keys").open || event.target.closest?.("input")) return true;
  return event.key === " " && Boolean(event.target.closest?.("button:not(.move), summary"));
}

function listenToCommands(viewer) {
  const forGame = gameCommands(viewer);
  const forPage = pageCommands(viewer);
  for (const [id, , run] of [...forGame, ...forPage]) {
    if (id) byId(id).addEventListener("click", run);
  }
  document.addEventListener("keydown", (event) => {
    if (isForBrowser(event)) return;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const command = [...(viewer.game ? forGame : []), ...forPage].find(([, keys]) =>
      keys.includes(key),
    );
    if (command && command[2]() !== false) event.preventDefault();
  });
  byId("game").addEventListener("click", ({ target }) => {
    const { node, side, judgement } = target.closest("button")?.dataset ?? {};
    if (node) viewer.go(viewer.game.nodes[node]);
    if (!judgement) return;
    viewer.seek(1, (move) => move.notes.judgement === judgement && moverOf(move) === side);
    if (byId("field").getBoundingClientRect().top < 0) scrollTo(0, 0);
  });
}

function listenToBoard(viewer) {
  const board = byId("board");
  let start;
  board.addEventListener("pointerdown", (event) => {
    start = event.isPrimary && event.button === 0 ? event.clientX : undefined;
    // A redraw removes the shape under the finger, so the board itself must hold the pointer.
    if (event.isTrusted) board.setPointerCapture(event.pointerId);
  });
  board.addEventListener("pointerup", (event) => {
    if (start === undefined) return;
    const { left, width } = board.getBoundingClientRect();
    const swipe = event.clientX - start;
    const forward = Math.abs(swipe) > SWIPE_PIXELS ? swipe < 0 : event.clientX > left + width / 2;
    start = undefined;
    viewer.go(forward ? viewer.node.next : viewer.node.parent);
  });
}

// A finger may only be passing over the graph to scroll the page, so its touch alone does nothing.
function listenToGraph(viewer) {
  const graph = byId("graph");
  const follow = (event) => viewer.go(nodeUnderPointer(viewer.game, event));
  graph.addEventListener("click", follow);
  graph.addEventListener("pointermove", (event) => {
    if (event.buttons === 1) follow(event);
    showHint(viewer.game, nodeUnderPointer(viewer.game, event));
  });
  graph.addEventListener("pointerleave", () => (byId("hint").hidden = true));
}

document.addEventListener("DOMContentLoaded", () => {
  const games = [...document.querySelectorAll("script.game")].map(
    (element, i) => new Game(element, i + 1),
  );
  const viewer = new Viewer(games);
  listenToCommands(viewer);
  listenToBoard(viewer);
  listenToGraph(viewer);
  addEventListener("hashchange", () => viewer.followAddress());
  byId("tags").parentElement.open = matchMedia(THREE_COLUMNS).matches;
  viewer.followAddress();
});
