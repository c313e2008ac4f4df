# The two secrets on the GM's map. A condition starts with cache or passage.
- id: k1
  when: "cache"
  name: "Buried strongbox"
  text: "It holds {relic}, wrapped in a child’s coat."
- id: k2
  when: "cache"
  name: "Hidden pantry"
  text: "A month of tinned food, kept back through the last famine."
- id: k3
  when: "cache"
  name: "Shallow grave"
  text: "The bones of {stranger}, with a letter that was never delivered."
- id: k4
  when: "cache"
  name: "Smuggler’s hole"
  text: "Goods marked with the sign of {gang}, waiting to be collected."
- id: k5
  when: "cache"
  name: "Secret shrine"
  text: "Candles, photographs of strangers, and {relic}."
- id: k6
  when: "cache"
  name: "Hidden transmitter"
  text: "Still warm. The dial is taped to one frequency."
- id: k7
  when: "cache !alone"
  name: "Concealed bunk"
  text: "Someone has been living here whom nobody has counted."
- id: k8
  when: "cache"
  name: "Rainy-day guns"
  text: "Three pistols and a list of names, in a sealed pipe."
- id: k9
  when: "cache"
  name: "Old diary"
  text: "It tells how {town} was really founded, and at whose cost."
- id: k10
  when: "cache fixed"
  name: "Unexploded shell"
  text: "It has been used as a table for so long that it has been forgotten."
- id: k11
  when: "passage above fixed"
  name: "Bolt-hole"
  text: "A crawlway from under a bed, coming up beneath a dead [car|fridge]."
- id: k12
  when: "passage above fixed"
  name: "Old drain"
  text: "Dry, and just wide enough. There are fresh boot marks in it, heading in."
- id: k13
  when: "passage above fixed"
  name: "Unfinished tunnel"
  text: "Dug from outside. It is a night’s work from breaking through."
- id: k14
  when: "passage nomadic"
  name: "Blind gully"
  text: "A fold in the ground that no lookout can see into. Someone uses it nightly."
- id: k15
  when: "passage nomadic"
  name: "Getaway trail"
  text: "Marked with white pebbles. It ends at a hidden [motorcycle|handcart|water cache]."
- id: k16
  when: "passage nomadic"
  name: "Spy’s crawl"
  text: "A scrape under the brush, ending in a hollow full of fresh cigarette ends."
- id: k17
  when: "passage cave"
  name: "Chimney"
  text: "A tight climb to the hilltop, behind a hanging hide."
- id: k18
  when: "passage cave"
  name: "Flooded squeeze"
  text: "One long breath leads to a chamber with a way out."
- id: k19
  when: "passage tunnels|vault"
  name: "Air duct"
  text: "The grille is held by one screw. It comes out on the surface."
- id: k20
  when: "passage tunnels|vault"
  name: "Service crawl"
  text: "It is on no plan, and the dust in it has been disturbed."
- id: k21
  when: "cache"
  name: "Lovers’ nook"
  text: "Two cups, one blanket, and a bundle of letters that would start a feud."
- id: k22
  when: "cache"
  name: "Unlicensed still"
  text: "It makes a pint a day, and is due to explode."
- id: k23
  when: "cache"
  name: "Sleeping robot"
  text: "It is folded in a crate, with one light blinking slowly."
- id: k24
  when: "cache"
  name: "Forger’s bench"
  text: "Seals and passes for {neighbour}, nearly good enough."
- id: k25
  when: "cache"
  name: "Dead drop"
  text: "A jar holding tonight’s sentry times, and room for the payment."
- id: k26
  when: "cache"
  name: "Stolen seed"
  text: "Three sacks, stencilled with the mark of {neighbour}."
- id: k27
  when: "cache"
  name: "Escape kit"
  text: "Boots, water, and a route to {place}, for one."
- id: k28
  when: "cache"
  name: "Box of masks"
  text: "Six hoods and a book of minutes. The next meeting is tomorrow."
- id: k29
  when: "cache"
  name: "Leaking drum"
  text: "Someone was paid to take it far away, and did not."
- id: k30
  when: "cache !alone"
  name: "Children’s den"
  text: "The treasures include a doll, a skull and {relic}."
- id: k31
  when: "passage above fixed"
  name: "False grave"
  text: "The slab pivots. The steps beneath come out beyond the last lookout."
- id: k32
  when: "passage above fixed"
  name: "Cable duct"
  text: "Elbows and knees all the way, and something has been gnawing the cable."
- id: k33
  when: "passage above fixed"
  name: "Dry cistern"
  text: "A door halfway down the shaft is bolted on the far side."
- id: k34
  when: "passage above fixed"
  name: "Buried bus"
  text: "In at the back, out by the driver’s seat. Smugglers leave the fare."
- id: k35
  when: "passage above fixed"
  name: "Beast’s burrow"
  text: "The owner has not been seen lately, which is not the same as gone."
- id: k36
  when: "passage nomadic"
  name: "Dry wash"
  text: "Deep enough to hide a mule. It floods with a minute’s warning."
- id: k37
  when: "passage nomadic"
  name: "Thorn tunnel"
  text: "The children made it, so it is a tight fit."
- id: k38
  when: "passage nomadic"
  name: "Gap in the tripwires"
  text: "One has been cut, and knotted again with thread."
- id: k39
  when: "passage cave"
  name: "Bat hole"
  text: "It can be climbed, except at dusk and dawn."
- id: k40
  when: "passage cave"
  name: "Old mine adit"
  text: "It breaks into the cave behind a heap of loose stone."
- id: k41
  when: "passage tunnels|vault"
  name: "Lift shaft"
  text: "The ladder is sound, apart from the ninth rung."
- id: k42
  when: "passage tunnels|vault"
  name: "Rubbish chute"
  text: "Quick going out, and very slow coming in."
