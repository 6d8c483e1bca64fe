format: 1
extends: crate
remove: [words]
lookups:
  shade: {by: lid, values: {lid: river}}
change:
  edge: {fill: "river 20%"}
elements:
  - {pattern: dots, inset: 5mm, color: river}
  - {icon: sailboat, width: 50%}
