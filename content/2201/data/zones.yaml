- id: tainted
  name: Tainted
  ruling: radiation
  rads: 1
  text: Downwind farmland, old battlefields, most rivers.
- id: hot
  name: Hot
  ruling: radiation
  rads: 5
  text: The suburbs of a dead city, or a scrapyard of army trucks.
- id: searing
  name: Searing
  ruling: radiation
  rads: 20
  text: A crater’s rim, a cracked reactor, anywhere that snow will not lie.
