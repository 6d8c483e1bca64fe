# Clean and modern. Every other theme starts from this one.
format: 1

colors:
  ink: "#1b1f24"
  paper: "#ffffff"
  accent: "#175a7a"
  muted: "#5d6670"
  tint: "#edf3f6"

fonts:
  body: {family: Source Sans 3, weight: 400, case: as-typed, tracking: 0}
  heading: {family: Source Sans 3, weight: 700}
  display: {family: Literata, weight: 700}
  label: {family: Source Sans 3, weight: 700, case: upper, tracking: 0.08}
  mono: {family: IBM Plex Mono}

sizes: {body: 10.5, smallest: 7.5, title: 46, chapter: 20, section: 13, label: 8, leading: 1.38}

emblem: dices

treatments:
  cover: band
  headings: ruled
  callouts: bars
  tables: stripes
  opening: plain
  ornament: dot
  paragraphs: justified
  hyphenation: auto
