# The third sentence read aloud: what is going on inside.
- id: s1
  when: "tribal !alone"
  name: "A hunter is grinding a [stop sign|saw blade|spoon] into a spearhead, and singing to it."
- id: s2
  when: "tribal !alone"
  name: "Everyone wears a stripe of [white clay|rust|battery black] across the eyes, and finds your bare faces a little indecent."
- id: s3
  when: "tribal children !alone"
  name: "An old woman is teaching the children the names of the winds, and which ones kill."
- id: s4
  when: "tribal !alone"
  name: "A [vending machine|petrol pump|shop dummy] stands in the place of honour, its feet heaped with small dead birds."
- id: s5
  when: "tribal !tiny"
  name: "Two people are butchering something with too many legs, and arguing over who gets the glands."
- id: s6
  when: "tribal !alone"
  name: "The year’s history is being painted on a car bonnet. The painter looks at you and mixes another colour."
- id: s7
  when: "tribal !alone"
  name: "Strips of lizard hang drying on every line, turning slowly like bunting."
- id: s8
  when: "tribal !tiny"
  name: "A youth sits apart, ash-smeared and fasting, and everyone is carefully failing to see them."
- id: s9
  when: "tribal !alone"
  name: "Somebody is playing a flute made from a gun barrel, with real feeling."
- id: s10
  when: "tribal !alone"
  name: "Bottle glass and circuit boards glitter in every braid, and you can tell rank by the rattle."
- id: s11
  when: "preservationist !tiny"
  name: "A figure in a paper hat is reading a safety notice aloud, and the rest give the responses."
- id: s12
  when: "preservationist !tiny"
  name: "At a chime, everyone lines up to push a card into a dead time clock."
- id: s13
  when: "preservationist"
  name: "A [photocopier|washing machine|parking meter] gleams under a canopy, freshly oiled and plugged into the earth."
- id: s14
  when: "preservationist !alone"
  name: "Everyone wears a lanyard, and greets you gravely with “Your call is important to us.”"
- id: s15
  when: "resentful"
  name: "A heap of smashed screens stands by the path, with a hammer on a chain for the use of visitors."
- id: s16
  when: "resentful !alone"
  name: "Nothing here has a motor or a printed word on it. Eyes keep going to your gear."
- id: s17
  when: "resentful !alone"
  name: "A straw man in a tie is being stuffed for tonight’s burning."
- id: s18
  when: "resentful"
  name: "The names of dead cities are cut into a post, and it is the custom to spit as you pass."
- id: s19
  when: "radical !alone"
  name: "Everyone has the same haircut, and the same answer when you ask how things are."
- id: s20
  when: "radical"
  name: "Slogans cover every flat surface. Last month’s show through the paint, and say the opposite."
- id: s21
  when: "radical !tiny"
  name: "Someone on a crate is confessing to a private opinion, while the neighbours nod encouragement."
- id: s22
  when: "degenerate !alone"
  name: "Supper is a row of tins with no labels, and there is betting on the contents."
- id: s23
  when: "degenerate"
  name: "When something breaks here it is left where it fell, and the paths have learned to go round."
- id: s24
  when: "degenerate !alone"
  name: "A man in a wedding dress is feeding [a piano|an encyclopedia|a carved headboard] into the fire."
- id: s25
  when: "degenerate !tiny"
  name: "Two people are fighting, slowly and without malice, over a left shoe."
- id: s26
  when: "degenerate"
  name: "Buckets stand under every leak, and smaller buckets under the leaks in those."
- id: s27
  when: "degenerate !tiny"
  name: "A family sits in a row before a dead television, in which somebody keeps a rat."
- id: s28
  when: "resurrector"
  name: "A flag with a guessed number of stars hangs over a box marked COMPLAINTS."
- id: s29
  when: "resurrector !tiny"
  name: "Every dwelling has a number, and a woman in a postal cap is delivering the one letter."
- id: s30
  when: "resurrector !tiny"
  name: "A clerk asks whether your visit is for business or pleasure, and stamps your hand."
- id: s31
  when: "reinventor !alone"
  name: "There is a bang, a pause, and a voice calling out a measurement."
- id: s32
  when: "reinventor"
  name: "Cords and pulleys run overhead in all directions, carrying [notes|lunch|a worried hen]."
- id: s33
  when: "reinventor !alone"
  name: "Hardly anyone has both eyebrows, and everyone has a pencil."
- id: s34
  when: "guardian !alone"
  name: "A quiet person in grey is noting the make and serial number of everything you carry."
- id: s35
  when: "guardian"
  name: "Sealed crates stand in rows, each stencilled NOT YET."
- id: s36
  when: "hedonist !alone"
  name: "It is the middle of the day, and the few people awake are in sequins."
- id: s37
  when: "hedonist"
  name: "One scratched dance record is playing, and the ground is soft with old confetti."
- id: s38
  when: "hedonist !alone"
  name: "Someone offers you a drink with a tiny umbrella in it. The umbrella has been mended many times."
- id: s39
  when: "advanced !alone"
  name: "The people have all their teeth, and stand a little way upwind of you."
- id: s40
  when: "advanced"
  name: "A wand is passed over you, clicks, and prints a receipt."
- id: s41
  when: "tiny !alone"
  name: "The whole population has come to look at you, which does not take long."
- id: s42
  when: "tiny"
  name: "There are more bowls by the pot than there are people to use them."
- id: s43
  when: "large"
  name: "You have not heard so many voices at once in a year: hawkers, quarrels, and somebody learning the trumpet."
- id: s44
  when: "below"
  name: "The air tastes of lamp fat, and a caged finch hangs at every turning."
- id: s45
  when: "livestock !alone"
  name: "One of the animals has got loose, and you are expected to help."
- id: s46
  when: "water"
  name: "Somebody has spilled water on the ground, and nobody has even turned to look."
- id: s47
  when: "slaves !alone"
  name: "A file of people goes by under heavy loads, roped at the waist. One of them holds your eye."
- id: s48
  when: "poor !alone"
  name: "Even the patches have patches, and people watch your packs as a dog watches a plate."
- id: s49
  when: "rich !tiny"
  name: "People here have spare shirts, and locks on things."
- id: s50
  when: "homogenous !alone"
  name: "Every face that turns to you has been changed in just the same way."
- id: s51
  when: "mixed-mutants !tiny"
  name: "No two people are the same shape, and the tailor is plainly a genius."
- id: s52
  when: "tiny"
  name: "One pot, one lamp and one good knife are in use, and you suspect that they are the only ones."
- id: s53
  when: "tiny fixed"
  name: "The graves outnumber the beds, and are better kept."
- id: s54
  when: "tiny"
  name: "A rota is chalked on a board, with most of the names rubbed out."
- id: s55
  when: "tiny !alone"
  name: "The people here have heard all of each other’s stories, and look at you like a meal."
- id: s56
  when: "tribal !tiny"
  name: "A dancer in a gas mask is being the Wind, and another, in tinfoil, is losing to it."
- id: s57
  when: "tribal !alone"
  name: "A healer is sucking a bad dream out of someone’s ear, and spitting it into a jar."
- id: s58
  when: "tribal !alone"
  name: "Sandals are being cut from a tractor tyre, to a pattern that leaves the track of a much larger animal."
- id: s59
  when: "tribal !alone"
  name: "The skull of something with a yard of jaw is being given its dinner."
- id: s60
  when: "tribal !tiny"
  name: "A row of women pound seed in army helmets, keeping time and passing remarks on you."
- id: s61
  when: "degenerate !tiny"
  name: "The best seat in the place is a dentist’s chair, and there is a queue to sit in it."
- id: s62
  when: "degenerate !alone"
  name: "Somebody is trying to open a tin with another tin."
- id: s63
  when: "!tiny"
  name: "A barber is at work in the open, with a line of customers and a pair of sheep shears."
- id: s64
  when: "!tiny"
  name: "A funeral and a card game are sharing a table."
- id: s65
  when: "!alone !water"
  name: "It is washing day, which here is done with sand."
- id: s66
  when: "!alone"
  name: "Someone is being taught to ride a bicycle with no tyres."
