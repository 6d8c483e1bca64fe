# It inherits nothing, so the print records hold whatever becomes of the bundled themes.
format: 1
emblem: sailboat
colors: {ink: "#101820", paper: "#ffffff", accent: "#8a4b12", muted: "#60666c", tint: "#f5efe6", river: "#2f6f8f"}
fonts:
  body: {family: Literata, fallbacks: [Noto Sans], weight: 400, case: as-typed, tracking: 0}
  heading: {family: Oswald, fallbacks: [Noto Sans], weight: 600, case: as-typed, tracking: 0}
  display: {family: Cinzel, fallbacks: [Noto Sans], weight: 700, case: as-typed, tracking: 0}
  label: {family: Oswald, fallbacks: [Noto Sans], weight: 500, case: upper, tracking: 0.05}
  mono: {family: IBM Plex Mono, fallbacks: [Noto Sans], weight: 400, case: as-typed, tracking: 0}
sizes: {body: 10, smallest: 8, title: 40, chapter: 18, section: 12, label: 8, leading: 1.4}
treatments: {cover: frame, headings: ruled, callouts: rules, tables: grid, opening: plain, ornament: square}
