- id: livestock
  name: Livestock
  range: "01-20"
  text: "More animals than the place needs to eat or work, of a kind that can live where it does."
- id: soil
  name: Fertile Soil
  range: "21-30"
  text: "Something grows here, and enough of it to sell: a good field, a hardy crop or beds of fungus."
- id: water
  name: Water source
  range: "31-45"
  text: "Clean water, with some to spare. Each repeat makes the supply greater, and the neighbours more interested."
- id: slaves
  name: Slaves
  range: "46-65"
  effect: enslaved
  text: "The town holds people by force and lives a little better for their labour. Each repeat adds more of them."
- id: entertainment
  name: Entertainment
  range: "66-70"
  text: "A reason to come and spend: an arena, a tavern or a supply of drugs."
- id: families
  name: Extra breeders
  range: "71-73"
  effect: families
  text: "Extra families, in a world where children are rare. They add to the adults, the fertile adults and the children alike."
- id: tech
  name: Obscure tech/scavenged loot
  range: "74-75"
  text: "A relic that still works, and that no other row of this table covers."
- id: sage
  name: Wise religious/philosophical leader
  range: "76-80"
  effect: notable
  text: "A priest, judge, teacher or engineer whom people cross the desert to consult. Each repeat is another such person."
- id: commander
  name: Strong military leadership
  range: "81-83"
  effect: notable
  text: "A seasoned officer runs the defence. The GM may give the militia better numbers, arms or tactics."
- id: weaponry
  name: Above average weaponry of ancient vintage
  range: "84-85"
  text: "Pre-war firepower, from a rack of matched rifles to one terrible gun on a tripod. Assume that the party will try to get it."
- id: doctor
  name: Expert Juju Doctor
  range: "86-88"
  effect: notable
  text: "A true healer, who may see outsiders. In the source’s own game that means Treat Injury +12 or better, potions that heal d4+2, and at least Dedicated Hero 3/Juju Doctor 2."
- id: vehicle
  name: Vehicle of note
  range: "89-90"
  text: "A machine that earns its fuel, such as a tanker, a bulldozer or a tank."
- id: manufacturing
  name: Manufacturing
  range: "91-92"
  text: "The town makes one thing in bulk that everybody needs: powder, soap, cloth, spirits or cartridges."
- id: library
  name: Library
  range: "93-94"
  ruling: library-overlap
  text: "Books that have escaped both damp and kindling, and perhaps someone who can read them."
- id: power
  name: Electrical generation
  range: "95"
  ruling: library-overlap
  text: "Current on demand, for lamps, pumps and charging a traveller’s cells."
- id: robot
  name: Live Metal
  range: "96-97"
  ruling: own-descriptions
  text: "A working robot, which serves the town for reasons of its own."
- id: fuel
  name: Fossil fuel
  range: "98"
  text: "Oil, gas or coal. Even those who cannot refine it can sell it to those who can."
- id: mining
  name: Mining
  range: "99"
  text: "A seam worth digging: ore, salt, or the landfill of a richer age."
- id: aircraft
  name: Aircraft/GM's choice
  range: "100"
  text: "Something that flies, or any other marvel that the GM has been saving."
