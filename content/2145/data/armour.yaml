- id: padded-cloth
  name: Padded Cloth
  dr: 1
  cost: 20
  text: Three coats and a sofa cushion.

- id: leather
  name: Leather
  dr: 3
  cost: 40
  text: It did not save the cow, but the cow was not trying.

- id: studded-leather
  name: Studded Leather
  dr: 4
  cost: 50
  text: Leather, with the contents of a hardware drawer.

- id: raider-spiked
  name: Raider Spiked
  dr: 5
  cost: 60
  text: Keeps off dogs, and anyone who wanted a hug.

- id: raider-metal
  name: Raider Metal
  dr: 7
  cost: 90
  text: Stove doors and road signs. Loud, hot, and the best that a beginner can buy.

- id: raider-leather
  name: Raider Leather
  dr: 4
  cost: 45
  text: Comes with stains, and a reputation that you did not earn.

- id: combat-armor
  name: Combat Armour
  dr: 10
  cost: 500
  text: Ceramic plate from the last war. One previous owner, hit somewhere else.
  aliases: [Combat Armor]

- id: light-salvaged-armor
  name: Light Salvaged Armour
  dr: 6
  cost: 250
  text: Riot pads and aircraft skin. You pay extra not to look like a raider.
  aliases: ["Salvaged, light"]

- id: heavy-salvaged-armor
  name: Heavy Salvaged Armour
  dr: 9
  cost: 400
  text: Most of a bank’s front door, tailored.
  aliases: ["salvaged, heavy"]

- id: stealth-armor
  name: Stealth Armour
  dr: 9
  cost: 700
  skill: sneak
  bonus: 2
  text: A grey weave that the eye slides off. Remember where you put it down.
  aliases: [Stealth Armor]

- id: old-power-armor
  name: Old Power Armour
  dr: 20
  cost: 2000
  text: It whines, it leaks, and the left knee has opinions. Bears bounce off it.
  aliases: ["Power armor, old"]

- id: power-armor
  name: Power Armour
  dr: 24
  cost: 2800
  text: A tank with legs, and you as the filling.
  aliases: [Power armor]

- id: advanced-power-armor
  name: Advanced Power Armour
  dr: 32
  priceless: true
  text: Towns have been founded on the rumour of a suit.
  aliases: [Advanced Power Armor]
