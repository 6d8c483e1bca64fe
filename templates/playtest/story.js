// The story beside the table, and the choice of a stretch of it.

import { byId, make } from "/dom.js";
import { written } from "/html.js";

const list = byId("story");
let drawn = [];
let selection = null;

/** Only the lines that differ are drawn again, since a long game has thousands. */
export function showStory(table, ruleLink) {
  const { story, replay, words } = table;
  const partsAt = replay?.line ?? -1;
  const looks = story.map((it, at) => JSON.stringify([it, at === partsAt, table.kit]));
  let kept = 0;
  while (kept < looks.length && looks[kept] === drawn[kept]) kept++;
  list.querySelector(".parting")?.remove();
  while (list.childElementCount > kept) list.lastElementChild.remove();
  for (let at = kept; at < story.length; at++) {
    const [line, before] = [story[at], story[at - 1]];
    const isNewStage = line.stage !== before?.stage;
    const link = (isNewStage || line.rule !== before.rule) && ruleLink(line.rule);
    const text = written("p", { class: line.isNew && "new", "data-line": at }, line.html);
    list.append(make("div", {}, isNewStage && written("h3", {}, line.stage), link, text));
  }
  const hasChanged = kept < Math.max(looks.length, drawn.length);
  drawn = looks;
  if (partsAt >= 0) {
    const was = replay.was && make("p", {}, make("span", { class: "name" }, words.before), written("span", {}, replay.was));
    const mark = make("div", { class: "parting" }, make("strong", {}, words["parts-here"]), was);
    list.insertBefore(mark, list.children[partsAt] ?? null);
    list.scrollTop = mark.offsetTop - list.clientHeight / 3;
  } else if (hasChanged) {
    list.scrollTop = list.scrollHeight;
  }
}

/** `chosen` gets the first and last line. With none, the choice is called off. */
export function selectStretch(chosen) {
  selection = chosen && { chosen, first: null };
  list.classList.toggle("selecting", Boolean(chosen));
  byId("select-help").hidden = !chosen;
  byId("select").setAttribute("aria-pressed", Boolean(chosen));
  for (const line of list.querySelectorAll("[data-line]")) {
    line.classList.remove("selected");
    if (chosen) line.tabIndex = 0;
    else line.removeAttribute("tabindex");
  }
}

export const isSelecting = () => Boolean(selection);

function select(target) {
  const line = target.closest("[data-line]");
  if (!selection || !line) return;
  const { first, chosen } = selection;
  const at = Number(line.dataset.line);
  line.classList.add("selected");
  if (first === null) selection.first = at;
  else chosen([Math.min(first, at), Math.max(first, at)]);
}

list.addEventListener("click", ({ target }) => select(target));
list.addEventListener("keydown", ({ key, target }) => key === "Enter" && select(target));
