# A sticker for one face of a die, in the shape of that face.
format: 1
size: "{width} x {width} * {tallness}"
outline: drawn

defaults:
  shape: square
  width: 13mm
  color: paper
  mark: ""
  icon: ""
  image: ""

lookups:
  tallness: {by: "{shape}", values: {triangle: 0.866, kite: 1.15, pentagon: 0.951}, otherwise: 1}
  corners:
    by: "{shape}"
    values:
      square: M12 0H88Q100 0 100 12V88Q100 100 88 100H12Q0 100 0 88V12Q0 0 12 0Z
      triangle: M50 0L100 100H0Z
      kite: M50 0L100 74L50 100L0 74Z
      pentagon: M50 0L100 38.2L80.9 100H19.1L0 38.2Z
      round: M0 50A50 50 0 0 1 100 50A50 50 0 0 1 0 50Z
  # The largest box that lies well inside each shape.
  middle: {by: "{shape}", values: {triangle: 70%, kite: 61%, pentagon: 56%}, otherwise: 50%}
  room: {by: "{shape}", values: {square: 76%, triangle: 42%, kite: 52%}, otherwise: 60%}

elements:
  - id: face
    path: "{corners}"
    inset: 0
    mirror: no
    fill: "{color}"
    stroke: grey
    stroke_width: 0.3
  - {id: image, image: "{image}", fit: fit, x: 50%, y: "{middle}", width: "{room}", aspect: 1}
  - {id: icon, icon: "{icon}", x: 50%, y: "{middle}", width: "{room}", aspect: 1}
  - id: mark
    text: "{mark}"
    x: 50%
    y: "{middle}"
    width: "{room}"
    aspect: 1
    shape: rect
    font: label
    weight: 700
    size: "{room}"
    min_size: 4
    leading: 1
    align: center
    valign: middle
