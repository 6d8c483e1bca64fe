# An old book: a Renaissance serif, inscribed capitals, fine rules and a second ink of deep red.
format: 1

colors:
  ink: "#1c1514"
  accent: "#861619"
  muted: "#675a56"
  tint: "#f7f1e9"

fonts:
  body: {family: EB Garamond, fallbacks: [Amiri, Frank Ruhl Libre]}
  heading: {family: EB Garamond, fallbacks: [Amiri, Frank Ruhl Libre], weight: 600}
  display: {family: Cinzel, fallbacks: [EB Garamond, Amiri, Frank Ruhl Libre], weight: 600, tracking: 0.03}
  label: {family: EB Garamond, fallbacks: [Amiri, Frank Ruhl Libre], weight: 600, tracking: 0.12}

sizes: {body: 11.5, smallest: 8.5, title: 46, chapter: 17, section: 14, label: 8, leading: 1.28}

emblem: book-open

treatments:
  cover: frame
  headings: centered
  callouts: rules
  tables: rules
  opening: drop-cap
  ornament: diamond
