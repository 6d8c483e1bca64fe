# Carved wood and dry beans.
format: 1
emblem: bean
colors: {accent: "#8a4b1f", tint: "#f9f1e6"}
