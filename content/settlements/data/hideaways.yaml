# The two secrets on the GM's map. A condition starts with cache or passage.
- id: k1
  when: "cache"
  name: "Buried strongbox"
  text: "It holds {relic}, wrapped in a child's coat."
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
  name: "Smuggler's hole"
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
  text: "Dug from outside. It is a night's work from breaking through."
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
  name: "Spy's crawl"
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
