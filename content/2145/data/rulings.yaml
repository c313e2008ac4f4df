- id: under-or-equal
  name: Under, or equal
  section: Rolls and characters
  kind: reading
  source: Attribute checks are to be rolled under the score, but attacks also hit when they equal the target.
  decision: A roll that equals its target passes, whatever is being rolled.
  why: One mechanic is easier to remember than two.
  switch: {default: Equalling the target passes every check., rival: Attribute checks must come in strictly under the target.}

- id: naturals
  name: Natural 2 and 12
  section: Rolls and characters
  kind: house-rule
  source: A 2 is a sure success and a 12 a sure failure, but only attribute checks are mentioned.
  decision: The same goes for skills, attacks and saves.
  why: No shot should be certain, and none hopeless.
  switch: {default: A 2 passes and a 12 fails on every check., rival: Only attribute checks pass on any 2 and fail on any 12.}

- id: starting-rank
  name: Starting rank
  section: Rolls and characters
  kind: reading
  source: A trained target is 7 plus the rank. The rank of a new skill is never stated.
  decision: A new skill has rank 1, so a new character’s targets are 8, 8, 8 and 9.
  why: Skills limited to one rank are barred from the bonus rank, so they must have one already.
  switch: {default: New skills start at rank 1 (target 8)., rival: New skills start at rank 0 (target 7).}

- id: skill-picks
  name: Skill picks
  section: Rolls and characters
  kind: reading
  source: Three skills come from the class and one from anywhere. Only Craft Skill is said to be worth taking twice.
  decision: Only Craft Skill and Knowledge can be picked again, each time with a new speciality. Jack of all Trades helps with weapons too.
  why: Both are tied to one subject, and Jack of all Trades is said to cover every skill.

- id: second-tries
  name: Second tries
  section: Rolls and characters
  kind: reading
  source: With time to spare, a failed skill check may be followed by an attribute check at some penalty.
  decision: You get one try, at −2, and it takes an hour. Repeating something that you have already managed needs no roll.
  why: Those are the figures in the draft’s own example.

- id: attribute-limits
  name: Attribute limits
  section: Rolls and characters
  kind: reading
  source: Attributes run from 2 to 12, yet class modifiers could take them from −1 to 14.
  decision: Apply the modifiers, then bring the score back within 2 to 12.
  why: The stated span is the only limit given.

- id: raider-hp
  name: The Raider’s HP
  section: Rolls and characters
  kind: reading
  source: The Raider loses 1 END, with a loss of 1 HP in brackets after it.
  decision: "The HP is lost once: rolled END plus the die, less 1."
  why: HP is rolled before the class is chosen, so the bracket only carries the END loss over.

- id: starting-hp
  name: Starting HP
  section: Rolls and characters
  kind: reading
  source: Nothing sets a lowest starting HP.
  decision: Nobody starts with less than 1 HP.
  why: The worst printed case is exactly 1. The floor is there for home-made classes.

- id: zero-hp
  name: Zero HP
  section: Rolls and characters
  kind: house-rule
  source: At zero a character is out cold, and below zero dead. Waking up is not covered.
  decision: As printed. The unconscious wake when healed, or after an hour with 1 HP.
  why: Someone has to get up eventually.

- id: class-rads
  name: Mutant and Ghoul rads
  section: Rolls and characters
  kind: house-rule
  source: Mutants take half rads and Ghouls are unaffected, with no word on rounding or on starting rads.
  decision: A Mutant halves every dose, the starting one too, rounding down. A Ghoul counts rads and ignores them.
  why: Halving each dose as it comes needs no bookkeeping.

- id: luck
  name: What Luck rerolls
  section: Rolls and characters
  kind: reading
  source: A Luck point rerolls a bad roll, once. The example is an attack.
  decision: It rerolls any one roll of your own, with all of its dice. The second result stands.
  why: The rule speaks of rolls in general, not of checks.

- id: att-2
  name: Att 2
  section: Combat
  kind: reading
  source: Weapons that fire several times make one attack roll and then count hits, but the counting table has no row for two shots.
  decision: Att 2 is a burst of two bullets. On a d6, 1 to 3 lands one and 4 to 6 lands both.
  why: As two attacks, the AR-15 would match the dearer Military AR against unarmoured foes.
  switch: {default: "Att 2 is one attack: a burst of two bullets.", rival: Att 2 is two separate attacks of one bullet each.}

- id: short-bursts
  name: Short bursts
  section: Combat
  kind: house-rule
  source: Nothing covers a magazine with too few rounds for a burst.
  decision: Fire what is left. Hits are the d6 times the bullets fired, divided by 6 and rounded up. A miss spends every bullet, and any gun may fire a single shot.
  why: That one sum gives all three printed rows of the burst table.

- id: damage-order
  name: The order of damage
  section: Combat
  kind: reading
  source: A burst multiplies one damage roll before armour, though armour is elsewhere said to work on each hit. Surprise has no place in the order.
  decision: Multiply the roll by the hits and by surprise, then take off DR once.
  why: The burst rule is the more specific, and surprise is a bonus to damage, not to HP lost.

- id: minimum-damage
  name: Minimum damage
  section: Combat
  kind: reading
  source: Armour can stop a hit entirely. Some damage dice can total less than zero.
  decision: The least damage is 0. STR adds nothing.
  why: Arrows are described bouncing off power armour, and no STR bonus is printed.

- id: surprise
  name: Surprise
  section: Combat
  kind: reading
  source: Surprise doubles damage, or triples it from behind, and gives a free round. Its length and stacking are unclear.
  decision: A side is surprised on a 1 on a d6, or on 1 to 5 by an ambush. The multiplier lasts for the free round only, and triple replaces double. If both sides are surprised, neither gains.
  why: The multiplier and the free round are granted in the same breath.

- id: initiative
  name: Initiative
  section: Combat
  kind: reading
  source: The combat loop goes back to the step after initiative.
  decision: "Roll once for the fight: each player, and the enemy as one side. Lowest goes first, and ties roll a d6 until they break."
  why: The loop skips the roll.
  switch: {default: Roll initiative once for the whole fight., rival: Roll initiative again every round.}

- id: range
  name: Range bands
  section: Combat
  kind: house-rule
  source: Five bands have modifiers but no distances. A weapon’s range is said to be where the modifier changes.
  decision: Point blank is within 2 yards. Each further band is one more multiple of the weapon’s range, and there is no shot past four. Melee weapons, the Flamer among them, reach 2 yards and take no range modifier.
  why: Reading range as a step, not a maximum, fits the key to the weapon list.

- id: cover
  name: Cover and suppression
  section: Combat
  kind: house-rule
  source: Cover and suppressing fire have modifiers but no procedure.
  decision: Only the best cover counts. A select, auto or chain burst can be spent to suppress one foe instead of hurting it, for −3 on its next turn, with no roll. It takes at least three bullets.
  why: The printed modifier needed a way to happen.

- id: size
  name: Size
  section: Combat
  kind: house-rule
  source: Size is said to modify attacks, but no sizes are listed.
  decision: Small targets give −1, large +1 and huge +2. Large and huge creatures are heavy enough to set off an anti-tank mine.
  why: The steps are kept smaller than those for cover.

- id: movement
  name: Movement
  section: Combat
  kind: house-rule
  source: Monsters move in tabletop inches, and ranges have no unit. People and ants have no move at all.
  decision: Both are yards. People and ants move 12 and the ant queen 0. On a turn, move and act, or move double. Without a map, everyone stands somewhere on one line, and the GM may overrule a band or a blast.
  why: One unit lets moves and ranges be compared, and 12 is the move of the most human monsters.

- id: reloading
  name: Reloading
  section: Combat
  kind: house-rule
  source: Magazines have sizes but no reloading time.
  decision: One action refills a magazine. Black powder aside, a weapon that holds one shot or lists no capacity loads as part of the attack.
  why: Capacity should matter without making bows useless.

- id: half-rate
  name: Att 1/2
  section: Combat
  kind: reading
  source: Such weapons fire on alternate rounds, with no word on which comes first.
  decision: Fire first, then spend an action readying the weapon, which also reloads it.
  why: People walk into a fight with the thing loaded.

- id: black-powder
  name: Black powder
  section: Combat
  kind: reading
  source: Loading takes two rounds, for each shot or for each gun.
  decision: Two rounds for each shot, so an empty revolver takes twelve. The cannon’s five BP are one shot, and loading it covers its half rate. Grenades need no loading.
  why: The note counts by the round of ammunition.

- id: bare-hands
  name: Bare hands
  section: Combat
  kind: house-rule
  source: Brawling covers unarmed fighting, but no damage is listed.
  decision: Bare hands deal 1d3.
  why: That falls between boxing gloves and a key ring.

- id: table-calls
  name: Small calls
  section: Combat
  kind: house-rule
  source: Nothing covers hiding for an ambush, changing weapons, stray shots, running away or what a character owns besides gear.
  decision: An ambush may need Sneak checks. Changing weapons is free. A gun can be fired in melee, and a miss hits nobody else. Leaving a melee costs nothing, and the GM says when a runner is away. Clothes and a day’s food are free.
  why: Each comes up in the first evening, and the game is meant to be simple.

- id: ammo-prices
  name: Ammunition prices
  section: Equipment
  kind: reading
  source: Each calibre has a price, but no quantity.
  decision: The price buys one round or one cell. Guns are sold empty.
  why: No box size appears, and rockets are on the same list.
  switch: {default: A listed price buys one round., rival: A listed price buys a box of ten.}

- id: unpriced-ammo
  name: Unpriced ammunition
  section: Equipment
  kind: house-rule
  source: Several weapons use ammunition that has no price.
  decision: An arrow, dart or BB costs 1, a bolt 2, BP 3, fuel 10 and a .45 round 14. Javelins, explosives, detonators and the LAW are their own ammunition, and only javelins can be recovered.
  why: Home-made shot should be cheap, and the .45 sits beside the calibres most like it.

- id: powered-melee
  name: Powered melee weapons
  section: Equipment
  kind: house-rule
  source: The Power Baton and Power Sledgehammer use cells but list no capacity.
  decision: Both hold 20 EC. Every swing spends charge, hit or miss. Without charge, these and the Power Fist deal 1d6.
  why: The Power Fist holds 20, and a dead one is still a lump of metal.

- id: molotov
  name: Molotov Cocktail
  section: Equipment
  kind: reading
  source: Its damage is marked as times two rounds.
  decision: It deals 1d6 when it hits and a fresh 1d6 next round, with DR against each. Surprise multiplies only the first.
  why: The note counts rounds, not damage.

- id: emp
  name: EMP
  section: Equipment
  kind: reading
  source: The EMP Grenade works only on robots.
  decision: A robot’s DR still counts. Someone in power armour is not a robot.
  why: Nothing says otherwise.

- id: blast
  name: Blast area
  section: Equipment
  kind: house-rule
  source: No explosive has an area.
  decision: Grenades, TNT, C-4, mines, rockets, the LAW and the cannon strike everyone within 3 yards. Roll damage once; each victim takes off their own DR. A miss is harmless. A Molotov burns one target.
  why: Without an area, a grenade is a costly bullet.

- id: mines
  name: Mines and detonators
  section: Equipment
  kind: house-rule
  source: Mines and detonators have no procedure, and the Bouncing Betty’s range is an asterisk with no footnote.
  decision: "The Betty is a mine. Placing a mine takes two rounds. Check Explosives when it is set off: a failure is a dud. Range, cover and size do not count, and nobody treads on their own side’s mine. Each C-4 uses up a detonator, at −1 if it is a salvaged one."
  why: Rolling at the last moment keeps everyone in suspense.

- id: death-blade-knuckles
  name: Death Blade Knuckles
  section: Equipment
  kind: reading
  source: A Deathblade’s claws ignore armour. The weapon made from them has no such note.
  decision: "As printed: DR counts."
  why: We add nothing to a printed weapon. Still, piercing would explain why it costs six Halberds for the same dice.
  switch: {default: DR counts against Death Blade Knuckles., rival: Death Blade Knuckles ignore DR.}

- id: pool-stick
  name: Pool Stick
  section: Equipment
  kind: reading
  source: It breaks on a 12, of an unnamed roll.
  decision: It breaks when the attack roll is 12.
  why: Its damage die cannot reach 12.

- id: weapon-skills
  name: Which skill a weapon uses
  section: Equipment
  kind: reading
  source: Some weapons sit under surprising headings.
  decision: "The heading decides: the Blowgun uses Spear and Polearms, and the powder grenade Black Powder."
  why: The headings match the eleven weapon skills one for one.

- id: one-suit
  name: One suit of armour
  section: Equipment
  kind: house-rule
  source: Wearing several suits is not covered.
  decision: Only one suit counts. Advanced Power Armour is never traded.
  why: Two cheap suits would otherwise beat Combat Armour.

- id: selling
  name: Selling
  section: Equipment
  kind: house-rule
  source: There is no rule for selling, and loot has no prices.
  decision: Gear fetches half its price, rounded down. Loot fetches what the loot table says.
  why: Hunting should pay for its ammunition, just.

- id: monster-to-hit
  name: Monsters’ target
  section: Monsters
  kind: house-rule
  source: Only the Yeo Guai has a target, 8, and its description ties that to the bite.
  decision: Every other monster attack has a target of 7, the Yeo Guai’s claws included.
  why: The bite is singled out as fearsome, so the rest must be lower.
  switch: {default: "Monsters hit on 7 or under, unless an attack says otherwise.", rival: "Monsters hit on 8 or under, like the Yeo Guai’s bite."}

- id: damage-spans
  name: Damage given as a span
  section: Monsters
  kind: reading
  source: The Giant Beetle attacks for 2-12, and the Gargoyle for 1-3.
  decision: These are damage rolls of 2d6 and 1d3.
  why: They look like leftovers from the older game that the author was converting.

- id: several-attacks
  name: Several attacks
  section: Monsters
  kind: reading
  source: Attacks are listed with slashes, commas or a times sign.
  decision: Each is a separate attack that faces DR by itself. Robots fire both weapons.
  why: It is the usual claw, claw, bite.

- id: dr-dashes
  name: Dashes after DR
  section: Monsters
  kind: correction
  source: Most entries put a dash between DR and its figure.
  decision: The dash is punctuation. A worker ant has DR 2.
  why: Negative armour appears nowhere in the rules.

- id: group-sizes
  name: Group sizes
  section: Monsters
  kind: house-rule
  source: The roll for a group of Giant Boars can come to less than one, and most monsters list no number.
  decision: A group is at least one. With no number listed, you meet one.
  why: An encounter with minus one boar is hard to run.

- id: poison
  name: Poison
  section: Monsters
  kind: house-rule
  source: Centipede poison allows a save at END + 3 and hurts each round. Timing and armour are unclear, and the anti-toxin has no price.
  decision: Save when hit, and again at the end of each later round until you pass. Each failure costs 1d6 HP, ignoring DR. Doses do not stack. DR 20 or more stops the bite. Anti-toxin costs 25.
  why: A bite of no damage would never pass any armour, but a sealed suit should count for something.

- id: swallow
  name: Swallowing
  section: Monsters
  kind: reading
  source: A frog swallows on an attack roll of 2, without saying whose roll.
  decision: It is the frog’s own natural 2. The victim passes a DEX check or dies, whatever their armour. Mutants are too big, and we add large and huge creatures. Other hits deal 1, and so does a failed swallow.
  why: The frog is the one attacking.

- id: super-mutant
  name: Building a Super Mutant
  section: Monsters
  kind: reading
  source: It is made as a Mutant, with +4 STR and −3 INT.
  decision: These replace the Mutant’s modifiers, and STR may pass 12. The printed HP and DR stand, and armour replaces that DR only if it is better.
  why: Added together, they would leave nearly every one at the lowest INT.

- id: incomplete-entries
  name: Incomplete entries
  section: Monsters
  kind: house-rule
  source: The Feral Ghoul has no figures, only some EYE-Bots are armed, and robots list no ammunition or loot.
  decision: A Feral Ghoul has 3d6-2 HP, no DR, move 12 and bare hands. An EYE-Bot is armed on 1 or 2 on a d6. Robots carry one load for each weapon, ignore poison, rads and medicine, and leave 1d6 EC. Loot with no number is one item.
  why: The ghoul’s figures are those of an unarmed Ghoul character.

- id: radiation
  name: Radiation
  section: Missing systems
  kind: house-rule
  source: Effects and mutations are promised at certain levels of rads, and never listed.
  decision: Rads allow no save and never fade. Every full 50 gives −1 to all targets, and 200 kills. On first reaching 100, a random attribute shifts by one. Doctors remove rads for 2 caps each.
  why: A new character should be able to eat the wildlife for a while before it matters.

- id: morale
  name: Morale
  section: Missing systems
  kind: house-rule
  source: Morale is a step of the combat round, with no rule.
  decision: Enemies check once, when half are down or a loner is at half HP, and flee if 2d6 is above 7. Players, robots and ants defending a nest never check. Ants beside their queen are at the nest; otherwise the GM says.
  why: Fights are meant to be short.

- id: advancement
  name: XP and levels
  section: Missing systems
  kind: house-rule
  source: XP is recorded, and a level adds an HP roll with half the class modifier, for at least 1. Nothing else is given.
  decision: A beaten foe is worth its maximum HP plus twice its DR, shared among the survivors. Each level takes 50 XP times the current level, and gives 1d6 HP with the half modifier, plus a rank or a new skill. Ranks stop at 4.
  why: Rank 4 is a target of 11, the best that can matter without a penalty.

- id: healing
  name: Healing
  section: Missing systems
  kind: house-rule
  source: The Doctor’s Bag allows a healing roll that is never described. Rest is not mentioned.
  decision: After each fight the bag allows one Medicine check for each patient, for 1d6 HP plus the rank. A night’s rest gives 1d3. Each round you may use one stim for free, on yourself or a neighbour. Nothing heals past the maximum or raises the dead.
  why: Stims should be the fast way, and the dear one.

- id: figure-typos
  name: Mistyped figures
  section: Slips of the pen
  kind: correction
  source: The Single Shot Pistol has a stray mark for its capacity and costs 100pb. The machine gun takes .233. Other ammunition appears as AT mike, pb grenade, 38 Special and 30-6.
  decision: The pistol holds 1 and costs 100 caps. The machine gun takes .223. The rest are the AT Mine, the BP Grenade, .38 and .30-06.
  why: Each has one plain meaning.

- id: name-typos
  name: Mistyped names
  section: Slips of the pen
  kind: correction
  source: The draft has Guass, Telsa, guage and Detoator, calls Sneak stealth, and sometimes calls the Deathblade a deathclaw.
  decision: We print Gauss, Tesla, gauge, Detonator, Sneak and Deathblade, and tidy other names into British spelling. Search still knows the old spellings.
  why: No rule changes.

- id: kept-oddities
  name: Oddities that we kept
  section: Slips of the pen
  kind: reading
  source: The magnum lever action takes .44 Special. The Minigun is auto, not chain. Long and Short Bows hit equally hard. The range modifier leaps from −1 to −5. The Gatling Laser is the cheapest gun that takes cells.
  decision: All of them stand as printed.
  why: They may be slips, but each can be played, and the figures are the author’s.

- id: gm-advice
  name: Advice and tables for the GM
  section: Our additions
  kind: house-rule
  source: The draft has no chapter for the GM, and says little of how creatures behave.
  decision: The advice, the random tables, the sample doses of radiation, the ladder of difficulty past 2 either way, and each monster’s kind, note on play and taste for ambush are ours. So are the jokes.
  why: A first-time GM needs something to run. None of it changes a printed figure.

- id: starter-adventure
  name: The starter adventure
  section: Our additions
  kind: house-rule
  source: The draft has no adventure.
  decision: The Pump at Gannet Wells is ours. It uses only printed monsters and gear.
  why: It brings each main rule to the table once.

- id: encounters
  name: Encounter tables
  section: Our additions
  kind: house-rule
  source: Nothing says what lives where, or how far off it is when met.
  decision: The tables by terrain, and their distances, are ours. Quick NPCs are random characters. A settlement’s militia is rolled up as Villagers and Mutants, or as Soldiers with six times the starting caps if it is well armed.
  why: They follow the habitats in the bestiary.

- id: names-and-histories
  name: Names and histories
  section: Our additions
  kind: house-rule
  source: The draft offers no names or backgrounds.
  decision: The names and lines of history given to random characters are ours.
  why: They are colour, and change no figure.

- id: pack-turn
  name: Tactics, and foes that flee
  section: Our additions
  kind: house-rule
  source: Nothing says whom a monster attacks, or what a routed enemy is worth.
  decision: When the tracker plays a turn for you, the fighter attacks the nearest foe with its best weapon. A foe that flees counts as beaten for XP, but leaves no loot.
  why: A pack’s turn should take one tap, and winning without a massacre should still pay.
