# The steps of setting up, laid out as the player aid's are.
format: 1
extends: aid

change:
  heading: {text: "{setup_heading}"}
  step: {repeat: "{setup_rules}"}
  notice: {inset: 4mm}
  border: {inset: 4mm}
