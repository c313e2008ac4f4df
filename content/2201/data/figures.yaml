# Every rule figure that belongs to no other table.
- id: core
  name: Core figures
  # Printed in the source
  attribute-points: 30
  fewest-mutations: 1
  most-mutations: 4
  unconscious: 0
  critical: -10
  dead: -20
  bleeding: 1
  dressing-hours: 24
  # House rules
  kit: [{item: clothes, count: 1}, {item: food, count: 3}, {item: water, count: 3}]
  budget: 60
  easy: 4
  standard: 6
  hard: 9
  tool: 1
  exhausted: -2
  taught-weeks: 2
  alone-weeks: 8
  expecting: 2
  hit: 6
  untrained: -2
  vital: 8
  vital-arrow: 10
  wounding: 8
  fists: fists
  stimulant: 1d10
  failing: 1
  resistance: 5
  suit-blocks: 90
  suit-hours: 24
  rads-per-life: 50
  rad-wound: 5
  dose-remains: 90
  visitor-medic: 2
