# A card table in a drawing room.
format: 1
extends: tome
emblem: heart
colors: {accent: "#a81c28", tint: "#faf1ee"}
fonts:
  body: Source Serif 4
  heading: {family: Source Serif 4, weight: 600}
  display: {family: Literata, weight: 600, tracking: 0}
  label: {family: Source Sans 3, weight: 600}
sizes: {body: 10.5, title: 60, leading: 1.36}
treatments: {opening: plain}
