// A game's text only ever goes into `textContent`, so it stays text.
const PAUSE_MS = 100;
const byId = (id) => document.getElementById(id);
const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
const chosen = new URLSearchParams(location.search);
let shown = "";

function offer(id, options) {
  const select = byId(id);
  if (select.dataset.options === JSON.stringify(options)) return;
  select.dataset.options = JSON.stringify(options);
  select.replaceChildren(...options.map(([value, text]) => make("option", { value, text })));
  if (chosen.get(id)) select.value = chosen.get(id);
}

// Elements are kept and changed in place, so that the page stays where it was scrolled to.
function resize(parent, count, create) {
  while (parent.children.length > count) parent.lastChild.remove();
  while (parent.children.length < count) parent.append(create());
}

function newSection() {
  const section = make("section");
  section.append(make("h2"), make("div", { className: "pages" }));
  section.firstChild.append(make("a", { target: "_blank" }));
  return section;
}

function showParts(parts) {
  resize(byId("parts"), parts.length, newSection);
  parts.forEach((part, index) => {
    const [heading, pages] = byId("parts").children[index].children;
    Object.assign(heading.firstChild, { textContent: part.title, href: `/pages/${part.id}.pdf` });
    resize(pages, part.pages, () => make("img", { loading: "lazy" }));
    [...pages.children].forEach((image, page) => {
      const source = `/pages/${part.id}/${page + 1}.png`;
      if (image.getAttribute("src") !== source) image.src = source;
      image.alt = `${part.title}, ${page + 1}`;
    });
  });
}

function show(proof) {
  document.title = byId("title").textContent = proof.title;
  offer("locale", proof.locales.map((locale) => [locale, locale]));
  offer("players", [["", "all"], ...proof.counts.map((count) => [count, count])]);
  // A choice that has never built has no pages of its own to fall back on.
  if (proof.parts.length) showParts(proof.parts);
  const problems = proof.problems.map((it) => make("pre", { className: it.severity, textContent: it.text }));
  byId("problems").replaceChildren(...problems);
  byId("problems").hidden = !problems.length;
  const failed = proof.problems.some((it) => it.severity === "error");
  byId("status").textContent = failed ? "These are the last good pages." : "Up to date.";
}

async function follow() {
  try {
    const text = await (await fetch(`/proof?${chosen}`)).text();
    if (text !== shown) show(JSON.parse((shown = text)));
  } catch {
    shown = "";
    byId("status").textContent = "The preview has stopped.";
  }
  setTimeout(follow, shown ? PAUSE_MS : 10 * PAUSE_MS);
}

for (const id of ["locale", "players"]) {
  byId(id).addEventListener("change", (event) => {
    chosen.set(id, event.target.value);
    history.replaceState(null, "", `?${chosen}`);
    shown = "";
    byId("status").textContent = "Making the pages…";
  });
}
follow();
