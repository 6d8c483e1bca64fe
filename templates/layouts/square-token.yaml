# The round token's fields, on a square that one straight cut parts from the next.
format: 1
extends: token
size: 25mm x 25mm
outline: rectangle

change:
  rim: {shape: rect}
  beads: {shape: rect, radius: 9%}
  field: {shape: rect, radius: 6%}
  image: {shape: rect, radius: 6%}
  content: {inset: 16%}
