// The board, its gauge, and the two players. The shapes match those of render/svg.c.

const SLIDE_MS = 140;

function cornerOf(square, flipped) {
  const file = square % 8;
  const rank = square >> 3;
  return { x: 100 * (flipped ? 7 - file : file), y: 100 * (flipped ? rank : 7 - rank) };
}

const isDark = (square) => (square + (square >> 3)) % 2 === 0;
const placed = ({ x, y }) => `translate(${x}px, ${y}px)`;

function squareShape(square, flipped, name) {
  return svg("rect", { ...cornerOf(square, flipped), width: 100, height: 100, class: name });
}

function squareShapes() {
  const dark = [...Array(64).keys()].filter(isDark);
  return svg(
    "g",
    { "shape-rendering": "crispEdges" },
    svg("rect", { width: 800, height: 800, class: "light" }),
    dark.map((square) => squareShape(square, false, "dark")),
  );
}

function coordinateShapes(flipped) {
  const label = (square, letter, dx, dy) => {
    const { x, y } = cornerOf(flipped ? 63 - square : square, flipped);
    const name = squareName(flipped ? 63 - square : square);
    const shade = isDark(square) ? "on-dark" : "on-light";
    return svg("text", { x: x + dx, y: y + dy, class: `coordinate ${shade}` }, name[letter]);
  };
  return [...Array(8).keys()].map((i) => [label(i, 0, 91, 95), label(8 * i, 1, 10, 21)]);
}

function pieceShape(man, attributes = {}) {
  return svg("use", {
    href: `#chess-${pieceName(man)}`,
    class: `man ${sideOf(man)}`,
    ...attributes,
  });
}

function markShape(from, to, paint, flipped) {
  const a = cornerOf(from, flipped);
  const b = cornerOf(to, flipped);
  const mark = { "data-mark": squareName(from) + squareName(to) };
  if (from === to) {
    const box = { x: a.x + 4, y: a.y + 4, width: 92, height: 92, rx: 14 };
    return svg("rect", { ...mark, ...box, class: `ring ${paint}` });
  }
  const angle = (Math.atan2(b.y - a.y, b.x - a.x) * 180) / Math.PI;
  return svg("path", {
    ...mark,
    class: `arrow ${paint}`,
    transform: `translate(${a.x + 50} ${a.y + 50}) rotate(${angle})`,
    d: `M24-8H${Math.hypot(b.x - a.x, b.y - a.y) - 42}v-14l36 22-36 22v-14H24z`,
  });
}

// The king's way, unless it castles without moving, as it may in Chess960.
const mainCarry = (move) => move.carries.find(([from, to]) => from !== to);

// After an error, the move that was better. Otherwise the best one in this position, if known.
function bestMoveAt(node) {
  const words = node.notes.judgement ? node.notes.best : node.next?.notes.best;
  return words && readMove(words);
}

function markShapes({ node, flipped, showsBest }) {
  const opening = node.parent && node.line.replaced && node.line.moves[0] === node;
  const marks = [...((opening && node.line.notes.marks) || []), ...(node.notes.marks ?? [])];
  const shapes = marks.map((mark) => {
    const [paint, squares] = mark.split(" ");
    return markShape(squareOf(squares), squareOf(squares.slice(2)), paint, flipped);
  });
  const best = showsBest && bestMoveAt(node);
  if (best && mainCarry(best)) shapes.push(markShape(...mainCarry(best), "best", flipped));
  return shapes;
}

function tintShapes({ node, position, flipped }) {
  const shapes = (mainCarry(node) ?? []).map((square) => squareShape(square, flipped, "moved"));
  if (/[+#]$/.test(node.san ?? "")) {
    const { x, y } = cornerOf(position.men.indexOf(node.ply % 2 ? "k" : "K"), flipped);
    shapes.push(svg("circle", { cx: x + 50, cy: y + 50, r: 47, class: "check" }));
  }
  return shapes;
}

function signShape({ node, flipped }) {
  const sign = signOf(node);
  if (!sign || node.carries.length === 0) return undefined;
  const { x, y } = cornerOf(node.carries[0][1], flipped);
  const transform = `translate(${Math.min(x + 90, 778)} ${Math.max(y + 10, 22)})`;
  return svg(
    "g",
    { class: `sign ${sign.tone}`, transform },
    svg("circle", { r: 20 }),
    svg("text", { y: 8 }, sign.text),
  );
}

// The pairs of squares between which men slide, for one step forward or back.
function slidesOf(node, previous) {
  if (!previous || matchMedia("(prefers-reduced-motion: reduce)").matches) return [];
  if (node.parent === previous) return node.carries;
  return previous.parent === node ? previous.carries.map(([from, to]) => [to, from]) : [];
}

function drawBoard(view, previous) {
  const { node, position, flipped } = view;
  const men = position.men.map((man, square) => {
    if (!man) return undefined;
    const style = `transform: ${placed(cornerOf(square, flipped))}`;
    return pieceShape(man, { style, "data-square": squareName(square) });
  });
  const marks = markShapes(view);
  const kind = (name) => marks.filter((mark) => mark.classList.contains(name));
  const slides = slidesOf(node, previous);
  const sliding = slides.map(([, to]) => men[to]);
  const board = fill(
    byId("board"),
    squareShapes(),
    tintShapes(view),
    kind("ring"),
    coordinateShapes(flipped),
    men.filter((man) => !sliding.includes(man)),
    sliding,
    kind("arrow"),
    signShape(view),
  );
  board.setAttribute("aria-label", spokenPosition(position));
  for (const squares of slides) {
    const transform = squares.map((square) => placed(cornerOf(square, flipped)));
    men[squares[1]].animate({ transform }, { duration: SLIDE_MS, easing: "ease-out" });
  }
}

// A move without a score keeps the last one, faintly.
function drawGauge({ node, flipped }) {
  let scored = node;
  while (scored.parent && chancesOf(scored) === undefined) scored = scored.parent;
  const gauge = byId("gauge");
  gauge.className = classes(flipped && "flipped", scored !== node && "stale");
  gauge.firstChild.style.height = `${100 * (chancesOf(scored) ?? 0.5)}%`;
}

function drawPlayer(element, side, { game, node, position }) {
  const { letters, points } = surplusOf(position, side);
  const clock = clockOf(game, node, side);
  const icon = (letter) =>
    svg("svg", { viewBox: "12 0 76 100" }, svg("use", { href: `#chess-${pieceName(letter)}` }));
  element.classList.toggle("to-move", moverOf(node) !== side);
  fill(
    element,
    html("span", { class: `disc ${side}`, role: "img", "aria-label": capitalized(side) }),
    game.tag(`${side}Title`) && html("span", { class: "rank" }, game.tag(`${side}Title`)),
    html("bdi", { class: "name" }, game.player(side)),
    game.tag(`${side}Elo`) && html("span", { class: "rating" }, game.tag(`${side}Elo`)),
    html(
      "span",
      { class: "surplus", "aria-hidden": "true" },
      letters.map(icon),
      points > 0 && `+${points}`,
    ),
    clock !== undefined && html("span", { class: "clock" }, clockText(clock)),
  );
}

function drawStage(view, previous) {
  drawBoard(view, previous);
  drawGauge(view);
  drawPlayer(byId("upper"), view.flipped ? "white" : "black", view);
  drawPlayer(byId("lower"), view.flipped ? "black" : "white", view);
}
