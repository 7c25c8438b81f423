// The first page: link a text, move the threshold, and ask why.
import { latest, post } from "./api.js";
import { byId, counted, el, fill } from "./dom.js";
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

const [text, method, threshold, panel] = ["text", "method", "threshold", "panel"].map(byId);
const view = new TextView(byId("linked"), select);
const drawer = sheet(panel, () => view.focus());
const explain = latest((request) => post("explain", request));
const narrow = matchMedia("(max-width: 56rem)");
const setAside = []; // typed texts that an example took the place of
let thresholds = null; // by method
let thresholdFor = null; // the method whose default the slider last took
let explanation = null;
let selected = null;

// The server is asked for every link, so that the threshold can move without asking again.
const isLinked = (decision) => decision.title !== null && decision.confidence >= threshold.valueAsNumber;

async function link(passage = text.value) {
  if (!passage.trim()) return text.focus();
  await attempt(byId("result"), async () => {
    fill(byId("submit"), "Linking…");
    try {
      if (!thresholds) await offerMethods();
      show(await explain({ text: passage, method: method.value, threshold: 0 }));
    } catch (error) {
      // What stays on the page must be of the text and the method that the form shows.
      if (explanation?.text === passage) method.value = explanation.method;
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
  if (next.method !== thresholdFor) threshold.value = thresholds[next.method];
  [explanation, thresholdFor] = [next, next.method];
  const ranked = next.decisions.toSorted((one, other) => other.confidence - one.confidence);
  const shown = view.show(next.text, [...ranked.filter((d) => d.title), ...ranked.filter((d) => !d.title)]);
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

function render() {
  fill(byId("threshold-value"), threshold.valueAsNumber.toFixed(2));
  if (explanation) {
    fill(byId("count"), counted(explanation.decisions.filter(isLinked).length, "link"));
    view.paint((decision) => (isLinked(decision) ? ["linked", decision.title] : ["passed", "Not linked"]));
    view.select(selected);
  }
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
  fill(panel, reasons(explanation, selected, { linked: isLinked(selected), go, ...places }));
}

async function offerMethods() {
  const { methods } = await loadInfo();
  if (thresholds) return;
  thresholds = Object.fromEntries(methods.map(({ name, threshold }) => [name, threshold]));
  fill(
    method,
    methods.map(({ name }) => el("option", {}, name)),
  );
}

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
threshold.addEventListener("input", render);
narrow.addEventListener("change", render);
method.addEventListener(
  "change",
  () => explanation && link(text.value.trim() ? text.value : explanation.text),
);
byId("restore").addEventListener("click", () => swapIn(setAside.shift()));
await prepare(method, offerMethods);
