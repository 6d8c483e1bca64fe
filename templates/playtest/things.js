// Draws the table: its zones, stats and dice, and each seat's. Whatever can be picked has a `data-key`.

import { drawBoard } from "/board.js";
import { badge, card, face } from "/cards.js";
import { byId, make } from "/dom.js";
import { written } from "/html.js";

const MOST_BACKS_FANNED = 13;
const MOST_SIDE_BY_SIDE = 4;
const MOST_SEATS_ACROSS = 5;
const SCALES = [1.5, 1.35, 1.2, 1.1, 1, 0.9, 0.8];
let step = 0;

function zone(it, isOwned) {
  if (!it.count) return make("div", { class: "spread" }, make("span", { class: "empty" }, face({ size: it.back?.size }, "")));
  if (it.piled) {
    const top = make("summary", { class: "pile" }, card({ ...it.cards.at(-1), copies: 1 }), badge(it.count));
    return make("details", {}, top, make("div", { class: "spread" }, it.cards.map(card)));
  }
  if (it.cards) {
    const overlap = isOwned && it.cards.length > MOST_SIDE_BY_SIDE && !it.cards.some((each) => each.key);
    return make("div", { class: overlap ? "spread overlapping" : "spread" }, it.cards.map(card));
  }
  if (it.count === 1) return make("div", { class: "spread" }, face(it.back, ""));
  const isFanned = isOwned && it.count <= MOST_BACKS_FANNED;
  const backs = Array.from({ length: isFanned ? it.count : 1 }, () => face(it.back, ""));
  return make("div", { class: isFanned ? "fan" : "pile" }, backs, badge(it.count));
}

function stat(it, words) {
  if (it.hidden) return make("div", { class: "value unseen", role: "img", "aria-label": words.hidden }, "?");
  const items = it.items.map((item) => written("span", { "data-key": item.key }, item.html));
  return make("div", { class: `value ${it.kind}` }, items.length ? items : "–");
}

function thing(it, words, isOwned) {
  const isBare = !it.label && (it.kind === "zone" ? !it.count : it.kind === "dice" && !it.items?.length);
  if (isBare) return null;
  const id = ["zone", "dice"].includes(it.kind) ? null : make("code", { class: "name" }, it.id);
  const label = it.label ? written("span", { class: "name" }, it.label) : id;
  const body = it.kind === "zone" ? zone(it, isOwned) : stat(it, words);
  return make("div", { class: `thing ${it.kind === "zone" ? "zone" : "stat"}`, "data-id": it.id }, label, body);
}

function laidOut(things, words, isOwned) {
  const statsFirst = things.toSorted((one, other) => (one.kind === "zone") - (other.kind === "zone"));
  return statsFirst.map((it) => thing(it, words, isOwned)).filter(Boolean);
}

function seat(table, number, act) {
  const { words, waits, viewers } = table;
  const { name, key, sitter, color, things } = table.seats[number];
  const options = ["person", "bot", "random"].map((value) =>
    make("option", { value, selected: value === sitter }, words[value]));
  const onchange = (event) => act({ seat: number, sitter: event.target.value });
  const menu = make("select", { "aria-label": `${name}: ${words["played-by"]}`, onchange }, options);
  const isInView = viewers.length === 1 && viewers[0] === number;
  const kind = ["seat", waits.seat === number && "asked", isInView && "in-view"].filter(Boolean).join(" ");
  const swatch = color && make("span", { class: "swatch", style: `background:${color}` });
  const title = make("h2", {}, make("span", { "data-key": key }, swatch, name));
  return make("section", { class: kind }, make("div", { class: "head" }, title, menu), laidOut(things, words, true));
}

/** A seat whose view has secrets in it sits nearest, with room for its hand. */
function drawn(table, act) {
  const { viewers, seats, words } = table;
  const near = viewers.length === 1 && table.hidesThings ? viewers[0] : null;
  const others = seats.map((_, step) => ((near ?? 0) + step) % seats.length).filter((it) => it !== near);
  const across = Math.ceil(others.length / Math.ceil(others.length / MOST_SEATS_ACROSS));
  const middle = [table.board && drawBoard(table.board), ...laidOut(table.table, words, false)].filter(Boolean);
  return [
    make("div", { class: "seats", style: `--across:${across}` }, others.map((number) => seat(table, number, act))),
    middle.length > 0 && make("section", { class: "middle" }, middle),
    near !== null && make("div", { class: "seats near" }, seat(table, near, act)),
  ].filter(Boolean);
}

export function showTable(table, act) {
  byId("felt").replaceChildren(...drawn(table, act));
}

/** As large as it can be with all in sight. A narrow page scrolls as a whole, and keeps one size. */
export function fitTable() {
  const felt = byId("felt");
  const fits = () => {
    felt.style.setProperty("--scale", SCALES[step]);
    return felt.scrollHeight <= felt.clientHeight;
  };
  // It grows back by one step at a time, so that things do not jump about from turn to turn.
  step = Math.max(0, step - 1);
  while (!fits() && step < SCALES.length - 1) step++;
}

/** What can be picked, or else what only the seat in view knows. */
export function scrollToPlay() {
  const felt = byId("felt");
  (felt.querySelector(".offered") ?? felt.querySelector(".near"))?.scrollIntoView({ block: "nearest" });
}
