// The reader's place: the row at the top of the felt, and how far down it they are.

import { choice, choose } from "/address.js";
import { byId } from "/dom.js";

const MILLISECONDS_AFTER_SCROLLING = 150;
const PIXELS_ABOVE = 60;
const felt = byId("felt");
let scrolling = 0;
let scrolledTo = 0;

export const pageKey = (file, number) => `${file}/${number}`;
export const cardKey = (file, id) => `${file}/card/${id}`;

const rowOf = (key) => felt.querySelector(`[data-key="${CSS.escape(key)}"]`)?.closest("#felt > *");

/** Where the page itself has scrolled to is no news, and may be only as near as it could get. */
function remember() {
  if (felt.scrollTop === scrolledTo) return;
  scrolledTo = felt.scrollTop;
  const row = [...felt.children].find((it) => it.offsetTop + it.offsetHeight > scrolledTo);
  if (row?.dataset.key) choose({ at: row.dataset.key, down: ((scrolledTo - row.offsetTop) / row.offsetHeight).toFixed(4) });
}

/** If the row is gone, or is of the other view, the heading of its file stands in. */
export function keepingPlace(change) {
  remember();
  const across = (felt.scrollLeft + felt.clientWidth / 2) / felt.scrollWidth;
  change();
  const row = rowOf(choice("at"));
  const top = row ? row.offsetTop + row.offsetHeight * Number(choice("down")) : rowOf(choice("at").split("/")[0])?.offsetTop;
  felt.scrollTo(across * felt.scrollWidth - felt.clientWidth / 2, Math.round(top ?? 0));
  scrolledTo = felt.scrollTop;
}

/** `top` is in points down a page. */
export function goTo(key, top) {
  const row = rowOf(key);
  if (!row) return;
  const frame = row.querySelector(".frame");
  felt.scrollTop = row.offsetTop + Math.max(0, top * (frame?.dataset.scale ?? 0) - PIXELS_ABOVE);
  remember();
}

felt.addEventListener("scroll", () => {
  clearTimeout(scrolling);
  scrolling = setTimeout(remember, MILLISECONDS_AFTER_SCROLLING);
});
