- id: names
  name: Given names
  ruling: starting-gear
  dice: 1d50
  rows:
    - {range: "1", text: Ada}
    - {range: "2", text: Bram}
    - {range: "3", text: Cass}
    - {range: "4", text: Dov}
    - {range: "5", text: Edda}
    - {range: "6", text: Finch}
    - {range: "7", text: Gil}
    - {range: "8", text: Hester}
    - {range: "9", text: Ike}
    - {range: "10", text: Juno}
    - {range: "11", text: Kit}
    - {range: "12", text: Lark}
    - {range: "13", text: Mags}
    - {range: "14", text: Nilo}
    - {range: "15", text: Oona}
    - {range: "16", text: Pike}
    - {range: "17", text: Quill}
    - {range: "18", text: Rook}
    - {range: "19", text: Sable}
    - {range: "20", text: Tam}
    - {range: "21", text: Ulla}
    - {range: "22", text: Vesper}
    - {range: "23", text: Wick}
    - {range: "24", text: Xan}
    - {range: "25", text: Yara}
    - {range: "26", text: Zeb}
    - {range: "27", text: Anouk}
    - {range: "28", text: Bao}
    - {range: "29", text: Chidi}
    - {range: "30", text: Dulce}
    - {range: "31", text: Emeka}
    - {range: "32", text: Farid}
    - {range: "33", text: Greta}
    - {range: "34", text: Hiro}
    - {range: "35", text: Inez}
    - {range: "36", text: Jory}
    - {range: "37", text: Kofi}
    - {range: "38", text: Lupe}
    - {range: "39", text: Mirek}
    - {range: "40", text: Noor}
    - {range: "41", text: Osip}
    - {range: "42", text: Priya}
    - {range: "43", text: Rafa}
    - {range: "44", text: Suki}
    - {range: "45", text: Teodor}
    - {range: "46", text: Uma}
    - {range: "47", text: Vik}
    - {range: "48", text: Wren}
    - {range: "49", text: Yusuf}
    - {range: "50", text: Zofia}
- id: bynames
  name: Bynames
  ruling: starting-gear
  dice: 1d40
  rows:
    - {range: "1", text: Ashdown}
    - {range: "2", text: Two-Coats}
    - {range: "3", text: Exit Nine}
    - {range: "4", text: Tinsmith}
    - {range: "5", text: Dry-Well}
    - {range: "6", text: of the Overpass}
    - {range: "7", text: Halfpenny}
    - {range: "8", text: Cinder}
    - {range: "9", text: No-Relation}
    - {range: "10", text: Culvert}
    - {range: "11", text: the Younger}
    - {range: "12", text: Saltlick}
    - {range: "13", text: Pylon}
    - {range: "14", text: Latecomer}
    - {range: "15", text: Rust}
    - {range: "16", text: Carpark}
    - {range: "17", text: Goodwater}
    - {range: "18", text: Tarmac}
    - {range: "19", text: Longwalk}
    - {range: "20", text: Sparrow}
    - {range: "21", text: Diesel}
    - {range: "22", text: the Spare}
    - {range: "23", text: Underhill}
    - {range: "24", text: Glass}
    - {range: "25", text: Kettle}
    - {range: "26", text: Yield}
    - {range: "27", text: Coldharbour}
    - {range: "28", text: Nettle}
    - {range: "29", text: Six-Toes}
    - {range: "30", text: Gantry}
    - {range: "31", text: Turnpike}
    - {range: "32", text: Soot}
    - {range: "33", text: Barrow}
    - {range: "34", text: Lastborn}
    - {range: "35", text: Flint}
    - {range: "36", text: Siren}
    - {range: "37", text: Crowfoot}
    - {range: "38", text: Hubcap}
    - {range: "39", text: Mile-Marker}
    - {range: "40", text: Tallow}
- id: looks
  name: Appearance
  ruling: starting-gear
  dice: 1d20
  rows:
    - {range: "1", text: "Long and stooped, in a coat made of seat belts."}
    - {range: "2", text: "Small, sunburnt and never quite still."}
    - {range: "3", text: "Broad as a door, with a child’s plastic hair clip."}
    - {range: "4", text: Grey at twenty. Wears welding goggles to sleep.}
    - {range: "5", text: "Shaven-headed, with a tally of winters inked behind one ear."}
    - {range: "6", text: "Neat as a pin, in a waistcoat cut from a snooker table."}
    - {range: "7", text: "All knees and elbows, under a hat cut from a tyre."}
    - {range: "8", text: "Freckled and gap-toothed, smelling of woodsmoke."}
    - {range: "9", text: Wrapped to the eyes in what were once curtains.}
    - {range: "10", text: "Round-faced and mild, with badly scarred knuckles."}
    - {range: "11", text: "Hair stiff with clay, and combed into a fin."}
    - {range: "12", text: "Hollow-cheeked, in boots from two different armies."}
    - {range: "13", text: "Weathered as a gatepost, and about as talkative."}
    - {range: "14", text: "Wears a high-visibility vest, carefully dyed brown."}
    - {range: "15", text: "Quick to grin, with one steel tooth."}
    - {range: "16", text: "Soft-voiced and enormous, in a poncho of feed sacks."}
    - {range: "17", text: "Burn-scarred down one side, and always stands with it towards you."}
    - {range: "18", text: "Ink-stained, squinting, pockets full of string."}
    - {range: "19", text: "Straight-backed, in a wedding suit handed down three times."}
    - {range: "20", text: "Dusty from head to foot, apart from very clean hands."}
- id: departures
  name: Why they left
  ruling: starting-gear
  dice: 1d20
  rows:
    - {range: "1", text: "Left when the well turned sweet, which is the bad sign."}
    - {range: "2", text: "Was swapped for a hostage, and neither tribe wants to swap back."}
    - {range: "3", text: Owes a warlord eleven goats.}
    - {range: "4", text: "Came home one evening to find the village gone, tidily."}
    - {range: "5", text: "Heard a voice on a radio, reading out coordinates."}
    - {range: "6", text: "Lost a vote, and the losers had to leave."}
    - {range: "7", text: "Dropped the tribe’s only Geiger counter."}
    - {range: "8", text: "Is after a town where, they say, people die of old age."}
    - {range: "9", text: Was promised in marriage to settle a boundary.}
    - {range: "10", text: Was one mouth too many in a hungry year.}
    - {range: "11", text: Is delivering a letter that was posted before Doomsday.}
    - {range: "12", text: Knows who really opened the gate that night.}
    - {range: "13", text: Promised to scatter some ashes somewhere green.}
    - {range: "14", text: Was blamed for the cough.}
    - {range: "15", text: "Means to find out who launched the missiles, and have a word."}
    - {range: "16", text: "Went out for firewood three years ago, and is ashamed to go back."}
    - {range: "17", text: Is one day ahead of somebody.}
    - {range: "18", text: Traded the family’s seed for a map.}
    - {range: "19", text: Outlived everyone worth staying for.}
    - {range: "20", text: "Got bored, which nobody at home had thought possible."}
- id: meetings
  name: Who is on the road
  ruling: opponents
  dice: 1d10
  rows:
    - {range: "1", text: "2d5 cellar rats, pouring out of a drain ahead of something worse."}
    - {range: "2", text: "1d5+1 feral dogs, one of them wearing a new collar."}
    - {range: "3", text: "1d5 desperate beggars, sharing one pair of shoes."}
    - {range: "4", text: "1d3 scavengers, stuck halfway through moving a safe."}
    - {range: "5", text: "1d3+1 tribal hunters, on the trail of the same dinner as you."}
    - {range: "6", text: "1d5+1 road bandits, behind a barrier with a price list."}
    - {range: "7", text: "1d5 glow pilgrims, asking the way to the nearest crater."}
    - {range: "8", text: "A pedlar with a handcart, and a bandit gunhand who says that they are partners."}
    - {range: "9", text: "A caravan with 1d3+1 guards, a broken axle and no mechanic."}
    - {range: "10", text: "1d3+1 stronghold soldiers, looking for someone of about your description."}
- id: finds
  name: What the ruin holds
  ruling: opponents
  dice: 1d10
  rows:
    - {range: "1", text: Nothing. Somebody has even taken the nails.}
    - {range: "2", text: "A bundle of banknotes, and a skeleton lying on top of it."}
    - {range: "3", text: "1d5 candles and a book, in a child’s den."}
    - {range: "4", text: "A coil of copper wire, still attached to something that hums."}
    - {range: "5", text: 1d3 tins of peaches behind a false wall.}
    - {range: "6", text: 1d10 pistol rounds in a jar marked BUTTONS.}
    - {range: "7", text: "A first aid kit, bolted to the wall of a flooded basement."}
    - {range: "8", text: "A gold ring, on a finger, in a hot zone."}
    - {range: "9", text: "A Geiger counter. On a roll of 8 or more on 1d10, it works."}
    - {range: "10", text: "A sealed radiation suit, and fresh footprints leading to it."}
