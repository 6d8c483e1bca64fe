// A stretch of the story as examples, whose outcomes can be corrected.

import { byId, make } from "/dom.js";

const CHARACTERS_A_ROW = 30;
const MOST_ROWS = 5;
let proof = null;

/** `examplesWith` gives the examples under some corrections, or null if it cannot. */
export async function openProof(examplesWith, words) {
  proof = { examplesWith, words, corrections: [] };
  if (await draw()) byId("proof").showModal();
}

/** After a save of the rules, which may have mended them or moved the place to paste. */
export async function renewProof() {
  if (byId("proof").open && !(await draw())) byId("proof").close();
}

async function draw() {
  const { examplesWith, words, corrections } = proof;
  const examples = await examplesWith(corrections);
  if (!examples) return false;
  const results = examples.map((it) => make("div", { class: "result" }, result(it, words)));
  const judge = async () => {
    const judged = await examplesWith(corrections);
    judged?.forEach((it, at) => results[at]?.replaceChildren(...result(it, words)));
  };
  const forms = examples.map((it, at) => form(it.outcomes, (corrections[at] ??= {}), judge, words));
  byId("examples").replaceChildren(...results.map((it, at) => make("section", {}, it, forms[at])));
  return true;
}

function form(outcomes, typed, judge, words) {
  const fields = (some) => make("div", { class: "outcomes", dir: "ltr" }, some.map((it) => field(it, typed, judge)));
  const [main, others] = [true, false].map((wanted) => outcomes.filter((it) => (it.expected || it.name in typed) === wanted));
  const more = make("details", { open: !main.length }, make("summary", {}, words["other-outcomes"]), fields(others));
  return make("div", {}, make("p", { class: "help" }, words["correct-help"]), fields(main), more);
}

function field({ name, value }, typed, judge) {
  const onchange = ({ target }) => {
    typed[name] = target.value;
    target.classList.toggle("corrected", target.value !== value);
    judge();
  };
  const onkeydown = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    onchange(event);
  };
  const text = typed[name] ?? value;
  const rows = Math.min(MOST_ROWS, Math.ceil(text.length / CHARACTERS_A_ROW) || 1);
  const attributes = { name, rows, onchange, onkeydown, spellcheck: "false", class: text !== value && "corrected" };
  return make("label", {}, make("code", {}, name), make("textarea", attributes, text));
}

function result({ text, where, verdict, faults }, words) {
  const copy = make("button", { onclick: () => navigator.clipboard.writeText(`${text}\n`) }, words.copy);
  return [
    make("div", { class: "head" }, make("strong", { class: `verdict ${verdict}`, role: "status" }, words[verdict]), copy),
    ...faults.map((it) => make("p", { class: "fault", dir: "ltr" }, it)),
    make("p", { class: "help where" }, where),
    make("pre", { dir: "ltr", tabindex: 0 }, text),
  ];
}
