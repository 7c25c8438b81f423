// Which place in a document a typed phrase means.
import { overlap } from "./text-view.js";

/** As whole words, if it stands so anywhere. */
function placesOf(phrase, text) {
  const pattern = phrase.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
  const matches = [`(?<![\\p{L}\\p{N}])${pattern}(?![\\p{L}\\p{N}])`, pattern]
    .map((source) => [...text.matchAll(new RegExp(source, "giu"))])
    .find((matches) => matches.length);
  if (!matches) throw new Error(`“${phrase}” is not in this document.`);
  let [start, counted] = [0, 0];
  return matches.map(({ index, 0: found }) => {
    start += Array.from(text.slice(counted, index)).length;
    counted = index;
    return { start, end: start + Array.from(found).length, text: found };
  });
}

export function placeOf(phrase, { text, tasks }, selected) {
  const places = placesOf(phrase, text);
  const same = (one, other) => one.start === other.start && one.end === other.end;
  const touches = (place, test) => tasks.some((task) => overlap(task, place) && test(task));
  const preferences = [
    function unmarked(place) {
      return !touches(place, (task) => same(task, place) || !task.answer?.removed);
    },
    function newEndsForTheSelected(place) {
      return selected && overlap(place, selected) && !same(place, selected);
    },
    function unanswered(place) {
      return !touches(place, (task) => task.answer && (same(task, place) || !task.answer.removed));
    },
    function aSpanAlready(place) {
      return touches(place, (task) => same(task, place));
    },
  ];
  return preferences.reduce((found, prefers) => found ?? places.find(prefers), null) ?? places[0];
}
