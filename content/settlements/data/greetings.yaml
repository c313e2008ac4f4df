# The second sentence read aloud: how visitors are met.
- id: g1
  when: "hostile !mutant-led !alone"
  name: "A voice orders gloves, hats and boots off. They count your fingers and toes, and anyone with the wrong total stays outside."
- id: g2
  when: "hostile !mutant-led !alone"
  name: "A board reads CLEAN BLOOD ONLY, and the skull nailed to it has a third eye socket. No mutant gets past it."
- id: g3
  when: "hostile mutant-led !alone"
  name: "The lookout studies you for some sign of the change. Humans, you are told, may wait outside, at their own risk."
- id: g4
  when: "hostile mutant-led !alone"
  name: "“No smoothskins,” says the sentry, who has the burn scars to explain why. Mutants are waved in."
- id: g5
  when: "segregated !mutant-led !alone"
  name: "There are two paths in, and two dippers on the water butt. Mutants get the rusty one."
- id: g6
  when: "segregated !mutant-led !alone"
  name: "Any mutant among you is handed a bell, to be worn at all times and returned on leaving."
- id: g7
  when: "segregated !mutant-led !alone"
  name: "Mutants may trade until the evening gong, the lookout recites, and are not to touch the food."
- id: g8
  when: "segregated mutant-led !alone"
  name: "Humans are given a yellow armband and shown a rope, beyond which they are not to go."
- id: g9
  when: "segregated mutant-led !alone"
  name: "The sentry speaks only to the strangest-looking among you, and assumes that any humans are the porters."
- id: g10
  when: "wary !tiny"
  name: "You are asked your business three times, by three people, who then compare notes."
- id: g11
  when: "wary !alone"
  name: "Your weapons are tied shut with red string. You will be asked to show the knots when you leave."
- id: g12
  when: "wary !alone"
  name: "Nobody stops you, but somebody with a [crossbow|shotgun|meat hook] happens to be going wherever you go."
- id: g13
  when: "wary !alone"
  name: "You are made to sit in plain view for an hour, to see whether you cough."
- id: g14
  when: "wary !alone"
  name: "The lookout wants one boot from each of you, as a deposit."
- id: g15
  when: "wary !mutant-led !alone"
  name: "The lookout lets you by, with a long second look at anyone who might be a mutant."
- id: g16
  when: "wary mutant-led !alone"
  name: "Too many eyes look you over, and linger on whoever seems most human."
- id: g17
  when: "wary !alone"
  name: "“One night,” says the lookout, “and then we’ll see.”"
- id: g18
  when: "wary !alone"
  name: "You are told the rules, which are few, and shown the graves, which are labelled by rule."
- id: g19
  when: "accepting !alone"
  name: "The lookout asks only whether you are buying, selling or bleeding."
- id: g20
  when: "accepting !alone"
  name: "The toll is one piece of news, and they have already heard your first two."
- id: g21
  when: "accepting !alone"
  name: "Someone hands you the other end of a heavy [beam|crate|cooking pot], and with that you are admitted."
- id: g22
  when: "accepting !alone"
  name: "A sentry counts your heads, chalks up the figure, and goes back to sleep."
- id: g23
  when: "accepting !alone"
  name: "“Wipe your feet,” says the lookout, “however many you have.”"
- id: g24
  when: "accepting !alone"
  name: "You are sniffed by an elderly dog, whose opinion appears to be final."
- id: g25
  when: "accepting children !alone"
  name: "Children reach you first, offering to guide you, guard your things, or stop following you, all at one price."
- id: g26
  when: "accepting !alone"
  name: "Before you have said a word, {trader} is walking beside you and pricing your boots."
- id: g27
  when: "welcoming !alone"
  name: "A cup of water is put in your hands before anyone asks your name."
- id: g28
  when: "welcoming !alone"
  name: "{leader} comes out in person, wiping both hands, and wants to know when you last ate."
- id: g29
  when: "welcoming !tiny"
  name: "A cheer goes up. It seems that there was a bet on whether anyone would come this month."
- id: g30
  when: "warlord militia !intolerant"
  name: "Guards in matching [red scarves|hockey masks|tyre armour] explain that the road belongs to {leader}, and that you have been using it."
- id: g31
  when: "priesthood !intolerant !alone"
  name: "A thumb of [ash|engine oil|blue chalk] is pressed to your forehead, and you are forgiven for wherever you have been."
- id: g32
  when: "merchants !intolerant !alone"
  name: "You are handed a slate, on which you already owe for the slate."
- id: g33
  when: "leaderless !intolerant !alone"
  name: "One person tells you to halt and another to come in. They are still arguing as you pass."
- id: g34
  when: "alone !intolerant"
  name: "Several voices challenge you from cover. All of them turn out to be {leader}."
- id: g35
  when: "alone !intolerant"
  name: "{leader}, the only adult here, looks you over and speaks in a voice rusty from lack of use."
- id: g36
  when: "alone intolerant"
  name: "{leader}, the only adult here, keeps a gun on you while deciding which of you are the right kind of people."
- id: g37
  when: "tiny !intolerant !alone"
  name: "{leader} calls over one shoulder for the rest of the guards to hold their fire. You do not think that there are any."
- id: g38
  when: "tiny !intolerant !alone"
  name: "There is a bell to ring for attention, and a long wait while somebody finishes a job."
- id: g39
  when: "tiny tolerant !alone"
  name: "You are the first new faces since spring, and are talked at before you have put down your packs."
- id: g40
  when: "tiny wary !alone"
  name: "{leader} counts you, visibly compares the result with the home side, and becomes very polite."
- id: g41
  when: "accepting !alone"
  name: "The sentry is peeling something, and points you in with the knife."
- id: g42
  when: "accepting !alone"
  name: "You are asked whether any of you can mend a pump, pull a tooth or sing, in that order."
- id: g43
  when: "accepting !alone"
  name: "A board lists what is wanted today: wire, salt, and “no more prophets”."
- id: g44
  when: "accepting !alone"
  name: "You are mistaken for someone expected, and let in anyway."
- id: g45
  when: "accepting !alone"
  name: "Guns may be carried, you are told, so long as they are carried by the barrel."
- id: g46
  when: "accepting !alone !tiny"
  name: "A woman with a broom sweeps the road dust off each of you, and says that you will do."
- id: g47
  when: "accepting !alone"
  name: "“Password?” calls the lookout, and then, kindly, supplies it."
- id: g48
  when: "accepting !alone"
  name: "Someone with a mouthful of nails nods you through, and goes on hammering."
- id: g49
  when: "accepting !alone"
  name: "The lookout studies your boots, and tells you, correctly, where you have been."
- id: g50
  when: "accepting !alone"
  name: "You are each given a wooden tag, so that your things can be sent on if need be."
- id: g51
  when: "wary !alone"
  name: "A mirror flashes, another answers, and by the time you arrive everything valuable is out of sight."
- id: g52
  when: "wary !tiny"
  name: "One of you is to stay with the sentries while the rest go in. You may choose which."
- id: g53
  when: "wary !alone"
  name: "You are asked to show your gums."
- id: g54
  when: "wary !alone"
  name: "A basket comes out on a pole for your ammunition. You get a receipt."
- id: g55
  when: "wary !alone"
  name: "Somebody sketches each of your faces, badly, and pins the result beside some that are crossed out."
- id: g56
  when: "wary !alone"
  name: "The lookout asks who is following you, and does not accept “nobody”."
- id: g57
  when: "wary !alone"
  name: "You are walked through the smoke of a sour green fire, twice, before anyone will come near."
- id: g58
  when: "segregated !mutant-led !alone"
  name: "A painted line runs down the middle of the way in. You are told which side is for mutants."
- id: g59
  when: "segregated !mutant-led !alone"
  name: "Human money is taken by hand. A mutant’s goes into a bowl of vinegar."
- id: g60
  when: "segregated mutant-led !alone"
  name: "Humans are asked to cover their faces, so as not to upset anyone."
- id: g61
  when: "segregated mutant-led !alone"
  name: "Any human needs a mutant to answer for them, and a string to show whose they are."
- id: g62
  when: "welcoming !alone"
  name: "You are sat down and your feet are washed, over any objection."
- id: g63
  when: "welcoming !tiny"
  name: "Two households are already disputing which of them gets to feed you."
- id: g64
  when: "welcoming !alone"
  name: "“You’re late,” says a total stranger, beaming, and takes your pack."
