# Carved wood and dry beans.
format: 1
emblem: bean
colors:
  accent: "#8a4b1f"
  tint: "#f9f1e6"
  hollow: "#ecd3a8"
  bean: "#fffaf0"
  clay: "#c4622d"
  indigo: "#35507d"
