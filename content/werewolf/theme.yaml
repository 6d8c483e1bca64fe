# A folk tale, told at midnight.
format: 1
extends: tome
emblem: moon
colors: {accent: "#2c3566", moonlight: "#f3e7bd", tint: "#f0f1f7", muted: "#5b5e70"}
treatments: {opening: plain}
