# What every layout that lists the endings starts from: the winning team's symbol and colour.
format: 1
size: poker

lookups:
  winner_icon: {by: "{winners}", values: {blues: key-round, reds: shield}}
  winner_color: {by: "{winners}", values: {blues: blue, reds: red}}
