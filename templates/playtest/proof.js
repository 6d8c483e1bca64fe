// A stretch of the story as examples, whose outcomes can be corrected.

import { byId, make } from "/dom.js";

/** `examplesWith` gives the examples under some corrections, or null if it cannot. */
export async function showProof(examplesWith, words) {
  const examples = await examplesWith([]);
  if (!examples) return;
  const corrections = examples.map(() => ({}));
  const results = examples.map(() => make("div", { class: "result" }));
  const show = (all) => all?.forEach((it, at) => results[at].replaceChildren(...result(it, words)));

  const outcome = (at) => ({ name, value }) => {
    const onchange = async ({ target }) => {
      corrections[at][name] = target.value;
      target.classList.toggle("corrected", target.value !== value);
      show(await examplesWith(corrections));
    };
    return make("label", {}, make("code", {}, name), make("input", { name, value, onchange, spellcheck: "false" }));
  };
  const fields = (outcomes, at) => make("div", { class: "outcomes", dir: "ltr" }, outcomes.map(outcome(at)));

  byId("examples").replaceChildren(...examples.map(({ outcomes }, at) => {
    const [expected, others] = [true, false].map((wanted) => outcomes.filter((it) => it.expected === wanted));
    const more = make("details", {}, make("summary", {}, words["other-outcomes"]), fields(others, at));
    const form = make("div", {}, make("p", { class: "help" }, words["correct-help"]), fields(expected, at), more);
    return make("section", {}, results[at], form);
  }));
  show(examples);
  byId("proof").showModal();
}

function result({ text, verdict, faults }, words) {
  const copy = make("button", { onclick: () => navigator.clipboard.writeText(`${text}\n`) }, words.copy);
  return [
    make("div", { class: "head" }, make("strong", { class: `verdict ${verdict}`, role: "status" }, words[verdict]), copy),
    ...faults.map((it) => make("p", { class: "fault", dir: "ltr" }, it)),
    make("pre", { dir: "ltr", tabindex: 0 }, text),
  ];
}
