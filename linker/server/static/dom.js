// Elements are only ever made here, from strings that stay text.

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value != null) element.setAttribute(name, value);
  }
  return fill(element, children);
}

/** Replace an element's children. Lists are flattened, and what is falsy is left out. */
export function fill(element, ...children) {
  element.replaceChildren();
  for (const child of children.flat(Infinity)) if (child) element.append(child);
  return element;
}

export const el = (tag, attributes = {}, ...children) =>
  filled(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export const byId = (id) => document.getElementById(id);

/** Only none is 0%, and only all is 100%. */
export function percent(share) {
  if (0 < share && share < 0.01) return "<1%";
  return 0.99 < share && share < 1 ? ">99%" : `${Math.round(100 * share)}%`;
}

export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export function bar(share) {
  const part = el("span");
  part.style.width = `${100 * share}%`;
  return el("span", { class: "bar" }, part);
}

/** A button in a list of choices, with figures on its right and a line or two below. */
export function option({ title, figure, about, pressed, onclick }) {
  const parts = [
    el("strong", {}, title),
    el("span", { class: "figure number" }, figure),
    about && el("span", { class: "about" }, about),
  ];
  return el("li", {}, el("button", { class: "option", "aria-pressed": pressed, onclick }, parts));
}

export function table(headings, rows) {
  const row = (tag) => (cells) =>
    el(
      "tr",
      {},
      cells.map((cell) => el(tag, {}, cell)),
    );
  const parts = [el("thead", {}, row("th")(headings)), el("tbody", {}, rows.map(row("td")))];
  return el("div", { class: "scrolls" }, el("table", {}, parts));
}

export function articleLink({ title, url }) {
  return /^https?:\/\//.test(url ?? "")
    ? el("a", { href: url, target: "_blank", rel: "noreferrer" }, title)
    : title;
}

/** Show a dialog until `submit` succeeds, or it is cancelled. Resolves to whether it succeeded. */
export function ask(title, content, action, submit = () => {}) {
  const problem = el("p", { class: "warning", role: "alert", hidden: "" });
  async function onsubmit(event) {
    event.preventDefault();
    try {
      await submit();
      dialog.close("done");
    } catch (error) {
      fill(problem, error.message).hidden = false;
    }
  }
  const actions = el(
    "div",
    { class: "row actions" },
    el("button", { type: "button", onclick: () => dialog.close() }, "Cancel"),
    el("button", { class: "primary" }, action),
  );
  const form = el("form", { onsubmit }, el("h2", {}, title), content, problem, actions);
  const dialog = el("dialog", { "aria-label": title }, form);
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "done");
    }),
  );
}
