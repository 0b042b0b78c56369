// The summary of an analysed game, and its tags.

const SIDES = ["white", "black"];

const accuracyText = (figures) =>
  figures?.accuracy === undefined ? "–" : figures.accuracy.toFixed(1);

function accuracyDial(game, side) {
  const figures = game.summary[side];
  const ring = (attributes) => svg("circle", { cx: 50, cy: 50, r: 44, ...attributes });
  const arc = { class: "arc", pathLength: 100, "stroke-dasharray": `${figures.accuracy ?? 0} 100` };
  const label = `Accuracy ${accuracyText(figures)}`;
  return svg(
    "svg",
    { class: "dial", viewBox: "0 0 100 100", role: "img", "aria-label": label },
    ring({ class: "track" }),
    ring({ ...arc, transform: "rotate(-90 50 50)" }),
    svg("text", { x: 50, y: 59 }, accuracyText(figures)),
  );
}

// A count of errors leads to each of them in turn.
function errorCount(game, side, judgement) {
  const { plural } = JUDGEMENTS[judgement];
  const count = game.summary[side][plural];
  if (count === 0) return html("span", { class: "none" }, game.summary[side].moves > 0 ? "0" : "–");
  const title = `${count}: go through ${capitalized(side)}'s ${plural}`;
  const attributes = { "data-side": side, "data-judgement": judgement, title, "aria-label": title };
  return html("button", { ...attributes, class: `count ${judgement}` }, count);
}

function drawSummary(game) {
  const { summary } = game;
  byId("summary").hidden = !summary;
  if (!summary) return;
  const row = (label, cell) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, label),
      SIDES.map((side) => html("td", {}, cell(side))),
    );
  const heads = SIDES.map((side) =>
    html(
      "th",
      { scope: "col" },
      html("span", { class: `disc ${side}` }),
      html("bdi", {}, game.player(side)),
    ),
  );
  const phases = ["opening", "middlegame", "endgame"]
    .filter((phase) => SIDES.some((side) => summary[side].phases[phase]))
    .map((phase) => row(capitalized(phase), (side) => accuracyText(summary[side].phases[phase])));
  const errors = Object.entries(JUDGEMENTS).map(([judgement, { glyph, plural }]) => {
    const sign = html(
      "span",
      { class: `symbol ${judgement}`, "aria-hidden": "true" },
      GLYPHS[glyph][0],
    );
    return row([capitalized(plural), sign], (side) => errorCount(game, side, judgement));
  });
  const loss = html(
    "abbr",
    { title: "Average loss for each move, in hundredths of a pawn" },
    "Average loss",
  );
  const engine = [game.tag("AnalysisEngine"), game.tag("AnalysisLimit")].filter(Boolean).join(", ");
  fill(
    byId("summary"),
    html(
      "table",
      {},
      html("thead", {}, html("tr", {}, html("td"), heads)),
      html(
        "tbody",
        {},
        row("Accuracy", (side) => accuracyDial(game, side)),
        phases,
      ),
      html(
        "tbody",
        {},
        errors,
        row(loss, (side) => summary[side].acpl ?? "–"),
      ),
    ),
    engine && html("p", { class: "source" }, engine),
  );
}

function tagValue(value) {
  if (!/^https?:\/\/[^\s"<>]+$/.test(value)) return value;
  return html("a", { href: value, rel: "noopener noreferrer", target: "_blank" }, value);
}

function drawTags(game) {
  const told = game.tags.filter(([, value]) => /[^?.\- ]/.test(value));
  fill(
    byId("tags"),
    told.map(([name, value]) => [
      html("dt", {}, name),
      html("dd", { dir: "auto" }, tagValue(value)),
    ]),
  );
  byId("tags").parentElement.hidden = told.length === 0;
}
