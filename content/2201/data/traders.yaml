- id: pedlar
  name: Pedlar
  groups: [supplies, tools, survival, valuables]
  lines: 10
  dearest: 30
- id: caravan
  name: Caravan
  groups: [supplies, medicine, tools, survival, ammunition, valuables, weapons, armour]
  lines: 18
  dearest: 120
- id: gunsmith
  name: Gunsmith
  groups: [weapons, armour, ammunition]
  lines: 12
  dearest: 200
- id: apothecary
  name: Apothecary
  groups: [medicine, supplies]
  lines: 10
  dearest: 60
- id: stronghold-market
  name: Stronghold Market
  groups: [supplies, medicine, tools, survival, ammunition, valuables, weapons, armour]
  lines: 30
  dearest: 300
