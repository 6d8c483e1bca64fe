// A card, or its back, with the face that would be printed.

import { make } from "/dom.js";

const POKER = [180, 252];

export function face(picture, name, ...marks) {
  const [width, height] = picture?.size ?? POKER;
  const style = `--width:${Math.min(width / POKER[0], 1.6)};aspect-ratio:${width}/${height}`;
  const image = picture?.src ? make("img", { src: picture.src, alt: name, draggable: "false" }) : name;
  const kind = ["face", picture?.round && "round", !picture?.src && !name && "blank"];
  return make("span", { class: kind.filter(Boolean).join(" "), style }, image, ...marks);
}

export const badge = (text) => make("span", { class: "badge" }, text);

export function card(it) {
  const counters = it.counters.map(([name, count]) => make("span", { class: "counter" }, `${name} ${count}`));
  const drawn = face(it.face, it.name, it.copies > 1 && badge(`×${it.copies}`), counters);
  return make("span", { class: "laid", "data-key": it.key, "data-enlarge": it.face?.src }, drawn);
}
