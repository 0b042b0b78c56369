// What is being shown, and the ways to change that. The address holds it: "#3" is the third game,
// and "#3/25" a node of it.

const PLAY_MS = 900;
// Browsers limit how often the address may change.
const ADDRESS_MS = 400;

// The one player who is in every game, if there is one: the board is turned for them.
function heroOf(games) {
  const playsAll = (name) =>
    name && games.every((game) => SIDES.some((side) => game.tag(side) === name));
  const heroes = SIDES.map((side) => games[0]?.tag(side)).filter(playsAll);
  return heroes.length === 1 && games.length > 1 ? heroes[0] : undefined;
}

function overviewOf(games, hero) {
  const count = (test) => games.filter(test).length;
  const drawn = `${count((game) => game.result === "1/2-1/2")} drawn`;
  const total = counted(games.length, "game");
  if (games.every((game) => game.result === "*")) return total;
  if (!hero) {
    const wins = (result) => count((game) => game.result === result);
    return `${total} · White won ${wins("1-0")}, ${drawn}, Black won ${wins("0-1")}`;
  }
  const scored = (white, black) =>
    count((game) => game.result === (game.tag("White") === hero ? white : black));
  return `${total} · ${hero} won ${scored("1-0", "0-1")}, ${drawn}, lost ${scored("0-1", "1-0")}`;
}

function subtitleOf(game) {
  const round = game.tag("Round") && `round ${game.tag("Round")}`;
  const variant = /960/.test(game.tag("Variant")) && "Chess960";
  return [game.event, round, game.date, variant, game.openingName].filter(Boolean).join(" · ");
}

class Viewer {
  game;
  node;
  position;
  flipped = false;
  showsBest = true;

  #pageTitle = document.title;
  #hero;
  #playing;
  #addressTimer;

  constructor(games) {
    this.games = games;
    this.index = new Index(games);
    this.#hero = heroOf(games);
  }

  followAddress() {
    const [number, id] = location.hash.slice(1).split("/").map(Number);
    const game = this.games[number - 1] ?? (this.games.length === 1 ? this.games[0] : undefined);
    const last = this.game;
    this.stop();
    clearTimeout(this.#addressTimer);
    this.game = game;
    byId("top").hidden = false;
    byId("game").hidden = !game;
    byId("index").hidden = game || this.games.length === 0;
    byId("to-index").hidden = byId("pager").hidden = !game || this.games.length === 1;
    if (game) {
      if (game !== last) this.#open(game);
      this.#show(game.nodes[id] ?? game.nodes[0]);
    } else {
      this.#setHeading(this.#pageTitle, overviewOf(this.games, this.#hero), this.#pageTitle);
      if (this.games.length > 0) this.index.show(last);
    }
  }

  #setHeading(title, subtitle, tab) {
    fill(byId("title"), title);
    fill(byId("subtitle"), subtitle);
    document.title = tab;
  }

  #open(game) {
    const alone = this.games.length === 1;
    const tab = alone ? this.#pageTitle : `${game.title} · ${this.#pageTitle}`;
    this.#setHeading(alone ? this.#pageTitle : game.title, subtitleOf(game), tab);
    this.flipped =
      document.documentElement.dataset.side === "black" || game.tag("Black") === this.#hero;
    this.node = undefined;
    const order = this.#order();
    fill(byId("place"), `${order.indexOf(game) + 1} / ${order.length}`);
    byId("previous-game").setAttribute("aria-disabled", order[0] === game);
    byId("next-game").setAttribute("aria-disabled", order.at(-1) === game);
    byId("arrows").hidden = !game.nodes.some((node) => node.notes.best);
    byId("now").classList.toggle("brief", !hasRemarks(game));
    drawMoves(game);
    drawGraph(game);
    drawSummary(game);
    drawTags(game);
    scrollTo(0, 0);
    if (byId("index").contains(document.activeElement)) byId("title").focus();
  }

  #show(node) {
    const previous = this.node;
    this.node = node;
    this.position = positionAt(this.game, node);
    drawStage(this, previous);
    drawNow(this);
    markCurrentMove(node);
    markGraph(this);
    byId("fen").value = writeFen(this.position);
    for (const id of ["first", "back"]) byId(id).setAttribute("aria-disabled", !node.parent);
    for (const id of ["forward", "last"]) byId(id).setAttribute("aria-disabled", !node.next);
  }

  #advance(node) {
    this.#show(node);
    const words = [
      spokenMove(node, this.position),
      verdictWord(node),
      scoreText(node),
      ...commentsOf(node),
    ];
    fill(byId("spoken"), words.filter(Boolean).join(". "));
    const address = `#${this.game.number}${node.id ? `/${node.id}` : ""}`;
    clearTimeout(this.#addressTimer);
    this.#addressTimer = setTimeout(() => history.replaceState(null, "", address), ADDRESS_MS);
  }

  // Returns whether there was anywhere to go.
  go(node) {
    if (!node || node === this.node) return false;
    this.stop();
    this.#advance(node);
    return true;
  }

  // To the next or the previous move that is given in place of this one, or else out of its line.
  switchLine(step) {
    if (!this.node.parent) return false;
    const choices = choicesOf(this.node);
    return this.go(
      choices[choices.indexOf(this.node) + step] ?? (step < 0 && this.node.line.replaced),
    );
  }

  // To the next or the previous move of the main line that passes the test, round the end.
  seek(step, test) {
    let here = this.node;
    while (here.line.replaced) here = here.line.replaced;
    const found = this.game.mainLine.filter(test);
    if (step < 0) found.reverse();
    return this.go(found.find((node) => (node.id - here.id) * step > 0) ?? found[0]);
  }

  // The games in the order of the index, unless its search leaves this one out.
  #order() {
    return this.index.listed.includes(this.game) ? this.index.listed : this.games;
  }

  switchGame(step) {
    const order = this.#order();
    const game = order[order.indexOf(this.game) + step];
    if (game) location.hash = game.number;
  }

  flip() {
    this.flipped = !this.flipped;
    this.#show(this.node);
  }

  toggleBest() {
    this.showsBest = !this.showsBest;
    byId("arrows").setAttribute("aria-pressed", this.showsBest);
    this.#show(this.node);
  }

  #setPlaying(timer) {
    clearInterval(this.#playing);
    this.#playing = timer;
    byId("play").setAttribute("aria-pressed", Boolean(timer));
    byId("play")
      .querySelector("use")
      .setAttribute("href", timer ? "#icon-pause" : "#icon-play");
  }

  stop() {
    this.#setPlaying(undefined);
  }

  togglePlay() {
    if (this.#playing) return this.stop();
    const step = () => {
      this.#advance(this.node.next ?? this.game.nodes[0]);
      if (!this.node.next) this.stop();
    };
    this.#setPlaying(setInterval(step, PLAY_MS));
    return step();
  }
}
