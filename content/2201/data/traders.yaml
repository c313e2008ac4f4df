- id: pedlar
  name: Pedlar
  ruling: barter
  groups: [supplies, tools, survival, valuables]
  lines: 10
  dearest: 30
- id: caravan
  name: Caravan
  ruling: barter
  groups: [supplies, medicine, tools, survival, ammunition, valuables, weapons, armour]
  lines: 18
  dearest: 120
- id: gunsmith
  name: Gunsmith
  ruling: barter
  groups: [weapons, armour, ammunition]
  lines: 12
  dearest: 200
- id: apothecary
  name: Apothecary
  ruling: barter
  groups: [medicine, supplies]
  lines: 10
  dearest: 60
- id: stronghold-market
  name: Stronghold Market
  ruling: barter
  groups: [supplies, medicine, tools, survival, ammunition, valuables, weapons, armour]
  lines: 30
  dearest: 300
