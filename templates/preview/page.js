// Keeps the page in step with the files, and says truly whether it is.

import { ask, choice, choose, queries } from "/address.js";
import { showContents } from "/contents.js";
import { byId, fillMenu } from "/dom.js";
import { showFelt } from "/felt.js";
import { changesOf, foundIn, showChanges, showFound } from "/marks.js";
import { goTo } from "/place.js";
import { hasErrors, showProblems } from "/problems.js";

const ZOOMS = [25, 35, 50, 70, 100, 140, 200, 300, 400];
const MILLISECONDS_BEFORE_A_RETRY = 1000;
const MILLISECONDS_AFTER_TYPING = 200;
const STATES = {
  working: "Making the pages…",
  current: "Up to date",
  old: "These are the last good pages",
  none: "No pages until the errors are mended",
  half: "One language has no pages",
  stopped: "The preview has stopped",
};
/** One for each language in view: the server's reply, with the `query` that asked for it. */
let shown = [];
let marks = { found: [], changed: [] };
let following = new AbortController();
let searching = new AbortController();
let typing = 0;

const zoom = () => (ZOOMS.includes(Number(choice("zoom"))) ? Number(choice("zoom")) : 100);
const view = () => (choice("view") === "cards" ? "cards" : "pages");

function say(state) {
  document.body.dataset.state = state;
  byId("status").textContent = STATES[state];
  byId("felt").setAttribute("aria-busy", state === "working");
}

/** Begins again whenever another language or number of players is chosen. */
async function follow() {
  following.abort();
  const { signal } = (following = new AbortController());
  say("working");
  while (!signal.aborted) {
    try {
      await showNextSave(signal);
    } catch (error) {
      if (signal.aborted) return;
      console.warn(error);
      say("stopped");
      await new Promise((go) => setTimeout(go, MILLISECONDS_BEFORE_A_RETRY));
    }
  }
}

async function showNextSave(signal) {
  const replies = await Promise.all(queries().map(async (query) => ({ ...(await ask(`/proof?${query}`, signal)), query })));
  const isLate = replies.some((it) => it.isLate || it.save !== replies[0].save);
  // A file that was read while it was being written has errors that are not its own.
  if (isLate && replies.some(hasErrors)) return;
  searching.abort();
  [shown, marks] = [replies, { found: [], changed: [] }];
  dress(shown[0]);
  showProblems(shown);
  showContents(shown[0]);
  showChanges([]);
  if (isLate) return void draw();
  const saved = nextSave(shown[0].save, signal);
  // The old pictures stay until the new ones have come, so that nothing flickers.
  if (await Promise.race([saved, draw().then(() => false)])) return say("working");
  signal.throwIfAborted();
  const lacking = shown.filter((it) => !it.proof).length;
  say(lacking === shown.length ? "none" : lacking ? "half" : shown.some(hasErrors) ? "old" : "current");
  mark(signal).catch((error) => signal.aborted || console.warn(error));
  await saved;
  say("working");
}

async function nextSave(save, signal) {
  while (!(await ask(`/saved?since=${save}`, signal)));
  return true;
}

async function mark(signal) {
  const asked = shown;
  const changed = await changesOf(asked, signal);
  if (asked !== shown) return;
  marks.changed = changed;
  showChanges(changed);
  await search();
}

async function search() {
  searching.abort();
  const { signal } = (searching = new AbortController());
  const words = choice("words").trim();
  if (words) showFound(null);
  try {
    marks.found = words ? await foundIn(shown, words, signal) : [];
  } catch {
    return; // A later search has taken over, or the status says that the preview has stopped.
  }
  showFound(marks.found);
  draw();
}

function draw() {
  for (const it of document.querySelectorAll("[data-view]")) it.setAttribute("aria-pressed", it.dataset.view === view());
  byId("zoom").textContent = `${zoom()}%`;
  byId("smaller").disabled = zoom() === ZOOMS[0];
  byId("larger").disabled = zoom() === ZOOMS.at(-1);
  return showFelt(shown, marks, { view: view(), zoom: zoom() / 100, redraw: draw });
}

function dress({ title, locale, locales, counts, proof, query }) {
  document.title = byId("title").textContent = title;
  if (proof && byId("theme").dataset.id !== proof.theme) {
    byId("theme").dataset.id = proof.theme;
    byId("theme").textContent = `@import url("/theme.css?${query}&id=${proof.theme}") layer(theme);`;
  }
  const others = locales.filter(([it]) => it && (it !== locale || it === choice("beside")));
  if (choice("beside") && !others.some(([it]) => it === choice("beside"))) others.push(Array(2).fill(choice("beside")));
  offer("locale", locales, locale);
  offer("beside", [["", "Nothing"], ...others], choice("beside"));
  offer("players", [["", "Any number"], ...(counts.length > 1 ? counts : []).map((it) => [it, it])], choice("players"));
}

/** A menu with nothing to choose from is left out. */
function offer(id, options, chosen) {
  fillMenu(byId(id), options, chosen);
  byId(id).closest("label").hidden = options.length < 2;
}

function zoomBy(steps) {
  choose({ zoom: ZOOMS[ZOOMS.indexOf(zoom()) + steps] });
  draw();
}

function openSide(isOpen) {
  byId("open-side").setAttribute("aria-expanded", isOpen);
}

for (const id of ["locale", "beside", "players"]) {
  byId(id).onchange = ({ target }) => {
    choose({ [id]: target.selectedIndex ? target.value : "" });
    if (id === "locale" && target.value === choice("beside")) choose({ beside: "" });
    follow();
  };
}
for (const button of document.querySelectorAll("[data-view]")) {
  button.onclick = () => {
    choose({ view: button.dataset.view });
    draw();
  };
}
byId("smaller").onclick = () => zoomBy(-1);
byId("larger").onclick = () => zoomBy(1);
byId("zoom").onclick = () => zoomBy(ZOOMS.indexOf(100) - ZOOMS.indexOf(zoom()));
byId("open-side").onclick = ({ target }) => openSide(target.getAttribute("aria-expanded") === "false");
byId("words").value = choice("words");
byId("words").oninput = ({ target }) => {
  clearTimeout(typing);
  typing = setTimeout(() => {
    choose({ words: target.value });
    search();
  }, MILLISECONDS_AFTER_TYPING);
};
byId("side").onclick = ({ target }) => {
  const link = target.closest("[data-page]")?.dataset;
  if (!link) return;
  // Documents are not among the cards.
  if (view() === "cards" && !link.card) choose({ view: "" });
  draw();
  openSide(false);
  goTo(view() === "cards" ? link.card : link.page, view() === "cards" ? 0 : Number(link.top ?? 0));
};
addEventListener("resize", draw);
addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target.matches("input")) return;
  event.preventDefault();
  openSide(true);
  byId("words").focus();
});
draw();
follow();
