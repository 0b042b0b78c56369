// Positions. A square is a number from 0 for a1 to 63 for h8, and a man is its letter in FEN.

const PIECE_NAMES = { p: "pawn", n: "knight", b: "bishop", r: "rook", q: "queen", k: "king" };
const PIECE_POINTS = { q: 9, r: 5, b: 3, n: 3, p: 1 };

const squareOf = (name) => name.charCodeAt(0) - 97 + 8 * (name[1] - 1);
const squareName = (square) => "abcdefgh"[square % 8] + ((square >> 3) + 1);
const sideOf = (man) => (man < "a" ? "white" : "black");
const pieceName = (man) => PIECE_NAMES[man.toLowerCase()];
const manOf = (side, letter) => (side === "white" ? letter.toUpperCase() : letter.toLowerCase());

function readFen(fen) {
  const [placement, , castling, passant, quiet] = fen.split(" ");
  const ranks = placement.replace(/\d/g, (count) => ".".repeat(count)).split("/");
  const men = [...ranks.reverse().join("")].map((letter) => (letter === "." ? "" : letter));
  return { men, rights: `${castling}:${passant}`, quiet: Number(quiet) };
}

// Both men of a castling are lifted first, since in Chess960 one may land where the other stood.
function playMove(position, node) {
  const { men } = position;
  const lifted = node.carries.map(([from]) => men[from]);
  const resets = lifted[0]?.toLowerCase() === "p" || node.san.includes("x");
  for (const [from] of node.carries) men[from] = "";
  if (node.promotion) lifted[0] = manOf(moverOf(node), node.promotion);
  node.carries.forEach(([, to], i) => (men[to] = lifted[i]));
  if (node.removal) men[squareOf(node.removal)] = "";
  position.rights = node.rights ?? position.rights;
  position.quiet = resets ? 0 : position.quiet + 1;
}

function positionAt(game, node) {
  const path = [];
  for (let step = node; step.parent; step = step.parent) path.push(step);
  const position = readFen(game.fen);
  for (const step of path.reverse()) playMove(position, step);
  return { ...position, ply: node.ply };
}

function writeFen({ men, rights, quiet, ply }) {
  const ranks = [7, 6, 5, 4, 3, 2, 1, 0].map((rank) =>
    men
      .slice(8 * rank, 8 * rank + 8)
      .map((man) => man || ".")
      .join(""),
  );
  const placement = ranks.join("/").replace(/\.+/g, (gap) => gap.length);
  return [placement, "wb"[ply % 2], rights.replace(":", " "), quiet, Math.floor(ply / 2) + 1].join(
    " ",
  );
}

// The kinds of man that a side has more of than the other, and its lead in points.
function surplusOf({ men }, side) {
  const count = (man) => men.filter((other) => other === man).length;
  const surplus = { letters: [], points: 0 };
  for (const [letter, points] of Object.entries(PIECE_POINTS)) {
    const more = count(manOf(side, letter)) - count(manOf(otherSide(side), letter));
    surplus.letters.push(...letter.repeat(Math.max(0, more)));
    surplus.points += more * points;
  }
  return surplus;
}
