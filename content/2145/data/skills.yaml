- id: brawling
  name: Brawling
  weapon: true
  text: Fists, boots, foreheads and anything worn over the knuckles.
  aliases: [unarmed]

- id: black-powder
  name: Black Powder
  weapon: true
  text: Pistols, rifles, grenades and cannon that run on home-ground powder.
  aliases: [BP]

- id: blade
  name: Blade
  weapon: true
  text: Knives, cleavers and swords.

- id: blunt
  name: Blunt
  weapon: true
  text: Pipes, clubs, crowbars and hammers. Axes count too.

- id: bows
  name: Bows
  weapon: true
  text: Bows and crossbows of every size.
  aliases: [Bow]

- id: energy-weapons
  name: Energy Weapons
  weapon: true
  text: Lasers, plasma and other guns that fire pulses or beams.

- id: explosives
  name: Explosives
  weapon: true
  text: Throwing, placing and wiring things that go off.

- id: heavy-weapons
  name: Heavy Weapons
  weapon: true
  text: Machine guns, launchers, flamers and anything else with a carrying handle.

- id: pistol
  name: Pistol
  weapon: true
  text: Handguns, small carbines and submachine guns.

- id: rifle
  name: Rifle
  weapon: true
  text: Two-handed guns, from bolt actions to assault rifles, and all shotguns however short.
  aliases: [Rifles]

- id: spear-and-polearms
  name: Spear and Polearms
  weapon: true
  text: Points on poles, thrust or thrown, and other primitive arms such as the blowgun.
  aliases: [Spear]

- id: computer
  name: Computer
  text: Use, repair and program computers.
  aliases: [Computers]

- id: electronics
  name: Electronics
  text: Use, repair and program every other thing with a circuit in it.

- id: survivalist
  name: Survivalist
  text: Find food, raise it, and stay alive a long way from a roof.

- id: thieving
  name: Thieving
  text: Locks, pockets, forged papers, setting and disarming traps, and knowing whom to ask in a bad street.
  aliases: [lockpicking, pick locks]

- id: gambling
  name: Gambling
  text: Cards, dice, beetle races, and noticing that the beetle is nailed down.

- id: jack-of-all-trades
  name: Jack of all Trades
  singleRank: true
  untrained: 6
  text: You have tried everything once. Raises the target of every skill that you lack.
  aliases: [JoAT]

- id: medicine
  name: Medicine
  text: Anything from pulling a tooth to digging out a bullet.

- id: mechanical
  name: Mechanical
  text: Work, mend and build machines that have no electronics.

- id: salvage
  name: Salvage
  text: Find the one useful thing in a hill of junk.

- id: craft-skill
  name: Craft Skill
  specialities: [Blacksmith, Leatherworker, Tailor, Potter, Gunsmith, Farmer, Rancher]
  text: Make or grow one kind of thing. Name the craft; take the skill again for another.

- id: knowledge
  name: Knowledge
  specialities: [Religion, Mathematics, Biology, Chemistry, History]
  text: Be the expert on one subject. Name the subject; take the skill again for another.

- id: sneak
  name: Sneak
  text: Move quietly, and stay unseen.
  aliases: [stealth]
