# Weights are in grams.
- id: fists
  name: Fists
  ruling: weapons
  category: unarmed
  skill: unarmed-combat
  damage: 1d5
  value: 0
  grams: 0
  natural: true
  text: Punches, kicks, bites and chokes.
- id: knuckleduster
  name: Knuckleduster
  ruling: weapons
  category: unarmed
  skill: unarmed-combat
  damage: 1d5+2
  value: 4
  grams: 200
  text: Cut from a valve handle.
- id: teeth
  name: Teeth
  ruling: weapons
  category: unarmed
  skill: unarmed-combat
  damage: 1d10
  value: 0
  grams: 0
  natural: true
  text: A beast’s bite.
- id: nip
  name: Nip
  ruling: weapons
  category: unarmed
  skill: unarmed-combat
  damage: 1d5
  value: 0
  grams: 0
  natural: true
  text: A small beast’s bite.
- id: maul
  name: Maul
  ruling: weapons
  category: unarmed
  skill: unarmed-combat
  damage: 1d10+4
  value: 0
  grams: 0
  natural: true
  text: Tusks, or claws as long as fingers.
- id: pipe
  name: Pipe
  ruling: weapons
  category: clubs
  skill: club-fighting
  damage: 1d10
  value: 2
  grams: 1500
  starter: true
  text: The plumbing outlived the plumbers.
- id: bat
  name: Bat
  ruling: weapons
  category: clubs
  skill: club-fighting
  damage: 1d10
  value: 3
  grams: 1000
  starter: true
  text: Signed by somebody who must have been a great warrior.
- id: crowbar
  name: Crowbar
  ruling: weapons
  category: clubs
  skill: club-fighting
  damage: 1d10+1
  value: 10
  grams: 2500
  text: Opens crates, doors and negotiations.
- id: sledgehammer
  name: Sledgehammer
  ruling: weapons
  category: clubs
  skill: club-fighting
  damage: 1d10+4
  value: 14
  grams: 5000
  accuracy: -1
  text: Slow to arrive, and final.
- id: broken-bottle
  name: Broken Bottle
  ruling: weapons
  category: knives
  skill: knife-fighting
  damage: 1d10-2
  value: 0
  grams: 300
  starter: true
  text: Free with every bottle.
- id: cooking-knife
  name: Cooking Knife
  ruling: weapons
  category: knives
  skill: knife-fighting
  damage: 1d10
  value: 5
  grams: 200
  starter: true
  text: Wipe it between uses.
- id: hunting-knife
  name: Hunting Knife
  ruling: weapons
  category: knives
  skill: knife-fighting
  damage: 1d10+1
  value: 10
  grams: 300
  text: Holds an edge, and a grudge.
- id: machete
  name: Machete
  ruling: weapons
  category: knives
  skill: knife-fighting
  damage: 1d10+2
  value: 18
  grams: 700
  text: For brush, mostly.
- id: throwing-knife
  name: Throwing Knife
  ruling: weapons
  category: knives
  skill: throwing
  damage: 1d10
  value: 4
  grams: 200
  thrown: true
  text: You may find it again afterwards.
- id: sling
  name: Sling
  ruling: weapons
  category: clubs
  skill: throwing
  damage: 1d10-1
  value: 2
  grams: 100
  ammo: sling-stones
  text: A bootlace and a patch of leather.
- id: bow
  name: Bow
  ruling: weapons
  category: arrows
  skill: bows
  damage: 1d10+2
  value: 15
  grams: 900
  ammo: arrows
  text: Ash wood and gut. Quiet.
- id: compound-bow
  name: Compound Bow
  ruling: weapons
  category: arrows
  skill: bows
  damage: 1d10+3
  value: 35
  grams: 1800
  ammo: arrows
  text: Old pulleys, lovingly greased.
- id: crossbow
  name: Crossbow
  ruling: weapons
  category: arrows
  skill: bows
  damage: 1d10+2
  value: 30
  grams: 3000
  ammo: bolts
  accuracy: 1
  text: A leaf spring on a rifle stock.
- id: pipe-gun
  name: Pipe Gun
  ruling: weapons
  category: guns
  skill: guns
  damage: 2d10
  value: 25
  grams: 1500
  ammo: pistol-rounds
  accuracy: -2
  text: Dangerous at both ends.
- id: handgun
  name: Handgun
  ruling: weapons
  category: guns
  skill: guns
  damage: 2d10
  value: 50
  grams: 1000
  ammo: pistol-rounds
  text: Older than anyone’s grandmother, and better cared for.
- id: sub-machinegun
  name: Sub-machinegun
  ruling: weapons
  category: guns
  skill: guns
  damage: 2d10+2
  value: 110
  grams: 3000
  ammo: pistol-rounds
  burst: 3
  accuracy: 1
  text: Spends a week’s food a second.
- id: shotgun
  name: Shotgun
  ruling: weapons
  category: guns
  skill: guns
  damage: 2d10+1
  value: 70
  grams: 3400
  ammo: shells
  text: Aiming is a courtesy.
- id: rifle
  name: Rifle
  ruling: weapons
  category: guns
  skill: guns
  damage: 2d10+3
  value: 90
  grams: 3800
  ammo: rifle-rounds
  text: One round, one deer, one winter.
- id: assault-rifle
  name: Assault Rifle
  ruling: weapons
  category: guns
  skill: guns
  damage: 2d10+5
  value: 180
  grams: 3900
  ammo: rifle-rounds
  burst: 3
  accuracy: 1
  rare: true
  text: Whoever holds it is the government.
- id: dynamite
  name: Dynamite
  ruling: weapons
  category: explosives
  skill: pyrotechnics
  damage: 3d10
  value: 20
  grams: 250
  thrown: true
  catches: 3
  text: Sold by the stick, from a stall with no neighbours.
- id: grenade
  name: Grenade
  ruling: weapons
  category: explosives
  skill: pyrotechnics
  damage: 4d10
  value: 35
  grams: 400
  thrown: true
  catches: 3
  text: The fuse was rated for four seconds, once.
- id: c-4
  name: C-4
  ruling: weapons
  category: explosives
  skill: pyrotechnics
  damage: 5d10
  value: 70
  grams: 600
  thrown: true
  catches: 4
  accuracy: -2
  rare: true
  text: Meant to be placed, by someone with time to leave.
- id: rocket-launcher
  name: Rocket Launcher
  ruling: weapons
  category: explosives
  skill: pyrotechnics
  damage: 5d10
  value: 200
  grams: 7000
  ammo: rockets
  catches: 4
  rare: true
  text: Settles one question, for the price of a farm.
