// What lies on the felt, as plain data: headings, and rows of pictures with a caption each.

import { cardKey, pageKey } from "/place.js";

/** Each language's version of the same thing stands in one row. `shown` and `marks` go by language. */
export function rowsOf(shown, marks, view) {
  const proofs = shown.map((it) => it.proof);
  const on = { found: marks.found.map(byKey), changed: marks.changed.map(byKey) };
  return matched(proofs.map((it) => it?.parts ?? []), (it) => it.file).flatMap(([file, parts]) => {
    const columns = parts.map((part, column) => {
      const marksOn = (kind, key) => on[kind][column]?.get(key) ?? [];
      const language = shown.length > 1 && shown[column].locales.find(([it]) => it === shown[column].locale)[1];
      return part ? (view === "cards" ? cardsOf : pagesOf)(part, marksOn).map((it) => ({ ...it, language })) : [];
    });
    let rows = matched(columns, (it) => it.key).map(([key, items]) => ({ key, items }));
    if (view === "cards" && marks.found.length) rows = rows.filter((it) => it.items.some((item) => item?.isFound));
    if (view === "pages" && shown.length === 1 && parts[0].isBook) rows = spreads(rows, proofs[0].rightToLeft);
    const links = parts.flatMap((it, column) => (it ? [[it.title, `/files/${encodeURIComponent(file)}?${shown[column].query}`]] : []));
    return rows.length ? [{ key: file, links }, ...rows] : [];
  });
}

function pagesOf({ file, title, pages }, marksOn) {
  return pages.map((page, index) => {
    const key = pageKey(file, index + 1);
    const boxes = ["changed", "found"].flatMap((kind) => marksOn(kind, key).flatMap((it) => it.boxes.map((box) => [kind, box])));
    const pictures = [{ ...page, boxes, alt: `${title}, page ${index + 1}` }];
    return { key, name: `Page ${index + 1} of ${pages.length}`, pictures, isChanged: marksOn("changed", key).length > 0 };
  });
}

function cardsOf({ file, cards }, marksOn) {
  return cards.map(({ id, name, count, sides }) => {
    const key = cardKey(file, id);
    const pictures = sides.map((it, side) => ({ ...it, boxes: [], alt: side ? `The back of ${name}` : name }));
    const [isChanged, isFound] = ["changed", "found"].map((kind) => marksOn(kind, key).length > 0);
    return { key, name, count, pictures, isChanged, isFound };
  });
}

/** A book's first page lies alone, and the others face each other. */
function spreads(rows, rightToLeft) {
  return rows.flatMap((row, index) => {
    if (index && index % 2 === 0) return [];
    const items = index ? [row.items[0], rows[index + 1]?.items[0]] : [undefined, row.items[0]];
    return [{ key: row.key, items: rightToLeft ? items.reverse() : items, isSpread: true }];
  });
}

/** Pairs of a key and what each list has for it. */
function matched(lists, keyOf) {
  const found = new Map();
  lists.forEach((list, column) => {
    for (const item of list) {
      if (!found.has(keyOf(item))) found.set(keyOf(item), Array(lists.length).fill(null));
      found.get(keyOf(item))[column] = item;
    }
  });
  return [...found];
}

function byKey({ marks }) {
  const found = new Map();
  for (const mark of marks) {
    for (const key of [pageKey(mark.file, mark.page), mark.card && cardKey(mark.file, mark.card.id)]) {
      if (!found.has(key)) found.set(key, []);
      found.get(key).push(mark);
    }
  }
  return found;
}
