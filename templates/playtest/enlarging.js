// Shows a card large enough to read: under the pointer, under a finger, or while its answer has the focus.

import { byId } from "/dom.js";

const MILLISECONDS_OF_HOLDING = 400;
const enlarged = byId("enlarged");
let holding = 0;
let wasHeld = false;

/** With no card, none is shown. It lies on the side away from the element. */
export function enlarge(element) {
  const key = element?.closest("[data-pick]")?.dataset.pick;
  const card = key ? byId("felt").querySelector(`[data-key="${CSS.escape(key)}"]`) : element?.closest("[data-enlarge]");
  enlarged.hidden = !card?.dataset.enlarge;
  if (enlarged.hidden) return;
  enlarged.src = card.dataset.enlarge;
  enlarged.classList.toggle("left", card.getBoundingClientRect().x > innerWidth / 2);
}

document.addEventListener("pointerover", ({ target, pointerType }) => {
  // A tap on such a card picks it, so to read it takes a longer touch.
  const mustBeHeld = pointerType === "touch" && target.closest(".offered, .picked, [data-pick]");
  wasHeld = false;
  enlarge(mustBeHeld ? null : target);
  if (!mustBeHeld) return;
  holding = setTimeout(() => {
    enlarge(target);
    wasHeld = !enlarged.hidden;
  }, MILLISECONDS_OF_HOLDING);
});
document.addEventListener("pointerout", () => clearTimeout(holding));
document.addEventListener("contextmenu", (event) => wasHeld && event.preventDefault());
document.addEventListener("click", (event) => wasHeld && event.detail && event.stopPropagation(), true);
document.addEventListener("focusin", ({ target }) => target.matches(":focus-visible") && enlarge(target));
