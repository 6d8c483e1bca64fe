// The bar under the table: what the game waits for, and the ways to answer it.

import { byId, make } from "/dom.js";
import { written } from "/html.js";
import { Picking } from "/picking.js";

const DIGITS = [..."123456789"];
let asked = null;

export function showQuestion(table, act, ruleLink) {
  const { waits, words } = table;
  const bar = byId("question");
  const text = written("p", { class: "asks" }, waits.text ?? "");
  const button = (word, wish) => make("button", { class: "primary", onclick: () => act(wish) }, words[word]);
  asked = null;
  bar.dataset.waits = waits.for;
  if (waits.for === "answer") {
    asked = { picking: new Picking(waits.answers), labels: waits.labels, parts: waits.parts, words, act };
    text.prepend(make("strong", {}, table.seats[waits.seat].name), " ");
    text.append(" ", ruleLink(waits.rule) ?? "");
    bar.replaceChildren(text, make("div", { id: "picks" }));
    showPicks();
  } else if (waits.for === "viewer") {
    bar.replaceChildren(text, button("uncover", { view: waits.seat }));
    if (waits.isLap) bar.append(make("p", { class: "help" }, words.lap));
  } else if (waits.for === "passing") {
    text.prepend(make("strong", {}, table.seats[waits.seat].name), " ");
    bar.replaceChildren(text, button("done", { passOn: true }));
  } else if (waits.for === "training") {
    bar.replaceChildren(make("p", { class: "asks working" }, words.training));
  } else if (waits.for === "others") {
    bar.replaceChildren(button("go-on", { goOn: true }));
  } else {
    const again = button("new-game", { begin: table.players, seed: null });
    const keep = make("button", { onclick: () => act({ keep: true }) }, words.keep);
    bar.replaceChildren(text, make("div", { id: "picks" }, again, waits.isEnded && keep));
  }
}

function showPicks() {
  const { picking, labels, parts, words, act } = asked;
  const offered = picking.offered;
  const label = (key) => written("span", {}, labels[key]);
  const made = picking.made.map(([, key], at) => {
    const onclick = () => { picking.made.splice(at, 1); showPicks(); };
    return make("button", { "aria-pressed": "true", onclick }, label(key));
  });
  // A small number is its own key, and the other picks share the keys that are left.
  const keys = inTableOrder([...offered.keys()]);
  const digits = keys.map((key) => /^number:.*:(\d)$/.exec(key)?.[1]);
  const spare = DIGITS.filter((it) => !digits.includes(it));
  const next = keys.map((key, at) => {
    const number = digits[at] ?? (!key.startsWith("number:") && spare.shift());
    const attributes = { "data-pick": key, "aria-keyshortcuts": number, onclick: () => pick(key) };
    const hint = number && labels[key] !== number && make("kbd", { "aria-hidden": "true" }, number);
    return make("button", attributes, hint, label(key));
  });
  const whole = picking.whole;
  const done = whole >= 0 && make("button", { class: "primary", onclick: () => act({ answer: whole }) }, words.done);
  const part = parts[[...offered.values()][0]?.[0]];
  const name = part && make("span", { class: "name" }, part);
  byId("picks").replaceChildren(...[...made, name, ...next, done].filter(Boolean));
  for (const element of byId("felt").querySelectorAll("[data-key]")) {
    element.classList.toggle("offered", offered.has(element.dataset.key));
    element.classList.toggle("picked", picking.has(element.dataset.key));
  }
}

/** Cards go as they lie on the table, and all else as the rules give it. */
function inTableOrder(keys) {
  const laid = [...byId("felt").querySelectorAll(".laid")].map((it) => it.dataset.key);
  const place = (key) => (laid.includes(key) ? laid.indexOf(key) : laid.length);
  return keys.toSorted((one, other) => place(one) - place(other));
}

function pick(key) {
  const { picking, act } = asked;
  picking.toggle(key);
  if (picking.whole >= 0 && !picking.offered.size) return act({ answer: picking.whole });
  showPicks();
  byId("question").focus({ preventScroll: true });
}

byId("felt").addEventListener("click", ({ target }) => {
  const thing = target.closest(".offered, .picked");
  if (thing && asked) pick(thing.dataset.key);
});

document.addEventListener("keydown", (event) => {
  const isElsewhere = event.target.closest("input, select, dialog, #story");
  if (isElsewhere || event.ctrlKey || event.metaKey || event.altKey) return;
  const bar = byId("question");
  const buttons = [...bar.querySelectorAll("button:not(.rule)")];
  const forward = document.dir === "rtl" ? -1 : 1;
  const step = { ArrowRight: forward, ArrowLeft: -forward }[event.key];
  if (step && buttons.length) {
    const at = buttons.indexOf(event.target);
    buttons.at((at < 0 ? Math.min(step, 0) : at + step) % buttons.length).focus();
  } else if (event.repeat) {
    // A key that is held down would answer questions that nobody has read.
    if (event.key === "Enter" || event.key === " ") event.preventDefault();
  } else if (event.key === "Enter" && !event.target.closest("button, a, summary")) {
    bar.querySelector(".primary")?.click();
  } else if (event.key === "Escape" && asked) {
    asked.picking.made = [];
    showPicks();
  } else if (/^\d$/.test(event.key)) {
    bar.querySelector(`[aria-keyshortcuts="${event.key}"]`)?.click();
  } else if (event.code === "KeyU") {
    byId("undo").click();
  }
});
