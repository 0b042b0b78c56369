// The list of moves, and the box about the current one.

// Past this, variations keep their indent, so that the deepest still has room.
const DEEPEST_INDENT = 8;
// A longer list goes in blocks, which the browser lays out only when they come into sight.
const BLOCK_ROWS = 200;

function moveButton(node, ...before) {
  const sign = signOf(node);
  const glyphs = otherGlyphs(node).map(([text, title]) =>
    html("span", { class: "glyph", title }, text),
  );
  const attributes = { class: classes("move", sign?.tone), tabindex: -1, "data-node": node.id };
  return html(
    "button",
    attributes,
    before,
    html("span", { class: "san" }, signedMove(node)),
    glyphs,
  );
}

// Rows stand side by side, not in each other, however deep the variations go.
function addVariation(rows, line) {
  let row;
  const add = (element) => {
    if (!row) {
      const style = `--depth: ${Math.min(line.depth, DEEPEST_INDENT)}`;
      const first = rows.at(-1)?.dataset.depth > line.depth ? "resumed" : "";
      rows.push(
        (row = html("div", {
          class: classes("variation", first),
          style,
          "data-depth": line.depth,
        })),
      );
    }
    row.append(element, " ");
  };
  const addComment = (text) => add(html("span", { class: "remark", dir: "auto" }, text));
  (line.notes.after ?? []).forEach(addComment);
  let numbered = true;
  for (const node of line.moves) {
    numbered ||= moverOf(node) === "white";
    add(moveButton(node, numbered && html("span", { class: "number" }, moveNumber(node))));
    numbered = node.after.length > 0;
    for (const item of node.after) {
      if (typeof item === "string") {
        addComment(item);
      } else {
        addVariation(rows, item);
        row = undefined;
      }
    }
  }
}

function addAfter(rows, node) {
  for (const item of node.after) {
    if (typeof item === "string") rows.push(html("p", { class: "comment", dir: "auto" }, item));
    else addVariation(rows, item);
  }
}

function drawMoves(game) {
  const [root, ...moves] = game.mainLine;
  const rows = [];
  addAfter(rows, root);
  let pair;
  for (const node of moves) {
    const white = moverOf(node) === "white";
    if (white || !pair) {
      const number = html("span", { class: "number" }, Math.ceil(node.ply / 2));
      rows.push(
        (pair = html(
          "div",
          { class: "pair" },
          number,
          !white && html("span", { class: "gap" }, "…"),
        )),
      );
    }
    pair.append(moveButton(node));
    pair.lastChild.append(html("span", { class: "eval" }, scoreText(node)));
    addAfter(rows, node);
    if (node.after.length > 0) pair = undefined;
  }
  if (endingText(game)) {
    rows.push(
      html("p", { class: "result" }, html("strong", {}, resultText(game)), endingText(game)),
    );
  } else if (moves.length === 0) {
    rows.push(html("p", { class: "result" }, "No moves"));
  }
  const later = [];
  for (let start = BLOCK_ROWS; start < rows.length; start += BLOCK_ROWS) {
    later.push(html("div", { class: "block" }, rows.slice(start, start + BLOCK_ROWS)));
  }
  fill(byId("moves"), rows.slice(0, BLOCK_ROWS), later);
}

// Only the list scrolls: on a phone the board must stay where it is.
function markCurrentMove(node) {
  const list = byId("moves");
  const hadFocus = list.contains(document.activeElement);
  for (const old of list.querySelectorAll("[tabindex='0']")) {
    old.removeAttribute("aria-current");
    old.tabIndex = -1;
  }
  const button = list.querySelector(`[data-node="${node.id || 1}"]`);
  if (!button) return;
  button.tabIndex = 0;
  if (node.parent) button.setAttribute("aria-current", "step");
  if (hadFocus) button.focus({ preventScroll: true });
  const top = button.getBoundingClientRect().top - list.getBoundingClientRect().top;
  if (!node.parent) list.scrollTop = 0;
  else if (top < 0.1 * list.clientHeight || top > 0.65 * list.clientHeight) {
    list.scrollTop += top - 0.35 * list.clientHeight;
  }
}

const hasRemarks = (game) => game.nodes.some((node) => node.after.length > 0 || node.notes.best);

// The ways on where the game branches, the moves given in place of this one, and the way out.
function choiceButtons(node) {
  const button = (label) => (target) =>
    html(
      "button",
      { class: "action", "data-node": target.id },
      label(target) + numberedMove(target),
    );
  const onward = node.next && !node.next.notes.judgement ? choicesOf(node.next) : [];
  const rivals = node.parent ? choicesOf(node).filter((other) => other !== node) : [];
  const { replaced } = node.line;
  if (replaced && !rivals.includes(replaced)) rivals.push(replaced);
  return [
    onward.length > 1 && onward.map(button(() => "→ ")),
    rivals.map(button((other) => (other.line.depth < node.line.depth ? "Back to " : "See "))),
  ];
}

function drawNow({ game, node, showsBest }) {
  const sign = signOf(node);
  const spent = timeSpent(game, node);
  const best = showsBest && bestMoveAt(node);
  const remarks = [
    ...otherGlyphs(node).map(([, meaning]) => `${capitalized(meaning)}.`),
    ...commentsOf(node),
  ];
  if (best && !remarks.some((remark) => remark.includes(best.san))) {
    remarks.push(
      node.notes.judgement ? `${best.san} was best.` : `The best move here is ${best.san}.`,
    );
  }
  if (node.id === game.plies && endingText(game)) remarks.push(`${endingText(game)}.`);
  if (!node.parent && node.next && remarks.length === 0) {
    remarks.push("Tap the board, or use the arrow keys.");
  }
  const box = byId("now");
  const hadFocus = box.contains(document.activeElement);
  fill(
    box,
    html(
      "h2",
      {},
      html("span", { class: sign?.tone }, numberedMove(node)),
      sign && html("span", { class: `verdict ${sign.tone}` }, verdictWord(node)),
      html(
        "span",
        { class: "spent" },
        spent !== undefined && [unseen("thought for "), durationText(spent)],
      ),
      scoreText(node) && html("span", { class: "eval" }, scoreText(node)),
    ),
    html(
      "div",
      { class: "words" },
      remarks.map((remark) => [html("span", { dir: "auto" }, remark), " "]),
    ),
    html("div", { class: "actions" }, choiceButtons(node)),
  );
  if (hadFocus) (box.querySelector("button") ?? byId("forward")).focus({ preventScroll: true });
}
