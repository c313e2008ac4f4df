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
  when: "!alone !in-charge"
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
  name: "Hears other people’s dreams, and wishes it would stop."
- id: x27
  when: "!alone chief|warlord"
  name: "Is {leader}’s elder half-sibling, with the better claim."
- id: x28
  when: "!alone"
  name: "Makes all of {leader}’s decisions."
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
  name: "Has been putting something in {third}’s food."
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
  name: "Knows that there is a little less water every month."
- id: x55
  name: "Is two people, twins, who take it in turns."
- id: x56
  name: "Sold a map of {place} to a party who never came back. It was made up."
- id: x57
  name: "Has no memory of anything before last spring, and is bluffing."
- id: x58
  name: "Was sent here to kill someone, and has been putting it off for six years."
- id: x59
  name: "Was bitten by something a week ago, and the mark is spreading."
- id: x60
  name: "Knows a launch code, as a skipping rhyme."
- id: x61
  name: "Is the parent of whoever leads {gang}."
- id: x62
  name: "Poisoned the well at {neighbour}, under orders."
- id: x63
  name: "Has been feeding a robot, one battery at a time."
- id: x64
  name: "Cannot count past twelve."
- id: x65
  name: "Was hanged once, inexpertly."
- id: x66
  name: "Holds the deed to {neighbour}, won at cards and never presented."
- id: x67
  name: "Sleepwalks, and wakes with fresh earth under every nail."
- id: x68
  name: "Took payment to guide a caravan, and left it at {place}."
- id: x69
  name: "Has found a way into {place}, and goes there to be alone."
- id: x70
  name: "Is the famous outlaw in the song, and hates the song."
- id: x71
  name: "Buried {relic} for safety, and cannot remember where."
- id: x72
  name: "Has not felt pain since touching something at {place}."
- id: x73
  name: "Gets letters from someone who died nine years ago."
- id: x74
  name: "Was a god for a while, in a village to the {way}."
- id: x75
  name: "Swapped two babies once, and thinks that it worked out well."
- id: x76
  name: "Carries a sickness, and never catches it."
- id: x77
  name: "Keeps {stranger} hidden, wounded and wanted."
- id: x78
  name: "Has a hollow tooth, and orders about when to bite on it."
- id: x79
  name: "Deserted from an army that is now marching this way."
- id: x80
  name: "Learned the job from a children’s picture book."
- id: x81
  name: "Owes {gang} a favour, and has just been sent the token."
- id: x82
  name: "Signals to the hills with a mirror, and does not know who answers."
- id: x83
  name: "Has seen a green valley {days} away, and told nobody."
- id: x84
  name: "Is deaf, and has read lips for years without being caught."
- id: x85
  when: "!alone"
  name: "Has been forging {leader}’s mark for a year, mostly for the good."
- id: x86
  when: "!alone"
  name: "Knows what {trader} puts in the sausages."
- id: x87
  when: "!alone"
  name: "Pulled {third} out of a wreck, and kept what else was in it."
- id: x88
  when: "!alone"
  name: "Reports on {leader} to somebody in {neighbour}."
- id: x89
  when: "!alone"
  name: "Ate the town’s emergency chocolate."
- id: x90
  when: "!alone"
  name: "Is paying {fourth}’s debts, without {fourth} knowing."
