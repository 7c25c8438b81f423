// What surrounds each page: the header, and the place where failures are shown.
import { get } from "./api.js";
import { counted, el, fill } from "./dom.js";

const PAGES = { Link: "./", Label: "label", API: "docs" };
const alert = el("div", { class: "alert", role: "alert", hidden: "" });
const wiki = el("span", { class: "wiki" });

export function showHeader(current) {
  const links = Object.entries(PAGES).map(([name, href]) =>
    el("a", { href, "aria-current": name === current ? "page" : null }, name),
  );
  const icon = el("img", { src: "static/icon.svg", alt: "", width: 26, height: 26 });
  const brand = el("a", { class: "brand", href: "./" }, icon, "Linker");
  document.body.prepend(el("header", {}, brand, el("nav", {}, links), wiki), alert);
}

export async function loadInfo() {
  const info = await get("info");
  fill(wiki, `${info.wiki} · ${counted(info.pages, "article")}`);
  return info;
}

/** Run `work` with `element` shown as busy, and tell the user if it fails. */
export async function attempt(element, work, remedy = ["Dismiss", () => (alert.hidden = true)]) {
  alert.hidden = true;
  element.setAttribute("aria-busy", true);
  try {
    return await work();
  } catch (error) {
    const [name, onclick] = remedy;
    fill(alert, el("span", {}, error.message), el("button", { class: "plain", onclick }, name)).hidden =
      false;
  } finally {
    element.removeAttribute("aria-busy");
  }
}

/** As `attempt`, for work that the page cannot do without. */
export const prepare = (element, work) => attempt(element, work, ["Try again", () => prepare(element, work)]);

/** On a narrow screen the panel covers half the text, so it shows only when asked for. */
export function sheet(panel, onClose) {
  function close() {
    panel.classList.remove("shown");
    onClose();
  }
  panel.addEventListener("keydown", (event) => event.key === "Escape" && close());
  // The first click of two changes the panel, so the second would choose something that nobody has seen.
  function ignoreSecond(event) {
    if (event.detail < 2 || !event.target.closest("button")) return;
    event.preventDefault();
    event.stopPropagation();
  }
  for (const type of ["mousedown", "click"]) panel.addEventListener(type, ignoreSecond, { capture: true });
  return {
    open: () => panel.classList.add("shown"),
    closeButton: () => el("button", { class: "plain close", onclick: close }, "Close"),
  };
}
