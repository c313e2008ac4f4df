# What a notable person wants.
- id: w1
  name: "To see the sea, or meet someone who has."
- id: w2
  name: "News of a sister who left for {neighbour} six years ago."
- id: w3
  name: "A tooth pulled by somebody who knows how."
- id: w4
  name: "To learn to read before anyone finds out."
- id: w5
  name: "The head of whoever leads {gang}."
- id: w6
  name: "An escort to {place}, and no questions."
- id: w7
  name: "One night of unbroken sleep."
- id: w8
  name: "The last page of a detective novel."
- id: w9
  name: "Boots. Yours, for preference."
- id: w10
  name: "An apprentice, before the shaking gets worse."
- id: w11
  name: "To bury a parent properly. The body is at {place}."
- id: w12
  name: "A battery for a toy that holds a dead child’s voice."
- id: w13
  name: "To be somewhere else when an old partner gets out of the pit at {neighbour}."
- id: w14
  name: "Someone to carry a letter, and not read it."
- id: w15
  name: "To taste an orange."
- id: w16
  name: "Strings for a guitar."
- id: w17
  name: "A worthy opponent at draughts."
- id: w18
  name: "To win back a rifle lost at dice to {stranger}."
- id: w19
  name: "Proof that the lights in the {way} are not imaginary."
- id: w20
  name: "A pair of spectacles of the right strength."
- id: w21
  name: "To be forgiven by someone in {neighbour}."
- id: w22
  name: "A dog. The last one was eaten, and it is still a sore subject."
- id: w23
  when: "!alone"
  name: "To be thanked, just once."
- id: w24
  when: "!alone"
  name: "To have something in {town} named after them."
- id: w25
  when: "!alone !in-charge"
  name: "To leave with the next armed party, whoever they are."
- id: w26
  when: "!alone !leaderless"
  name: "{leader}’s place, without being seen to reach for it."
- id: w27
  when: "!alone"
  name: "An apology from {leader}, in public."
- id: w28
  when: "!alone"
  name: "To get out of debt to {trader}."
- id: w29
  when: "!alone"
  name: "To catch {trader} giving short weight."
- id: w30
  when: "!alone"
  name: "To dance with {third}, who has not noticed."
- id: w31
  when: "!alone"
  name: "To have {third} sent far away, unharmed."
- id: w32
  when: "!alone"
  name: "To find out where {fourth} goes at night."
- id: w33
  when: "!alone"
  name: "To make peace with {fourth} while there is time."
- id: w34
  when: "in-charge !leaderless !alone"
  name: "A successor who is not an idiot."
- id: w35
  when: "in-charge !alone"
  name: "An alliance with {neighbour}, at almost any price."
- id: w36
  when: "in-charge !alone"
  name: "Outsiders to do one ugly job and then leave."
- id: w37
  when: "in-charge !alone"
  name: "To get everyone through one more winter, and then lie down."
- id: w38
  when: "in-charge !alone"
  name: "To know what people say when they leave the room."
- id: w39
  when: "nomadic !alone"
  name: "To stop moving, and own a door."
- id: w40
  when: "nomadic !alone"
  name: "To take the old route again, through the country that the camp was driven from."
- id: w41
  when: "below"
  name: "To see a thunderstorm."
- id: w42
  when: "unwalled"
  name: "A wall, before it is too late."
- id: w43
  when: "children !alone"
  name: "A teacher for the children."
- id: w44
  when: "children !alone"
  name: "To get a gifted child away to somewhere better."
- id: w45
  when: "slaves !alone"
  name: "To see the enslaved freed, and to survive having helped."
- id: w46
  when: "intolerant !alone"
  name: "To bring home a child who was sent away for being born wrong."
- id: w47
  when: "!water"
  name: "To find water. A forked stick has been twitching near {place}."
- id: w48
  when: "livestock"
  name: "New breeding stock; the young are coming out strange."
- id: w49
  when: "tribal !alone"
  name: "A deed big enough to earn a second name."
- id: w50
  when: "preservationist"
  name: "The missing appendix of the Manual."
- id: w51
  when: "resentful"
  name: "To find someone who was responsible, and tell them."
- id: w52
  when: "hightech"
  name: "One intact circuit board, of a kind last seen at {place}."
- id: w53
  when: "degenerate"
  name: "To know how just one thing works."
- id: w54
  when: "hedonist"
  name: "To feel something new."
- id: w55
  when: "resurrector"
  name: "A reply from the government."
- id: w56
  when: "radical !alone"
  name: "One convert from outside, to show the others."
- id: w57
  when: "alone"
  name: "Company, for about two days."
- id: w58
  name: "To hear how a half-remembered song ends."
- id: w59
  name: "A mattress with nothing living in it."
- id: w60
  name: "To get a brother out of {gang}, in a sack if need be."
- id: w61
  name: "To buy back a mother’s ring from a dealer in {neighbour}."
- id: w62
  name: "Someone to dig where a dream said to dig."
- id: w63
  name: "A photograph of anybody, to hang up and call family."
- id: w64
  name: "To learn what a key stamped B-12 opens."
- id: w65
  name: "Bees."
- id: w66
  name: "A second opinion on a lump."
- id: w67
  name: "To send a warning to {neighbour} without its being traced."
- id: w68
  name: "The recipe for a pickle eaten once, eleven years ago."
- id: w69
  name: "To lift a curse laid by {stranger}."
- id: w70
  name: "A hinge. It has been four years."
- id: w71
  name: "To know what the date really is."
- id: w72
  name: "Paper enough to write down everything that happened."
- id: w73
  name: "To ride in something with an engine, fast."
- id: w74
  name: "The hide of the thing that took two fingers."
- id: w75
  name: "To give away {relic}, which has brought nothing but bad luck."
- id: w76
  name: "To be told a joke that is new."
- id: w77
  name: "To climb the tallest thing at {place}, and look {way}."
- id: w78
  name: "Someone to pose as a spouse during a parent’s visit."
- id: w79
  name: "A tattoo removed, quickly and without talk."
- id: w80
  name: "To find out whether the child left at {neighbour} lived."
- id: w81
  name: "A real window, with glass in it."
- id: w82
  name: "To learn to swim, in case it ever comes up."
- id: w83
  name: "The other half of a pair of scissors."
- id: w84
  name: "To stop drinking, starting after this one."
- id: w85
  name: "To settle a bet about what a giraffe was."
- id: w86
  name: "Safe passage for a cart that must not be searched."
- id: w87
  name: "A grave with a view, and a promise to be put in it."
- id: w88
  when: "!alone"
  name: "To beat {third} at something. Anything would do."
- id: w89
  when: "!alone"
  name: "To get back a pot lent to {fourth} the winter before last."
- id: w90
  when: "!alone"
  name: "To prove that {trader} is using a false name."
- id: w91
  when: "!alone"
  name: "To get {leader} to take one day off."
- id: w92
  when: "!alone"
  name: "To know why {third} has stopped saying good morning."
- id: w93
  when: "!alone"
  name: "To open a rival stall, and ruin {trader} by inches."
