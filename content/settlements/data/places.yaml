# What each asset is, here. A condition starts with the asset's id.
- id: p1
  when: "livestock above"
  name: "The [Goat Lines|Goat Pen]"
  text: "Six-horned goats that can digest [tyres|cardboard|almost anything]. The cheese is an acquired taste, and travels well."
  symbol: pen
- id: p2
  when: "livestock above !tiny"
  name: "The Stockyard"
  text: "Hairless cattle, greased daily against the sun. The lead cow is called [Senator|Duchess|Mister Friday] and has killed two rustlers."
  symbol: pen
- id: p3
  when: "livestock above"
  name: "The Bird Run"
  text: "Flightless birds as tall as a door. One egg feeds a family, and collecting it takes [two people and a shield|nerve]."
  symbol: pen
- id: p4
  when: "livestock above"
  name: "The Mule Lines"
  text: "Pack mules, bred to balk at radiation. Caravans pay well for one, and then argue with it."
  symbol: pen
- id: p5
  when: "livestock nomadic"
  name: "The Tortoise Corral"
  text: "Tortoises big enough to carry a tent. They set the pace of the migration and, some suspect, its route."
  symbol: pen
- id: p6
  when: "livestock above fixed"
  name: "The Hog Wallow"
  text: "Armour-plated pigs that root up scrap as readily as tubers. Now and then they find a mine."
  symbol: pen
- id: p7
  when: "livestock above"
  name: "The Kennels"
  text: "Big yellow dogs, raised for haulage, wool and, in a bad winter, stew."
  symbol: pen
- id: p8
  when: "livestock"
  name: "The Lizard Pit"
  text: "Fat, placid lizards that shed their tails once a month. Nobody here has had to kill for meat in years."
  symbol: pen
- id: p9
  when: "livestock"
  name: "The Roach Ranch"
  text: "Roaches the size of a loaf, fed on scraps. The meat is like crab, and the shells make bowls."
  symbol: pen
- id: p10
  when: "livestock below"
  name: "The Cricket Pens"
  text: "White crickets as long as a forearm. They fall silent when anything moves in the outer passages."
  symbol: pen
- id: p11
  when: "livestock below"
  name: "The Warren"
  text: "Blind, plump rats with pedigrees going back forty generations."
  symbol: pen
- id: p12
  when: "livestock cave"
  name: "The Roost"
  text: "Tame bats, kept for meat and for the droppings, which powder makers buy by the sack."
  symbol: pen
- id: p13
  when: "livestock above"
  name: "The Hives"
  text: "Bees as big as thumbs, led out to the cactus bloom on threads. The honey numbs a wound."
  symbol: pen
- id: p14
  when: "livestock above"
  name: "The Camel Lines"
  text: "Descendants of a zoo, with three humps and no goodwill."
  symbol: pen
- id: p15
  when: "livestock above"
  name: "The Hutches"
  text: "Jackrabbits the size of sheep. The fence is mostly underground."
  symbol: pen
- id: p16
  when: "soil above fixed"
  name: "The [Long Rows|Green Acre]"
  text: "[Blue maize|Black beans|Fist-sized peppers] in soil that is sieved by hand for shrapnel. It is guarded better than the people are."
  symbol: field
- id: p17
  when: "soil above fixed"
  name: "The Old Cemetery"
  text: "The best earth for fifty miles. The squashes are enormous, and nobody makes the joke any more."
  symbol: field
- id: p18
  when: "soil above"
  name: "The Melon Patch"
  text: "A mutant vine that fruits in three weeks, and has to be cut back from the bedding every morning."
  symbol: field
- id: p19
  when: "soil nomadic"
  name: "The Sown Ground"
  text: "One of [four|five|six] hidden plots along the circuit, planted on leaving and reaped on return. This one is [nearly ripe|just in]."
  symbol: field
- id: p20
  when: "soil nomadic"
  name: "The Barrow Gardens"
  text: "Real black topsoil, carried from camp to camp in bathtubs and laid out in rows."
  symbol: field
- id: p21
  when: "soil below"
  name: "The Mushroom Beds"
  text: "Terraces of [violet|waxy|faintly glowing] caps that serve as bread, leather and lamp wick."
  symbol: fungus
- id: p22
  when: "soil below"
  name: "The Mother"
  text: "One huge fungus, carved daily and healed by morning. It is thanked each time, just in case."
  symbol: fungus
- id: p23
  when: "water fixed above"
  name: "The Deep Well"
  text: "Three hundred feet of rope, and water so cold that it hurts. The rope is inspected like a holy text."
  symbol: well
- id: p24
  when: "water fixed"
  name: "The Main"
  text: "A pre-war pipe that has never stopped running. Nobody knows where it comes from, or who else is on it."
  symbol: well
- id: p25
  when: "water above"
  name: "The [Sweet|Green|Widow’s] Spring"
  text: "A clear pool with one live fish in it. As long as the fish is well, the water is for sale."
  symbol: pool
- id: p26
  when: "water above"
  name: "The Dew Trap"
  text: "Acres of fine mesh, spread at night and wrung into a tank at dawn."
  symbol: well
- id: p27
  when: "water nomadic"
  name: "The Covered Well"
  text: "One of a chain of wells, capped and buried on leaving. Their places are kept in a song."
  symbol: well
- id: p28
  when: "water above"
  name: "The Seep"
  text: "Dig an arm deep here and the hole fills. The owners sell the water, and hire out the spade."
  symbol: pool
- id: p29
  when: "water above"
  name: "The Barrel Grove"
  text: "Swollen cacti, tapped like maples. Each has a name and an owner."
  symbol: field
- id: p30
  when: "water above"
  name: "The Stills"
  text: "Rows of windscreens that sweat fresh water out of a poisoned pond."
  symbol: pool
- id: p31
  when: "water below"
  name: "The Black Lake"
  text: "Still, sweet and never sounded. Buckets are lowered gently, by long habit."
  symbol: pool
- id: p32
  when: "water below"
  name: "The Drip"
  text: "Water that has spent a century coming through the rock, and so missed the war."
  symbol: pool
- id: p33
  when: "water vault|hightech"
  name: "The Purifier"
  text: "It turns anything wet into something drinkable, and is on its last filter but one."
  symbol: well
- id: p34
  when: "slaves"
  name: "The Debtors’ Lodging"
  text: "People held for debts that grow faster than they can be worked off. One of them has been keeping honest accounts."
  symbol: cells
- id: p35
  when: "slaves"
  name: "The Lockup"
  text: "Captives from a raid on {neighbour}, made to haul and dig. Their families have not stopped looking."
  symbol: cells
- id: p36
  when: "slaves"
  name: "The Guest House"
  text: "Travellers who accepted a meal and woke in irons. They try to warn newcomers by the songs that they sing at work."
  symbol: cells
- id: p37
  when: "slaves fixed"
  name: "The Treadmill"
  text: "Enslaved people turn the wheel that does the town’s heavy work. They have been loosening the same bolt for a month."
  symbol: cells
- id: p38
  when: "slaves nomadic"
  name: "The Haulers’ Tent"
  text: "Enslaved people pull the carts from camp to camp. They know the route, and just where on it they mean to run."
  symbol: cells
- id: p39
  when: "slaves"
  name: "The Collar Store"
  text: "The enslaved wear collars that are said to explode. One of them has worked out that the batteries died years ago."
  symbol: cells
- id: p40
  when: "slaves"
  name: "The Low Quarters"
  text: "People born to bondage because their grandparents lost a war. They have a leader, whom the town takes for a simpleton."
  symbol: cells
- id: p41
  when: "slaves"
  name: "The Penance"
  text: "Any offence earns a term of forced labour, and the terms get longer whenever there is work to do."
  symbol: cells
- id: p42
  when: "slaves"
  name: "The Pledge House"
  text: "Hostages from weaker settlements, worked hard and kept against their kin’s good behaviour. One is not who the town thinks."
  symbol: cells
- id: p43
  when: "slaves !tiny"
  name: "The Lottery Shed"
  text: "Each year a draw decides who will serve the rest. The same families keep losing, and have noticed."
  symbol: cells
- id: p44
  when: "slaves"
  name: "The Salvage Gang"
  text: "Prisoners sent into the hot ruins so that citizens need not go. They have found something there, and are keeping it quiet."
  symbol: cells
- id: p45
  when: "entertainment !tiny"
  name: "The [Pit|Ring|Bowl]"
  text: "Bouts every [third night|new moon], to first blood or best offer. The champion is [a grandmother|undefeated and bored|secretly going blind]."
  symbol: arena
- id: p46
  when: "entertainment"
  name: "The Scorpion Track"
  text: "Racing scorpions with painted numbers. Fortunes change hands, and so do fingers."
  symbol: arena
- id: p47
  when: "entertainment"
  name: "The [Half Life|Last Drop|Two-Headed Calf|Duck and Cover]"
  text: "A bar with a real mirror and one drink, which comes in three strengths."
  symbol: tavern
- id: p48
  when: "entertainment"
  name: "The Dream Parlour"
  text: "Couches, and a [lichen|toad sweat|cactus gum] that gives everyone the same vision of a supermarket."
  symbol: tavern
- id: p49
  when: "families"
  name: "The Nursery"
  text: "Healthy births are common here, and nobody knows why. Couples come a long way to drink the water and sleep in the beds."
  symbol: nursery
- id: p50
  when: "families"
  name: "The Newcomers’ Hearth"
  text: "Survivors of {neighbour}, taken in with their children. They do not talk about it."
  symbol: nursery
- id: p51
  when: "families"
  name: "The Cradle Room"
  text: "A midwife who boils everything has not lost a mother in [six|nine|twelve] years."
  symbol: nursery
- id: p52
  when: "tech"
  name: "The Listening Post"
  text: "A radio that still receives. Every night a voice reads out numbers, and lately they have been getting smaller."
  symbol: store
- id: p53
  when: "tech"
  name: "The Cold Box"
  text: "A solar freezer. Visitors pay to put a hand in."
  symbol: store
- id: p54
  when: "tech"
  name: "The Clicker’s Room"
  text: "A radiation counter in perfect order, hired out by the day along with someone to carry it."
  symbol: store
- id: p55
  when: "tech"
  name: "The Hoard"
  text: "A whole delivery truck’s load, still in its wrapping. One parcel is opened each year."
  symbol: store
- id: p56
  when: "sage !tiny"
  name: "The Asking Place"
  text: "Pilgrims wait here for days to put one question. The answers are short, and annoyingly sound."
  symbol: shrine
- id: p57
  when: "sage"
  name: "The Judgement Stones"
  text: "Feuds from three valleys are brought here, since both sides trust the verdict."
  symbol: shrine
- id: p58
  when: "sage"
  name: "The Lesson Circle"
  text: "Letters, sums and how to dig a latrine, taught daily to anyone who sits down."
  symbol: shrine
- id: p59
  when: "sage"
  name: "The Quiet Ground"
  text: "People come here to say the worst thing that they have done, and go away lighter."
  symbol: shrine
- id: p60
  when: "commander militia"
  name: "The Drill Yard"
  text: "All {combatants} fighters turn out at dawn, and can form a firing line in the dark."
  symbol: yard
- id: p61
  when: "commander"
  name: "The Range"
  text: "Every approach has been paced, marked and practised on. The last raid took four minutes."
  symbol: yard
- id: p62
  when: "weaponry"
  name: "[Old Faithful|The Landlady|The Last Word]"
  text: "A tripod cannon that can open a truck like a tin. Only {leader} knows how many rounds are left."
  symbol: gun
- id: p63
  when: "weaponry militia"
  name: "The Armoury"
  text: "Matched army rifles, signed out each morning and counted twice each night."
  symbol: store
- id: p64
  when: "weaponry"
  name: "The Lightning Post"
  text: "An energy weapon off some vehicle. It takes a day to charge, and has left a stripe of glass to show its reach."
  symbol: gun
- id: p65
  when: "doctor"
  name: "The Bone Shop"
  text: "Clean knives, boiled rags and a shelf of potions that heal d4+2. Outsiders pay first."
  symbol: clinic
- id: p66
  when: "doctor"
  name: "The Mending Room"
  text: "Half of the treatment is chanting, and the other half is excellent surgery. Potions heal d4+2."
  symbol: clinic
- id: p67
  when: "vehicle above"
  name: "[Big Mercy|The Duchess|Old Thirsty]"
  text: "A tanker with a plough on the front. It makes the run to {neighbour} each month and stops for nothing."
  symbol: garage
- id: p68
  when: "vehicle"
  name: "The Digger’s Berth"
  text: "An armoured earth mover, which has dug every ditch and grave here and won one war."
  symbol: garage
- id: p69
  when: "vehicle tunnels"
  name: "The Night Train"
  text: "A rail truck that can reach three other stations, one of which is never spoken of."
  symbol: garage
- id: p70
  when: "vehicle nomadic"
  name: "The Flagship"
  text: "A school bus under sail. With a fair wind it outruns anything on the flats."
  symbol: garage
- id: p71
  when: "manufacturing"
  name: "The Powder Mill"
  text: "Black powder and refilled cartridges, made barefoot and very calmly."
  symbol: workshop
- id: p72
  when: "manufacturing"
  name: "The [Soap Works|Tannery]"
  text: "It can be smelled a day away, and its stamp is good in every market on the road."
  symbol: workshop
- id: p73
  when: "manufacturing"
  name: "The Forge"
  text: "Leaf springs go in; knives, nails and crossbows come out."
  symbol: workshop
- id: p74
  when: "library"
  name: "The Stacks"
  text: "Four thousand books, shelved by colour. Somewhere among them is the one that you need."
  symbol: library
- id: p75
  when: "library"
  name: "The Copy Room"
  text: "Repair manuals and romances, copied by hand with equal care. The fee is one book that they lack."
  symbol: library
- id: p76
  when: "power above"
  name: "The Sun Farm"
  text: "Salvaged panels, dusted hourly. Travellers may charge a cell for the price of a meal."
  symbol: generator
- id: p77
  when: "power below"
  name: "The Hum"
  text: "A sealed unit that has given power since before the war. One of its lamps has just turned amber."
  symbol: generator
- id: p78
  when: "robot"
  name: "[Deputy|Auntie|Mister Nine]’s Post"
  text: "A [security|nursing|warehouse] robot that works without rest. It believes that the owners will be back on Monday."
  symbol: robot
- id: p79
  when: "robot"
  name: "The Iron Lodger"
  text: "A war machine that walked in one day and sat down. It defends the place, and will not say why."
  symbol: robot
- id: p80
  when: "fuel fixed"
  name: "The Nodding Donkey"
  text: "One pump, raising a barrel of crude a day. Every gang with an engine knows of it."
  symbol: tanks
- id: p81
  when: "fuel"
  name: "The Tank Dump"
  text: "Fuel drawn from a buried depot, whose whereabouts only two people may know at a time."
  symbol: tanks
- id: p82
  when: "mining"
  name: "The Diggings"
  text: "A shaft into a pre-war landfill. They have just reached a rich seam of appliances."
  symbol: mine
- id: p83
  when: "mining"
  name: "The [Salt|Copper|Lead] Cut"
  text: "Hard work and steady money. The lowest gallery was walled up in a hurry."
  symbol: mine
- id: p84
  when: "aircraft above"
  name: "The Strip"
  text: "A crop duster that runs on spirits. Its pilot has seen what lies beyond the mountains, and drinks the fuel."
  symbol: aircraft
- id: p85
  when: "aircraft below"
  name: "The Hangar"
  text: "A scout plane in perfect order, with folding wings. It takes a day to get it to the surface."
  symbol: aircraft
