# Work for the party.
- id: h1
  name: "{leader} will pay in supplies for a true map of {place}."
- id: h2
  name: "A dying traveller has left the party a key, by name. Nobody here had heard of them until today."
- id: h3
  name: "A crate fell by parachute {days} to the {way}. By now {gang} will have seen it too."
- id: h4
  name: "Something that the party carries was stolen from here years ago, and is recognised."
- id: h5
  name: "A storm will shut everyone in for two days, along with {stranger} whose story keeps changing."
- id: h6
  name: "{leader} needs a debt collected from {neighbour}, where the debtor has just been made mayor."
- id: h7
  name: "A beacon has started up at {place}. It is repeating the name of {town}."
- id: h8
  name: "A wounded member of {gang} crawls in, and offers to trade the way to their hoard for protection."
- id: h9
  name: "The wind has uncovered a roof nearby, with a hatch in it. It will be buried again in three days."
- id: h10
  name: "{leader} wants a coffin taken to {neighbour}. It has air holes."
- id: h11
  when: "!alone"
  name: "{trader} needs guards for a load going to {neighbour}, and is vague about why the last ones quit."
- id: h12
  when: "!alone"
  name: "{trader} bought a locked case from {stranger}. It has begun to tick, and is going cheap."
- id: h13
  when: "!alone"
  name: "{trader} offers double for anything brought out of {place}, and will lend a mule."
- id: h14
  when: "!alone"
  name: "{third} is to be married in {neighbour}, and must arrive on time, willing or not."
- id: h15
  when: "!alone"
  name: "{third} swears that one of the party is a long-lost cousin, with a share in a feud."
- id: h16
  when: "!alone"
  name: "{third} has half of a map. The other half is tattooed on a member of {gang}."
- id: h17
  when: "!alone"
  name: "{fourth} is accused of theft, and by custom only strangers may judge the case."
- id: h18
  when: "!alone"
  name: "{fourth} has built something that needs testing a long way from here."
- id: h19
  when: "!tiny"
  name: "The yearly match against {neighbour} is tomorrow, and the team is short. There are few rules."
- id: h20
  when: "!tiny"
  name: "Two families claim the same salvage, and each quietly offers the party a third of it."
- id: h21
  when: "children !alone"
  name: "A child has stowed away in the party’s baggage, and is found a day after they leave."
- id: h22
  when: "children !tiny"
  name: "The children have a secret friend out at {place}, who has been asking about the guard rota."
- id: h23
  when: "nomadic !alone"
  name: "The camp moves in two days, and needs the next stretch scouted. The last scout’s mule came back alone."
- id: h24
  when: "nomadic !alone"
  name: "Someone too ill to travel must be left behind. The family will pay for people to stay until it is over, either way."
- id: h25
  when: "nomadic"
  name: "Something precious was left buried at the last camp, where {gang} are now sleeping."
- id: h26
  when: "below"
  name: "A fall of rock has opened a passage with a handrail. {leader} wants outsiders to go first."
- id: h27
  when: "ruins"
  name: "A safe hangs from the ninth floor of a leaning tower. {leader} has the combination."
- id: h28
  when: "walled"
  name: "A length of wall needs steel, and the nearest is at {place}."
- id: h29
  when: "unwalled !alone"
  name: "{leader} offers a house to anyone who will teach the village to fight."
- id: h30
  when: "slaves !alone"
  name: "One of the enslaved slips the party a note with a date on it, and the words “just leave it unlocked”."
- id: h31
  when: "water !alone"
  name: "A thirsty column of refugees is a day away. {leader} wants them met, counted and, if too many, misdirected."
- id: h32
  when: "livestock"
  name: "The best breeding animal has bolted into {place}. It must come back unhurt, and will not want to."
- id: h33
  when: "soil"
  name: "The crop needs fresh seed, and there is said to be a seed bank under {place}."
- id: h34
  when: "doctor"
  name: "The healer needs a gland from something large, and needs it fresh."
- id: h35
  when: "library"
  name: "A book is forty years overdue. The borrower’s heirs run {gang}."
- id: h36
  when: "preservationist !alone"
  name: "A holy machine needs a part, and the bearer must be someone who can be spared."
- id: h37
  when: "resentful !alone"
  name: "They will pay to have a machine at {place} destroyed. It will beg."
- id: h38
  when: "resurrector !alone"
  name: "The party is sworn in as the postal service, and handed a sack."
- id: h39
  when: "guardian !alone"
  name: "Something has been taken from the sealed store. They will say only that it must not get warm."
- id: h40
  when: "hedonist !alone"
  name: "The drink is running out. There is a distillery at {place}, and nobody here is fit to walk."
- id: h41
  name: "A riderless mule walks in with {relic} in one saddlebag and a hand in the other."
- id: h42
  name: "{leader} wants an insult delivered to {neighbour}, word for word."
- id: h43
  name: "Someone at {place} has been flashing a mirror at {town} for three days, more slowly each day."
- id: h44
  name: "A pedlar has been selling maps on which {town} is marked as abandoned and full of loot."
- id: h45
  name: "A truce with {gang} is on offer, if someone neutral will carry the gifts."
- id: h46
  name: "A machine is walking in a straight line for {town}, at a mile a day. It has not gone round anything yet."
- id: h47
  name: "{leader} has been sent a ransom note for somebody whom nobody here has heard of."
- id: h48
  name: "A bridge {days} to the {way} has a new keeper, who takes the toll in teeth."
