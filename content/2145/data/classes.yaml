- id: soldier
  name: Soldier
  militia: well-armed
  modifiers: {int: -1, hp: 4}
  skills: [electronics, survivalist, medicine, rifle, energy-weapons, heavy-weapons]
  text: You served in the last war, or were raised by people who never accepted that it had finished. You still make your bed. You can strip a laser rifle in the dark, and will, the day you can afford one.

- id: scientist
  name: Scientist
  modifiers: {str: -1, int: 2, hp: -2}
  skills: [computer, electronics, medicine, knowledge, craft-skill, jack-of-all-trades]
  text: Somebody has to know why the water glows. You trained before the fire, or under one of the few teachers who came through it, and settlements feed you because you can tell medicine from floor cleaner.

- id: tribal
  name: Tribal
  modifiers: {hp: 2}
  skills: [survivalist, bows, blunt, spear-and-polearms, craft-skill, jack-of-all-trades]
  text: Your people looked at what the old world had done and declined to inherit it. They made new names, new rites and new grudges. You bear the scars of your initiation, and can find dinner in a car park.

- id: mutant
  name: Mutant
  militia: mutant
  ruling: class-rads
  modifiers: {str: 2, int: -3, hp: 2}
  rads: half
  tooBigToSwallow: true
  skills: [blunt, brawling, pistol, rifle, mechanical, heavy-weapons]
  text: The fallout and the mutagen viruses argued over you, and both won. You are huge, you are green or yellow or black as tar, and long words slide off you. So does half of the radiation.

- id: ghoul
  name: Ghoul
  ruling: class-rads
  modifiers: {hp: -2}
  rads: immune
  skills: [thieving, survivalist, jack-of-all-trades, salvage, pistol, electronics]
  text: You took a dose that should have killed a street, and woke up peeling. The mind is all there, behind a face that empties a bar. Hot craters do you no harm; some of your kind go there to relax.

- id: wanderer
  name: Wanderer
  modifiers: {dex: 1, cha: 1}
  skills: [pistol, rifle, mechanical, salvage, survivalist, gambling]
  text: You had a home. It burned, or it held a vote about you. Since then you have kept moving, and have learned to shoot straight, mend anything with a wheel, and be liked for exactly one evening.

- id: scavenger
  name: Scavenger
  modifiers: {int: 1}
  skills: [jack-of-all-trades, salvage, craft-skill, survivalist, sneak, mechanical]
  text: The easy pickings went fifteen years ago, so you go where the floors are worse. Others see a dead washing machine. You see a motor, four bearings and a fortnight of meals.

- id: villager
  name: Villager
  militia: ordinary
  modifiers: {hp: 2}
  skills: [black-powder, sneak, craft-skill, mechanical, pistol, survivalist]
  text: You come from forty people, a wall and a bean field. It sounds soft until you ask who built the wall, and against what. You grind your own powder and you know what a bad winter costs.

- id: raider
  name: Raider
  ruling: raider-hp
  modifiers: {str: 1, dex: 1, end: -1, hp: -1}
  skills: [blunt, pistol, rifle, thieving, explosives, blade]
  text: Farming takes all year; visiting a farm takes twenty minutes. The life has made you quick and strong and has ruined your health. Your new companions sleep in shifts, and you take it as a compliment.

- id: rogue
  name: Rogue
  modifiers: {dex: 1, int: 1, hp: -2}
  skills: [salvage, craft-skill, thieving, electronics, mechanical, blade]
  text: Give you tape and a heap of tins and you will hand back a radio, a knife or a bomb, not always the one ordered. You like towns, where a person can be robbed without anybody getting hurt.
