import { make } from "/dom.js";

/** An element with HTML from Rulepress, in which a game's own text is already escaped. */
export function written(tag, attributes, html) {
  const element = make(tag, attributes);
  element.innerHTML = html;
  return element;
}
