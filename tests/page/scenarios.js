// What page.bats asks of the pages that it has made.
"use strict";

const START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR";

runScenarios({
  // page.bats compares these with `pgn fen`.
  async positions() {
    const page = await Visit.open("rules.html#1");
    for (;;) {
      for (const button of [page.one("#first"), ...page.all("#moves .move")]) {
        button.click();
        const fen = page.one("#fen").value;
        same(page.placement(), fen.split(" ")[0]);
        tell("fen", fen);
      }
      if (page.one("#next-game").ariaDisabled === "true") return;
      await page.navigate(() => page.press("]"));
    }
  },

  async keys() {
    const page = await Visit.open("annotated.html");
    const after = (...keys) => (page.press(...keys), page.move());
    same([page.document.title, page.move(), page.placement()], ["Ann – Bob", "Start", START]);
    same(after("ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"), "1… e5");
    same(page.text("#spoken"), "1, Black pawn e7 to e5. +0.30");
    same([after("ArrowDown"), after("ArrowDown"), after("ArrowUp")], ["1… c5", "1… e6!?", "1… c5"]);
    same([after("End"), page.text("#moves [aria-current]")], ["2. Nf3", "2.Nf3"]);
    same([after("ArrowDown"), after("ArrowUp"), after("ArrowUp")], ["2. c3", "2. Nf3", "1… e5"]);
    same([after("n"), after("n"), after("p")], ["3. Qh5?!", "3… Nf6??", "3. Qh5?!"]);
    same([after("End"), page.press("ArrowDown"), after("Home")], ["4. Qxf7#", false, "Start"]);
    page.press("f");
    same([page.placement(), page.text("#lower .name")], [[...START].reverse().join(""), "Bob"]);
    page.press(" ");
    await pause(20000);
    same([page.move(), page.one("#play").ariaPressed], ["4. Qxf7#", "false"]);
    same(page.window.location.hash, "#1/7");
    page.press("?");
    same([page.shows("#keys"), after("Home")], [true, "4. Qxf7#"]);
  },

  async pointer() {
    const page = await Visit.open("annotated.html#1/2");
    const after = (...touch) => (page.touch(...touch), page.move());
    same([after("#board", 0.9), after("#board", 0.1)], ["2. Bc4", "1… e5"]);
    same([after("#board", 0.4, 0.1), after("#board", 0.6, 0.9)], ["2. Bc4", "1… e5"]);
    same(after("#back", 0.5), "1. e4");
    same(page.texts("#now .action"), ["→ 1… e5", "→ 1… c5", "→ 1… e6!?"]);
    same(after("#graph", 4 / 7), "2… Nc6");
    same(after(".count.blunder", 0.5), "3… Nf6??");
    same([after("#now .action", 0.5), after("#now .action", 0.5)], ["3… g6", "3… Nf6??"]);
  },

  async annotations() {
    const page = await Visit.open("annotated.html#1/3");
    same([page.marks(".arrow.red"), page.marks(".ring.yellow")], [["c4f7"], ["f7f7"]]);
    same(
      [page.text("#now .words"), page.texts(".clock"), page.text(".spent")],
      ["Aiming at f7.", ["2:58", "2:50"], "thought for 12 s"],
    );
    page.press("n", "n");
    same(
      [page.marks(".best"), page.text("#board .sign"), page.text("#now .eval")],
      [["g7g6"], "??", "#1"],
    );
    same(page.one("#gauge div").style.height, "100%");
    page.press("a");
    same(page.marks(".best"), []);
    same(
      page.all("#graph .dot").map((dot) => dot.className),
      ["dot inaccuracy", "dot blunder"],
    );
    tell("accuracy", page.texts(".dial").join(" "));
    same(
      [page.text("#subtitle"), page.text(".result")],
      ["C23 Bishop's Opening", "1–0White wins by checkmate"],
    );
  },

  async text() {
    const markup = "</script></noscript><img src=x onerror=alert(1)><!--<script> {{title}} &amp;";
    const page = await Visit.open("markup.html");
    same([page.document.title, page.text("td.white bdi")], [markup, markup]);
    await page.navigate(() => page.one("td.black").click());
    same(
      [page.text("#lower .name"), page.text(".comment"), page.text(".remark")],
      [markup, markup, markup],
    );
    same(
      [page.all("img").length, page.all("#tags a").map((link) => link.href)],
      [0, ["https://example.org/1"]],
    );
    const copied = [];
    page.window.navigator.clipboard.writeText = async (text) => copied.push(text);
    page.one("#copy-pgn").click();
    same(copied, [await (await fetch("markup.first.pgn")).text()]);
  },

  async index() {
    const page = await Visit.open("many.html");
    const numbers = () => page.texts("#games td.place").slice(0, 3);
    same(page.text("#subtitle"), "1,000 games · Me won 500, 0 drawn, lost 500");
    same([numbers(), page.all("#games tbody tr").length < 200], [["1", "2", "3"], true]);
    page.one("th.black button").click();
    page.one("th.black button").click();
    same(numbers(), ["999", "997", "995"]);
    page.one("#search").value = "REMY 77";
    page.one("#search").dispatchEvent(new Event("input"));
    same([page.text("#found"), numbers()], ["19 of 1000", ["977", "877", "779"]]);
    await page.navigate(() => page.all("#games a")[1].click());
    same(
      [page.text("h1"), page.text("#place"), page.shows("#index")],
      ["Me – Rémy 877", "2 / 19", false],
    );
    same([page.shows("#chart"), page.shows("#summary")], [false, false]);
    await page.navigate(() => (page.window.location.hash = "2"));
    same(page.texts(".player .name"), ["Rémy 2", "Me"]);
    page.press("/");
    same([page.shows("#game"), page.document.activeElement.id], [false, "search"]);
  },

  async depth() {
    const page = await Visit.open("deep.html", { width: 360, height: 740 });
    page.all("#moves .move").at(-1).click();
    same([page.move(), page.box("#moves [aria-current]").right < 360], ["251. Nf3", true]);
    tell("deepest", page.one("#fen").value);
  },

  async looks() {
    const ground = (page) => page.window.getComputedStyle(page.document.body).backgroundColor;
    const light = await Visit.open("annotated.html");
    const dark = await Visit.open("annotated.html", { scheme: "dark" });
    const fixed = await Visit.open("deep.html");
    same([light, dark, fixed].map(ground), [
      "rgb(243, 239, 232)",
      "rgb(25, 24, 22)",
      "rgb(10, 6, 24)",
    ]);
    dark.one("#mode").click();
    same(ground(dark), ground(light));
  },

  // Nothing scrolls sideways, and the board and its buttons are in sight, square and large enough.
  async sizes() {
    for (const [width, height] of [
      [320, 568],
      [390, 780],
      [780, 360],
      [820, 1100],
      [1300, 700],
    ]) {
      const page = await Visit.open("markup.html", { width, height });
      const { documentElement: root } = page.document;
      same([width, root.scrollWidth], [width, root.clientWidth]);
      await page.navigate(() => page.one("#games a").click());
      const [board, button] = [page.box("#board"), page.box("#forward")];
      const fits =
        Math.max(board.bottom, button.bottom) <= height && root.scrollWidth === root.clientWidth;
      const usable =
        Math.abs(board.width - board.height) < 1 && board.width > 270 && button.width >= 44;
      same([width, fits, usable], [width, true, true]);
    }
  },
});
