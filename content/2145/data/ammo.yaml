- id: "22"
  name: ".22"
  cost: 3

- id: "38"
  name: ".38"
  cost: 5
  aliases: [38 Special]

- id: "380"
  name: ".380"
  cost: 5

- id: 44-special
  name: .44 Special
  cost: 15

- id: 44-magnum
  name: .44 Magnum
  cost: 25

- id: 9mm
  name: 9mm
  cost: 7

- id: 10mm
  name: 10mm
  cost: 12

- id: rocket
  name: Rocket
  cost: 50

- id: ec
  name: EC
  cost: 18
  aliases: [energy cell]

- id: 7mm
  name: 7mm
  cost: 10

- id: "223"
  name: ".223"
  cost: 14

- id: 30-06
  name: .30-06
  cost: 12
  aliases: [30-6]

- id: 12-gauge
  name: 12 Gauge
  cost: 12
  aliases: [12 guage, shells]

- id: "45"
  name: ".45"
  ruling: unpriced-ammo
  cost: 14
  aliases: [45Cal]

- id: arrow
  name: Arrow
  ruling: unpriced-ammo
  cost: 1

- id: bolt
  name: Bolt
  ruling: unpriced-ammo
  cost: 2

- id: dart
  name: Dart
  ruling: unpriced-ammo
  cost: 1

- id: bb
  name: BB
  ruling: unpriced-ammo
  cost: 1

- id: bp
  name: BP
  ruling: unpriced-ammo
  cost: 3
  aliases: [black powder]

- id: fuel
  name: Fuel
  ruling: unpriced-ammo
  cost: 10
