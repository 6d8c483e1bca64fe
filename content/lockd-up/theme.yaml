# A prison's paperwork. Orange belongs to the prison, so that blue and red always mean a team.
format: 1
extends: dossier
emblem: lock-keyhole
colors:
  accent: "#b45a00"
  hazard: "#f39423"
  steel: "#39424c"
  olive: "#4f5d2a"
  manila: "#fbf4e2"
  blue: "#1d4f91"
  red: "#b3261e"
