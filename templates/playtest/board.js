// Draws a board: its picture, its places as shapes to pick, and over each what stands there.

import { card, face } from "/cards.js";
import { make } from "/dom.js";
import { written } from "/html.js";

function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

function piece(it) {
  if (it.card) return card(it.card);
  if (it.back) return face(it.back, "");
  const style = `background:${it.color};color:${it.ink}`;
  if (it.html) return written("span", { class: "pawn amount", title: it.name, style }, it.html);
  const pawn = { class: "pawn", role: "img", "aria-label": it.name, title: it.name, style };
  return it.mark ? make("span", pawn, it.mark) : written("span", pawn, it.icon);
}

export function drawBoard({ src, size: [width, height], corner, places }) {
  const shapes = places.map(({ key, outline, name }) =>
    shape("polygon", { points: outline.join(" "), "data-key": key }, shape("title", {}, name)));
  const contents = places.map(({ centre, size, name, pieces }) => {
    const share = (length, whole) => `${(100 * length) / whole}%`;
    const [left, top] = centre.map((middle, axis) => middle - size[axis] / 2 + corner[axis]);
    const style = `left:${share(left, width)};top:${share(top, height)};width:${share(size[0], width)};`
      + `height:${share(size[1], height)};--pieces:${Math.ceil(Math.sqrt(pieces.length))}`;
    const standing = make("div", { class: "standing" }, pieces.map(piece));
    return make("div", { class: "place", role: "group", "aria-label": name, style }, standing);
  });
  const viewBox = `${-corner[0]} ${-corner[1]} ${width} ${height}`;
  const picks = shape("svg", { viewBox, "aria-hidden": "true" }, ...shapes);
  const style = `--across:${width};--down:${height}`;
  return make("div", { class: "board", style }, make("img", { src, alt: "" }), picks, contents);
}
