# A chain-link fence, fine and close enough to hide the face behind it.
format: 1
extends: back
defaults: {back_color: olive, back_icon: search}

change:
  # Solid, as the picture on the other side differs from card to card.
  seal: {shape: diamond, width: 40mm, fill: olive 85%, stroke: paper, stroke_width: 1.2}
  symbol: {color: paper, width: 15mm}

elements:
  - {before: border, pattern: lattice, radius: 2.5mm, spacing: 2.2mm, thickness: 0.45mm,
     color: olive 85%}
