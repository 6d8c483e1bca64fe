format: 1
size: mini-european
defaults: {text: ""}
lookups:
  shade: {by: "{worth}", values: {4: river}, otherwise: accent}
elements:
  - {id: edge, shape: rect, inset: 3mm, radius: 2mm, stroke: "{shade}"}
  - id: words
    inset: 5mm
    gap: 2mm
    column:
      - {id: title, text: "{title}", font: heading, size: 13}
      - {id: mark, image: mark.svg, height: 12mm}
      - {id: text, text: "{text}", size: 9, grow: 1}
      - {id: worth, text: "{worth}", size: 16, align: end}
