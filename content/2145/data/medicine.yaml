- id: health-stim
  name: Health Stim
  heals: 1d6+4
  cost: 30
  text: A spring-loaded needle. It closes the hole and leaves the memory.
  aliases: [Stim-pak, stimpak]

- id: double-stim
  name: Double Stim
  heals: 2d6+7
  cost: 70
  text: Two needles, for the day when one would be an insult.

- id: doctors-bag
  name: Doctor's Bag
  ruling: healing
  heals: 1d6
  cost: 40
  skill: medicine
  text: Forceps, thread, a saw and something to bite on.
  aliases: [Doctors bag]

- id: anti-toxin
  name: Anti-Toxin
  ruling: poison
  cost: 25
  curesPoison: true
  text: Tastes worse than the centipede did.
  aliases: [antidote]
