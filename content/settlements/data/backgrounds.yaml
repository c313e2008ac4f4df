- id: tribal
  name: Tribal
  range: "01-35"
  modifier: -5
  facts: lowtech
  text: "The old world is a ghost story to them. They live by the spear, the season and the word of their grandmothers, and they know every seep and game trail within a week’s walk."
- id: preservationist
  name: Ritual Preservationist
  range: "36-45"
  modifier: -2
  text: "They keep the old machines oiled and the old procedures word-perfect. What any of it was for has been mislaid, so maintenance has become worship."
- id: resentful
  name: Resentful
  range: "46-55"
  modifier: 6
  facts: lowtech
  text: "Somebody burned the world, and these people have not finished being angry about it. They smash what the ancients made and distrust whoever carries it."
- id: radical
  name: Radical
  range: "56-60"
  modifier: 4
  text: "One large idea explains everything here, from the war to the weather. It makes them tireless, close-knit and hard to have dinner with."
- id: degenerate
  name: Degenerate
  range: "61-75"
  text: "They live off the carcass of the old world, using things until they break and mending nothing. Each generation has a little less, and remembers it as plenty."
- id: resurrector
  name: Resurrector
  range: "76-83"
  modifier: 1
  text: "They mean to put it all back: the flag, the courts, the post, the tax. They have made a start on the paperwork."
- id: reinventor
  name: Visionary Reinventor
  range: "84-90"
  modifier: 3
  facts: hightech
  text: "The old world had its turn. These people take what works from the wreckage, test it, and are building something new, with frequent small explosions."
- id: guardian
  name: Guardian
  range: "91-93"
  modifier: -1
  facts: hightech
  text: "They hold dangerous knowledge in trust for a species that has not yet earned it back. They collect technology, understand it, and do not lend."
- id: hedonist
  name: Hedonist
  range: "94-99"
  modifier: -6
  text: "The founders came upon a great store of comforts and saw no reason to plan past it. The celebration has not stopped since, and the shelves are getting bare."
- id: advanced
  name: Advanced
  range: "100"
  modifier: -8
  facts: hightech
  text: "Here the lights never quite went out. They have schooling, medicine and clean fingernails, and they are few, careful and afraid of being found."
