// The panel of errors, warnings and notes. It opens by itself only for an error that is new.

import { counted } from "/counted.js";
import { byId, make } from "/dom.js";

let knownErrors = new Set();

export const hasErrors = (reply) => reply.severities.includes("error");

export function showProblems(shown) {
  const distinct = new Map(shown.flatMap((it) => it.problems).map((it) => [JSON.stringify(it), it]));
  const problems = [...distinct.values()];
  const errors = new Set(problems.filter((it) => it.severity === "error").map((it) => it.message));
  const unlisted = shown.flatMap((it) => it.severities.slice(it.problems.length));
  const severities = [...problems.map((it) => it.severity), ...unlisted];
  const counts = ["error", "warning", "note"].map((kind) => [severities.filter((it) => it === kind).length, kind]);
  const summary = counts.filter(([count]) => count).map((it) => counted(...it)).join(", ");
  byId("open-problems").textContent = byId("problems-title").textContent = summary;
  byId("open-problems").hidden = !summary;
  byId("open-problems").classList.toggle("failed", errors.size > 0);
  const rest = unlisted.length ? [make("p", { class: "help" }, `And ${unlisted.length} more.`)] : [];
  byId("problem-list").replaceChildren(...problems.map(entry), ...rest);
  if ([...errors].some((it) => !knownErrors.has(it))) open(true);
  else if (!summary || (knownErrors.size && !errors.size)) open(false);
  knownErrors = errors;
}

function entry({ severity, at, message, excerpt, hint }) {
  return make(
    "div",
    { class: "problem", "data-severity": severity },
    make("p", {}, make("span", { class: "name" }, severity), " ", make("code", {}, at)),
    make("p", { class: "message" }, message),
    hint && make("p", { class: "hint" }, hint),
    excerpt && make("pre", {}, excerpt[0], make("mark", {}, excerpt[1]), excerpt[2]),
  );
}

function open(isOpen) {
  byId("problems").hidden = !isOpen;
  byId("open-problems").setAttribute("aria-expanded", isOpen);
}

byId("open-problems").onclick = () => open(byId("problems").hidden);
byId("close-problems").onclick = () => {
  open(false);
  byId("open-problems").focus();
};
addEventListener("keydown", ({ key }) => key === "Escape" && open(false));
