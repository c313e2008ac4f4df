- id: chief
  name: Chief
  range: "1-3"
  ruling: social-tables
  text: "One person decides, for as long as the others let them."
- id: elders
  name: Elders
  range: "4-5"
  ruling: social-tables
  text: "Having lived a long time is taken as proof of knowing how."
- id: assembly
  name: Assembly
  range: "6"
  ruling: social-tables
  text: "Every adult has a voice, and uses it."
- id: priesthood
  name: Priesthood
  range: "7"
  ruling: social-tables
  text: "Orders come from above, by way of those who can hear them."
- id: warlord
  name: Warlord
  range: "8"
  ruling: social-tables
  text: "Whoever holds the weapons holds the floor."
- id: merchants
  name: Merchants
  range: "9"
  ruling: social-tables
  text: "The law is a ledger, and most people are in the red."
- id: leaderless
  name: None
  range: "10"
  ruling: social-tables
  text: "Nobody is in charge. Custom, gossip and feud do the work."
