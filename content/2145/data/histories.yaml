# A history is one past and one present from the rows that suit the class.
# A row with no classes suits everyone.
- id: anyone
  name: Anyone
  ruling: names-and-histories
  pasts:
    - Grew up in a truck stop, on what the vending machines held.
    - Was the only one to walk out of a shelter built for four hundred.
    - Was traded to a caravan as a child, for a good mule.
    - Woke in a ditch three years ago, and has not asked questions.
  presents:
    - Owes sixty caps to someone with a long memory.
    - Is looking for a sister last seen heading west.
    - Carries a key, and tries it in every door.
    - Has a map of a place that everyone says is a crater.
    - Wants to see the sea, whatever colour it is now.
    - Promised to deliver a letter, and has not read it yet.
    - Is saving up for a cow, and is not fussy about the heads.
    - Hears the same voice on every dead radio.
    - Is wanted in two towns, and deserves it in one.
    - Sleeps in boots, facing the door.
    - Buried a friend last spring, and is finishing their list.
    - Has been declared dead twice, and finds it restful.
    - Collects pre-war menus, and reads them aloud at supper.
    - Is being followed by an EYE-Bot, at a polite distance.
    - Knows where there is clean water, and tells nobody.
    - Left home after an argument, and has just thought of the reply.
    - Will not go underground again for any money, but ask anyway.
    - Means to die old, out of spite.
    - Has half of a photograph, and wants the other half.
    - Once saw a Deathblade open a door, and now prefers tents.
    - Is walking a dead friend’s boots to the mountains.
    - Has a bullet lodged somewhere, and it forecasts the weather.
    - Is engaged to somebody in every town with a well.
    - Keeps a list of five names, and has crossed off the easy one.
    - Won a share in a brahim, and has been trying to collect.
    - Is growing a lemon tree in a helmet.
    - Was told by a fortune teller to avoid robots, which seemed cheap at the price.
    - Has a twin who keeps getting there first and running up debts.
    - Writes a guide to the inns of the waste. It is short.
    - Swore never to fire first, and is looking for a loophole.
    - Knows the first half of a bunker’s door code.
    - Sends caps home every month, to a town that may not be there.
    - Is hunting the Yeo Guai that has the family’s only watch inside it.
    - Cannot pass a ringing telephone.
    - Wants a house with stairs, and has drawn the stairs.
    - Was mistaken for a hero once, and is still trying to catch up.
    - Has eaten one of nearly everything, and keeps notes.
    - Is three days into giving up gambling.
    - Owes a Ghoul a life, and the Ghoul is in no hurry.
    - Carries a tin with no label, for a special occasion.
- id: soldier
  name: Soldier
  ruling: names-and-histories
  classes: [soldier]
  pasts:
    - Guarded a missile silo for eleven years before checking that it was empty.
    - Was raised in a barracks by a sergeant who never heard the war was over.
    - Is the last of a company of ninety, and still calls the roll.
    - Deserted on the morning of the bombs, which turned out to be good timing.
    - Held a bridge for a town that then sold the bridge.
    - Inherited a rank, a drill manual and a grudge.
- id: scientist
  name: Scientist
  ruling: names-and-histories
  classes: [scientist]
  pasts:
    - Was a week from finishing a doctorate when the university evaporated.
    - Learned medicine from a textbook with the last three chapters burned off.
    - Worked on the mutagen, but only on the packaging.
    - Kept a bunker’s reactor alive for nine years with a mop and arithmetic.
    - Was run out of a village for being right about the well.
    - Taught school until the last pupil joined the raiders.
- id: tribal
  name: Tribal
  ruling: names-and-histories
  classes: [tribal]
  pasts:
    - Comes from a tribe that was once a bowling league, and keeps its rites.
    - Passed initiation by spending a night in an ant nest.
    - Was sent out to learn where the power lines go.
    - Laughed during the sacred reading of the fire regulations, and was banished.
    - Hunted boar on a golf course until the herds moved on.
    - Was named heir to the chief, and left that same night.
- id: mutant
  name: Mutant
  ruling: names-and-histories
  classes: [mutant]
  pasts:
    - Went into the river a bank clerk, and came out seven feet tall.
    - Pulled a plough for a village that never offered a bed indoors.
    - Climbed out of a laboratory vat, and kept the name on the label.
    - Fought in a pit for caps until the bookmakers gave up.
    - Remembers being clever, and does not miss it much.
    - Was thrown out of a Super Mutant warband for being short.
- id: ghoul
  name: Ghoul
  ruling: names-and-histories
  classes: [ghoul]
  pasts:
    - Watched the flash from an office window, and still has the lanyard.
    - Sold life insurance before the war, and sees the funny side.
    - Spent ten years in a reactor hall, for the warmth.
    - Was turned away at the shelter door, and has outlived everyone inside.
    - Was a face on billboards, some of which are still up.
    - Looked after a feral husband for as long as the chain held.
- id: wanderer
  name: Wanderer
  ruling: names-and-histories
  classes: [wanderer]
  pasts:
    - Came home from market to find a crater, and kept walking.
    - Has walked from coast to coast, and recommends neither.
    - Lost a farm on one hand of cards.
    - Carried the post between towns until there was only one town.
    - Was born on the back of a truck, and gets queasy standing still.
    - Guided caravans, most of them all the way.
- id: scavenger
  name: Scavenger
  ruling: names-and-histories
  classes: [scavenger]
  pasts:
    - Stripped a whole hospital of copper, one floor a year.
    - Was the child small enough for the air ducts.
    - Found an unopened warehouse, full of left shoes.
    - Lived for a winter inside a crashed airliner, in first class.
    - Sold a town its own water pump, twice.
    - Lost a partner to a Protectron that was only saying hello.
- id: villager
  name: Villager
  ruling: names-and-histories
  classes: [villager]
  pasts:
    - Grew turnips behind a wall of buses until the turnips started moving.
    - Is the fifth child on a farm that feeds four.
    - Drew the short straw when the village needed a new water filter.
    - Kept the night watch for years, and slept through the one that mattered.
    - Herded brahim, and can tell which head is lying.
    - Mixed the village’s gunpowder, and has most of both eyebrows.
- id: raider
  name: Raider
  ruling: names-and-histories
  classes: [raider]
  pasts:
    - Ran a toll on a road that led nowhere.
    - Was taken in a raid at six, and was leading them at sixteen.
    - Let one family go, and the gang has not forgiven it.
    - Came second in a leadership contest, and is surprised to be alive.
    - Burned a granary, then spent the winter thinking about it.
    - Kept the gang’s accounts, creatively.
- id: rogue
  name: Rogue
  ruling: names-and-histories
  classes: [rogue]
  pasts:
    - Built a radio from a toaster, and sold the news a day early.
    - Spied for both sides of a war between two car parks.
    - Has broken out of five jails, and fitted the locks in three.
    - Minted bottle caps until somebody bit one.
    - Toured a cure for radiation that was mostly beetroot.
    - Stole a mayor’s chain, and governed for a month.
