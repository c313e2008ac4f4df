- id: ant-worker
  name: Giant Ant Worker
  ruling: movement
  kind: Insect
  hp: 1d6+2
  dr: 2
  move: 12
  attacks:
    - {name: Bite, damage: 1d6}
  loot:
    - {goods: ant-meat, chance: 80}
  nests: true
  text: A forager as long as a wheelbarrow. It carries home anything that was ever alive and is not fussy about the tense. One is a nuisance, a line of them is a signpost, and the nest holds more than you have bullets.
  behaviour: It wants the food, not the fight. Drop the rations and it takes those.
  aliases: [Giant Ant – worker]

- id: ant-soldier
  name: Giant Ant Soldier
  ruling: movement
  kind: Insect
  hp: 2d6+2
  dr: 3
  move: 12
  attacks:
    - {name: Bite, damage: 2d6}
  loot:
    - {goods: ant-meat}
    - {goods: ant-nectar, chance: 20}
  nests: true
  text: Mostly head, and the head mostly shears. Soldiers escort the big foraging parties and plug the doors of the nest with their own bodies. Sensible people deal with them from a long way off.
  behaviour: It walks straight at the nearest threat, and dies before it gives up the nest.
  aliases: [Giant Ant – Soldier]

- id: ant-queen
  name: Giant Ant Queen
  ruling: movement
  kind: Insect
  hp: 6d6
  dr: 1
  size: large
  loot:
    - {goods: ant-meat, quantity: 2d6}
    - {goods: ant-nectar, quantity: 1d6}
    - {goods: ant-queen-jelly, chance: 20}
  fearless: true
  nests: true
  text: A pale, heaving bus of an insect that lays all day. Her eggs come out free of radiation, which makes them the best breakfast in the waste, and researchers pay handsomely for her jelly. She cannot hurt you. She has staff.
  behaviour: "Never alone: every ant in the nest comes when she is touched."
  aliases: [Giant Ant – Queen]

- id: yeo-guai
  name: Yeo Guai
  kind: Beast
  hp: 5d6
  dr: 4
  move: 20
  size: large
  attacks:
    - {name: Claw, damage: 1d6}
    - {name: Claw, damage: 1d6}
    - {name: Bite, damage: 1d6+4, toHit: 8}
  loot:
    - {goods: yeo-guai-meat, quantity: 1d6}
    - {goods: rare-pelt}
    - {goods: yeo-guai-gall-bladder}
  text: Probably a bear, once. It is bald in patches, faster than a horse, and has eaten several people who were famous for being hard to kill. Hunters keep trying, because the pelt buys a winter and doctors want the gall bladder.
  behaviour: It closes at a run and spends all three attacks on one victim. The bite is the one to fear.

- id: carnivorous-ape
  name: Carnivorous Ape
  kind: Beast
  hp: 4d6
  dr: 2
  move: 12
  attacks:
    - {name: Fist, damage: 1d6-1}
    - {name: Fist, damage: 1d6-1}
  loot:
    - {goods: ape-meat}
    - {goods: common-pelt}
  ambusher: true
  text: The zoo’s gorillas got out, got bigger and gave up salad. They keep to the woods. A leatherworker can use the hide, but the meat looks too much like a relative to sell well. The lair holds a few shiny, worthless things, arranged with care.
  behaviour: It drops on the last in line and tries to haul them off among the trees.
  aliases: ["Ape, Carnivorous"]

- id: giant-beetle
  name: Giant Beetle
  ruling: damage-spans
  kind: Insect
  hp: 3d6+2
  dr: 3
  move: 9
  attacks:
    - {name: Mandibles, damage: 2d6}
  text: There is a kind for every landscape, each the size of a desk and none fit to eat. Villagers hang the shells up for show. Rumour says that somebody with a laboratory is farming them and gluing the results into armour.
  behaviour: Slow and single-minded. Anyone can outwalk it, given somewhere to walk to.
  aliases: ["Beetle, Giant"]

- id: wild-boar
  name: Wild Boar
  kind: Beast
  hp: 3d6+3
  dr: 4
  move: 15
  group: 2d6
  attacks:
    - {name: Tusks, damage: 2d6+1}
  loot:
    - {goods: petty-pelt}
    - {goods: boar-meat, quantity: 1d6}
  text: The pigs left the farms and never looked back. Along with deer they feed and clothe half the villages in the waste, and they collect a hunter or two each season by way of rent.
  behaviour: The herd ignores you until one squeals. Then all of it arrives.
  aliases: ["Boars, wild"]

- id: giant-boar
  name: Giant Boar
  ruling: group-sizes
  kind: Beast
  hp: 7d6
  dr: 6
  move: 7
  size: large
  group: 2d6-3
  attacks:
    - {name: Tusks, damage: 3d6}
  loot:
    - {goods: giant-boar-meat}
    - {goods: common-pelt}
  text: A pig that you could mistake for a van, until it turns round. One carcass is a festival, so some districts have hunted them out. Those districts have a lot of widows.
  behaviour: It charges whatever hurt it last. A stout tree is worth more than a small gun.
  aliases: ["Boars, Giant"]

- id: brahim
  name: Brahim
  kind: Beast
  hp: 1d6
  dr: 1
  move: 15
  attacks:
    - {name: Kick, damage: 1d6-3}
  loot:
    - {goods: brahim-meat}
    - {goods: common-pelt}
  text: The ordinary cow of 2145 has two heads and no more ideas than before. It gives milk, pulls carts and serves as a bank account. Any brahim that you meet belongs to someone, who is probably watching.
  behaviour: It would rather leave. The danger is the owner.
  aliases: ["Cattle, brahim", cow]

- id: giant-centipede
  name: Giant Centipede
  ruling: poison
  kind: Insect
  hp: "2"
  move: 15
  size: small
  group: 3d6
  attacks:
    - {name: Bite, damage: "0", poison: {save: 3, damage: 1d6}}
  text: As long as your arm, and never by itself. The bite barely breaks the skin; it is the next minute that kills. They pour out of drains and mattresses in dozens, all hurrying, all towards you.
  behaviour: The swarm rushes in and spreads its bites around. Roll the number, and add more if you like; there are always more.
  aliases: ["Centipede, Giant"]

- id: crocodile
  name: Crocodile
  kind: Water
  hp: 3d6
  dr: 4
  move: 6
  swim: 12
  attacks:
    - {name: Bite, damage: 2d6}
  loot:
    - {goods: crocodile-meat, quantity: 1d6}
    - {goods: valuable-pelt}
  ambusher: true
  text: It has now sat out two mass extinctions without changing its routine. The meat is clean and the hide is worth real money, so crocodile hunting is a good living, for as long as it is one.
  behaviour: It is the log by the ford. On land it soon loses interest.

- id: rad-dog
  name: Rad Dog
  kind: Beast
  hp: 2d6+3
  dr: 1
  move: 15
  group: 3d6
  attacks:
    - {name: Bite, damage: 1d6+2}
  loot:
    - {goods: rad-dog-meat, chance: 40}
  text: A dog that has drunk from too many craters. The packs are big, hairless and tireless, and take cattle and children first. Every year someone tries to raise a pup. It cannot be done.
  behaviour: The pack circles, then piles on whoever has the least armour.
  aliases: ["Dog, Rad"]

- id: wild-dog
  name: Wild Dog
  kind: Beast
  hp: 2d6-1
  dr: 1
  move: 12
  attacks:
    - {name: Bite, damage: 1d6}
  loot:
    - {goods: wild-dog-meat, chance: 40}
  text: Thin, yellow and everywhere. Somewhere behind the ribs it remembers sofas. With patience and half your dinner you may get a friend and a night watchman.
  behaviour: It follows at a distance. Offer food before you roll initiative.
  aliases: ["Dog, Wild"]

- id: deathblade
  name: Deathblade
  kind: Mutant
  hp: 8d6+4
  dr: 4
  move: 20
  size: huge
  attacks:
    - {name: Claw, damage: 2d6, ignoresDR: true}
    - {name: Claw, damage: 2d6, ignoresDR: true}
  loot:
    - {goods: deathblade-claw, chance: 20}
  text: When the generals ran short of soldiers and robots, they ordered this, starting from a Jackson’s chameleon. It stands 14 to 20 feet tall, green or brown and sometimes furred, and its bone claws go through power armour as if it were pastry. Clans follow a den mother; an alpha male leads the hunts. Their range grows every year, and Super Mutants go round it. They can open doors.
  behaviour: Show the tracks, then the opened armour, then give the party a chance to go home.
  aliases: [deathclaw]

- id: water-eel
  name: Water Eel
  kind: Water
  hp: 2d6
  dr: 1
  move: 6
  size: small
  attacks:
    - {name: Bite, damage: 1d3}
  loot:
    - {goods: eel-meat}
    - {goods: valuable-pelt}
  text: "River towns live on them: stewed, smoked and made into boots. They breed by the thousand and can barely hurt you. The risk in eel fishing is everything else that likes eels."
  behaviour: It bites when grabbed. The splashing brings something larger.
  aliases: ["Eel, water"]

- id: giant-frog
  name: Giant Frog
  ruling: swallow
  kind: Water
  hp: 2d6
  move: 12
  attacks:
    - {name: Gulp, damage: "1", swallowsOn: 2}
  loot:
    - {goods: frog-legs}
  ambusher: true
  text: A mossy boulder at the edge of the marsh, with eyes. Nearly always it gives you a wet slap and everyone laughs. Once in a long while there is a sound like a boot leaving mud, and the party is one fewer. The legs are excellent.
  behaviour: "Warn the players: a boot beside the pond will do. No armour helps against being swallowed."
  aliases: ["Frog, Giant"]

- id: giant-gar
  name: Giant Gar
  kind: Water
  hp: 4d6
  dr: 2
  move: 20
  attacks:
    - {name: Bite, damage: 3d6}
  loot:
    - {goods: gar-meat, quantity: 1d6}
  text: A canoe’s length of fish, a third of it teeth. It is the reason that eel fishers pay their debts before going out, and that so few of them have to retire.
  behaviour: It strikes whatever is in the water or trailing over the side. It cannot follow you ashore.
  aliases: ["Gar, Giant"]

- id: gargoyle
  name: Gargoyle
  ruling: damage-spans
  kind: Mutant
  hp: 2d6+3
  dr: 4
  move: 9
  attacks:
    - {name: Claw, damage: 1d3}
    - {name: Claw, damage: 1d3}
    - {name: Bite, damage: 1d6}
  text: "The common name for whatever got out of the gene labs: no two alike, all claws, and more human in the blood than anyone likes to discuss. They roost together in dead cities and hoard small objects. Most are sterile, yet there are always more, so somebody is still at work."
  behaviour: Dim, but it knows the building and you do not. Search the roost for odds and ends.

- id: feral-ghoul
  name: Feral Ghoul
  ruling: incomplete-entries
  kind: Mutant
  hp: 3d6-2
  move: 12
  attacks:
    - {name: Hands, damage: 1d3}
  build: {class: ghoul}
  text: A ghoul whose mind has followed its skin. Ferals shuffle about the hottest ruins, where the radiation cannot touch them and nobody else can stay. Some still wear their name badges.
  behaviour: It attacks only what looks weaker than itself. A bold front can turn it.
  aliases: ["Ghoul, Feral"]

- id: hyena
  name: Hyena
  kind: Beast
  hp: 3d6
  dr: 1
  move: 12
  attacks:
    - {name: Bite, damage: 1d6}
  text: It walked out of the zoo into a continent of carrion and saw no need to mutate. The meat and fur are good for nothing except baiting traps for more hyenas, which it would find funny.
  behaviour: It raids camps after dark, and starts with whoever is asleep.

- id: super-mutant
  name: Super Mutant
  ruling: super-mutant
  kind: Mutant
  hp: 7d6+4
  dr: 4
  move: 12
  size: huge
  attacks:
    - {name: Fist, damage: 1d6}
  takesArms: true
  build: {class: mutant, modifiers: {str: 4, int: -3}}
  text: What happens when a Mutant does not stop. Fourteen feet is a small one. It has the strength of a crane and about the same conversation, and whatever it is carrying used to be bolted to something.
  behaviour: Bare-handed it is a brawl; armed, it is a disaster. It leaves whatever gear it had.

- id: mr-howdi
  name: Mr. Howdi, Civilian
  ruling: incomplete-entries
  kind: Robot
  hp: 3d6+2
  dr: 2
  move: 8
  attacks:
    - {weapon: flamer}
    - {weapon: victor-prk}
  loot:
    - {ammo: ec, quantity: 1d6}
  robot: true
  text: A humming steel ball with four arms and three eyes, afloat on its own anti-gravity. General Atomics and its imitators sold millions as butlers, factory hands and burglar deterrents, and spares are so common that most still run. It is bright, but there is nobody in there.
  behaviour: Unfailingly polite. It asks you twice to leave before it lights the flamer.
  aliases: ["Robot, Mr. Howdi – Civilian"]

- id: mr-howdi-military
  name: Mr. Howdi, Military
  ruling: incomplete-entries
  kind: Robot
  hp: 3d6+2
  dr: 4
  move: 8
  attacks:
    - {weapon: flamer}
    - {weapon: tek-9}
  loot:
    - {ammo: ec, quantity: 1d6}
  robot: true
  text: "The butler, conscripted: thicker plate, a bigger gun, and for the US Army a coat of olive paint with a white star. Several armies copied the tooling and stacked the results in remote bunkers, where people keep finding the switch."
  behaviour: It demands a password that died twenty years ago.
  aliases: ["Robot, Mr. Howdi – Military"]

- id: protectron
  name: Protectron
  ruling: incomplete-entries
  kind: Robot
  hp: 5d6
  dr: 3
  move: 8
  attacks:
    - {weapon: military-ar}
    - {weapon: military-ar}
  loot:
    - {ammo: ec, quantity: 1d6}
  robot: true
  text: An old, waddling model with a glass dome and an assault rifle in each arm. It understands one order at a time, such as guarding a door or walking a route, and some have also been taught to greet visitors. Do not rely on the guns being the original ones.
  behaviour: "It can kill a new character in one round. It is also slow and literal: make it a puzzle."
  aliases: ["Robot, Protectron"]

- id: eye-bot
  name: EYE-Bot
  ruling: incomplete-entries
  kind: Robot
  hp: 2d6+1
  dr: 1
  move: 18
  size: small
  attacks:
    - {weapon: laser-pistol}
  loot:
    - {ammo: ec, quantity: 1d6}
  robot: true
  armedOn: 2
  text: "Yadoldyne Robotics built its Explorer Yadoldyne Equipment by the million: a floating scout the size of a football. Some now serve as radios, some have been given a laser, and some are still patrolling for a headquarters that is a lake."
  behaviour: It watches, then leaves. Decide whom it tells.
  aliases: ["Robot, EYE-Bot"]

- id: brainbot
  name: Brainbot
  ruling: incomplete-entries
  kind: Robot
  hp: 5d6+4
  dr: 4
  move: 12
  attacks:
    - {weapon: laser-rifle}
    - {weapon: laser-rifle}
  loot:
    - {ammo: ec, quantity: 1d6}
  robot: true
  text: A squat tracked chassis steered by a brain in gel. The paperwork says chimpanzee; dogs, convicts, prisoners of war and clones also went missing. It can be as clever as you are, which makes it valuable. Nobody has changed the gel since the war, and it shows in the conversation, though never in the obedience.
  behaviour: It uses cover and picks targets, chatting all the while about its mother.
  aliases: ["Robot, Brainbot"]
