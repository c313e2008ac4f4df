- id: ant-meat
  name: Ant Meat
  ruling: selling
  value: 2
  edible: true
  heals: 2
  rads: 2

- id: giant-boar-meat
  name: Giant Boar Meat
  ruling: selling
  value: 2
  edible: true
  heals: 2
  rads: 2

- id: crocodile-meat
  name: Crocodile Meat
  ruling: selling
  value: 2
  edible: true

- id: frog-legs
  name: Frog Legs
  ruling: selling
  value: 2
  edible: true

- id: brahim-meat
  name: Brahim Meat
  ruling: selling
  value: 2
  edible: true
  rads: 1

- id: wild-dog-meat
  name: Wild Dog Meat
  ruling: selling
  value: 2
  edible: true
  rads: 1

- id: yeo-guai-meat
  name: Yeo Guai Meat
  ruling: selling
  value: 2
  edible: true
  rads: 1

- id: ape-meat
  name: Ape Meat
  ruling: selling
  value: 2
  edible: true
  rads: 2

- id: boar-meat
  name: Boar Meat
  ruling: selling
  value: 2
  edible: true
  rads: 2

- id: gar-meat
  name: Gar Meat
  ruling: selling
  value: 2
  edible: true
  rads: 2

- id: rad-dog-meat
  name: Rad Dog Meat
  ruling: selling
  value: 2
  edible: true
  rads: 2

- id: eel-meat
  name: Eel Meat
  ruling: selling
  value: 2
  edible: true
  rads: 3

- id: petty-pelt
  name: Petty Pelt
  ruling: selling
  value: 5

- id: common-pelt
  name: Common Pelt
  ruling: selling
  value: 10

- id: valuable-pelt
  name: Valuable Pelt
  ruling: selling
  value: 30

- id: rare-pelt
  name: Rare Pelt
  ruling: selling
  value: 60

- id: ant-nectar
  name: Ant Nectar
  ruling: selling
  value: 20
  text: Sweet, amber, and best not thought about.

- id: yeo-guai-gall-bladder
  name: Yeo Guai Gall Bladder
  ruling: selling
  value: 50
  text: Doctors pay well and do not say why.

- id: ant-queen-jelly
  name: Ant Queen Jelly
  ruling: selling
  value: 100
  text: Biologists will cross a desert for a jar.

- id: deathblade-claw
  name: Deathblade Claw
  ruling: selling
  value: 100
  text: Proof, for the people who will not believe you.
  aliases: [deathclaw claw]
