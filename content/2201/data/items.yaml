# Weights are in grams. A day's food is the unit of value.
- id: food
  name: Day's Food
  ruling: barter
  group: supplies
  value: 1
  grams: 500
  text: Dried, smoked or best not asked about.
- id: water
  name: Day's Water
  ruling: barter
  group: supplies
  value: 1
  grams: 2000
  text: Boiled twice.
- id: clothes
  name: Clothes
  ruling: barter
  group: supplies
  value: 2
  grams: 1500
  text: More patch than garment.
- id: tinned-peaches
  name: Tinned Peaches
  ruling: barter
  group: supplies
  value: 4
  grams: 800
  text: The label is gone, but hope remains.
- id: salt
  name: Bag of Salt
  ruling: barter
  group: supplies
  value: 3
  grams: 1000
  text: Turns one week’s meat into one winter’s.
- id: honey
  name: Honey
  ruling: barter
  group: supplies
  value: 5
  grams: 500
  text: The bees are bigger now.
- id: moonshine
  name: Moonshine
  ruling: barter
  group: supplies
  value: 3
  grams: 1000
  text: Drink, fuel or disinfectant.
- id: tobacco
  name: Tobacco
  ruling: barter
  group: supplies
  value: 4
  grams: 100
  text: Unlikely to be what kills you.
- id: coffee
  name: Coffee
  ruling: barter
  group: supplies
  value: 15
  grams: 250
  text: Real beans, says the seller.
- id: soap
  name: Soap
  ruling: barter
  group: supplies
  value: 2
  grams: 100
  text: Ash and goat fat.
- id: seed-corn
  name: Seed Corn
  ruling: barter
  group: supplies
  value: 12
  grams: 2000
  aids: farming
  text: Most of it comes up the right shape.
- id: fuel-can
  name: Fuel Can
  ruling: barter
  group: supplies
  value: 20
  grams: 8000
  text: Ten litres, distilled last spring.
- id: candles
  name: Candles
  ruling: barter
  group: supplies
  value: 1
  grams: 200
  text: A night’s worth.
- id: bandages
  name: Bandages
  ruling: barter
  group: medicine
  value: 2
  grams: 100
  text: Washed since the last patient.
- id: first-aid-kit
  name: First Aid Kit
  ruling: barter
  group: medicine
  value: 18
  grams: 1000
  aids: medic
  text: Needle, gut, clamps and spirit.
- id: surgeons-roll
  name: Surgeon's Roll
  ruling: barter
  group: medicine
  value: 40
  grams: 600
  aids: medic
  text: Real steel, and lighter than a kit.
- id: stimulant
  name: Stimulant
  ruling: barter
  group: medicine
  value: 12
  grams: 50
  use: stimulant
  text: Lends life for an hour, then wants it back.
- id: painkillers
  name: Painkillers
  ruling: barter
  group: medicine
  value: 8
  grams: 50
  text: Willow bark, pressed to look like pills.
- id: antibiotics
  name: Antibiotics
  ruling: barter
  group: medicine
  value: 35
  grams: 50
  text: Grown on bread by someone who can read.
- id: herbal-salve
  name: Herbal Salve
  ruling: barter
  group: medicine
  value: 3
  grams: 100
  text: It certainly smells as though it works.
- id: crutch
  name: Crutch
  ruling: barter
  group: medicine
  value: 2
  grams: 1200
  text: One careful owner.
- id: spectacles
  name: Spectacles
  ruling: barter
  group: medicine
  value: 14
  grams: 50
  text: Somebody’s prescription, possibly yours.
- id: tool-kit
  name: Tool Kit
  ruling: barter
  group: tools
  value: 25
  grams: 5000
  aids: mechanics
  text: Every spanner but the one you need.
- id: lockpicks
  name: Lockpicks
  ruling: barter
  group: tools
  value: 12
  grams: 100
  aids: burglary
  text: Bicycle spokes, filed with love.
- id: rope
  name: Rope
  ruling: barter
  group: tools
  value: 5
  grams: 2500
  aids: climbing
  text: Twenty metres, with only two knots.
- id: shovel
  name: Shovel
  ruling: barter
  group: tools
  value: 5
  grams: 2000
  text: For wells, latrines and colleagues.
- id: hand-saw
  name: Hand Saw
  ruling: barter
  group: tools
  value: 7
  grams: 700
  text: Carpentry or surgery.
- id: bolt-cutters
  name: Bolt Cutters
  ruling: barter
  group: tools
  value: 16
  grams: 2500
  text: The key to most fences.
- id: sewing-kit
  name: Sewing Kit
  ruling: barter
  group: tools
  value: 3
  grams: 100
  text: Needles are harder to make than they look.
- id: duct-tape
  name: Duct Tape
  ruling: barter
  group: tools
  value: 9
  grams: 300
  text: The old world’s finest work.
- id: cooking-pot
  name: Cooking Pot
  ruling: barter
  group: tools
  value: 3
  grams: 1200
  text: Also a helmet, briefly.
- id: chemistry-set
  name: Chemistry Set
  ruling: barter
  group: tools
  value: 45
  grams: 4000
  aids: chemistry
  text: Glassware, packed in straw.
- id: multimeter
  name: Multimeter
  ruling: barter
  group: tools
  value: 30
  grams: 400
  aids: physics
  text: The needle still twitches.
- id: solar-charger
  name: Solar Charger
  ruling: barter
  group: tools
  value: 80
  grams: 1500
  text: A square of black glass that drinks daylight.
- id: battery
  name: Battery
  ruling: barter
  group: tools
  value: 6
  grams: 100
  text: Holds a charge for almost a day.
- id: laptop
  name: Laptop
  ruling: barter
  group: tools
  value: 120
  grams: 2000
  aids: computers
  rare: true
  text: It asks to install updates.
- id: blasting-kit
  name: Blasting Kit
  ruling: barter
  group: tools
  value: 22
  grams: 1500
  aids: pyrotechnics
  text: Wire, crimps and a plunger.
- id: geiger-counter
  name: Geiger Counter
  ruling: barter
  group: survival
  value: 100
  grams: 900
  use: geiger
  text: The only way to know. Keep it dry.
- id: dead-geiger-counter
  name: Dead Geiger Counter
  ruling: barter
  group: survival
  value: 15
  grams: 900
  text: Reassuringly silent. Good for parts.
- id: radiation-suit
  name: Radiation Suit
  ruling: barter
  group: survival
  value: 150
  grams: 4000
  use: suit
  rare: true
  text: Still sealed in its bag. It works once.
- id: gas-mask
  name: Gas Mask
  ruling: barter
  group: survival
  value: 20
  grams: 900
  text: Keeps out dust and smoke, but not rads.
- id: compass
  name: Compass
  ruling: barter
  group: survival
  value: 10
  grams: 100
  aids: navigation
  text: North has not moved much.
- id: road-atlas
  name: Road Atlas
  ruling: barter
  group: survival
  value: 14
  grams: 600
  aids: navigation
  text: Cross out the cities.
- id: binoculars
  name: Binoculars
  ruling: barter
  group: survival
  value: 28
  grams: 700
  text: See trouble while it is still small.
- id: snares
  name: Snares
  ruling: barter
  group: survival
  value: 4
  grams: 400
  aids: hunting
  text: Six loops of brake cable.
- id: fishing-tackle
  name: Fishing Tackle
  ruling: barter
  group: survival
  value: 4
  grams: 300
  aids: hunting
  text: Throw back the ones with legs.
- id: ghillie-cloak
  name: Ghillie Cloak
  ruling: barter
  group: survival
  value: 12
  grams: 2000
  aids: camouflage
  text: Sacking, string and local weeds.
- id: bedroll
  name: Bedroll
  ruling: barter
  group: survival
  value: 3
  grams: 2000
  text: Sleeps one, and their fleas.
- id: tent
  name: Tent
  ruling: barter
  group: survival
  value: 12
  grams: 4000
  text: Made from a billboard.
- id: backpack
  name: Backpack
  ruling: barter
  group: survival
  value: 4
  grams: 800
  text: Room for everything you own.
- id: flint-and-steel
  name: Flint and Steel
  ruling: barter
  group: survival
  value: 2
  grams: 100
  text: Never runs out.
- id: lantern
  name: Lantern
  ruling: barter
  group: survival
  value: 6
  grams: 900
  text: Burns anything greasy.
- id: wind-up-torch
  name: Wind-up Torch
  ruling: barter
  group: survival
  value: 15
  grams: 300
  text: A minute of cranking, a minute of light.
- id: water-filter
  name: Water Filter
  ruling: barter
  group: survival
  value: 24
  grams: 600
  text: Removes the taste and the wrigglers.
- id: good-boots
  name: Good Boots
  ruling: barter
  group: survival
  value: 10
  grams: 1400
  text: People have been followed for less.
- id: two-way-radios
  name: Two-way Radios
  ruling: barter
  group: survival
  value: 60
  grams: 700
  text: A pair. Sometimes a third voice joins in.
- id: sling-stones
  name: Sling Stones
  ruling: barter
  group: ammunition
  value: 0
  grams: 50
  text: Any riverbed has them.
- id: arrows
  name: Arrows
  ruling: barter
  group: ammunition
  value: 1
  grams: 30
  text: Each. Fletched with crow.
- id: bolts
  name: Bolts
  ruling: barter
  group: ammunition
  value: 1
  grams: 40
  text: Each. Cut from reinforcing bar.
- id: pistol-rounds
  name: Pistol Rounds
  ruling: barter
  group: ammunition
  value: 2
  grams: 12
  text: Each. Reloaded many times.
- id: rifle-rounds
  name: Rifle Rounds
  ruling: barter
  group: ammunition
  value: 3
  grams: 25
  text: Each. Count them twice.
- id: shells
  name: Shells
  ruling: barter
  group: ammunition
  value: 3
  grams: 45
  text: Each. Packed with whatever was to hand.
- id: rockets
  name: Rockets
  ruling: barter
  group: ammunition
  value: 60
  grams: 2500
  rare: true
  text: Each. This end towards the enemy.
- id: silver-spoon
  name: Silver Spoon
  ruling: barter
  group: valuables
  value: 5
  grams: 50
  text: Small change.
- id: copper-wire
  name: Copper Wire
  ruling: barter
  group: valuables
  value: 6
  grams: 1000
  text: A coil, stripped from a dead town.
- id: gold-ring
  name: Gold Ring
  ruling: barter
  group: valuables
  value: 20
  grams: 5
  text: Engraved with two names and a date.
- id: pearl-necklace
  name: Pearl Necklace
  ruling: barter
  group: valuables
  value: 45
  grams: 40
  text: Useless, and everybody wants it.
- id: wristwatch
  name: Wristwatch
  ruling: barter
  group: valuables
  value: 30
  grams: 80
  text: Clockwork. Right, as far as anyone can prove.
- id: gold-bar
  name: Gold Bar
  ruling: barter
  group: valuables
  value: 300
  grams: 1000
  rare: true
  text: Hard to spend and harder to keep.
- id: book
  name: Book
  ruling: barter
  group: valuables
  value: 8
  grams: 400
  aids: read-write
  text: The last chapter lit somebody’s fire.
- id: marked-cards
  name: Marked Cards
  ruling: barter
  group: valuables
  value: 6
  grams: 100
  aids: gambling
  text: Fifty-one of them.
- id: guitar
  name: Guitar
  ruling: barter
  group: valuables
  value: 18
  grams: 2000
  aids: singing
  text: Five strings, two of them original.
- id: banknotes
  name: Banknotes
  ruling: barter
  group: valuables
  value: 0
  grams: 100
  text: A thick bundle. Soft and absorbent.
