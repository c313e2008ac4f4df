# Weakest first. Beasts are not held to 30 points.
- id: cellar-rat
  name: Cellar Rat
  ruling: opponents
  allure: 1
  constitution: 1
  dexterity: 6
  intelligence: 1
  perception: 6
  strength: 2
  number: 2d5
  skills: [{skill: unarmed-combat, level: 1}]
  weapons: [nip]
  effects: [{on: life, by: -10}]
  text: The size of a terrier, four hundred generations on from the bombs, and no longer afraid of anything.
  tactics: Swarms one target, so that the penalty for extra foes bites harder than it does.
- id: feral-dog
  name: Feral Dog
  ruling: opponents
  allure: 3
  constitution: 2
  dexterity: 6
  intelligence: 1
  perception: 8
  strength: 4
  number: 1d5+1
  skills: [{skill: unarmed-combat, level: 1}]
  weapons: [teeth]
  effects: [{on: life, by: -6}, {on: speed, by: 2}]
  text: It still knows what a whistle means. It means food.
  tactics: Circles, pulls down whoever runs, and gives up once two of the pack are down.
- id: desperate-beggar
  name: Desperate Beggar
  ruling: opponents
  allure: 4
  constitution: 3
  dexterity: 5
  intelligence: 4
  perception: 6
  strength: 3
  number: 1d5
  skills: [{skill: camouflage, level: 1}, {skill: singing, level: 1}]
  weapons: [broken-bottle]
  carries: [{item: candles, count: 1}, {item: banknotes, count: 1}]
  text: Has not eaten for four days, and has been watching you eat.
  tactics: Asks first. Flees at the first wound.
- id: scavenger
  name: Scavenger
  ruling: opponents
  allure: 4
  constitution: 5
  dexterity: 6
  intelligence: 5
  perception: 6
  strength: 4
  number: 1d3
  skills: [{skill: club-fighting, level: 2}, {skill: burglary, level: 2}, {skill: climbing, level: 2}, {skill: mechanics, level: 1}]
  weapons: [crowbar]
  carries: [{item: food, count: 2}, {item: copper-wire, count: 2}, {item: rope, count: 1}]
  text: Got here first, and would like that respected.
  tactics: Would rather trade than fight, and rather run than trade at a loss.
- id: tribal-hunter
  name: Tribal Hunter
  ruling: opponents
  allure: 5
  constitution: 5
  dexterity: 6
  intelligence: 4
  perception: 6
  strength: 4
  number: 1d3+1
  skills: [{skill: bows, level: 2}, {skill: hunting, level: 2}, {skill: camouflage, level: 2}, {skill: knife-fighting, level: 1}]
  weapons: [bow, cooking-knife]
  carries: [{item: arrows, count: 8}, {item: food, count: 3}, {item: snares, count: 1}]
  text: You crossed the boundary an hour ago. It was the skull on the stick.
  tactics: Shoots from hiding, then follows the blood.
- id: road-bandit
  name: Road Bandit
  ruling: opponents
  allure: 3
  constitution: 6
  dexterity: 5
  intelligence: 4
  perception: 5
  strength: 7
  number: 1d5+1
  skills: [{skill: club-fighting, level: 2}, {skill: brawling, level: 1}, {skill: driving, level: 1}]
  weapons: [pipe]
  carries: [{item: food, count: 1}, {item: moonshine, count: 1}]
  text: Collects a toll for a road that somebody else built and nobody mends.
  tactics: Counts heads, and attacks only with the larger number.
- id: glow-pilgrim
  name: Glow Pilgrim
  ruling: opponents
  allure: 2
  constitution: 7
  dexterity: 5
  intelligence: 3
  perception: 5
  strength: 8
  number: 1d5
  skills: [{skill: knife-fighting, level: 2}, {skill: singing, level: 2}]
  weapons: [machete]
  carries: [{item: candles, count: 3}, {item: dead-geiger-counter, count: 1}]
  effects: [{on: resistance, by: 30}]
  text: Walks from crater to crater to be nearer the light, and wants you to come too.
  tactics: Never flees. Sings throughout.
- id: bandit-gunhand
  name: Bandit Gunhand
  ruling: opponents
  allure: 4
  constitution: 5
  dexterity: 6
  intelligence: 5
  perception: 6
  strength: 4
  number: 1d2
  skills: [{skill: guns, level: 2}, {skill: knife-fighting, level: 1}, {skill: gambling, level: 2}]
  weapons: [handgun, cooking-knife]
  carries: [{item: pistol-rounds, count: 5}, {item: tobacco, count: 1}]
  text: Owns five bullets and a reputation.
  tactics: Threatens for as long as possible, since each shot costs two dinners.
- id: caravan-guard
  name: Caravan Guard
  militia: ordinary
  ruling: opponents
  allure: 4
  constitution: 6
  dexterity: 5
  intelligence: 5
  perception: 5
  strength: 5
  number: 1d3+1
  skills: [{skill: bows, level: 2}, {skill: club-fighting, level: 2}, {skill: brawling, level: 1}, {skill: medic, level: 1}]
  weapons: [crossbow, bat]
  armour: riot-armour
  carries: [{item: bolts, count: 10}, {item: food, count: 2}, {item: bandages, count: 2}]
  text: Paid on arrival, and means to arrive.
  tactics: Stays by the wagons and never gives chase.
- id: razorback
  name: Razorback
  ruling: opponents
  allure: 1
  constitution: 7
  dexterity: 4
  intelligence: 1
  perception: 5
  strength: 8
  number: 1d2
  skills: [{skill: unarmed-combat, level: 1}, {skill: brawling, level: 1}]
  weapons: [maul]
  effects: [{on: hide, by: 1}, {on: speed, by: 1}]
  text: Two hundred kilos of pig, with a second set of tusks where the first left room.
  tactics: Charges the nearest thing, then the next.
- id: stronghold-soldier
  name: Stronghold Soldier
  militia: well-armed
  ruling: opponents
  allure: 4
  constitution: 6
  dexterity: 6
  intelligence: 5
  perception: 5
  strength: 4
  number: 1d3+1
  skills: [{skill: guns, level: 3}, {skill: knife-fighting, level: 2}, {skill: medic, level: 1}]
  weapons: [rifle, hunting-knife]
  armour: bulletproof-vest
  carries: [{item: rifle-rounds, count: 8}, {item: food, count: 2}, {item: good-boots, count: 1}]
  text: Fed daily, drilled weekly, and under orders about people like you.
  tactics: One warning. Then all fire on whoever holds a gun.
- id: demolition-man
  name: Demolition Man
  ruling: opponents
  allure: 3
  constitution: 5
  dexterity: 5
  intelligence: 7
  perception: 6
  strength: 4
  number: 1
  skills: [{skill: pyrotechnics, level: 3}, {skill: chemistry, level: 2}, {skill: club-fighting, level: 1}]
  weapons: [dynamite, grenade, pipe]
  armour: flak-jacket
  carries: [{item: blasting-kit, count: 1}, {item: tobacco, count: 1}]
  text: Seven fingers, no eyebrows, and a very loud speaking voice.
  tactics: Opens with the grenade, wherever people stand closest together.
- id: bald-bear
  name: Bald Bear
  ruling: opponents
  allure: 1
  constitution: 10
  dexterity: 4
  intelligence: 2
  perception: 6
  strength: 10
  number: 1
  skills: [{skill: unarmed-combat, level: 2}, {skill: brawling, level: 2}]
  weapons: [maul]
  effects: [{on: life, by: 15}, {on: hide, by: 2}, {on: speed, by: 1}]
  text: The fur went three generations ago. It has been cold and angry ever since.
  tactics: Mauls one victim until they stop moving, and then leaves with them.
- id: warlord
  name: Warlord
  ruling: opponents
  allure: 7
  constitution: 7
  dexterity: 6
  intelligence: 6
  perception: 5
  strength: 6
  number: 1
  skills: [{skill: guns, level: 4}, {skill: knife-fighting, level: 3}, {skill: brawling, level: 2}, {skill: bureaucracy, level: 1}]
  weapons: [assault-rifle, machete]
  armour: military-kevlar
  carries: [{item: rifle-rounds, count: 18}, {item: stimulant, count: 2}, {item: gold-ring, count: 3}, {item: geiger-counter, count: 1}]
  text: Holds the only clean well for sixty kilometres, and has never been short of friends.
  tactics: Lets the bandits go first. Has six bursts, and wastes none.
