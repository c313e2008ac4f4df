- id: regions
  name: Which modifier goes with which region
  section: Tables
  kind: reading
  source: "Five lines of region names and five numbers have come apart in the layout."
  decision: "Each line of names takes the number that follows it."
  why: "The first line has its own −20 beside it, which sets the pattern."
- id: region-scope
  name: What the region modifies
  section: Tables
  kind: reading
  source: "A regional modifier is introduced with the background table."
  decision: "It applies to the background roll alone. A modifier of the GM’s own must lie within ±20."
  why: "No other table mentions it."
- id: clamp
  name: Totals off the end of the table
  section: Tables
  kind: house-rule
  source: "Nothing covers a modified roll below 1 or above 100."
  decision: "Hold the total to 1–100. Low totals are Tribal and high ones Advanced, so a region with a penalty never gives Advanced."
  why: "It needs no second roll, and keeps the slope from low technology to high."
- id: rare-results
  name: Advanced and Vault
  section: Tables
  kind: reading
  source: "The GM is invited to think twice about both, and feral communities are left out."
  decision: "Both stand when rolled, and the GM can pick another row. Feral never occurs."
  why: "They are on the tables."
- id: unmodified-tables
  name: The die for physical type
  section: Tables
  kind: reading
  source: "The second table names no die."
  decision: "Roll d100. Type, demographics and assets take no modifier, and 00 is 100."
  why: "Its ranges run from 01 to 100."
- id: odd-modifiers
  name: Modifiers that look backwards
  section: Tables
  kind: reading
  source: "A Walled Village has −2 and Advanced has −8, though the text ties modifiers to viability."
  decision: "They stay as printed, and affect only the number of adults. A vault need not be large."
  why: "Surprising is not the same as mistyped."
- id: library-overlap
  name: Library and Electrical generation
  section: Tables
  kind: correction
  source: "Library is 93–94 and Electrical generation is 94–95."
  decision: "Library keeps 94. Electrical generation is 95 alone."
  why: "One had to give way, and we let the first listed win."
- id: base-adults
  name: Rolled adults and base adults
  section: People
  kind: reading
  source: "The base adult population is both the result of the formula and something that an asset adds to."
  decision: "The formula gives rolled adults. With extra families they become base adults. Neither includes children or enslaved people."
  why: "Two names keep the order of calculation clear."
- id: few-adults
  name: Fewer than ten
  section: People
  kind: reading
  source: "A result under ten becomes 1d10."
  decision: "That covers zero and negative results, and the 1d10 is not multiplied. Exactly 10 stands."
  why: "The footnote speaks of persons, not of points on the die."
- id: rounding
  name: Fractions of people
  section: People
  kind: house-rule
  source: "Percentages of people are given with no rounding."
  decision: "Round down unless a rule says otherwise. A tiny place may have no children or combatants."
  why: "One rule is easy to remember."
- id: fertile
  name: Fertile adults
  section: People
  kind: reading
  source: "A rolled share of the adults is fertile, with a child for each."
  decision: "They are 1d10×5% of rolled adults, and are counted among them."
  why: "It is a share of that number, not an addition to it."
- id: asset-count
  name: At least one asset
  section: People
  kind: house-rule
  source: "One asset goes with every fifty adults, and smaller places are not covered."
  decision: "Divide rolled adults by 50 and round down, to a minimum of one."
  why: "The text expects every community to have something."
- id: one-family-die
  name: One die for extra families
  section: People
  kind: reading
  source: "The asset adds a d10 to three different figures."
  decision: "Roll once, and add that to fertile adults, base adults and children alike."
  why: "It keeps one child to each fertile adult."
- id: families-first
  name: When extra families count
  section: People
  kind: house-rule
  source: "No order is given for an asset that changes the population."
  decision: "Add all extra families first. They raise combatants, enslaved people and wealth, but bring no more asset rolls, and fertility is not worked out again."
  why: "Otherwise the procedure would loop."
- id: combatants
  name: Combatants are adults
  section: People
  kind: reading
  source: "The sentence on combatants opens with the words “in addition”."
  decision: "Combatants are 20% of base adults, drawn from among them."
  why: "The words introduce another rule, not more people."
- id: enslaved-die
  name: How many are enslaved
  section: People
  kind: house-rule
  source: "Each result gives 10–50% of base adults, with no die."
  decision: "Roll 1d5×10% afresh for each result, with a minimum of one person. Repeats may pass 100%."
  why: "It covers the range in even steps."
- id: population
  name: Who counts towards the population
  section: People
  kind: reading
  source: "People are totalled before assets are rolled."
  decision: "Population is base adults plus children. Enslaved people are shown separately, and in an overall headcount."
  why: "They are not known when the total is taken, and so never add to wealth."
- id: mutant-shares
  name: How many mutants
  section: People
  kind: house-rule
  source: "Demographics are given as loose bounds."
  decision: "Of the population: Homogenous, all, sharing 1d2 traits; Mixed Mutants, 1d10+89%, rounded up; Mixed Human and Mutant, 1d10×5+25%; Mostly Human, 1d20%; Purebred, none."
  why: "Each stays within the printed bounds and gives the GM a number."
- id: wealth-rounding
  name: Rounding in the wealth formula
  section: Wealth and assets
  kind: reading
  source: "The population divided by 50 may be rounded up, to avoid fractions."
  decision: "Leave it unrounded. Wealth is then 4 × population × 1d10, which is always whole."
  why: "Rounding is offered as a convenience, and can make a hamlet many times richer."
  switch:
    default: Keep the fraction
    rival: Round up to whole fifties
- id: sale-limit
  name: The sale limit
  section: Wealth and assets
  kind: house-rule
  source: "The limit is a fifth of total assets, with no rounding."
  decision: "Round it down. It measures worth, not coin in hand."
  why: "It matches the rounding of people."
- id: repeats
  name: Repeated assets
  section: Wealth and assets
  kind: house-rule
  source: "Repeats are allowed, but only some say what they do."
  decision: "Enslaved people accumulate, leaders multiply and water grows, as printed. Any other repeat is another place, shown with a count."
  why: "Every roll should leave something on the map."
- id: gm-discretion
  name: What is left to the GM
  section: Wealth and assets
  kind: house-rule
  source: "A commander may enlarge the militia, an asset may be crippled, and 00 may be anything."
  decision: "The generator changes no figure and cripples nothing. A roll of 00 is an aircraft."
  why: "Any of these can be edited, and none has a printed figure."
- id: asset-names
  name: Assets with two names
  section: Wealth and assets
  kind: reading
  source: "The wise leader and Manufacturing are headed differently in the table and the text."
  decision: "Each is one asset. The leader may be a technical one, and livestock must suit the site."
  why: "The descriptions follow the order of the table."
- id: veto
  name: Wording, and the veto
  section: Wealth and assets
  kind: house-rule
  source: "Some assets treat people as goods, and one kind of entertainment is never explained."
  decision: "Rows keep their printed names, but we write of extra families and enslaved people, and give people no price. Entertainment is an arena, a tavern or a drug supply. A group may veto any asset, which is then rolled again."
  why: "Each group decides what it wants in its game."
- id: own-descriptions
  name: Our own descriptions
  section: Wealth and assets
  kind: house-rule
  source: "The backgrounds are defined in another book, and our copy breaks off during Manufacturing."
  decision: "Every description here is ours. Live Metal is a working robot, which is a guess."
  why: "A name alone is not enough to run a town."
- id: missing-tables
  name: The two missing tables
  section: Social structure
  kind: reading
  source: "The text points to a sixth table for tolerance, and never names the fifth."
  decision: "Tolerance governs how humans and mutants get on, even in a purebred town. We take the fifth table to be government."
  why: "Social structure is the one listed factor with no table in our copy."
- id: social-tables
  name: Government and tolerance
  section: Social structure
  kind: house-rule
  source: "Both tables are missing from our copy."
  decision: "Roll an unmodified 1d10 on each of our own two tables."
  why: "The procedure promises a social structure."
- id: life
  name: Names, people, troubles and maps
  section: Additions
  kind: house-rule
  source: "The tables are offered as a frame for the GM’s ideas."
  decision: "The generator adds a name, text to read aloud, up to six notable people, a trouble, rumours, hooks and a map. They follow from the rolls and change no figure."
  why: "A town is usually needed at once."
- id: exchange
  name: Trading in another game’s money
  section: Additions
  kind: house-rule
  source: "Wealth is in corium pieces, which neither of the other books uses."
  decision: "The GM sets what one cp is worth. A trader starts with no ware above the sale limit, and with stock worth no more than the town."
  why: "The systems are separate, so the conversion is kept in plain sight."
