// Labelling: a queue of documents, and in each the spans to check. Every answer is stored before it is shown.
import { answerPanel } from "./answer-panel.js";
import { get, latest, post } from "./api.js";
import { bar, byId, el, fill, option } from "./dom.js";
import { addDocuments, askName, showReport } from "./label-dialogs.js";
import { placeOf } from "./phrase-place.js";
import { attempt, loadInfo, prepare, sheet, showHeader } from "./shell.js";
import { overlap, TextView } from "./text-view.js";

const [panel, phrase] = ["panel", "phrase"].map(byId);
const view = new TextView(byId("linked"), (task, opened) => select(task, opened));
const drawer = sheet(panel, () => view.focus());
const getSheet = latest((key) => get("labels/sheet", { key, labeller }));
let labeller = localStorage.getItem("labeller");
let queue = [];
let current = null;
let selected = null;
let highlighted = null;
let answered = [];
let saving = false;

const isOpen = (task) => task.answer === null;
const leastSure = () =>
  current.tasks.filter(isOpen).sort((one, other) => one.confidence - other.confidence)[0];
const taskAt = ({ start, end }) => current.tasks.find((task) => task.start === start && task.end === end);

function look({ answer, suggestion }) {
  if (!answer) return ["open", `To check: ${suggestion?.title ?? "no suggestion"}`];
  if (answer.removed) return ["removed", "Not a mention"];
  return answer.title ? ["linked", answer.title] : ["na", "No article"];
}

async function loadQueue() {
  queue = (await get("labels/queue", { labeller })).documents;
  fill(byId("who"), labeller);
  byId("work").hidden = false;
  byId("empty").hidden = queue.length > 0;
  byId("sheet").hidden = panel.hidden = !queue.length;
  if (queue.length) await open(queue[0].key);
}

async function open(key) {
  current = await getSheet(key);
  [answered, highlighted, phrase.value] = [[], null, ""];
  fill(byId("queue"), queue.map(queueItem));
  showProgress().scrollIntoView({ block: "nearest", inline: "nearest" });
  byId("name").scrollIntoView({ block: "nearest" });
  select(leastSure(), true);
}

function queueItem(entry) {
  return option({
    title: entry.name,
    figure: [bar(entry.total ? entry.done / entry.total : 1), `${entry.done}/${entry.total}`],
    about: entry.opening,
    pressed: entry.key === current.key,
    onclick: () => attempt(byId("sheet"), () => open(entry.key)),
  });
}

/** Bring the open document's counts up to date, and return its item in the queue. */
function showProgress() {
  const [done, total] = [current.tasks.filter((task) => !isOpen(task)).length, current.tasks.length];
  const number = queue.findIndex((entry) => entry.key === current.key);
  const item = queueItem(Object.assign(queue[number], { done, total }));
  byId("queue").children[number].replaceWith(item);
  fill(byId("progress"), `${done} of ${total} checked`);
  return item;
}

/** `task` may be a new span that is not stored yet. With none, the document is finished. */
function select(task, focus) {
  selected = task;
  const kept = current.tasks.filter((other) => !other.answer?.removed);
  fill(byId("name"), current.name);
  view.show(current.text, [task, ...kept, ...current.tasks].filter(Boolean));
  view.paint(look);
  view.select(task);
  drawer.open();
  const undo = task?.answer ? () => withdraw(task) : answered.length ? () => withdraw(answered.at(-1)) : null;
  const replaces = kept.filter((other) => task && other !== task && other.answer && overlap(other, task));
  const close = drawer.closeButton();
  fill(panel, task ? answerPanel(task, { answer, undo, close, replaces }) : finished(undo));
  if (task) view.reveal();
  if (focus) panel.querySelector("[data-first]").focus({ preventScroll: true });
  panel.scrollTop = 0;
}

function finished(undo) {
  const next = queue.find((entry) => entry.key !== current.key && entry.done < entry.total);
  const onclick = next ? () => attempt(byId("sheet"), () => open(next.key)) : report;
  return [
    el(
      "div",
      { class: "row top" },
      el("h2", { class: "grow" }, "Every span is checked"),
      drawer.closeButton(),
    ),
    el("p", { class: "faint" }, "Read the text once more, and add any mention that the linker missed."),
    el(
      "button",
      { class: "primary", "data-first": "", onclick },
      next ? "Next document" : "Agreement and export",
    ),
    undo && el("button", { "aria-keyshortcuts": "U", onclick: undo }, "Undo ", el("kbd", {}, "U")),
  ];
}

async function store(path, span, fields, then) {
  if (saving) return;
  saving = true;
  const before = current;
  await attempt(panel, async () => {
    const stored = await post(path, {
      key: current.key,
      labeller,
      start: span.start,
      end: span.end,
      ...fields,
    });
    if (current !== before) return;
    // An answer can settle or reopen the spans that it overlaps, and the server knows how.
    const touched = current.tasks.filter((task) => overlap(task, span));
    if (span.answer === null && stored.answer && touched.length === 1 && touched[0] === span)
      span.answer = stored.answer;
    else current = await get("labels/sheet", { key: current.key, labeller });
    then();
    showProgress();
  });
  saving = false;
}

function answer(fields) {
  const task = selected;
  const isNew = task.answer?.title !== fields.title || task.answer.removed !== Boolean(fields.removed);
  store("labels/answer", task, fields, () => {
    if (isNew) answered.push({ start: task.start, end: task.end });
    select(leastSure(), true);
  });
}

function withdraw(task) {
  store("labels/undo", task, {}, () => {
    const last = answered.findLastIndex(({ start, end }) => start === task.start && end === task.end);
    if (last >= 0) answered.splice(last, 1);
    select(taskAt(task) ?? current.tasks.find((other) => overlap(other, task)) ?? leastSure(), true);
  });
}

function addSpan(event) {
  event.preventDefault();
  const text = phrase.value.trim();
  if (!text) return phrase.focus();
  attempt(panel, () => {
    const span = highlighted ?? placeOf(text, current, selected);
    [highlighted, phrase.value] = [null, ""];
    select(taskAt(span) ?? { ...span, suggestion: null, confidence: 0, answer: null }, true);
  });
}

function onKey(event) {
  if (event.target.closest("input, textarea, dialog") || event.ctrlKey || event.metaKey || event.altKey)
    return;
  // A key that is held down must not confirm answers that nobody has seen.
  if (event.repeat) return panel.contains(event.target) && event.key === "Enter" && event.preventDefault();
  const target = panel.querySelector(`[aria-keyshortcuts="${CSS.escape(event.key.toUpperCase())}"]`);
  const step = { j: 1, k: -1 }[event.key];
  if (!target && !(step && current?.tasks.length)) return;
  event.preventDefault();
  if (step) select(current.tasks.at((current.tasks.indexOf(selected) + step) % current.tasks.length), true);
  else if (target.matches("input")) target.focus();
  else target.click();
}

async function rename() {
  labeller = (await askName(labeller)) ?? labeller;
  if (!labeller) throw new Error("Answers are stored under a name, so labelling needs yours.");
  localStorage.setItem("labeller", labeller);
  // Until the new name's answers are here, the old name's must not be on show.
  [current, byId("work").hidden] = [null, true];
  fill(panel);
  await loadQueue();
}

const report = () => attempt(byId("report"), showReport);

showHeader("Label");
document.addEventListener("keydown", onKey);
document.addEventListener("selectionchange", () => {
  const span = view.highlighted();
  if (span) [highlighted, phrase.value] = [span, span.text];
});
phrase.addEventListener("input", () => (highlighted = null));
byId("span-form").addEventListener("submit", addSpan);
byId("report").addEventListener("click", report);
byId("who").addEventListener("click", () => prepare(byId("queue"), rename));
byId("add").addEventListener(
  "click",
  async () => (await addDocuments()) && attempt(byId("queue"), loadQueue),
);
await prepare(byId("work"), async () => {
  const { no_labelling } = await loadInfo();
  if (!no_labelling) return labeller ? loadQueue() : rename();
  fill(byId("why"), no_labelling);
  byId("unavailable").hidden = false;
});
