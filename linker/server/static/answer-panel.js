// The choices for one span: the linker's suggestion, the phrase's other senses, any article, or none.
import { get, latest } from "./api.js";
import { el, fill, option, percent } from "./dom.js";

const SENSES = 9;
const TYPING_PAUSE = 150; // milliseconds
const KEYS = { Enter: "confirm", "/": "search", J: "next", K: "back" };

const shortcut = (key) => el("kbd", {}, key);

/**
 * `answer({title, removed})` stores a choice. `undo` is null if there is nothing to undo.
 * `replaces` are the confirmed spans that this one overlaps.
 */
export function answerPanel(task, { answer, undo, close, replaces }) {
  const list = el("ul", { class: "options" });
  const note = el("p", { class: "faint", "aria-live": "polite" });
  const chosen = task.answer?.title &&
    task.answer.title !== task.suggestion?.title && { title: task.answer.title };
  const leading = [chosen, task.suggestion].filter(Boolean);
  const senses = get("senses", { phrase: task.text, limit: SENSES }).then((reply) => reply.senses);
  const search = latest(async (query) => {
    if (!query) return (await senses).filter((sense) => !leading.some(({ title }) => title === sense.title));
    return (await get("labels/articles", { query })).articles;
  });

  function choice({ title, description, commonness }) {
    const key = list.children.length < SENSES ? String(list.children.length + 1) : null;
    const share = title === task.suggestion?.title ? "suggested" : commonness != null && percent(commonness);
    const item = option({
      title,
      figure: [share, key && shortcut(key)],
      about: description,
      pressed: title === (task.answer ?? task.suggestion)?.title,
      onclick: () => answer({ title }),
    });
    if (key) item.firstChild.setAttribute("aria-keyshortcuts", key);
    list.append(item);
  }

  async function show(query) {
    fill(list);
    if (!query) leading.forEach(choice);
    try {
      (await search(query)).forEach(choice);
      fill(note, !list.children.length && `No article found for “${query || task.text}”. Try other words.`);
    } catch (error) {
      fill(note, error.message);
    }
    note.hidden = !note.textContent;
  }

  let typing;
  const input = el("input", {
    type: "search",
    placeholder: "Search for another article",
    "aria-label": "Search for another article",
    "aria-keyshortcuts": "/",
    oninput: () => {
      clearTimeout(typing);
      typing = setTimeout(() => show(input.value.trim()), TYPING_PAUSE);
    },
    onkeydown: async (event) => {
      if (event.key !== "Enter" && event.key !== "ArrowDown") return;
      event.preventDefault();
      clearTimeout(typing);
      await show(input.value.trim());
      list.querySelector("button")?.focus();
    },
  });
  const verdict = (name, key, pressed, onclick) =>
    el("button", { "aria-keyshortcuts": key, "aria-pressed": pressed, onclick }, `${name} `, shortcut(key));
  const isNa = task.answer?.title === null && !task.answer.removed;
  const status = task.answer
    ? "Stored"
    : task.suggestion
      ? `Confidence ${task.confidence.toFixed(2)}`
      : "No suggestion";
  const heading = el("h2", { class: "grow", tabindex: -1 }, `“${task.text}”`);

  show("");
  // Enter confirms what is shown as the answer. If there is none, it must do nothing.
  (list.querySelector("[aria-pressed=true]") ?? heading).setAttribute("data-first", "");
  return [
    el(
      "div",
      { class: "row top" },
      heading,
      el("span", { class: `badge ${task.answer ? "linked" : "open"}` }, status),
      close,
    ),
    replaces.map(({ text }) =>
      el("p", { class: "warning" }, `Keeping this replaces your answer for “${text}”.`),
    ),
    el(
      "div",
      { class: "row verdicts" },
      verdict("No article", "N", isNa, () => answer({ title: null })),
      verdict("Remove", "X", Boolean(task.answer?.removed), () => answer({ title: null, removed: true })),
    ),
    el("section", {}, input, list, note),
    undo && verdict(task.answer ? "Take this answer back" : "Undo the last answer", "U", null, undo),
    el(
      "p",
      { class: "faint keys hints" },
      Object.entries(KEYS).map(([key, does]) => el("span", {}, shortcut(key), ` ${does}`)),
    ),
  ];
}
