# Official paperwork: stencilled titles, typed labels, ruled forms and rubber stamps.
format: 1

colors:
  ink: "#16191d"
  accent: "#b8430b"
  muted: "#575e66"
  tint: "#f1f0ea"

fonts:
  heading: {family: Oswald, fallbacks: [Noto Kufi Arabic, Heebo], weight: 500, case: upper, tracking: 0.03}
  display: {family: Black Ops One, fallbacks: [Oswald, Noto Kufi Arabic, Heebo], weight: 700, case: upper}
  label: {family: IBM Plex Mono, weight: 600, tracking: 0.04}

sizes: {title: 66, chapter: 18, section: 12.5, label: 7.8, leading: 1.34}

emblem: fingerprint-pattern

treatments:
  paragraphs: ragged
  cover: form
  headings: boxed
  callouts: stamps
  tables: grid
  ornament: square
