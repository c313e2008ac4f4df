# What people say, and under text, the truth of it.
- id: r1
  name: "There is a sealed room under {place}, with the lights still on."
  text: "True. So are the defences."
- id: r2
  name: "Somebody at {neighbour} is paying in new-minted coins."
  text: "True. They are slightly radioactive, and so is the buyer."
- id: r3
  name: "The leader of {gang} is dead."
  text: "False. The story was put about to see who would celebrate."
- id: r4
  name: "A train was heard in the {way}, {days} from here."
  text: "True. It runs once a month, and nobody is driving."
- id: r5
  name: "It rained clean at {place} for three days."
  text: "Half true. It rained, and things have begun to hatch."
- id: r6
  name: "The road {way} is clear again."
  text: "False. Those who found out have not come back to say so."
- id: r7
  name: "A doctor in {neighbour} can cure mutation."
  text: "False. The doctor owns a saw."
- id: r8
  name: "One of the stars has started moving the wrong way."
  text: "True. It will come down {days} from here, nearly intact."
- id: r9
  name: "There are people living at {place} who have never heard of the war."
  text: "Half true. They have heard, and have agreed not to mention it."
- id: r10
  name: "A tree with real apples grows {days} to the {way}."
  text: "True. Consider what it is growing in."
- id: r11
  name: "An army is coming, with flags and a band."
  text: "Half true. It is eleven people, but they do have a tank."
- id: r12
  name: "The dogs round {place} have learned to open doors."
  text: "True, and to close them."
- id: r13
  name: "A woman walks the road at night, asking for a lift to a city that is gone."
  text: "True. She is a courier robot, and still has the parcel."
- id: r14
  name: "Salt will be worth triple by winter."
  text: "False. Somebody has a lot of salt."
- id: r15
  name: "Nobody has had word from {neighbour} in a month."
  text: "True. They have found something, and shut the gates to keep it."
- id: r16
  name: "A vending machine at {place} still gives change."
  text: "True. It also reports each customer to somebody."
- id: r17
  name: "The last strangers through here had a picture of people just like you."
  text: "True. They went {way}, and will be back."
- id: r18
  name: "There is a ship lying in the desert, with its cargo still aboard."
  text: "True. The cargo is forty thousand plastic ducks, and one other crate."
- id: r19
  when: "!alone"
  name: "{leader} has not been seen to eat in a year."
  text: "False. It is a matter of bad teeth and pride."
- id: r20
  when: "!alone"
  name: "{trader} has {relic} under the counter."
  text: "True, but it is promised to someone dangerous."
- id: r21
  when: "!alone"
  name: "{trader} can get anything, given a week."
  text: "Half true. It is stolen to order from other customers."
- id: r22
  when: "!alone"
  name: "{third} came back from {place} a different person."
  text: "Half true. It is the same person, badly frightened."
- id: r23
  when: "!alone"
  name: "{third} cannot be killed."
  text: "False, but {third} has begun to believe it."
- id: r24
  when: "!alone"
  name: "{fourth} has buried a fortune nearby."
  text: "Half true. Something is buried, and it had a name."
- id: r25
  when: "!alone"
  name: "{fourth} talks to the rats."
  text: "True. They are well informed."
- id: r26
  name: "There was another {town} before this one."
  text: "True. Its people left the tables laid."
- id: r27
  when: "fixed"
  name: "{town} is built on top of a bomb."
  text: "True. It is a dud, in the opinion of someone who could not read."
- id: r28
  when: "nomadic !alone"
  name: "The next campsite has been taken."
  text: "True, by people who say that their grandparents were driven off it."
- id: r29
  when: "nomadic"
  name: "The circuit draws a shape, if you map it."
  text: "True. It goes round something, at a safe distance."
- id: r30
  when: "nomadic !alone"
  name: "There is one more tent at night than there is by day."
  text: "True. A family of outcasts creeps in for the warmth."
- id: r31
  when: "below"
  name: "There is a lower level that is on no plan."
  text: "True, and its people have the same rumour about an upper one."
- id: r32
  when: "walled"
  name: "The builder of the wall is buried in it."
  text: "True, along with the only plan of its weak point."
- id: r33
  when: "ruins"
  name: "A telephone rings in one of the empty blocks."
  text: "True. The caller wants to speak to the manager."
- id: r34
  when: "water"
  name: "The water makes you live longer."
  text: "False, except by comparison with having none."
- id: r35
  when: "livestock"
  name: "One of the animals has said a word."
  text: "True. It was “soon”."
- id: r36
  when: "slaves !alone"
  name: "Those who escape have a town of their own."
  text: "True. It is {days} away, and arming."
- id: r37
  when: "rich !tiny"
  name: "Half the wealth here came off one lost caravan."
  text: "True. It was not lost until it got here."
- id: r38
  when: "poor !alone"
  name: "{town} is only pretending to be poor."
  text: "False, but {gang} have heard it too."
- id: r39
  when: "hightech"
  name: "They have a machine here that can tell when you lie."
  text: "False. It is a box with a lamp, and it works very well."
- id: r40
  when: "lowtech !tiny"
  name: "The old people keep one working machine, for emergencies."
  text: "True. None of them remembers what it does."
- id: r41
  name: "The wells at {neighbour} have turned to blood."
  text: "False. It is rust, and they are selling it as a tonic."
- id: r42
  name: "There is a city to the {way} where the trains still run."
  text: "False. The person who says so sells tickets."
- id: r43
  name: "A giant has been seen at {place}."
  text: "False. It is a crane, though something is working it."
- id: r44
  name: "Eating clay keeps off the radiation."
  text: "False, but it has become fashionable."
- id: r45
  name: "There is an amnesty on, and {gang} are handing in their guns."
  text: "False. They are handing in other people’s."
- id: r46
  name: "The war is still going on, somewhere."
  text: "Half true. Two machines exchange a shot every noon, {days} from here."
- id: r47
  name: "Nobody who sleeps at {place} wakes up."
  text: "Half true. There is gas in the cellar. Upstairs is safe, and unlooted."
- id: r48
  name: "A child at {neighbour} can smell water."
  text: "True. Three towns are planning a kidnap."
- id: r49
  name: "There is gold at {place}."
  text: "True, tons of it. Nobody has found a use for it."
- id: r50
  name: "The moon has lights on it again."
  text: "False. The lights are on a balloon, and much nearer."
