// The API's reference, drawn from openapi.json, with a form to try each route.
import { accepted, latest, send } from "./api.js";
import { byId, el, fill, table } from "./dom.js";
import { attempt, prepare, showHeader } from "./shell.js";

let schemas = {};

const resolved = (schema) => (schema.$ref ? schemas[schema.$ref.split("/").pop()] : schema);

/** A short account of a schema's type. With `deep`, objects show their fields. */
function typeOf(schema, deep = false, indent = "") {
  const { anyOf, type, items, prefixItems, properties, enum: choices } = resolved(schema);
  const inner = (part) => typeOf(part, deep, indent);
  if (anyOf)
    return anyOf
      .filter((part) => deep || part.type !== "null")
      .map(inner)
      .join(" | ");
  if (choices) return choices.map((choice) => JSON.stringify(choice)).join(" | ");
  if (type === "array") return `[${(prefixItems ?? [items]).map(inner).join(", ")}]`;
  if (!deep || !properties) return type ?? "any";
  const lines = Object.entries(properties).map(
    ([name, part]) => `${indent}  ${name}: ${typeOf(part, deep, `${indent}  `)}\n`,
  );
  return `{\n${lines.join("")}${indent}}`;
}

const withCode = (text = "") =>
  text.split("`").map((part, number) => (number % 2 ? el("code", {}, part) : part));

function examplesOf(fields) {
  const wanted = fields.filter((field) => field.required || field.schema.examples);
  return Object.fromEntries(wanted.map(({ name, schema }) => [name, schema.examples?.[0] ?? ""]));
}

function fieldRow({ name, required, schema, description }) {
  const fallback = [null, undefined, ""].includes(schema.default) ? "" : JSON.stringify(schema.default);
  return [
    el("code", {}, name),
    typeOf(schema),
    required ? "required" : fallback,
    withCode(description ?? schema.description),
  ];
}

function trial(verb, path, query, type, body) {
  const url = el("input", {
    class: "code",
    "aria-label": "URL",
    value: path.slice(1) + (query && `?${query}`),
  });
  const rows = body.split("\n").length;
  const text = type && el("textarea", { class: "code", "aria-label": "Body", rows, spellcheck: false }, body);
  const reply = el("pre", { "aria-live": "polite", tabindex: 0, hidden: "" });
  const call = latest(async () => {
    const options = type ? { headers: { "Content-Type": type }, body: text.value } : {};
    const response = await send(url.value, { method: verb.toUpperCase(), ...options });
    const isJson = response.headers.get("Content-Type") === "application/json";
    const content = isJson ? JSON.stringify(await response.json(), null, 2) : await response.text();
    return `${response.status} ${response.statusText}\n\n${content}`;
  });
  function onsubmit(event) {
    event.preventDefault();
    fill(reply).hidden = true;
    attempt(event.target, async () => (fill(reply, await call()).hidden = false));
  }
  return el(
    "form",
    { class: "stack", onsubmit },
    url,
    text,
    el("button", { class: "primary" }, "Send"),
    reply,
  );
}

function route({ verb, path, summary, description, parameters = [], requestBody, responses }) {
  const [type, content] = Object.entries(requestBody?.content ?? {})[0] ?? [];
  const { properties = {}, required = [], examples } = resolved(content?.schema ?? {});
  const inBody = Object.entries(properties).map(([name, schema]) => ({
    name,
    schema,
    required: required.includes(name),
  }));
  const fields = [...inBody, ...parameters].sort((one, other) => other.required - one.required);
  const encoded = (some) => new URLSearchParams(examplesOf(some)).toString();
  const body =
    examples?.[0] ??
    (type === "application/json" ? JSON.stringify(examplesOf(inBody), null, 2) : encoded(inBody));
  const reply = responses[200].content?.["application/json"]?.schema;
  const heading = [
    el("span", { class: `verb ${verb}` }, verb.toUpperCase()),
    el("code", {}, path),
    el("span", { class: "faint" }, summary),
  ];
  const parts = [
    description && el("p", {}, withCode(description)),
    fields.length && table(["Field", "Type", "Default", "Meaning"], fields.map(fieldRow)),
    reply?.$ref && [el("h3", {}, "Reply"), el("pre", { tabindex: 0 }, typeOf(reply, true))],
    el("h3", {}, "Try it"),
    trial(verb, path, encoded(parameters), type, body),
  ];
  return el("details", {}, el("summary", {}, heading), el("div", { class: "stack" }, parts));
}

showHeader("API");
await prepare(byId("routes"), async () => {
  const { paths, components } = await (await accepted(await send("openapi.json"))).json();
  schemas = components.schemas;
  const operations = Object.entries(paths).flatMap(([path, verbs]) =>
    Object.entries(verbs).map(([verb, operation]) => ({ verb, path, ...operation })),
  );
  for (const [tag, group] of Map.groupBy(operations, (operation) => operation.tags[0])) {
    byId("routes").append(el("section", { class: "card" }, el("h2", {}, tag), group.map(route)));
  }
});
