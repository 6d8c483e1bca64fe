# A sealed room in Hell, as an old book would print it: black, with a second ink of deep red.
# The drawings in art/ use the same two inks.
format: 1
extends: tome
emblem: lock-keyhole
colors: {ink: "#1c1514", accent: "#861619"}
sizes: {body: 11}
