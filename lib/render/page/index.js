// The list of games, which makes rows only as they are scrolled to.

const ROWS_AT_ONCE = 50;

function playerCell(game, side) {
  const won = game.result === (side === "white" ? "1-0" : "0-1");
  return [
    html("span", { class: `disc ${side}` }),
    html("bdi", { class: won && "winner" }, game.player(side)),
    html("span", { class: "rating" }, game.tag(`${side}Elo`)),
  ];
}

// A game without players, such as a chapter of a study, has its title in White's place.
const playerColumns = (games) => [
  {
    name: "white",
    title: games.some((game) => game.hasPlayers) ? "White" : "Game",
    key: (game) => (game.hasPlayers ? game.tag("White") : game.title),
    cell: (game) => (game.hasPlayers ? playerCell(game, "white") : game.title),
  },
  {
    name: "black",
    title: "Black",
    key: (game) => game.tag("Black"),
    cell: (game) => game.hasPlayers && playerCell(game, "black"),
  },
];

const accuracyColumn = (side) => ({
  name: `${side}-accuracy`,
  title: [html("span", { class: `disc ${side}` }), unseen(`${capitalized(side)}'s `), "Accuracy"],
  key: (game) => game.summary?.[side].accuracy ?? "",
  cell: (game) => game.summary && accuracyText(game.summary[side]),
});

// A column is left out if no game has a key for it. It sorts by that key.
const allColumns = (games) => [
  {
    name: "place",
    title: "No.",
    key: (game) => game.number,
    cell: (game) =>
      html(
        "a",
        { href: `#${game.number}`, "aria-label": `Game ${game.number}: ${game.title}` },
        game.number,
      ),
  },
  ...playerColumns(games),
  { name: "outcome", title: "Result", key: (game) => game.result, cell: resultText },
  { name: "opening", title: "Opening", key: (game) => game.openingName },
  { name: "event", title: "Event", key: (game) => game.event },
  { name: "date", title: "Date", key: (game) => game.date },
  { name: "length", title: "Moves", key: (game) => Math.ceil(game.plies / 2) },
  accuracyColumn("white"),
  accuracyColumn("black"),
  {
    name: "course",
    title: "Errors",
    key: ({ summary }) => (summary ? errorsOf(summary.white) + errorsOf(summary.black) : ""),
    cell: (game) =>
      game.summary &&
      isScored(game) &&
      html("div", { class: "plot" }, chancesPlot(game), errorDots(game)),
  },
];

const errorsOf = (figures) => figures.inaccuracies + figures.mistakes + figures.blunders;
const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

class Index {
  #games;
  #columns;
  #sorting;
  #texts = new Map();
  #drawn = 0;

  // The games that the search leaves, in the order shown.
  listed;

  constructor(games) {
    this.#games = this.listed = games;
    this.#columns = allColumns(games).filter(({ key }) => games.some((game) => key(game) !== ""));
    this.#sorting = { column: this.#columns[0], descending: false };
    byId("search").addEventListener("input", () => this.#list());
    byId("more").addEventListener("click", () => this.#drawMore());
    const nearEnd = ([entry]) => entry.isIntersecting && this.#drawMore();
    new IntersectionObserver(nearEnd, { rootMargin: "400px" }).observe(byId("more"));
  }

  // `last` is the game that the reader comes from, if any.
  show(last) {
    if (!byId("games").tHead.firstChild) {
      this.#drawHead();
      this.#list();
    }
    const place = this.listed.indexOf(last);
    while (this.#drawn <= place) this.#drawMore();
    const link = byId("games").tBodies[0].rows[place]?.querySelector("a");
    link?.focus({ preventScroll: true });
    link?.scrollIntoView({ block: "center" });
  }

  #drawHead() {
    const heads = this.#columns.map((column) => {
      const click = () => {
        const descending = column === this.#sorting.column && !this.#sorting.descending;
        this.#sorting = { column, descending };
        this.#list();
      };
      return html(
        "th",
        { class: column.name, scope: "col" },
        html("button", { click }, column.title),
      );
    });
    fill(byId("games").tHead, html("tr", {}, heads));
  }

  #textOf(game) {
    if (!this.#texts.has(game)) {
      const values = [
        "White",
        "Black",
        "Event",
        "Site",
        "Round",
        "ChapterName",
        "Variant",
        "Date",
      ].map((name) => game.tag(name));
      this.#texts.set(
        game,
        folded([...values, game.openingName, game.date, game.result].join(" ")),
      );
    }
    return this.#texts.get(game);
  }

  // Games without the key come last, either way round.
  #sorted(games) {
    const { column, descending } = this.#sorting;
    const { compare } = new Intl.Collator(undefined, { numeric: true });
    const order = (a, b) => (typeof a === "number" ? a - b : compare(a, b)) * (descending ? -1 : 1);
    return games
      .map((game) => [column.key(game), game])
      .sort(([a], [b]) => (a === "" || b === "" ? (a === "") - (b === "") : order(a, b)))
      .map(([, game]) => game);
  }

  #list() {
    const words = folded(byId("search").value).split(/\s+/).filter(Boolean);
    const fits = (game) => words.every((word) => this.#textOf(game).includes(word));
    this.listed = this.#sorted(this.#games.filter(fits));
    fill(byId("found"), words.length > 0 && `${this.listed.length} of ${this.#games.length}`);
    this.#columns.forEach((column, i) => {
      const head = byId("games").tHead.rows[0].cells[i];
      if (column !== this.#sorting.column) head.removeAttribute("aria-sort");
      else head.setAttribute("aria-sort", this.#sorting.descending ? "descending" : "ascending");
    });
    this.#drawn = 0;
    const nothing = html(
      "tr",
      {},
      html("td", { class: "nothing", colspan: this.#columns.length }, "No game matches."),
    );
    fill(byId("games").tBodies[0], this.listed.length === 0 && nothing);
    this.#drawMore();
  }

  #drawMore() {
    for (const game of this.listed.slice(this.#drawn, this.#drawn + ROWS_AT_ONCE)) {
      const cells = this.#columns.map(({ name, key, cell }) =>
        html("td", { class: name, title: !cell && key(game) }, (cell ?? key)(game)),
      );
      const click = (event) => event.target.closest("a") || (location.hash = game.number);
      byId("games").tBodies[0].append(html("tr", { click }, cells));
      this.#drawn++;
    }
    byId("more").hidden = this.#drawn === this.listed.length;
  }
}
