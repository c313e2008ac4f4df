- id: light
  name: Light
  ruling: wounds
  from: 1
  days: 3
- id: serious
  name: Serious
  ruling: wounds
  from: 8
  days: 7
- id: grave
  name: Grave
  ruling: wounds
  from: 15
  days: 14
