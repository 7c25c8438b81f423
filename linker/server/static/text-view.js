// A text with marked spans. The server counts code points and JavaScript does not, so the text is an array.
import { el, fill } from "./dom.js";

const STEPS = { ArrowRight: 1, ArrowLeft: -1 };

export const overlap = (one, other) => one.start < other.end && other.start < one.end;

export class TextView {
  #element;
  #marks = new Map();
  #selected = null;

  /** `onSelect(span, opened)`: `opened` is true for a click or Enter, and false for an arrow key. */
  constructor(element, onSelect) {
    this.#element = element;
    const spanOf = (event) => [...this.#marks].find(([, mark]) => mark === event.target)?.[0];
    element.addEventListener("click", (event) => {
      if (spanOf(event) && getSelection().isCollapsed) onSelect(spanOf(event), true);
    });
    element.addEventListener("keydown", (event) => {
      const spans = [...this.#marks.keys()];
      const opened = event.key === "Enter" || event.key === " ";
      const span = spans[spans.indexOf(spanOf(event)) + (opened ? 0 : STEPS[event.key])];
      if (!span || event.altKey || event.metaKey) return;
      event.preventDefault();
      onSelect(span, opened);
      if (!opened) this.focus();
    });
  }

  /** Of spans that overlap, the one earlier in `spans` is shown. Returns those shown, in text order. */
  show(text, spans) {
    const letters = Array.from(text);
    const taken = new Uint8Array(letters.length);
    const shown = spans.filter(
      ({ start, end }) => !taken.subarray(start, end).includes(1) && taken.fill(1, start, end),
    );
    const between = (start, end) => letters.slice(start, end).join("");
    const parts = [];
    let done = 0;
    this.#marks = new Map();
    for (const span of shown.sort((one, other) => one.start - other.start)) {
      this.#marks.set(span, el("span", { role: "button", tabindex: -1 }, between(span.start, span.end)));
      parts.push(between(done, span.start), this.#marks.get(span));
      done = span.end;
    }
    fill(this.#element, parts, between(done));
    this.select(null);
    return shown;
  }

  /** `look(span)` gives a class, a hint on what the span stands for, and perhaps a type to show after it. */
  paint(look) {
    for (const [span, mark] of this.#marks) {
      const [kind, hint, type] = look(span);
      mark.className = `mark ${kind}`;
      mark.title = hint;
      if (type) mark.dataset.type = type;
    }
  }

  /** The whole text is one stop for Tab: the selected mark, or else the first. */
  select(span) {
    this.#selected?.setAttribute("tabindex", -1);
    this.#selected?.removeAttribute("aria-current");
    this.#selected = this.#marks.get(span) ?? this.#marks.values().next().value;
    this.#selected?.setAttribute("tabindex", 0);
    this.#marks.get(span)?.setAttribute("aria-current", true);
  }

  reveal() {
    this.#selected?.scrollIntoView({ block: "nearest" });
  }

  focus() {
    this.#selected?.focus();
  }

  /** What the user has selected in the text, without the white space around it. */
  highlighted() {
    const range = getSelection().rangeCount ? getSelection().getRangeAt(0) : null;
    if (!range || !this.#element.contains(range.commonAncestorContainer)) return null;
    const before = new Range();
    before.setStart(this.#element, 0);
    before.setEnd(range.startContainer, range.startOffset);
    const text = range.toString().trim();
    const start = Array.from(before.toString()).length + range.toString().indexOf(text);
    return text ? { start, end: start + Array.from(text).length, text } : null;
  }
}
