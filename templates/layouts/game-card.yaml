# The usual card, with its symbol where it has no picture, and reminders where it has room.
format: 1
extends: card

defaults:
  icon: ""
  reminder: ""

change:
  text: {aside: "{reminder}"}

elements:
  - id: symbol
    before: text
    when: "{icon|given}"
    unless: "{image|given}"
    height: 28mm
    group:
      - {id: icon, icon: "{icon}", inset: 2mm, color: "{color}", thickness: 1.4}
