// Draws a board: its places as shapes, and over each what stands there.

import { card, face } from "/cards.js";
import { make } from "/dom.js";
import { written } from "/html.js";

const MARGIN = 0.12;

function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

function piece(it) {
  if (it.card) return card(it.card);
  if (it.back) return face(it.back, "");
  if (it.html) return written("span", { class: "amount", title: it.name }, it.html);
  return make("span", { class: "pawn", role: "img", "aria-label": it.name, style: `background:${it.color}` });
}

export function drawBoard({ size, places, links }) {
  const [width, height] = size.map((it) => it + 2 * MARGIN);
  const lines = links.map((ends) => shape("polyline", { points: ends.map((at) => places[at].centre).join(" ") }));
  const shapes = places.map(({ key, outline, color }) =>
    shape("polygon", { points: outline.join(" "), fill: color, "data-key": key }));
  const contents = places.map(({ centre, size, label, name, icon, ink, pieces }) => {
    const share = (length, whole) => `${(100 * length) / whole}%`;
    const [left, top] = centre.map((middle, axis) => middle - size[axis] / 2 + MARGIN);
    const style = `left:${share(left, width)};top:${share(top, height)};width:${share(size[0], width)};`
      + `height:${share(size[1], height)};color:${ink};--pieces:${Math.ceil(Math.sqrt(pieces.length))}`;
    const middle = pieces.length ? make("div", { class: "standing" }, pieces.map(piece)) : written("div", { class: "sign" }, icon);
    return make("div", { class: "place", style }, middle, make("small", {}, name || label));
  });
  const picture = shape("svg", { viewBox: `${-MARGIN} ${-MARGIN} ${width} ${height}`, "aria-hidden": "true" }, ...lines, ...shapes);
  return make("div", { class: "board", style: `--across:${width};--down:${height}` }, picture, contents);
}
