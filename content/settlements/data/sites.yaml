- id: walled
  name: Walled Village
  range: "01-20"
  modifier: -2
  layout: walled
  facts: above fixed
  text: "Houses packed inside a wall raised since the war, from whatever lay nearest. It has at least one gate, and gives its defenders partial cover."
- id: nomadic
  name: Semi Nomadic
  range: "21-55"
  modifier: 2
  layout: camp
  facts: above
  text: "A camp that follows the same round of stopping places every year, and is gone before raiders learn where it is. Some of its assets may lie elsewhere on the circuit."
- id: unwalled
  name: Unwalled Village
  range: "56-70"
  modifier: -4
  layout: village
  facts: above fixed
  text: "An open huddle of houses, either new or lucky. When the alarm sounds, everyone runs for the one building with a door worth barring."
- id: ruins
  name: Ruins (above ground)
  range: "71-80"
  layout: streets
  facts: above fixed
  text: "A few living blocks in a dead town. Rubble and wrecks choke the approaches, and the residents know a hundred windows to shoot from."
- id: tunnels
  name: Ruins (underground)
  range: "81-90"
  modifier: 3
  layout: tunnels
  facts: below fixed
  text: "Subway, storm drain or silo: somebody else’s concrete, hard to find and out of the weather. There may be an outpost on the surface."
- id: cave
  name: Natural Cave
  range: "91-99"
  modifier: 3
  layout: cave
  facts: below fixed
  text: "Deep rock with one mouth to guard. It often comes with clean water, fungus fit to eat, and animals that had the same idea."
- id: vault
  name: Vault
  range: "100"
  modifier: 4
  layout: vault
  facts: below fixed
  text: "A shelter built to outlast the war, with its own power and stores. Those inside need not be the ones it was built for. It can change a campaign, so place it on purpose."
