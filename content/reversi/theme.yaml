# Green baize, black and white.
format: 1
emblem: contrast
colors: {accent: "#1f6b45", tint: "#edf5f0"}
