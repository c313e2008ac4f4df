# Weights are in grams.
- id: riot-armour
  name: Riot Armour
  ruling: armour
  melee: 3
  shots: 0
  blasts: 0
  value: 30
  grams: 4000
  text: Light police plastic. It takes some of the sting from fists, clubs and knives, and none from a bullet.
- id: bulletproof-vest
  name: Bulletproof Vest
  ruling: armour
  melee: 0
  shots: 8
  blasts: 0
  value: 55
  grams: 3000
  text: Police issue, made for ordinary guns. A knife goes round it.
- id: flak-jacket
  name: Flak Jacket
  ruling: armour
  melee: 5
  shots: 8
  blasts: 6
  value: 120
  grams: 11000
  text: Heavy army gear. Good against most weapons, and of some use against large rounds.
- id: military-kevlar
  name: Military Kevlar
  ruling: armour
  melee: 5
  shots: 11
  blasts: 7
  value: 250
  grams: 6000
  rare: true
  text: The last and best that the old armies made, against bullets and nearly everything else.
