// Games and their trees of moves, from the data that render/page_data.h describes.

// A game reads its moves only when they are first wanted.
class Game {
  #element;
  #tags = new Map();
  #nodes;

  constructor(element, number) {
    const text = element.textContent;
    Object.assign(this, JSON.parse(text.slice(0, text.indexOf("\n"))));
    this.#element = element;
    this.number = number;
    for (const [name, value] of this.tags) {
      const key = name.toLowerCase();
      if (!this.#tags.has(key) && /[^?.\- ]/.test(value)) this.#tags.set(key, value.trim());
    }
  }

  // Empty for a tag that is missing or says nothing.
  tag(name) {
    return this.#tags.get(name.toLowerCase()) ?? "";
  }

  player(side) {
    return this.tag(side) || capitalized(side);
  }

  get hasPlayers() {
    return Boolean(this.tag("White") || this.tag("Black"));
  }

  // Empty if it is already the title.
  get event() {
    return this.tag("Event") === this.title ? "" : this.tag("Event");
  }

  get title() {
    if (this.hasPlayers) {
      return `${this.player("white")} – ${this.player("black")}`;
    }
    return this.tag("ChapterName") || this.tag("Event") || `Game ${this.number}`;
  }

  get date() {
    return (this.tag("Date") || this.tag("UTCDate")).replace(/(\.\?\?)+$/, "").replaceAll(".", "-");
  }

  get openingName() {
    const name = this.tag("Opening") || this.opening?.name || "";
    return `${this.tag("ECO") || this.opening?.eco || ""} ${name}`.trim();
  }

  get pgn() {
    const markup = this.#element.nextElementSibling.textContent;
    return new DOMParser().parseFromString(markup, "text/html").querySelector("pre").textContent;
  }

  // The start, the main line, and then the moves of the variations. A node's `id` is its index.
  get nodes() {
    if (!this.#nodes) {
      const text = this.#element.textContent;
      this.#nodes = growTree(JSON.parse(text.slice(text.indexOf("\n"))), this.fen);
    }
    return this.#nodes;
  }

  get mainLine() {
    return this.nodes.slice(0, this.plies + 1);
  }
}

function readMove(words) {
  const [san, ...changes] = words.split(" ");
  const carries = changes
    .filter((change) => /^[a-h]/.test(change))
    .map((change) => [squareOf(change), squareOf(change.slice(2))]);
  const marked = (sign) => changes.find((change) => change[0] === sign)?.slice(1);
  return { san, carries, promotion: marked("="), removal: marked("-"), rights: marked(":") };
}

// Adds the moves of `data` after `parent`. They replace the move `replaced`, if there is one.
function growLine(nodes, data, parent, replaced) {
  const line = {
    notes: data[0],
    moves: [],
    replaced,
    depth: replaced ? replaced.line.depth + 1 : 0,
  };
  for (const item of data.slice(1)) {
    if (typeof item !== "string") {
      parent.notes = item;
      continue;
    }
    const node = {
      ...readMove(item),
      id: nodes.length,
      ply: parent.ply + 1,
      parent,
      line,
      notes: {},
    };
    if (!replaced || line.moves.length > 0) parent.next = node;
    line.moves.push(node);
    nodes.push(node);
    parent = node;
  }
  return line;
}

// A node's `ply` counts from before White's move 1, and its `after` holds comments and lines.
function growTree(data, fen) {
  const [, turn, , , , number] = fen.split(" ");
  const root = { id: 0, ply: 2 * (number - 1) + (turn === "b"), notes: data[0], carries: [] };
  const nodes = [root];
  root.line = growLine(nodes, data, root);
  for (const node of nodes) {
    node.after = (node.notes.after ?? []).map((item) =>
      typeof item === "string" ? item : growLine(nodes, item, node.parent, node),
    );
  }
  return nodes;
}

const moverOf = (node) => (node.ply % 2 === 1 ? "white" : "black");
const otherSide = (side) => (side === "white" ? "black" : "white");
const commentsOf = (node) => node.after.filter((item) => typeof item === "string");

// The first moves of the variations that replace a move, and of those that replace them in turn.
function rivalsOf(node) {
  return node.after
    .filter((item) => item.moves?.length > 0)
    .flatMap((line) => [line.moves[0], ...rivalsOf(line.moves[0])]);
}

// Every move that is given in place of this one, itself included, the main one first.
function choicesOf(node) {
  while (node.line.replaced && node.line.moves[0] === node) node = node.line.replaced;
  return [node, ...rivalsOf(node)];
}

function lastOfLine(node) {
  return node.line.moves.at(-1) ?? node;
}

// White's chances from 0 to 1, by the curve that judges the moves; undefined without a score.
function chancesOf(node) {
  const { cp, mate } = node.notes;
  if (node.san?.endsWith("#")) return moverOf(node) === "white" ? 1 : 0;
  if (mate) return mate > 0 ? 1 : 0;
  return cp === undefined ? undefined : 1 / (1 + Math.exp(-0.00368208 * cp));
}

// Seconds left to a side at a node; undefined if the game does not say.
function clockOf(game, node, side) {
  for (; node.parent; node = node.parent) {
    if (moverOf(node) === side && node.notes.clock !== undefined) return node.notes.clock;
  }
  return game.nodes.some((move) => move.notes.clock !== undefined) ? game.time : undefined;
}

// Seconds spent on a move. A first move is often free of the clock, and so of the increment.
function timeSpent(game, node) {
  const earlier = node.parent?.parent;
  const before = earlier?.parent ? earlier.notes.clock + (game.increment ?? 0) : game.time;
  const spent = before - node.notes.clock;
  return Number.isNaN(spent) ? undefined : Math.max(0, spent);
}
