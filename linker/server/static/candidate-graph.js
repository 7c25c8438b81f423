// One phrase's part of the candidate graph: its senses on the left, related senses of other phrases on the right.
import { counted, el, svg } from "./dom.js";

const [SENSES, NEIGHBOURS] = [3, 8];
const [ROW, LETTER] = [26, 7]; // in the picture's units

function shortened(title, length) {
  const letters = Array.from(title);
  return letters.length > length ? `${letters.slice(0, length - 1).join("")}…` : title;
}

/** The graph has nodes only for the senses that lead at a phrase's first occurrence. Others have supporters. */
function tiesOf({ decisions, graph: { nodes, edges } }, decision, sense) {
  const node = nodes.find((node) => node.decision === decision.first && node.title === sense.title);
  if (node) {
    const ends = edges.filter(({ source, target }) => source === node.id || target === node.id);
    return ends.map((edge) => ({
      ...edge,
      other: nodes[edge.source === node.id ? edge.target : edge.source],
    }));
  }
  return sense.supporters.map((supporter) => {
    const [{ title, chosen }] = decisions[supporter.decision].candidates;
    return {
      shared: supporter.shared,
      weight: 0,
      other: { ...supporter, chosen: chosen && title === supporter.title },
    };
  });
}

/** The edges of the sense titled `lit` stand out. Returns nothing if no sense of the phrase has an edge. */
export function candidateGraph(explanation, decision, lit, { go, pick, wide }) {
  const [width, left] = wide ? [680, 190] : [360, 140];
  const right = width - left;
  const senses = decision.candidates.slice(0, SENSES).map((sense) => ({ ...sense, text: decision.text }));
  const ties = senses
    .flatMap((sense) => tiesOf(explanation, decision, sense).map((tie) => ({ ...tie, sense })))
    .filter(({ sense, other }) => sense.title !== other.title)
    .sort((one, other) => other.other.chosen - one.other.chosen || other.weight - one.weight);
  // An article that several phrases name is drawn once. Neighbours of one sense stand together.
  const strongest = (title) => ties.find((tie) => tie.other.title === title);
  const others = [...new Set(ties.map((tie) => tie.other.title))]
    .slice(0, NEIGHBOURS)
    .map(strongest)
    .sort((a, b) => senses.indexOf(a.sense) - senses.indexOf(b.sense))
    .map((tie) => tie.other);
  if (!others.length) return null;

  const height = ROW * Math.max(senses.length, others.length);
  const row = (column, node) => column.findIndex(({ title }) => title === node.title);
  const y = (column, node) => (height * (row(column, node) + 0.5)) / column.length;
  const middle = (left + right) / 2;
  const line = ({ sense, other, weight, shared }) =>
    svg(
      "path",
      {
        d: `M${left} ${y(senses, sense)}C${middle} ${y(senses, sense)} ${middle} ${y(others, other)} ${right} ${y(others, other)}`,
        class: sense.title === lit ? "lit" : null,
        "stroke-width": 0.5 + 3 * weight,
      },
      svg("title", {}, `Both are linked from ${counted(shared, "article")}`),
    );
  const dot = (column, x, side, onclick) => (node) =>
    svg(
      "g",
      {
        class: node.chosen ? "chosen" : null,
        transform: `translate(${x} ${y(column, node)})`,
        onclick: () => onclick(node),
      },
      svg("title", {}, `“${node.text}” as ${node.title}`),
      svg("circle", { r: 4.5 }),
      svg(
        "text",
        { x: 10 * side, "text-anchor": side < 0 ? "end" : "start" },
        shortened(node.title, Math.floor((left - 10) / LETTER)),
      ),
    );
  const description = `Senses of ${decision.text}, tied to ${others.map((node) => node.title).join(", ")}`;
  return [
    svg(
      "svg",
      { class: "graph", viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": description },
      ties.filter((tie) => row(others, tie.other) >= 0).map(line),
      senses.map(dot(senses, left, -1, (node) => pick(senses.indexOf(node)))),
      others.map(dot(others, right, 1, (node) => go(node.decision))),
    ),
    el(
      "p",
      { class: "faint" },
      `Senses of “${decision.text}” (left) and of other phrases (right). Filled ones won; a thicker line is a closer relation.`,
    ),
  ];
}
