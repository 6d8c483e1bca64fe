# Green baize, black and white.
format: 1
emblem: contrast
colors: {accent: "#1f6b45", tint: "#edf5f0", baize: "#4f9d6e"}
