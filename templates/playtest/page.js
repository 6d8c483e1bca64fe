// Keeps the page in step with the table, and sends it what people ask for.

import { byId, fillMenu, make } from "/dom.js";
import { enlarge } from "/enlarging.js";
import { openProof, renewProof } from "/proof.js";
import { showQuestion } from "/question.js";
import { isSelecting, selectStretch, showStory } from "/story.js";
import { fitTable, scrollToPlay, showTable } from "/things.js";

const MILLISECONDS_BETWEEN_LOOKS = 700;
let table = null;
let isBusy = false;
let fault = "";

/** Gives null, and shows why, if it is refused. A table that has moved on is shown as it is now. */
async function request(wish) {
  const address = `/table?moment=${table?.moment ?? ""}`;
  const options = wish && { method: "POST", body: JSON.stringify({ ...wish, moment: table.moment }) };
  try {
    const response = await fetch(address, options);
    const reply = await response.json();
    if (fault === table?.words.stopped) showNotices((fault = ""));
    if (response.ok) return reply;
    if (reply.fault) showNotices((fault = reply.fault));
    else show(reply);
  } catch {
    showNotices((fault = table?.words.stopped ?? "Rulepress has stopped."));
  }
  return null;
}

async function act(wish) {
  if (isBusy) return;
  isBusy = true;
  fault = "";
  document.body.setAttribute("aria-busy", "true");
  const reply = await request(wish);
  isBusy = false;
  if (reply) show(reply);
  document.body.setAttribute("aria-busy", isBusy);
}

async function follow() {
  const before = table;
  const reply = isBusy ? null : await request();
  if (reply && table === before) show(reply);
  setTimeout(follow, MILLISECONDS_BETWEEN_LOOKS);
}

function show(next) {
  if (next.kit !== table?.kit) dress(next);
  table = next;
  const { seats, viewers, words } = table;
  const views = [["everyone", words.everyone], ...seats.map((it, at) => [at, it.name]), ["narrator", words.narrator]];
  fillMenu(byId("view"), views, viewers.length === 1 ? viewers[0] : viewers.length ? "everyone" : "narrator");
  byId("undo").disabled = !table.canUndo;
  enlarge(null);
  showTable(table, act);
  document.body.dataset.moment = table.moment;
  selectStretch(null);
  showQuestion(table, act, ruleLink);
  showStory(table, ruleLink);
  showNotices();
  fitTable();
  scrollToPlay();
  renewProof();
  if (table.waits.for === "training" && !fault) act({ goOn: true });
}

/** What changes only with the language, the rules or the number of players. */
function dress({ title, kit, locale, locales, rightToLeft, words, counts, players }) {
  document.title = byId("title").textContent = title;
  document.documentElement.lang = locale;
  document.dir = rightToLeft ? "rtl" : "ltr";
  byId("theme").textContent = `@import url("${kit}/theme.css") layer(theme);`;
  for (const element of document.querySelectorAll("[data-word]")) element.textContent = words[element.dataset.word];
  fillMenu(byId("locale"), locales, locale);
  fillMenu(byId("players"), counts.map((it) => [it, it]), players);
}

function showNotices() {
  const faults = [fault, ...(table?.problems ?? [])].filter(Boolean);
  const notes = [table?.notice, table?.replay?.text].filter(Boolean);
  byId("notices").replaceChildren(
    ...faults.map((it) => make("pre", { class: "fault", dir: "ltr" }, it)),
    ...notes.map((it) => make("p", {}, it)),
  );
}

function openRules(rule) {
  byId("rulebook").src = `${table.kit}/rulebook.html#${rule.split(".").at(-1).match(/[\p{L}\p{N}_]+/gu)?.join("-") ?? ""}`;
  byId("rules").showModal();
}

function ruleLink(rule) {
  return rule in table.rules ? make("button", { class: "rule", onclick: () => openRules(rule) }, table.rules[rule]) : null;
}

async function beginSelecting() {
  if (isSelecting()) return selectStretch(null);
  if (table.hidesThings) {
    if (!confirm(table.words["shows-secrets"])) return;
    await act({ view: "narrator" });
  }
  selectStretch(async (stretch) => {
    await openProof((corrections) => request({ stretch, corrections }), table.words);
    selectStretch(null);
  });
}

function fromMenu(wish) {
  byId("menu").close();
  return act(wish);
}

// The second click of a double one would land on the next question.
document.addEventListener("click", (event) => {
  if (event.detail > 1 && event.target.closest("#play, #undo")) event.stopPropagation();
}, true);
addEventListener("resize", fitTable);
document.fonts.addEventListener("loadingdone", fitTable);
byId("undo").onclick = () => act({ undo: true });
byId("view").onchange = ({ target }) => act({ view: /^\d/.test(target.value) ? Number(target.value) : target.value });
byId("open-rules").onclick = () => openRules("");
byId("open-menu").onclick = () => byId("menu").showModal();
byId("select").onclick = beginSelecting;
byId("locale").onchange = ({ target }) => fromMenu({ locale: target.value });
byId("begin").onclick = () => {
  const seed = byId("seed").value;
  fromMenu({ begin: Number(byId("players").value), seed: seed ? Math.trunc(Number(seed)) : null });
};
byId("keep").onclick = () => fromMenu({ keep: true });
byId("load").onclick = () => byId("file").click();
byId("file").onchange = async ({ target }) => {
  const [file] = target.files;
  const bytes = new Uint8Array(await file.arrayBuffer());
  target.value = "";
  fromMenu({ load: Array.from(bytes, (it) => it.toString(16).padStart(2, "0")).join(""), name: file.name });
};
for (const button of document.querySelectorAll("dialog .close")) button.onclick = () => button.closest("dialog").close();
follow();
