# The bundled card, with a large picture. Each {name} in braces is a field of the card.
format: 1
extends: game-card

defaults:
  worth: ""

remove: [band-rule]

change:
  title: {font: display, size: 15}
  cost: {text: "{worth}", font: display}
  body: {padding: [0, 0.3mm, 2mm, 0.3mm], gap: 1mm}
  image: {grow: 3.2, radius: 0, stroke: none}
  text: {padding: [0, 3.5mm], align: center, valign: middle}
