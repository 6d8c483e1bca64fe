# A country fair: bright, round and friendly.
format: 1
emblem: piggy-bank
colors: {accent: "#b4325f", tint: "#fbeef2", muted: "#6d5c62"}
sizes: {body: 12, title: 72}
