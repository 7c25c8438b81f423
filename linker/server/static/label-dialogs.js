// What labelling asks in a dialog: a name, new documents, and the export.
import { accepted, get, post, send } from "./api.js";
import { ask, counted, el, percent, table } from "./dom.js";

const hint = (...content) => el("p", { class: "faint" }, content);

export async function askName(name) {
  const input = el("input", {
    value: name,
    required: "",
    pattern: ".*\\S.*",
    maxlength: 100,
    "aria-label": "Your name",
  });
  const why = hint("Answers are stored under your name. Use the same one each time.");
  return (await ask("Who is labelling?", [why, input], "Start")) ? input.value.trim() : null;
}

export function addDocuments() {
  const text = el("textarea", { rows: 7, dir: "auto", "aria-label": "A text", placeholder: "Paste a text" });
  const files = el("input", { type: "file", multiple: "", accept: ".txt", "aria-label": "Text files" });
  const other = hint("For JSON Lines, CSV or given spans, use ", el("code", {}, "linker labels add"), ".");
  return ask("Add documents", [text, files, other], "Add", async () => {
    const documents = await Promise.all([...files.files].map(read));
    if (text.value.trim()) documents.push({ text: text.value });
    if (!documents.length) throw new Error("Paste a text, or choose files.");
    await post("labels/documents", { documents });
  });
}

async function read(file) {
  const bytes = await file.arrayBuffer();
  try {
    return { id: file.name, text: new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes) };
  } catch {
    throw new Error(`${file.name} is not UTF-8 text. Save it as that, or use linker labels add --encoding.`);
  }
}

export async function showReport() {
  const { labellers, pairs, disputes } = await get("labels/agreement");
  const names = Object.keys(labellers);
  const whose = el(
    "select",
    {},
    el("option", { value: "" }, "everyone, by majority"),
    names.map((name) => el("option", { value: name }, name)),
  );
  const finished = el("input", { type: "checkbox" });
  const pairRow = (pair) => [
    pair.labellers.join(" and "),
    String(pair.spans),
    percent(pair.agreement),
    pair.kappa?.toFixed(2) ?? "–",
  ];
  const said = ({ title, removed, text }) =>
    removed ? "removed" : `${title ?? "no article"}${text ? `, for “${text}”` : ""}`;
  const disputeRow = ({ document, text, answers }) => [
    document,
    text,
    Object.entries(answers).map(([name, answer]) => el("div", {}, `${name}: ${said(answer)}`)),
  ];
  const content = [
    hint(
      names.map((name) => `${name}: ${counted(labellers[name], "answer")}`).join(" · ") ||
        "Nobody has answered yet.",
    ),
    el("h3", {}, "Agreement"),
    pairs.length
      ? table(["Labellers", "Shared spans", "Same answer", "Cohen’s κ"], pairs.map(pairRow))
      : hint("This shows once two people have answered the same span."),
    disputes.length && table(["Document", "Disputed phrase", "Answers"], disputes.map(disputeRow)),
    el("h3", {}, "Export"),
    el(
      "div",
      { class: "row spread" },
      el("label", { class: "field" }, "Answers of", whose),
      el("label", { class: "field" }, finished, "Only finished documents"),
    ),
    hint("Unchecked spans and ties are left out. In an unfinished document, only the rest will count."),
  ];
  ask("Agreement and export", content, "Download", async () => {
    const query = new URLSearchParams({
      finished: finished.checked,
      ...(whose.value && { labeller: whose.value }),
    });
    const gold = await (await accepted(await send(`api/labels/gold?${query}`))).blob();
    el("a", { href: URL.createObjectURL(gold), download: "gold.jsonl" }).click();
  });
}
