// Moves, scores, clocks and results as people read and hear them.

const GLYPHS = {
  1: ["!", "good move"],
  2: ["?", "mistake"],
  3: ["!!", "brilliant move"],
  4: ["??", "blunder"],
  5: ["!?", "interesting move"],
  6: ["?!", "dubious move"],
  7: ["□", "only move"],
  8: ["□", "only move"],
  10: ["=", "equal"],
  11: ["=", "equal and quiet"],
  12: ["=", "equal and active"],
  13: ["∞", "unclear"],
  14: ["+/=", "White is slightly better"],
  15: ["=/+", "Black is slightly better"],
  16: ["±", "White is better"],
  17: ["∓", "Black is better"],
  18: ["+−", "White is winning"],
  19: ["−+", "Black is winning"],
  20: ["+−−", "White has a crushing advantage"],
  21: ["−−+", "Black has a crushing advantage"],
  22: ["⊙", "White is in zugzwang"],
  23: ["⊙", "Black is in zugzwang"],
  26: ["○", "White has more space"],
  27: ["○", "Black has more space"],
  32: ["↑↑", "White leads in development"],
  33: ["↑↑", "Black leads in development"],
  36: ["↑", "White has the initiative"],
  37: ["↑", "Black has the initiative"],
  40: ["→", "White has the attack"],
  41: ["→", "Black has the attack"],
  44: ["=/∞", "White has compensation"],
  45: ["=/∞", "Black has compensation"],
  132: ["⇆", "White has counterplay"],
  133: ["⇆", "Black has counterplay"],
  138: ["⊕", "White is in time trouble"],
  139: ["⊕", "Black is in time trouble"],
  140: ["∆", "with the idea"],
  141: ["∇", "aimed against"],
  142: ["≥", "better is"],
  143: ["≤", "worse is"],
  145: ["RR", "editor's comment"],
  146: ["N", "novelty"],
};

// The glyph that marks each judgement, and its key in a summary.
const JUDGEMENTS = {
  inaccuracy: { glyph: 6, plural: "inaccuracies" },
  mistake: { glyph: 2, plural: "mistakes" },
  blunder: { glyph: 4, plural: "blunders" },
};
const GLYPH_TONES = {
  1: "good",
  2: "mistake",
  3: "good",
  4: "blunder",
  5: "accent",
  6: "inaccuracy",
};

const ENDINGS = {
  checkmate: "by checkmate",
  stalemate: "by stalemate",
  "insufficient-material": "by insufficient material",
  "threefold-repetition": "by repetition",
  "fivefold-repetition": "by repetition",
  "fifty-moves": "by the fifty-move rule",
  "seventy-five-moves": "by the 75-move rule",
};

const capitalized = (word) => word[0].toUpperCase() + word.slice(1);
const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
const glyphOf = (number) => GLYPHS[number] ?? [`$${number}`, `glyph ${number}`];
const moveNumber = (node) => Math.ceil(node.ply / 2) + (moverOf(node) === "white" ? "." : "…");

// The sign such as "?!" that a move carries, if any. A person's comes before the engine's.
function signOf(node) {
  const glyph =
    node.notes.nags?.find((nag) => GLYPH_TONES[nag]) ?? JUDGEMENTS[node.notes.judgement]?.glyph;
  return glyph && { glyph, text: GLYPHS[glyph][0], tone: GLYPH_TONES[glyph] };
}

function otherGlyphs(node) {
  const shown = signOf(node)?.glyph;
  return (node.notes.nags ?? []).filter((nag) => nag !== shown && nag !== 0).map(glyphOf);
}

const signedMove = (node) => node.san + (signOf(node)?.text ?? "");
const numberedMove = (node) => (node.parent ? `${moveNumber(node)} ${signedMove(node)}` : "Start");

function verdictWord(node) {
  const sign = signOf(node);
  const { judgement } = node.notes;
  if (!sign) return "";
  return capitalized(
    JUDGEMENTS[judgement]?.glyph === sign.glyph ? judgement : GLYPHS[sign.glyph][1],
  );
}

function scoreText({ notes: { cp, mate } }) {
  if (mate) return mate > 0 ? `#${mate}` : `#−${-mate}`;
  if (cp === undefined) return "";
  return (cp > 0 ? "+" : cp < 0 ? "−" : "") + (Math.abs(cp) / 100).toFixed(2);
}

function clockText(seconds) {
  const whole = Math.floor(seconds);
  const two = (value) => String(value % 60).padStart(2, "0");
  const minutes = Math.floor(whole / 60);
  if (minutes >= 60) return `${Math.floor(minutes / 60)}:${two(minutes)}:${two(whole)}`;
  const tenths = seconds < 20 && seconds > whole ? `.${Math.floor(10 * seconds) % 10}` : "";
  return `${minutes}:${two(whole)}${tenths}`;
}

function durationText(seconds) {
  if (seconds >= 60) return clockText(seconds);
  return `${seconds < 10 ? Math.round(10 * seconds) / 10 : Math.round(seconds)} s`;
}

const resultText = (game) => game.result.replace("-", "–").replaceAll("1/2", "½");

function endingText(game) {
  const outcome = { "1-0": "White wins", "0-1": "Black wins", "1/2-1/2": "Draw" }[game.result];
  if (!outcome) return "";
  const fits = (game.status === "checkmate") === (outcome !== "Draw");
  if (fits && ENDINGS[game.status]) return `${outcome} ${ENDINGS[game.status]}`;
  const termination = game.tag("Termination");
  if (/^time forfeit$/i.test(termination) && outcome !== "Draw") return `${outcome} on time`;
  return termination && !/^normal$/i.test(termination) ? `${outcome}: ${termination}` : outcome;
}

// SAN is letter soup to a screen reader. `position` is the one after the move.
function spokenMove(node, position) {
  if (!node.parent) return "Start";
  const who = `${Math.ceil(node.ply / 2)}, ${capitalized(moverOf(node))}`;
  if (node.carries.length === 0) return `${who} passes`;
  const [from, to] = node.carries[0];
  const piece = node.promotion ? "pawn" : pieceName(position.men[to]);
  const action =
    node.carries.length > 1
      ? `castles ${to % 8 > 4 ? "short" : "long"}`
      : `${piece} ${squareName(from)} ${node.san.includes("x") ? "takes" : "to"} ${squareName(to)}`;
  const promotion = node.promotion && `becomes a ${pieceName(node.promotion)}`;
  const check = { "+": "check", "#": "checkmate" }[node.san.at(-1)];
  return [`${who} ${action}`, promotion, check].filter(Boolean).join(", ");
}

function spokenPosition({ men, ply }) {
  const army = (side) =>
    [..."kqrbnp"]
      .flatMap((letter) =>
        men.flatMap((man, square) =>
          man === manOf(side, letter) ? `${pieceName(man)} ${squareName(square)}` : [],
        ),
      )
      .join(", ");
  return `${ply % 2 ? "Black" : "White"} to move. White: ${army("white")}. Black: ${army("black")}.`;
}
