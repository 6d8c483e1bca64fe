# One look for the rulebook, the cards and the sheet. Try `extends: tome`, or `dossier`.
format: 1
extends: default
emblem: shell
colors: {ink: "#12293d", accent: "#14688a", tint: "#e9f5f5"}
sizes: {body: 11}
