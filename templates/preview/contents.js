// The parts of the kit, their headings, and their PDFs.

import { counted } from "/counted.js";
import { byId, make } from "/dom.js";
import { pageKey } from "/place.js";

let listed = "";

export function showContents({ proof, query }) {
  const parts = (proof?.parts ?? []).map(({ file, title, pages, headings, cards }, at, all) => {
    const size = counted(pages.length, "page") + (at === 0 && all.length > 1 ? "; the PDF is the whole kit" : "");
    return { file, title, headings, size, hasCards: cards.length > 0, dir: proof.rightToLeft ? "rtl" : "ltr" };
  });
  if (listed === (listed = JSON.stringify([parts, query]))) return;
  const open = [...byId("contents").querySelectorAll("details[open]")].map((it) => it.dataset.file);
  const entries = parts.map((it) => entry(it, query, open.includes(it.file)));
  byId("contents").replaceChildren(...(parts.length ? [make("h2", {}, "Contents"), ...entries] : []));
}

function entry({ file, title, headings, size, hasCards, dir }, query, isOpen) {
  const place = { "data-page": file, "data-card": hasCards && file };
  const download = make("a", { href: `/files/${encodeURIComponent(file)}?${query}`, download: true }, file);
  const links = headings.map(([heading, level, page, top]) => {
    const attributes = { class: `link depth-${level}`, dir, "data-page": pageKey(file, page), "data-top": top };
    return make("button", attributes, make("span", {}, heading), make("small", {}, page));
  });
  return make(
    "div",
    { class: "part" },
    make("div", { class: "head" }, make("button", { class: "link", dir: "auto", ...place }, title), download),
    links.length > 1
      ? make("details", { "data-file": file, open: isOpen }, make("summary", {}, size), links)
      : make("p", { class: "help" }, size),
  );
}
