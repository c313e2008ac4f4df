- id: brawling
  name: Brawling
  minimum: 1
  text: Holding your own in a crowd. Each level cancels the penalty for one extra foe.
- id: climbing
  name: Climbing
  minimum: 1
  text: Getting up ropes, fences, rock faces and what is left of stairwells.
- id: club-fighting
  name: Club Fighting
  minimum: 1
  text: Attacks with anything blunt and heavy.
- id: foreign-language
  name: Foreign Language
  minimum: 1
  text: One tongue besides your own. Each is a separate skill.
  language: true
- id: singing
  name: Singing
  minimum: 1
  text: Carrying a tune. It has paid for many a supper.
- id: swimming
  name: Swimming
  minimum: 1
  text: Without it, deep water is simply a way to die.
- id: unarmed-combat
  name: Unarmed Combat
  minimum: 1
  text: Attacks with fists, feet and teeth.
- id: boating
  name: Boating
  minimum: 2
  text: Handling anything from a raft to a river barge.
- id: camouflage
  name: Camouflage
  minimum: 2
  text: Going unseen and unheard.
- id: driving
  name: Driving
  minimum: 2
  text: Keeping a vehicle on what remains of the road.
- id: gambling
  name: Gambling
  minimum: 2
  text: Knowing the odds, bending them, and seeing when someone else has.
- id: hunting
  name: Hunting
  minimum: 2
  text: Getting a meal out of open country.
- id: knife-fighting
  name: Knife Fighting
  minimum: 2
  text: Attacks with anything short and sharp.
- id: read-write
  name: Read/Write
  minimum: 2
  text: Letters. Warning signs become much more useful.
- id: throwing
  name: Throwing
  minimum: 2
  text: Putting a rock or a blade where you meant it to go.
- id: aviation
  name: Aviation
  minimum: 3
  text: Flying whatever can still be made to leave the ground.
- id: farming
  name: Farming
  minimum: 3
  text: Raising crops, and telling supper from poison.
- id: mechanics
  name: Mechanics
  minimum: 3
  text: Building and mending engines, pumps and other machinery.
- id: bows
  name: Bows
  minimum: 3
  text: Attacks with bows and crossbows.
- id: burglary
  name: Burglary
  minimum: 3
  text: Locks, safes and alarms, and making or spotting a forgery.
- id: guns
  name: Guns
  minimum: 3
  text: Attacks with firearms, and keeping them working.
- id: navigation
  name: Navigation
  minimum: 3
  text: Knowing where you are, a long way from anywhere.
- id: bureaucracy
  name: Bureaucracy
  minimum: 4
  text: "Diplomacy: treaties, tolls and whom to flatter."
- id: computers
  name: Computers
  minimum: 4
  text: Waking the old machines, and mending them.
- id: medic
  name: Medic
  minimum: 4
  text: Treating wounds, which nothing else can do. It also speeds rest and eases radiation sickness.
- id: pyrotechnics
  name: Pyrotechnics
  minimum: 4
  text: "Explosives: making them, placing them and keeping your fingers."
- id: chemistry
  name: Chemistry
  minimum: 5
  text: Fuel, medicine, acid, and knowing which is in the drum.
- id: cryptology
  name: Cryptology
  minimum: 5
  text: Writing ciphers and cracking them.
- id: physics
  name: Physics
  minimum: 5
  text: Why things fall, burn, spark and glow.
