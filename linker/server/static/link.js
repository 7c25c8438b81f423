// The first page: link a text, move the threshold, and ask why.
import { latest, post } from "./api.js";
import { bar, byId, counted, el, fill, option } from "./dom.js";
import { reasons } from "./reasons.js";
import { attempt, loadInfo, prepare, sheet, showHeader } from "./shell.js";
import { overlap, TextView } from "./text-view.js";

const EXAMPLES = {
  Planets:
    "Mercury is closer to the Sun than Venus, and Mars lies between the Earth and Jupiter. " +
    "NASA has sent a spacecraft to every planet of the Solar System.",
  Gods: "In Roman mythology, Mercury carried messages for Jupiter, while Venus was the goddess of love and Mars the god of war.",
  Metals:
    "Mercury is the only common metal that is liquid at room temperature. It dissolves gold and silver, but not iron.",
};

const SLIDER_REST = 150; // milliseconds
const SHOWN_ENTITIES = 6;

const [text, method, threshold, panel] = ["text", "method", "threshold", "panel"].map(byId);
const [names, type] = ["names", "type"].map(byId);
const view = new TextView(byId("linked"), select);
const drawer = sheet(panel, () => view.focus());
const explain = latest((request) => post("explain", { ...request, entities: true }));
const narrow = matchMedia("(max-width: 56rem)");
const setAside = []; // typed texts that an example took the place of
let thresholds = null; // by method
let thresholdFor = null; // the method whose default the slider last took
let explanation = null;
let asked = null; // the request that it answers
let sliding = null;
let selected = null;

const isLinked = (decision) => decision.outcome === "linked";
const isUnknown = (decision) => decision.outcome === "no_article";

/** Nothing is filtered here: the threshold and `names` also decide which of two overlapping links stays. */
function requestFor(passage) {
  if (method.value !== thresholdFor) threshold.value = thresholds[method.value];
  thresholdFor = method.value;
  return {
    text: passage,
    method: method.value,
    threshold: threshold.valueAsNumber,
    names: names.checked,
    types: type.value || null,
  };
}

function restoreOptions() {
  method.value = thresholdFor = asked.method;
  [threshold.value, names.checked, type.value] = [asked.threshold, asked.names, asked.types ?? ""];
}

async function link(passage = text.value) {
  clearTimeout(sliding);
  if (!passage.trim()) return text.focus();
  await attempt(byId("result"), async () => {
    fill(byId("submit"), "Linking…");
    try {
      if (!thresholds) await offerMethods();
      const request = requestFor(passage);
      show(await explain(request));
      asked = request;
    } catch (error) {
      // What stays on the page must be of the text and the options that the form shows.
      if (explanation?.text === passage) restoreOptions();
      else [explanation, selected] = [null, null];
      throw error;
    } finally {
      fill(byId("submit"), "Link");
      render();
    }
  });
}

function show(next) {
  const sameText = next.text === explanation?.text;
  explanation = next;
  const standing = (decision) => (decision.entity ? 2 : 0) + decision.confidence;
  const ranked = next.decisions.toSorted((one, other) => standing(other) - standing(one));
  const shown = view.show(next.text, ranked);
  fill(byId("warnings"), next.warnings.join(" ")).hidden = !next.warnings.length;
  byId("result").hidden = false;
  const picked = sameText && selected && shown.find((decision) => overlap(decision, selected));
  const links = shown.filter(isLinked);
  selected = picked || (links.find((decision) => decision.candidates.length > 1) ?? links[0] ?? null);
  if (!picked) panel.classList.remove("shown");
  if (!sameText) byId("linked").scrollTop = panel.scrollTop = 0;
}

function select(decision, opened) {
  selected = decision;
  if (opened) drawer.open();
  render();
  view.reveal();
  panel.scrollTop = 0;
}

function look(decision) {
  if (!decision.entity) return ["passed", "Not linked"];
  const same = decision !== selected && decision.entity === selected?.entity ? " same" : "";
  const [kind, hint] = isLinked(decision) ? ["linked", decision.title] : ["unknown", "No article"];
  return [kind + same, `${hint} (${decision.type})`, decision.type];
}

/** Picking an entity picks its first mention. */
function entityButton({ title, type, mentions, salience, entity }) {
  function onclick() {
    const first = explanation.decisions.find((decision) => decision.entity === entity);
    if (first) select(first, true);
    byId("entities").querySelector("[aria-pressed=true]")?.focus({ preventScroll: true });
  }
  const about = [type, counted(mentions, "mention"), entity !== title && "no article"].filter(Boolean);
  const figure = [bar(salience), salience.toFixed(2)];
  return option({ title, figure, about: about.join(" · "), pressed: entity === selected?.entity, onclick });
}

function showOptions() {
  fill(byId("threshold-value"), threshold.valueAsNumber.toFixed(2));
  for (const choice of type.options) choice.disabled = names.checked && choice.value === "concept";
}

function render() {
  showOptions();
  if (explanation) {
    const [links, unknown] = [isLinked, isUnknown].map((test) => explanation.decisions.filter(test).length);
    const others = asked.names && unknown && `, ${counted(unknown, "name")} with no article`;
    fill(byId("count"), counted(links, "link"), others);
    view.paint(look);
    view.select(selected);
    fill(byId("entities"), explanation.entities.slice(0, SHOWN_ENTITIES).map(entityButton));
  }
  byId("about").hidden = !explanation?.entities.length;
  byId("result").hidden = !explanation;
  byId("graph").hidden = true;
  panel.classList.toggle("blank", !selected);
  if (!selected) {
    panel.classList.remove("shown");
    const hint = "Link a text, then pick a phrase to see its rivals, the reasons and the candidate graph.";
    return fill(panel, el("h2", {}, "See why each sense won"), el("p", {}, hint));
  }
  function go(number) {
    select(explanation.decisions[number], true);
    view.focus();
  }
  const places = { close: drawer.closeButton(), stage: narrow.matches ? null : byId("graph") };
  fill(panel, reasons(explanation, selected, { go, ...places }));
}

async function offerMethods() {
  const { methods, types } = await loadInfo();
  if (thresholds) return;
  thresholds = Object.fromEntries(methods.map(({ name, threshold }) => [name, threshold]));
  fill(
    method,
    methods.map(({ name }) => el("option", {}, name)),
  );
  type.append(...types.map((name) => el("option", {}, name)));
}

const relink = () => explanation && link(explanation.text);

/** Link another text in place of the one in the box, which is kept if the user wrote it. */
function swapIn(passage) {
  const typed = text.value.trim() && !Object.values(EXAMPLES).includes(text.value);
  if (typed && !setAside.includes(text.value)) setAside.push(text.value);
  byId("restore").hidden = !setAside.length;
  text.value = passage;
  text.scrollTop = 0;
  link();
}

showHeader("Link");
render();
for (const [name, example] of Object.entries(EXAMPLES)) {
  byId("examples").append(el("button", { type: "button", onclick: () => swapIn(example) }, name));
}
byId("form").addEventListener("submit", (event) => {
  event.preventDefault();
  link();
});
text.addEventListener(
  "keydown",
  (event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && link(),
);
threshold.addEventListener("input", () => {
  showOptions();
  clearTimeout(sliding);
  sliding = setTimeout(relink, SLIDER_REST);
});
names.addEventListener("change", () => {
  if (type.value === "concept") type.value = "";
  relink();
});
type.addEventListener("change", relink);
narrow.addEventListener("change", render);
method.addEventListener(
  "change",
  () => explanation && link(text.value.trim() ? text.value : explanation.text),
);
byId("restore").addEventListener("click", () => swapIn(setAside.shift()));
await prepare(method, offerMethods);
