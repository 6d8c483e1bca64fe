# A kitchen table on a rainy day: bright and plain.
format: 1
emblem: infinity
colors: {accent: "#0f6b63", tint: "#ebf5f3"}
sizes: {body: 11, title: 60}
