# Outlines for one-tap characters. They give no bonus.
- id: bonesetter
  name: Bonesetter
  ruling: starting-gear
  favours: [intelligence, perception]
  skills: [medic, knife-fighting, read-write, chemistry, farming]
  wants: [first-aid-kit, stimulant, bandages]
  histories: ["Learned medicine from a vet’s handbook with the horse chapters missing.", "Was the only one in the tribe who did not faint, and so became the doctor.", "Stitched up both sides in a war over a windmill."]
- id: hunter
  name: Hunter
  ruling: starting-gear
  favours: [perception, dexterity]
  skills: [bows, hunting, camouflage, knife-fighting, navigation]
  wants: [snares, ghillie-cloak, bedroll]
  histories: ["Fed forty people through the winter of the black snow.", "Tracked a two-headed elk for a month, and was outvoted by it.", "Grew up in a fire lookout, and still dislikes ground floors."]
- id: gunhand
  name: Gunhand
  ruling: starting-gear
  favours: [dexterity, intelligence]
  skills: [guns, unarmed-combat, gambling, driving, medic]
  wants: [tobacco, good-boots, marked-cards]
  histories: ["Inherited a pistol, and the feud that came with it.", "Stood six years on a stronghold’s gate and fired twice.", "Rode guard for a caravan that no longer needs guarding."]
- id: pit-fighter
  name: Pit Fighter
  ruling: starting-gear
  favours: [strength, constitution]
  skills: [club-fighting, brawling, unarmed-combat, throwing, climbing]
  wants: [stimulant, moonshine, bandages]
  histories: ["Fought for food in a drained swimming pool, and ate well.", "Turned a mill wheel for nine years in place of the ox.", "Kept the door at the only bar in three valleys."]
- id: scavenger
  name: Scavenger
  ruling: starting-gear
  favours: [perception, dexterity]
  skills: [burglary, club-fighting, climbing, mechanics, camouflage]
  wants: [lockpicks, rope, wind-up-torch]
  histories: ["Was lowered into cellars on a string from the age of four.", "Once found a whole sealed supermarket, and told one friend too many.", "Mapped the dry sewers of a city whose name is lost."]
- id: trader
  name: Trader
  ruling: starting-gear
  favours: [allure, intelligence]
  skills: [bureaucracy, knife-fighting, gambling, read-write, driving]
  wants: [gold-ring, salt, coffee]
  histories: ["Started with one spoon and traded up to a mule.", "Carried salt between two tribes who each believe the other extinct.", "Sold the same bridge twice. It was a good bridge."]
- id: tinker
  name: Tinker
  ruling: starting-gear
  favours: [intelligence, strength]
  skills: [mechanics, club-fighting, driving, computers, physics]
  wants: [tool-kit, duct-tape, battery]
  histories: ["Kept a stronghold’s pump alive with fence wire and bad language.", "Was born in a bus, and had it running by sixteen.", "Got a traffic light working, and was briefly worshipped."]
- id: farmhand
  name: Farmhand
  ruling: starting-gear
  favours: [constitution, strength]
  skills: [club-fighting, farming, hunting, throwing, swimming]
  wants: [seed-corn, shovel, cooking-pot]
  histories: ["Raised turnips on a motorway’s central reservation.", "Herded goats, some of them with the usual number of legs.", "Dug eleven wells. One had water in it."]
- id: drifter
  name: Drifter
  ruling: starting-gear
  favours: [allure, dexterity]
  skills: [knife-fighting, singing, camouflage, navigation, boating]
  wants: [guitar, bedroll, compass]
  histories: ["Knows two hundred old songs, mostly about insurance.", "Poled a ferry across a river that glowed on warm nights.", "Has been run out of every decent place and most of the others."]
- id: powder-monkey
  name: Powder Monkey
  ruling: starting-gear
  favours: [intelligence, constitution]
  skills: [pyrotechnics, throwing, chemistry, club-fighting, mechanics]
  wants: [flint-and-steel, candles, gas-mask]
  histories: ["Cleared mines for a warlord, who paid by the mine.", "Was apprenticed to a quarryman, and promoted very suddenly.", "Makes fireworks every Doomsday, which some find tasteless."]
