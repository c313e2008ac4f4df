# The balance patch. The playtest report measures the game with and without it.
- id: bargains
  name: Charge for the bargains
  changes:
    - {figure: weapons/gatling-laser/cost, value: "5000"}
    - {figure: weapons/military-surplus-bolt-action/cost, value: "750"}
    - {figure: weapons/sledgehammer/cost, value: "45"}
    - {figure: weapons/black-powder-grenade/cost, value: "60"}
- id: first-guns
  name: Put a first gun within reach
  changes:
    - {figure: weapons/target-22/cost, value: "60"}
    - {figure: weapons/flamer/cost, value: "150"}
- id: armour-ladder
  name: Make armour a ladder
  changes:
    - {figure: armour/raider-metal/cost, value: "300"}
    - {figure: armour/studded-leather/cost, value: "45"}
- id: thicker-skins
  name: Give new characters a second chance
  changes:
    - {figure: figures/core/startingHP, value: 1d6+3}
