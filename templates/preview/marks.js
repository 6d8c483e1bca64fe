// Lists what was found and what the last save changed, each as a link to its place.

import { ask } from "/address.js";
import { counted } from "/counted.js";
import { byId, make } from "/dom.js";
import { cardKey, pageKey } from "/place.js";

const MOST_LISTED = 100;
let turn = -1;

export const changesOf = (shown, signal) => askEach(shown, "/changes?", signal);
export const foundIn = (shown, words, signal) => askEach(shown, `/search?${new URLSearchParams({ words })}&`, signal);

/** One reply for each language. */
function askEach(shown, address, signal) {
  const asked = shown.map(async ({ proof, query }) => {
    const reply = proof ? await ask(address + query, signal) : { marks: [] };
    return { ...reply, titles: new Map(proof?.parts.map((it) => [it.file, it.title])) };
  });
  return Promise.all(asked);
}

/** With null, the search is under way. */
export function showFound(replies) {
  turn = -1;
  if (!replies) return byId("found").replaceChildren(make("p", { class: "help" }, "Searching…"));
  const { count, links } = linksTo(replies);
  const heading = make("p", { class: "help", role: "status" }, count ? counted(count, "place") + more(replies) : "Nothing found");
  byId("found").replaceChildren(...(replies.length ? [heading, make("div", {}, links)] : []));
}

export function showChanges(replies) {
  const { count, links } = linksTo(replies);
  const removed = replies.flatMap((it) => it.removed ?? []).slice(0, MOST_LISTED);
  const gone = removed.map((it) => make("p", {}, make("del", { dir: "auto" }, it), make("small", {}, "Removed")));
  byId("changed").hidden = !count && !removed.length;
  byId("changed").replaceChildren(make("h2", {}, "The last save changed"), make("div", {}, links, gone));
}

const more = (replies) => (replies.some((it) => it.hasMore) ? ", and more" : "");

/** A card is listed once, however many pages it is on. */
function linksTo(replies) {
  const marks = replies.flatMap(({ marks, titles }) => {
    const seen = new Set();
    const isNew = ({ file, card }) => !card || seen.size < seen.add(cardKey(file, card.id)).size;
    return marks.filter(isNew).map((it) => ({ ...it, title: titles.get(it.file) }));
  });
  const rest = marks.length > MOST_LISTED && make("p", { class: "help" }, `And ${marks.length - MOST_LISTED} more.`);
  return { count: marks.length, links: [...marks.slice(0, MOST_LISTED).map(link), rest] };
}

function link({ file, title, page, boxes, card, words: [before, own, after] }) {
  const place = { "data-page": pageKey(file, page), "data-top": boxes[0]?.[1], "data-card": card && cardKey(file, card.id) };
  const what = card ? [card.name] : own ? [before, make("mark", {}, own), after] : ["A picture or the layout"];
  const where = make("small", {}, make("bdi", {}, title), `, page ${page}`);
  return make("button", { class: "link", ...place }, make("span", { dir: "auto" }, what), where);
}

byId("words").onkeydown = ({ key, shiftKey }) => {
  const links = byId("found").querySelectorAll("button");
  if (key !== "Enter" || !links.length) return;
  links[turn]?.removeAttribute("aria-current");
  turn = (shiftKey ? Math.max(turn, 0) - 1 + links.length : turn + 1) % links.length;
  links[turn].setAttribute("aria-current", "true");
  links[turn].scrollIntoView({ block: "nearest" });
  links[turn].click();
};
