# The first sentence read aloud: the town from outside.
- id: a1
  when: "walled"
  name: "The wall of {town} comes up out of the haze, [patched in a dozen colours|scorched black along one side|with sand drifted to half its height]."
- id: a2
  when: "walled"
  name: "Everything within a rifle shot of {town} has been burned flat, so that you cross the last stretch feeling very tall."
- id: a3
  when: "walled"
  name: "White stones line the road to {town}, each painted with its range from the gate."
- id: a4
  when: "walled"
  name: "{town} has hung its wall with [hubcaps|cutlery|road signs|bottles], and you hear it chiming before you see it."
- id: a5
  when: "walled"
  name: "A burnt-out truck lies nose first against the wall of {town}. Someone has planted [beans|sunflowers|onions] in it."
- id: a6
  when: "walled"
  name: "The towers of {town} lean at different angles, like drunks holding up a fence."
- id: a7
  when: "walled crowd"
  name: "A line of carts waits at the gate of {town}, where a gang with shovels is digging out last night’s storm."
- id: a8
  when: "walled tiny"
  name: "The wall of {town} was built for more people than it has. Most of the sentries turn out to be coats on poles."
- id: a9
  when: "nomadic"
  name: "Your map puts {town} [two days|a week|thirty miles] from here, but there it is, pegged out across the trail."
- id: a10
  when: "nomadic"
  name: "You follow wheel ruts and cold fire pits for a day before they end in the tents of {town}."
- id: a11
  when: "nomadic"
  name: "The tents of {town} are sewn from billboards, and [half a giant smile|a huge blue eye|the word SALE] ripples in the wind."
- id: a12
  when: "nomadic"
  name: "A kite hangs over the next rise, [red|black|yellow] and perfectly still. Its string leads down to {town}."
- id: a13
  when: "nomadic"
  name: "{town} has camped on the dark rings left by last year’s tents, and the year’s before that."
- id: a14
  when: "nomadic"
  name: "What you took for a patch of [boulders|dunes|scrub] lets out a thread of smoke. It is {town}, under nets."
- id: a15
  when: "nomadic"
  name: "Half of {town} is still on its carts, though whether it is arriving or leaving is hard to say."
- id: a16
  when: "nomadic"
  name: "The smell reaches you first: [dung smoke and frying onions|wet felt and axle grease|scorched meat and sage]. Then the ground dips, and there is {town}."
- id: a17
  when: "nomadic"
  name: "Old parachutes swell and sag over {town}, so that the whole camp seems to breathe."
- id: a18
  when: "nomadic"
  name: "A cairn by the trail holds an arrow, a rag and a fresh bone. You go where the arrow points, and come to {town}."
- id: a19
  when: "nomadic"
  name: "{town} lies on a pan of cracked white clay, with every tent door turned from the wind."
- id: a20
  when: "nomadic"
  name: "You trip a wire strung with cans. By the time the noise stops, you have noticed {town}."
- id: a21
  when: "nomadic"
  name: "Each tent pole in {town} carries [a licence plate|a doll’s head|a strip of mirror|a car aerial] for every crossing that it has made."
- id: a22
  when: "nomadic crowd"
  name: "Outriders have been pacing you since noon. They close in politely as the fires of {town} come into view."
- id: a23
  when: "nomadic large"
  name: "{town} raises its own weather, a brown smear of dust and cook smoke that you have been walking towards all day."
- id: a24
  when: "nomadic tiny"
  name: "{town} is so small that you nearly walk past it: a little canvas, one fire, and a great deal of sky."
- id: a25
  when: "nomadic"
  name: "A line of prayer flags, cut from crisp packets, leads you over the last mile to {town}."
- id: a26
  when: "nomadic"
  name: "{town} has pitched in the shade of a fallen flyover, and shuffles along with it through the day."
- id: a27
  when: "nomadic"
  name: "The carts of {town} are drawn up with their shafts pointing outwards, ready to go in any direction."
- id: a28
  when: "nomadic"
  name: "You hear {town} before dawn, when somebody starts knocking in a peg, and find it by breakfast."
- id: a29
  when: "nomadic !alone"
  name: "A lookout on stilts wades out of the heat shimmer. Behind, at the ordinary height, is {town}."
- id: a30
  when: "unwalled"
  name: "{town} straggles along both sides of the old highway, with nothing between it and the horizon but washing."
- id: a31
  when: "unwalled"
  name: "A sign says {town}. Under the name, the population has been crossed out and corrected [four|seven|eleven] times."
- id: a32
  when: "unwalled"
  name: "The tin roofs of {town} tick in the heat, each held down with [tyres|rocks|engine blocks]."
- id: a33
  when: "unwalled"
  name: "A row of post holes shows where {town} means to have a wall one day."
- id: a34
  when: "unwalled"
  name: "The cracks in the road have been weeded. A mile on, you find out by whom: this is {town}."
- id: a35
  when: "unwalled"
  name: "Every door in {town} came off a [car|fridge|school bus], and every one is a little way open."
- id: a36
  when: "unwalled"
  name: "A dog comes out from {town} to look at you, and goes back to report."
- id: a37
  when: "ruins"
  name: "After an hour of dead streets you turn a corner and see glass in a window. This is {town}."
- id: a38
  when: "ruins"
  name: "Wrecks have been shoved into a maze on the way to {town}, and every turn of it is overlooked."
- id: a39
  when: "ruins"
  name: "Blue tarpaulins and bean vines mark the few blocks that {town} has taken back from the city."
- id: a40
  when: "ruins"
  name: "A traffic light hangs over the barricade at {town}. Somebody has put a candle behind the [red|green|amber]."
- id: a41
  when: "ruins"
  name: "Shop dummies stand at the windows all the way into {town}. One of them scratches its nose."
- id: a42
  when: "ruins"
  name: "Pigeons burst from a gutted [bank|cinema|school], a pan is beaten somewhere, and {town} knows that you are here."
- id: a43
  when: "tunnels"
  name: "You follow the rails into the dark until the rust on them turns to shine, and lamplight shows you {town}."
- id: a44
  when: "tunnels"
  name: "Warm air rises from a grating, smelling of soup. It takes another hour to find the way down to {town}."
- id: a45
  when: "tunnels"
  name: "Chalk arrows lead you through ankle-deep water to a tiled wall, where {town} has been daubed over an older name."
- id: a46
  when: "tunnels"
  name: "Someone is tapping on the pipes ahead of you, passing word of your coming down the line to {town}."
- id: a47
  when: "tunnels"
  name: "The tunnel widens into a platform, where {town} lives under posters for [holidays|toothpaste|a war loan]."
- id: a48
  when: "cave"
  name: "The only sign of {town} is a soot stain above a crack in the cliff, and a path worn smooth."
- id: a49
  when: "cave"
  name: "Cold air pours from the mouth of {town}. Inside, painted hands cover the rock as high as anyone can reach."
- id: a50
  when: "cave"
  name: "A knotted rope leads in from the daylight. You follow it by touch until the lamps of {town} open out ahead."
- id: a51
  when: "cave"
  name: "Bats stream out of the hillside at dusk, and behind them, faintly, comes the sound of {town} making supper."
- id: a52
  when: "cave"
  name: "Past a rotted ticket booth and a sign promising WONDERS, steps go down to {town}."
- id: a53
  when: "vault"
  name: "The door of {town} is a steel cog twice your height, and the scratches on it have not got far."
- id: a54
  when: "vault"
  name: "A camera turns to follow you down the ramp. A recording welcomes you to {town} and asks you to have your papers ready."
- id: a55
  when: "vault"
  name: "A yellow line begins in the dust of a loading bay, runs under a blast door, and leads you into the hum of {town}."
- id: a56
  when: "unwalled"
  name: "Scarecrows ring {town} in place of a wall, each with a broom held like a rifle."
- id: a57
  when: "unwalled"
  name: "{town} has grown up round a [petrol station|water tower|drive-in screen], like chicks round a hen."
- id: a58
  when: "unwalled"
  name: "The track gathers a ditch, then a hen, then a few houses, and turns out to have become {town}."
- id: a59
  when: "unwalled"
  name: "A wind pump squeals over {town}. You have been hearing it for an hour, and nobody there hears it at all."
- id: a60
  when: "unwalled"
  name: "The houses of {town} are shipping containers, and still promise delivery by morning."
- id: a61
  when: "walled"
  name: "The wall of {town} is topped with broken bottles, and the low sun sets the whole rim alight."
- id: a62
  when: "walled"
  name: "A ditch full of [old bedsprings|rusted trolleys|thorn and wire] runs round {town}, with one plank across it."
- id: a63
  when: "walled"
  name: "The gate of {town} was once the side of an airliner. Faces appear at the little windows."
- id: a64
  when: "ruins"
  name: "Rope bridges sag between the upper floors, and a basket comes down from {town} to ask your business."
- id: a65
  when: "ruins"
  name: "The street signs have all been turned to point away from {town}, which is how you find it."
- id: a66
  when: "ruins"
  name: "One block in the grey miles has been whitewashed as high as an arm can reach. That is {town}."
- id: a67
  when: "tunnels"
  name: "A stopped escalator takes you down to {town}. A notice asks you to stand on the right."
- id: a68
  when: "cave"
  name: "A thread of smoke is rising from bare rock. You walk round the hill twice before you find the way into {town}."
