// One decision of an explanation: the verdict, the rivals, and the evidence for whichever rival is picked.
import { candidateGraph } from "./candidate-graph.js";
import { articleLink, bar, counted, el, fill, option, percent } from "./dom.js";

const RIVALS = 4;
const LEAST_SHARE = 0.05;
const WORDS = "In the text, and in what the wiki says of this sense";

const signed = (value) => `${value < 0 ? "−" : "+"}${Math.abs(value).toFixed(2)}`;
const section = (title, ...content) => el("section", {}, el("h3", {}, title), content);
const fact = (figure, ...content) =>
  el("li", {}, el("span", { class: "number" }, figure), el("span", {}, content));
const facts = (items) => el("ul", { class: "facts" }, items);

/** `go(number)` moves to another decision. The graph is drawn in `stage` if there is one, else inline. */
export function reasons(explanation, decision, { go, close, stage }) {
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
        about: [candidate.type, candidate.description].filter(Boolean).join(" · "),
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

  const summary = [verdict(decision, close), otherMentions(explanation, decision, go)];
  if (!decision.candidates.length) return [summary, asName(decision)];
  show(0, RIVALS, false);
  return [summary, section("Candidates, by score", rivals, more), asName(decision), evidence];
}

function verdict(decision, close) {
  const sure = `Confidence ${decision.confidence.toFixed(2)}`;
  const [status, look] = {
    linked: [sure, "badge linked"],
    below_threshold: [`${sure}: below the threshold`, "badge"],
    no_article: ["A name with no article", "badge open"],
    filtered: ["Not asked for", "badge"],
  }[decision.outcome] ?? ["No link", "badge"];
  const type = decision.type && [" ", el("span", { class: "badge" }, decision.type)];
  const name = decision.title ? articleLink(decision.candidates[0]) : `“${decision.text}”`;
  return el(
    "section",
    {},
    el("div", { class: "row top" }, el("h2", { class: "grow" }, name), close),
    el("p", {}, el("span", { class: look }, status), type),
    el("p", {}, decision.rule),
    decision.candidates.length && el("p", { class: "faint" }, habit(decision)),
  );
}

/** Each other way of writing the entity leads to its next mention. */
function otherMentions({ decisions }, decision, go) {
  const here = decisions.indexOf(decision);
  const others = [...decisions.keys()].filter((n) => n !== here && decisions[n].entity === decision.entity);
  if (!decision.entity || !others.length) return null;
  const onwards = [...others.filter((n) => n > here), ...others.filter((n) => n < here)];
  const forms = [...Map.groupBy(onwards, (n) => decisions[n].text)].map(([text, [next]]) =>
    el("button", { class: "plain", onclick: () => go(next) }, `“${text}”`),
  );
  return section(counted(others.length, "other mention"), el("div", { class: "row" }, forms));
}

function asName({ name_probability: probability, name_types: types }) {
  if (probability === null) return null;
  const likely = Object.entries(types).filter(([, share]) => Math.min(share, probability) >= LEAST_SHARE);
  const shares = likely.map(([type, share]) => `${type} ${percent(share)}`).join(", ");
  const ifSo = shares && el("span", { class: "faint" }, `If so: ${shares}`);
  return section("As a name", facts(fact(percent(probability), "is the chance that it is one", ifSo)));
}

function habit({ text, link_probability: share }) {
  if (!share) return `No article of the wiki makes “${text}” a link.`;
  const some = share < 0.01 ? `about 1 in ${Math.round(1 / share).toLocaleString("en")}` : percent(share);
  return `The wiki makes “${text}” a link in ${some} of the articles that contain it, in capitals or not.`;
}

function evidenceFor(decision, candidate, go) {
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
