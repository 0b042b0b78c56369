// Making elements. Text only ever becomes text nodes, so nothing in a game can turn into markup.

const byId = (id) => document.getElementById(id);

const isWanted = (value) => value !== undefined && value !== null && value !== false;

// Replaces the children. A line may have more moves than a call may have arguments.
function fill(element, ...children) {
  element.replaceChildren();
  for (const child of children.flat(Infinity)) {
    if (isWanted(child)) element.append(child);
  }
  return element;
}

function furnish(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (isWanted(value)) element.setAttribute(name, value);
  }
  return fill(element, children);
}

// An attribute whose value is a function is a listener for that event.
function html(name, attributes = {}, ...children) {
  return furnish(document.createElement(name), attributes, children);
}

function svg(name, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  return furnish(element, attributes, children);
}

const classes = (...names) => names.filter(Boolean).join(" ");

// For screen readers alone.
const unseen = (text) => html("span", { class: "unseen" }, text);
