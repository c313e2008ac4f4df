# What a notable person hides. Players never see these.
- id: x1
  name: "Once rode with {gang}, and still has the brand."
- id: x2
  name: "Took this name from a corpse on the road."
- id: x3
  name: "Is dying, and has about a season left."
- id: x4
  name: "Keeps {relic} sewn into a mattress."
- id: x5
  name: "Talks every night to someone on a hidden radio."
- id: x6
  name: "Has never fired a weapon, despite the stories."
- id: x7
  name: "Ate what there was to eat, in the bad winter."
- id: x8
  name: "Has a second family in {neighbour}."
- id: x9
  name: "Knows a safe way into {place}, and what it cost to learn."
- id: x10
  name: "Killed {stranger} last spring, by mistake, and kept the boots."
- id: x11
  name: "Is a machine, and has only lately begun to suspect it."
- id: x12
  name: "Was born before the war, and woke in a tank eleven years ago."
- id: x13
  name: "Leaves food out for something that used to be a brother."
- id: x14
  name: "Has a price on their head in {neighbour}, and deserves it."
- id: x15
  name: "Cannot get through a day without pills, and has nine left."
- id: x16
  name: "Left a companion alive at {place}, and said otherwise."
- id: x17
  name: "Is going blind, and has the whole place memorised."
- id: x18
  name: "Recognises one of the party, and is hoping that it is not mutual."
- id: x19
  name: "Opened the gate of their last home to raiders."
- id: x20
  name: "Is heir to a water fortune, and ran from it."
- id: x21
  when: "!alone"
  name: "Sells news of passing travellers to {gang}."
- id: x22
  when: "!alone"
  name: "Has a bag packed, and a share of the common stores in it."
- id: x23
  when: "!tiny"
  name: "Is the one who leaves gifts at the doors of the sick."
- id: x24
  when: "!alone"
  name: "Started the fire that everyone blames on lightning."
- id: x25
  when: "!tiny"
  name: "Writes the rude verses that keep appearing."
- id: x26
  when: "!alone"
  name: "Hears other people's dreams, and wishes it would stop."
- id: x27
  when: "!alone"
  name: "Is {leader}'s elder half-sibling, with the better claim."
- id: x28
  when: "!alone"
  name: "Makes all of {leader}'s decisions."
- id: x29
  when: "!alone"
  name: "Saw {leader} run from a fight, and is paid to forget it."
- id: x30
  when: "!alone"
  name: "Has been robbing {trader} a little at a time for years."
- id: x31
  when: "!alone"
  name: "Is married to {trader}. They find it useful to seem enemies."
- id: x32
  when: "!alone"
  name: "Let {third} take the blame for a death."
- id: x33
  when: "!alone"
  name: "Has been putting something in {third}'s food."
- id: x34
  when: "!alone"
  name: "Owes {fourth} a life, and hates it."
- id: x35
  when: "!alone"
  name: "Meets {fourth} in secret, to plan a takeover."
- id: x36
  when: "in-charge !alone"
  name: "Pays {gang} to stay away, and the price has doubled."
- id: x37
  when: "in-charge !alone"
  name: "Makes every hard decision by tossing a coin."
- id: x38
  when: "in-charge !alone"
  name: "Knows that the stores are half sand."
- id: x39
  when: "in-charge priesthood !alone"
  name: "Stopped hearing the voice years ago, and has been improvising."
- id: x40
  when: "in-charge elders !alone"
  name: "Is twenty years younger than is claimed."
- id: x41
  when: "in-charge warlord !alone"
  name: "Faints at the sight of blood."
- id: x42
  when: "in-charge assembly !alone"
  name: "Miscounts the votes, always for the best."
- id: x43
  when: "human intolerant !mutant-led"
  name: "Has a mutation, and binds it flat every morning."
- id: x44
  when: "mutant intolerant mutant-led !alone"
  name: "Was born human. The mutation is glue and patience."
- id: x45
  when: "intolerant !alone"
  name: "Hides outcasts of the wrong kind, and passes them on by night."
- id: x46
  when: "slaves !alone"
  name: "Has copied the key to the chains, and is waiting for the nerve."
- id: x47
  when: "resentful"
  name: "Owns a music player, and loves it."
- id: x48
  when: "preservationist"
  name: "Broke the holiest relic, and replaced it with a copy."
- id: x49
  when: "radical !alone"
  name: "Does not believe a word of it."
- id: x50
  when: "tribal !alone"
  name: "Can read, and knows what the sacred signs really say."
- id: x51
  when: "guardian"
  name: "Has used one of the forbidden things, and wants to again."
- id: x52
  when: "nomadic !alone"
  name: "Marks each campsite for someone who follows a day behind."
- id: x53
  when: "below"
  name: "Has heard knocking from the other side of the rock, and has knocked back."
- id: x54
  when: "water"
  name: "Knows that the water is dropping a finger's width a month."
