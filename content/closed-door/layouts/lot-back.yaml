# The lots' back, unlike the colour cards' so that the two are easy to sort.
format: 1
extends: colour-back
change:
  diaper: {image: art/lozenges.svg}
  frame: {stroke: ink}
  fillet: {stroke: ink}
  medallion: {image: art/key.svg, width: 36mm, height: 36mm}
