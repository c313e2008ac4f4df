- id: constitution-typo
  name: Who makes a good boxer
  section: Errors
  kind: correction
  source: The paragraph on Constitution credits runners, boxers and labourers with high Allure.
  decision: Read Constitution.
  why: The sentence was carried over from the paragraph before it.
- id: spelling
  name: Two spellings
  section: Errors
  kind: correction
  source: It prints “Haling rate” and “Flack Jacket”.
  decision: Read Healing and Flak.
  why: Both are plain slips.
- id: mortality
  name: Mortality
  section: Errors
  kind: correction
  source: It calls mortality very low, and in the same breath warns that characters die often.
  decision: Mortality is high.
  why: Everything else in the text agrees with the warning.
- id: thresholds
  name: The three thresholds
  section: What the text settles
  kind: reading
  source: It names life totals of 0, −10 and −20.
  decision: Each applies at that total or below it. Death is permanent.
  why: A heavy blow can jump past an exact figure.
- id: attribute-points
  name: Spending the 30 points
  section: What the text settles
  kind: reading
  source: It gives 30 points, and a scale of 1 to 10.
  decision: All 30 are spent, from 1 to 10 each, before mutations are rolled.
  why: Nothing else can be bought with them.
- id: skill-gates
  name: Intelligence and skill levels
  section: What the text settles
  kind: reading
  source: Each level after the first takes one more point of Intelligence.
  decision: A level needs the skill’s minimum, plus the level, minus 1.
  why: This matches the source’s own Brawling example.
- id: skill-points
  name: Starting skill points
  section: What the text settles
  kind: reading
  source: One passage ties them to Intelligence, and another lists them as a sub-table of it.
  decision: They come from the sub-table, not from the bare score.
  why: A sub-table that repeated the score would have no purpose.
- id: dodge
  name: The to-hit adjustment
  section: What the text settles
  kind: reading
  source: Despite its name, it is described as how well you dodge.
  decision: It belongs to the defender, and is never an attack bonus. We call it dodge.
  why: The description is explicit, and the name is not.
- id: markup
  name: The barter adjustment
  section: What the text settles
  kind: reading
  source: The other party raises their prices by it.
  decision: It is the trader’s mark-up, and shrinks as your Allure rises.
  why: Higher Allure is said to trade better.
- id: melee-damage
  name: The damage adjustment
  section: What the text settles
  kind: reading
  source: It adds damage to a melee attack roll.
  decision: It changes hand-to-hand damage, not the chance to hit.
  why: It is described as extra damage.
- id: level-zero
  name: Level 0
  section: What the text settles
  kind: reading
  source: A skill at 0 cannot be used.
  decision: No check is allowed at level 0. Acrobatics, running, feats, detection and coercion need no skill.
  why: Those five are described as rolls that anyone makes.
- id: weapon-skills
  name: Which skill for which weapon
  section: What the text settles
  kind: reading
  source: It lists six kinds of weapon and several fighting skills, without pairing them.
  decision: Crossbows use Bows, explosives Pyrotechnics, and slings and thrown knives Throwing. Brawling is for facing several foes; Unarmed Combat is for having no weapon.
  why: Each follows the skill’s own description.
- id: collective
  name: Collective adjustments
  section: What the text settles
  kind: reading
  source: Each party adds its collective adjustments to a d10.
  decision: Sum them over everyone who is standing. Roll surprise only if one side cannot see the other; each of the winners acts once before reactions.
  why: A sum is the plainest sense of the word.
- id: bleeding
  name: Bleeding and treatment
  section: What the text settles
  kind: reading
  source: Untreated wounds cost life hourly, and treatment must be repeated daily.
  decision: Each untreated wound costs 1 life at the end of each hour. A treatment lasts 24 hours, and counts as a day of healing only if all 24 were restful.
  why: The source counts only days of very light activity.
- id: flavour
  name: Alignment, looks and generations
  section: What the text settles
  kind: reading
  source: It gives no modifier for alignment or appearance, and fits three generations into 137 years.
  decision: None of these touches the dice. The long generations stand as written.
  why: They are there to be played, not added up.
- id: sub-tables
  name: The seventeen sub-tables
  section: House rules
  kind: house-rule
  source: It names all seventeen, but their charts are lost.
  decision: Adjustments run from −2 to +3, with 0 at scores 4 and 5. Life is 10 plus four times Constitution. The attributes chapter has every column.
  why: Five must be average, and a higher score must never be worse.
- id: checks
  name: Checks
  section: House rules
  kind: house-rule
  source: It speaks of standard rolls, and the only die that it names is the d10.
  decision: Roll a d10 and add the skill’s level or the adjustment. Reach 4 if easy, 6 if standard, 9 if hard. The right tool adds 1, but not to an attack.
  why: Level 2 is called competent, and passes a standard check seven times in ten.
- id: skill-costs
  name: The cost of skills
  section: House rules
  kind: house-rule
  source: There are five levels, the last very hard to reach, and no costs.
  decision: Each step costs the level that it reaches. Unspent points lapse. Each language is bought separately. Losing Intelligence blocks learning but removes nothing.
  why: Rising costs keep masters rare.
- id: training
  name: Training
  section: House rules
  kind: house-rule
  source: A teacher must hold the level sought, and learning alone is far slower.
  decision: A level takes two weeks times that level with a teacher, and eight weeks times it alone. Restful hours on the clock count.
  why: Study then fits into the weeks that wounds take to heal.
- id: mutations
  name: The mutation chart
  section: House rules
  kind: house-rule
  source: You choose one to four, then roll on a chart that is lost. They are minor, and only some help.
  decision: "A d100 chart of 25: eight helpful, eight harmful, five mixed and four cosmetic. Reroll repeats, keep attributes from 1 to 10, and roll before buying skills."
  why: With good and bad in balance, taking more is a gamble rather than a bargain.
- id: combat
  name: The combat procedure
  section: House rules
  kind: house-rule
  source: It refers to combat rules that it does not contain.
  decision: Six-second rounds of one action each, in order of d10 plus Dexterity. Hit when d10 plus skill reaches 6 plus dodge; a 1 misses and a 10 hits. Untrained attacks take −2, and each extra hand-to-hand foe −1, less Brawling. The unconscious are missed only on a 1. There is no map, and reloading is free. Fleeing is an opposed speed roll.
  why: It uses the dodge, the skills and the die that the source does give. Untrained attacks are a deliberate exception to level 0, since anyone can swing a pipe.
- id: weapons
  name: Weapon figures
  section: House rules
  kind: house-rule
  source: It names six categories with examples, and no figures.
  decision: A typical weapon does 1d5 unarmed, 1d10 as a club or knife, 1d10+2 as a bow, 2d10 as a gun, and 4d10 as an explosive, to all whom it catches. Particular weapons vary around these. Slings and thrown knives do melee damage without Strength. Damage is at least 1 before armour.
  why: An average person should survive one bullet, and seldom three.
- id: armour
  name: Armour figures
  section: House rules
  kind: house-rule
  source: It describes what four armours protect against, with no figures.
  decision: Wear one. It takes a fixed amount off each hit, with separate figures for melee, shots and blasts.
  why: Three figures are the fewest that tell the four descriptions apart. Each was set by how much damage it stops, as tabled under the simulations.
- id: vital-hits
  name: Vital hits
  section: House rules
  kind: house-rule
  source: A shot in a vital place kills.
  decision: When a gun or a bow rolls a natural 10 and gets through armour, roll another d10. A bullet kills on 8 or more, and an arrow on 10.
  why: Three bullets in a hundred kill outright, so no gunfight is ever safe. Arrows need the 10, or simulated archers kill each other more often than gunmen do.
- id: wounds
  name: What wounds, and for how long
  section: House rules
  kind: house-rule
  source: Bullets and shrapnel wound, scrapes do not, and the chart of healing times is lost.
  decision: Any shot or blast that gets through armour wounds, and so does 8 or more from anything else. Healing takes 3, 7 or 14 days by the damage taken, changed by healing rate, and at least 1. Lapsed treatment keeps its progress.
  why: All wounds are said to be treated alike, so only their length differs.
- id: medic
  name: Medics and drugs
  section: House rules
  kind: house-rule
  source: Medics speed recovery and drugs lend life, but the promised detail is missing.
  decision: Treating a wound is a standard check, tried once an hour. A conscious medic may treat any number of people, themselves included, and needs no supplies. Care cuts the rest needed for each life point by the Medic level, to at least an hour. Nobody regenerates while bleeding. A stimulant lends a d10 of life until the hour ends, even past the maximum.
  why: A medic should be the difference between a bad week and a funeral.
- id: critical
  name: The critical state
  section: House rules
  kind: house-rule
  source: It names the state and gives it no effect.
  decision: A critical character regenerates nothing and loses 1 more life hourly, until a hard Medic check stabilises them. A fresh hit or radiation sickness undoes that. Unconsciousness counts as rest, and ends at 1 life.
  why: It must be worse than unconsciousness and still leave time to act.
- id: stamina
  name: Stamina
  section: House rules
  kind: house-rule
  source: It gives a maximum, and nothing to spend it on.
  decision: A sprint or a feat of strength costs 1, as does each hour of forced or overloaded marching. At 0, checks and attacks take −2. Each hour of rest restores 1. A day without food and water gives no rest.
  why: It gives load and haste a price without more bookkeeping in a fight.
- id: radiation
  name: Radiation
  section: House rules
  kind: house-rule
  source: It cannot be sensed, harms over days, can wound and often kills. Medics, Constitution and single-use suits help. There are no figures.
  decision: Zones give 1, 5 or 20 rads an hour, less 5% for each point of Constitution. A suit blocks 90% for 24 hours. Every 24 hours, lose 1 life for each full 50 rads, less the carer’s Medic level; losing 5 or more opens a wound. The dose then falls by a tenth. Without a working Geiger counter, players are not told.
  why: A short visit is survivable and a long one is not, and the bill comes days later.
- id: ties
  name: Ties, and expecting trouble
  section: House rules
  kind: house-rule
  source: It allows a modifier for expecting the other side, and is silent on ties.
  decision: "Expecting them adds 2. Tied surprise surprises nobody. A runner who ties gets away. Tied initiative goes to the higher Dexterity, then to one d10 for the whole fight: on 6 or more, the players’ side goes first."
  why: No tie should need more than one extra roll.
- id: reactions
  name: The reaction chart
  section: House rules
  kind: house-rule
  source: Each side rolls a d10 with its modifiers, on a chart that is lost.
  decision: 2 or less is hostile, 3 or 4 wary, 5 or 6 indifferent, 7 or 8 friendly, and 9 or more helpful. A side’s roll is the impression that it makes. Only the GM’s characters are bound by it.
  why: Average strangers then give each result equally often.
- id: barter
  name: Trade values and mark-up
  section: House rules
  kind: house-rule
  source: Every item has a trade value, Allure improves a deal, and jewellery still sells. No values are given.
  decision: A day’s food is worth 1. A trader adds 5% for each point of your Allure below 10, rounding the total up. Your goods count at face value.
  why: Selling never pays more than buying costs, so no loop of trades makes a profit.
- id: starting-gear
  name: Starting gear and history
  section: House rules
  kind: house-rule
  source: Both are listed as steps of creation, and neither is described.
  decision: Start with clothes, three days’ food and water, a plain club or knife, and 60 in trade value to spend at face value on anything that is not rare. History is free text; our tables of names and pasts are only prompts.
  why: That buys a handgun and five rounds, or a vest, or a good set of tools, but only one of them.
- id: opponents
  name: Opponents, finds and the first job
  section: House rules
  kind: house-rule
  source: It mentions beggars, merchants, bandits and changed animals, with no figures.
  decision: The ready opponents, the tables of meetings and finds, and the job in the quick start are ours. Opponents follow the same rules as characters. A settlement’s militia are Caravan Guards, or Stronghold Soldiers if it is well armed.
  why: A GM needs someone to put on the road tonight.
