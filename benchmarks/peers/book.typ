// The blocks of a long rulebook, on the page and in the type of Rulepress's default theme.
#set document(title: "Cellar")
#set text(font: "Bench", size: 10.5pt, lang: "en", hyphenate: true, top-edge: 0.8em, bottom-edge: -0.2em)
#set par(justify: true, leading: 0.38em, spacing: 1em)
#set columns(gutter: 7mm)
#set page(
  paper: "a4",
  margin: (x: 17mm, top: 23mm, bottom: 20mm),
  columns: 2,
  numbering: "1",
  header: context {
    let chapters = query(heading.where(level: 1).before(here()))
    text(size: 8pt)[CELLAR #h(1fr) #if chapters.len() > 0 { upper(chapters.last().body) }]
  },
)
#show heading.where(level: 1): set text(size: 20pt)
#show heading.where(level: 2): set text(size: 13pt, fill: rgb("#175a7a"))

#page(columns: 1, header: none, numbering: none, align(horizon, text(size: 46pt)[*Cellar*]))
#outline(depth: 2)

#for (kind, texts) in json(sys.inputs.blocks) {
  let first = texts.first()
  if kind == "chapter" {
    heading(level: 1, first)
  } else if kind == "section" {
    [#heading(level: 2, first) #label(texts.at(1))]
  } else if kind == "paragraph" {
    par(first)
  } else if kind == "list" {
    list(..texts)
  } else if kind == "table" {
    set text(size: 0.92em)
    table(columns: (1fr, 1fr, 1fr), table.header(..texts.slice(0, 3)), ..texts.slice(3))
  } else if kind == "example" {
    block(fill: rgb("#edf3f6"), inset: 0.75em, width: 100%, text(size: 0.95em, first))
  } else {
    let target = label(texts.at(2))
    par[#first #link(target, texts.at(1)) (#ref(target, form: "page")).]
  }
}
