# A local custom, which visitors may fall foul of.
- id: c1
  when: "!alone"
  name: "Nobody says the name of a dead person until a baby has been given it."
- id: c2
  when: "!alone"
  name: "A deal is not binding until both sides have drunk from the same boot."
- id: c3
  when: "!alone"
  name: "Whistling is the alarm signal. Doing it for pleasure costs a day’s labour."
- id: c4
  when: "!alone"
  name: "Guests eat first, and are watched for a quarter of an hour."
- id: c5
  when: "!alone"
  name: "Quarrels are settled by who can hold a hot stone longer."
- id: c6
  when: "!alone"
  name: "It is rude to ask where anyone came from, and ruder to say."
- id: c7
  when: "!alone"
  name: "The dead keep their vote for a year. Their families cast it."
- id: c8
  when: "!alone"
  name: "Every visitor must leave something behind, and may not choose what."
- id: c9
  when: "!alone"
  name: "Questions are paid for, one bullet or one biscuit each."
- id: c10
  when: "!alone"
  name: "Faces are covered for eating. An open mouth is obscene."
- id: c11
  when: "!alone"
  name: "One day in nine is silent, and today may be it."
- id: c12
  when: "!alone"
  name: "A gift must be refused twice. Accepting at once is a proposal of marriage."
- id: c13
  when: "!alone"
  name: "Debts are tattooed on the forearm, and struck through when paid."
- id: c14
  when: "!alone"
  name: "Nobody will be the third to do anything."
- id: c15
  when: "!alone"
  name: "All lies are permitted after the lamps are lit."
- id: c16
  when: "!alone"
  name: "Anything dropped belongs to the ground for a count of ten, and then to anyone."
- id: c17
  when: "!alone"
  name: "Weapons have names and are introduced before their owners."
- id: c18
  when: "!alone"
  name: "Every meal starts with a roll call, and nobody eats until all are accounted for."
- id: c19
  when: "!alone"
  name: "[Blue|Yellow|Green] is worn only by people who have killed someone."
- id: c20
  when: "!alone"
  name: "Thanks are an insult: they imply that you did not expect decency."
- id: c21
  when: "above !alone"
  name: "Nobody steps on another person’s shadow."
- id: c22
  when: "above !alone"
  name: "When it rains, all debts are halved."
- id: c23
  when: "below !alone"
  name: "Putting out another person’s lamp is counted as attempted murder."
- id: c24
  when: "below !alone"
  name: "It is bad luck to mention the sky."
- id: c25
  when: "nomadic !alone"
  name: "A feud must be finished or forgotten before the tents come down."
- id: c26
  when: "nomadic !alone"
  name: "The founder’s bones travel in the first cart, and are consulted about the route."
- id: c27
  when: "nomadic !alone"
  name: "Whoever sleeps three nights in camp is a member, and is expected to pull."
- id: c28
  when: "walled !alone"
  name: "The gate shuts at sundown for everyone. It once shut on the founder."
- id: c29
  when: "children !alone"
  name: "Children go by numbers until they are ten, so that death will not know whom to ask for."
- id: c30
  when: "tribal !alone"
  name: "A hunter apologises to the kill, at length, even under fire."
- id: c31
  when: "preservationist !alone"
  name: "Nothing may be switched on without the reading of its warnings."
- id: c32
  when: "resentful !alone"
  name: "Anyone who uses an old-world device must wash before touching food."
- id: c33
  when: "resurrector !alone"
  name: "Everything needs a permit, including applying for one."
- id: c34
  when: "water !alone"
  name: "The first cup of the day is poured back."
- id: c35
  when: "alone"
  name: "{leader} keeps up all the old public holidays, with speeches."
- id: c36
  when: "alone"
  name: "Visitors must sign the book, and read the last entry aloud."
- id: c37
  when: "!alone"
  name: "Old people are addressed by their age, which is announced each morning."
- id: c38
  when: "!alone"
  name: "A thief must carry the stolen thing everywhere for a year. It has discouraged the theft of anvils."
- id: c39
  when: "!alone"
  name: "Strangers are given a local name, and their own is not used."
- id: c40
  when: "!alone"
  name: "Bad news may only be sung."
- id: c41
  when: "!alone"
  name: "Nobody points. Directions are given with the chin."
- id: c42
  when: "!alone"
  name: "A yawn must be answered with a slap, to keep the soul in."
- id: c43
  when: "!alone"
  name: "The last mouthful is always left, for whoever is still out there."
- id: c44
  when: "!alone"
  name: "Marriages run for two years, with an option to renew."
- id: c45
  when: "!alone"
  name: "Bargaining is done by squeezing fingers under a cloth."
- id: c46
  when: "!alone"
  name: "Whoever saves a life is responsible for that person’s debts."
- id: c47
  when: "!alone"
  name: "Mirrors are kept covered, and are thought to be how the war got in."
- id: c48
  when: "!alone"
  name: "Everyone carries their own grave marker, and works on it in the evenings."
- id: c49
  when: "!alone"
  name: "Dreams are reported at breakfast, and acted on."
- id: c50
  when: "!alone"
  name: "The left hand is for outsiders. Being offered the right one means a great deal."
- id: c51
  when: "!alone"
  name: "A sleeping person may not be woken, arrested or attacked."
- id: c52
  when: "!alone"
  name: "Counting people aloud is forbidden."
- id: c53
  when: "!alone"
  name: "An apology is not valid unless it comes with an egg."
- id: c54
  when: "!alone"
  name: "Spent cartridges belong to whoever was shot at."
- id: c55
  when: "!tiny"
  name: "Each household keeps one fire alive that is said to have been lit by the bomb."
- id: c56
  when: "!alone"
  name: "Insults must rhyme, or they are a matter for knives."
