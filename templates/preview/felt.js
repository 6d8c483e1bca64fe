// Lays out the rows. One that is as it was keeps its element, so a large deck costs only its changes.

import { choice, choose } from "/address.js";
import { byId, make } from "/dom.js";
import { keepingPlace } from "/place.js";
import { rowsOf } from "/rows.js";

const PIXELS_A_POINT = 4 / 3;
const LEAST_SCALE_TO_DRAW_AT = 1.2;
const LEAST_CARD_PIXELS = 110;
/** These two are as in page.css. */
const [MARGIN, GAP] = [12, 8];
const felt = byId("felt");
const inSight = new WeakSet();
const watcher = new IntersectionObserver((entries) => {
  for (const it of entries) inSight[it.isIntersecting ? "add" : "delete"](it.target);
});
let drawn = new Map();

/** Settles when no row in sight still shows an old picture. */
export async function showFelt(shown, marks, { view, zoom, redraw }) {
  const rows = rowsOf(shown, marks, view);
  const turns = new Map(new URLSearchParams(choice("turned")));
  const room = felt.clientWidth - 2 * MARGIN;
  const turn = (key) => {
    const turned = new URLSearchParams(choice("turned"));
    turned.set(key, (Number(turned.get(key)) + 1) % 4);
    if (turned.get(key) === "0") turned.delete(key);
    choose({ turned: `${turned}` });
    redraw();
    felt.querySelector(`figure[data-key="${CSS.escape(key)}"] .turn`).focus({ preventScroll: true });
  };
  const earlier = drawn;
  drawn = new Map();
  for (const row of rows) {
    const sized = row.items ? fitted(row, turns, room, zoom, view) : row;
    const [look, old] = [JSON.stringify(sized), earlier.get(row.key)];
    drawn.set(row.key, old?.look === look ? old : { look, ...element(sized, old?.element, turn) });
  }
  for (const [key, old] of earlier) if (drawn.get(key) !== old) watcher.unobserve(old.element);
  const elements = [...drawn.values()].map((it) => it.element);
  if (!rows.length && shown.some((it) => it.proof)) elements.push(make("p", { class: "nothing" }, "No cards to show."));
  if (elements.length !== felt.children.length || elements.some((it, at) => it !== felt.children[at])) {
    keepingPlace(() => replaceRows(elements));
  }
  await Promise.all([...drawn.values()].map((it) => it.loaded));
}

function replaceRows(elements) {
  const kept = new Set(elements);
  for (const it of [...felt.children]) if (!kept.has(it)) it.remove();
  let next = felt.firstChild;
  for (const it of elements) {
    if (it === next) next = next.nextSibling;
    else felt.insertBefore(it, next);
  }
}

/** At 100%, things have their printed size, or as much of it as there is room for. */
function fitted(row, turns, room, zoom, view) {
  const items = row.items.map((it) => it && { ...it, turn: Number(turns.get(it.key) ?? 0) % 4 || 0 });
  const widest = Math.max(...items.flatMap((it) => it?.pictures.map((picture) => picture.size[it.turn % 2]) ?? []));
  const sides = Math.max(...items.map((it) => it?.pictures.length ?? 0));
  // On a phone, one language's card goes beneath the other's.
  const isStacked = view === "cards" && room / (items.length * sides) < LEAST_CARD_PIXELS;
  const across = sides * (isStacked ? 1 : items.length);
  const scale = zoom * Math.min(PIXELS_A_POINT, (room - GAP * (across - 1)) / across / widest);
  return { ...row, items, scale, isStacked, width: Math.floor(widest * scale) * sides + GAP * (sides - 1) };
}

function element(row, old, turn) {
  if (row.links) {
    const links = row.links.map(([title, href]) => make("a", { href, target: "_blank", dir: "auto" }, title, make("small", {}, "PDF")));
    return { element: make("h2", { "data-key": row.key }, links) };
  }
  const kind = ["pictures", row.isSpread && "spread", row.isStacked && "stacked"].filter(Boolean).join(" ");
  const made = make("div", { class: kind, "data-key": row.key }, row.items.map((it) => figure(it, row, turn)));
  watcher.observe(made);
  if (!inSight.has(old)) return { element: made };
  inSight.add(made);
  const before = old.querySelectorAll(".paper");
  const loading = [...made.querySelectorAll(".paper")].map((paper, at) => bridged(paper, before[at]));
  return { element: made, loaded: Promise.all(loading) };
}

/** The old picture lies on top until the new one can take its place. */
async function bridged(paper, oldPaper) {
  const [image, old] = [paper.querySelector("img"), oldPaper?.querySelector("img.old") ?? oldPaper?.querySelector("img")];
  image.loading = "eager";
  if (old?.naturalWidth) image.after(Object.assign(old, { className: "old" }));
  if (!image.complete) await new Promise((go) => (image.onload = image.onerror = go));
  paper.querySelector("img.old")?.remove();
}

function figure(item, { scale, width }, turn) {
  const style = `width:${width}px`;
  if (!item) return make("div", { style });
  const caption = make(
    "figcaption",
    {},
    make("span", { class: "called", dir: "auto", title: item.name }, item.name),
    item.count > 1 && make("span", {}, `×${item.count}`),
    item.language && make("span", { class: "language" }, item.language),
    item.isChanged && make("span", { class: "badge" }, "Changed"),
    make("button", { class: "turn", title: "Turn", "aria-label": `Turn ${item.name}`, onclick: () => turn(item.key) }),
  );
  const frames = item.pictures.map((it) => frame(it, scale, item.turn));
  return make("figure", { "data-key": item.key, class: item.isChanged && "changed", style }, caption, make("div", { class: "sides" }, frames));
}

function frame({ id, size, round, boxes, alt }, scale, turn) {
  const pixels = size.map((it) => Math.max(1, Math.floor(it * scale)));
  const [width, height] = turn % 2 ? [pixels[1], pixels[0]] : pixels;
  // Thin lines come out heavy when they are drawn small, so then they are drawn larger and shrunk.
  const fineness = devicePixelRatio * (scale * devicePixelRatio < LEAST_SCALE_TO_DRAW_AT ? 2 : 1);
  const src = `/pictures/${id}/${Math.ceil(pixels[0] * fineness)}.jpg`;
  const marks = boxes.map(([kind, box]) => {
    const [left, top, width, height] = box.map((it) => it * scale);
    return make("mark", { class: kind, style: `left:${left}px;top:${top}px;width:${width}px;height:${height}px` });
  });
  const place = `left:${(width - pixels[0]) / 2}px;top:${(height - pixels[1]) / 2}px;rotate:${90 * turn}deg`;
  const style = `width:${pixels[0]}px;height:${pixels[1]}px;${place}`;
  const paper = make("div", { class: round ? "paper round" : "paper", style }, make("img", { loading: "lazy", src, alt }), marks);
  return make("div", { class: "frame", "data-scale": turn ? 0 : scale, style: `width:${width}px;height:${height}px` }, paper);
}
