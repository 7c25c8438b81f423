// One decision of an explanation: the verdict, the rivals, and the evidence for whichever rival is picked.
import { candidateGraph } from "./candidate-graph.js";
import { articleLink, bar, counted, el, fill, option, percent } from "./dom.js";

const RIVALS = 4;
const WORDS = "In the text, and in what the wiki says of this sense";

const signed = (value) => `${value < 0 ? "−" : "+"}${Math.abs(value).toFixed(2)}`;
const section = (title, ...content) => el("section", {}, el("h3", {}, title), content);

/** `go(number)` moves to another decision. The graph is drawn in `stage` if there is one, else inline. */
export function reasons(explanation, decision, { linked, go, close, stage }) {
  const rivals = el("ul", { class: "options" });
  const more = el("button", {
    class: "plain",
    onclick: () => show(RIVALS, decision.candidates.length, true),
  });
  const evidence = el("div", { class: "stack" });

  function show(picked, limit, focus) {
    const { candidates } = decision;
    const scores = candidates.map((candidate) => candidate.score);
    const [low, high] = [Math.min(0, ...scores), Math.max(1e-9, ...scores)];
    const rival = (candidate, rank) =>
      option({
        title: candidate.title,
        figure: [bar((candidate.score - low) / (high - low)), candidate.score.toFixed(2)],
        about: candidate.description,
        pressed: rank === picked,
        onclick: () => show(rank, limit, true),
      });
    fill(rivals, candidates.slice(0, limit).map(rival));
    fill(more, `Show ${candidates.length - limit} more`).hidden = candidates.length <= limit;
    if (focus) rivals.children[picked].firstChild.focus();
    const pick = (rank) => show(rank, limit, true);
    const graph = candidateGraph(explanation, decision, candidates[picked].title, { go, pick, wide: stage });
    fill(evidence, evidenceFor(decision, candidates[picked], go));
    if (graph && stage) fill(stage, el("h2", {}, "Candidate graph"), graph).hidden = false;
    else if (graph) evidence.append(section("Candidate graph", graph));
  }

  if (!decision.candidates.length) return verdict(decision, linked, close);
  show(0, RIVALS, false);
  return [verdict(decision, linked, close), section("Candidates, by score", rivals, more), evidence];
}

function verdict(decision, linked, close) {
  const sure = `Confidence ${decision.confidence.toFixed(2)}`;
  const status = linked ? sure : decision.title ? `${sure}: below the threshold` : "No link";
  const name = decision.title ? articleLink(decision.candidates[0]) : `“${decision.text}”`;
  return el(
    "section",
    {},
    el("div", { class: "row top" }, el("h2", { class: "grow" }, name), close),
    el("p", {}, el("span", { class: linked ? "badge linked" : "badge" }, status)),
    el("p", {}, decision.rule),
    el("p", { class: "faint" }, habit(decision)),
  );
}

function habit({ text, link_probability: share }) {
  if (!share) return `No article of the wiki makes “${text}” a link.`;
  const some = share < 0.01 ? `about 1 in ${Math.round(1 / share).toLocaleString("en")}` : percent(share);
  return `The wiki makes “${text}” a link in ${some} of the articles that contain it, in capitals or not.`;
}

function evidenceFor(decision, candidate, go) {
  const fact = (figure, ...content) =>
    el("li", {}, el("span", { class: "number" }, figure), el("span", {}, content));
  const facts = (items) => el("ul", { class: "facts" }, items);
  const factors = Object.entries(candidate.factors).filter(([, part]) => Math.abs(part) >= 0.005);
  const words = candidate.words.map((word) => word.text).join(", ");
  const supporters = candidate.supporters.map((supporter) =>
    fact(
      signed(supporter.weight),
      el("button", { class: "plain", onclick: () => go(supporter.decision) }, `“${supporter.text}”`),
      supporter.text.toLowerCase() !== supporter.title.toLowerCase() && ` as ${supporter.title}`,
      el("span", { class: "faint" }, route(candidate, supporter)),
    ),
  );
  return [
    section(
      `The case for ${candidate.title}`,
      facts([
        decision.link_probability &&
          fact(percent(candidate.commonness), `of the wiki’s links from “${decision.text}” lead here`),
        factors.map(([name, part]) => fact(signed(part), name.replaceAll("_", " "))),
        candidate.words.length && fact("Words", words, el("span", { class: "faint" }, WORDS)),
      ]),
      factors.length && el("p", { class: "faint" }, "A plus counts for this sense, and a minus against it."),
    ),
    supporters.length && section("Support from other phrases", facts(supporters)),
  ];
}

function route(candidate, { title, shared, through }) {
  if (title === candidate.title) return "It names this article too";
  if (!shared) return "Close to its related articles";
  const examples = through.length
    ? `${shared > through.length ? ", such as" : ":"} ${through.join("; ")}`
    : "";
  return `Both linked from ${counted(shared, "article")}${examples}`;
}
