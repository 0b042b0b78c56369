// A page in a frame, used as a reader would use it: by keys, clicks and what can be seen.
"use strict";

const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
const once = (target, event) =>
  new Promise((resolve) => target.addEventListener(event, resolve, { once: true }));

// Each line of the results starts with its scenario's name.
function tell(name, text) {
  document.getElementById("results").append(`\n${name} ${text}\n`);
}

function same(actual, expected) {
  const [got, wanted] = [actual, expected].map((value) => JSON.stringify(value));
  if (got !== wanted) throw new Error(`got ${got}, not ${wanted}`);
}

class Visit {
  static errors = [];

  static async open(address, { width = 1300, height = 800, scheme = "light" } = {}) {
    const frame = document.createElement("iframe");
    frame.style.cssText = `width: ${width}px; height: ${height}px; border: 0; color-scheme: ${scheme}`;
    frame.src = address;
    document.body.prepend(frame);
    await once(frame, "load");
    frame.contentWindow.addEventListener("error", (event) => Visit.errors.push(event.message));
    return Object.assign(new Visit(), {
      window: frame.contentWindow,
      document: frame.contentDocument,
    });
  }

  one = (selector) => this.document.querySelector(selector);
  all = (selector) => [...this.document.querySelectorAll(selector)];
  text = (selector) => this.one(selector)?.textContent.trim();
  texts = (selector) => this.all(selector).map((element) => element.textContent.trim());
  box = (selector) => this.one(selector).getBoundingClientRect();
  shows = (selector) => this.one(selector).getClientRects().length > 0;
  move = () => this.text("#now h2 span");
  marks = (kind) => this.all(`#board ${kind}`).map((mark) => mark.dataset.mark);

  // Returns whether the page took the last key.
  press(...keys) {
    const send = (key) =>
      new this.window.KeyboardEvent("keydown", { key, bubbles: true, cancelable: true });
    return keys.map((key) => !this.document.activeElement.dispatchEvent(send(key))).at(-1);
  }

  // Presses at one share of the element's width, and lets go at another.
  touch(selector, from, to = from) {
    const { left, width } = this.box(selector);
    for (const [type, share] of [
      ["pointerdown", from],
      ["pointerup", to],
      ["click", to],
    ]) {
      const where = { clientX: left + share * width, isPrimary: true, bubbles: true };
      this.one(selector).dispatchEvent(new this.window.PointerEvent(type, where));
    }
  }

  async navigate(action) {
    const arrived = once(this.window, "hashchange");
    action();
    await arrived;
  }

  // The first field of FEN, from where the men are drawn.
  placement() {
    const board = this.box("#board");
    const ranks = Array.from({ length: 8 }, () => Array(8).fill("1"));
    for (const man of this.all("#board .man")) {
      man.getAnimations().forEach((animation) => animation.finish());
      const { left, top, width, height } = man.getBoundingClientRect();
      const kind = man.getAttribute("href").split("-")[1].replace("knight", "n")[0];
      const row = Math.floor((8 * (top + height / 2 - board.top)) / board.height);
      const column = Math.floor((8 * (left + width / 2 - board.left)) / board.width);
      ranks[row][column] = man.classList.contains("white") ? kind.toUpperCase() : kind;
    }
    return ranks.map((rank) => rank.join("").replace(/1+/g, (gap) => gap.length)).join("/");
  }
}

async function runScenarios(scenarios) {
  for (const [name, scenario] of Object.entries(scenarios)) {
    try {
      await scenario();
      same(Visit.errors.splice(0), []);
      tell(name, "passed");
    } catch (error) {
      tell(name, `failed: ${error.stack.replaceAll("\n", " ")}`);
    }
    document.querySelectorAll("iframe").forEach((frame) => frame.remove());
  }
}
