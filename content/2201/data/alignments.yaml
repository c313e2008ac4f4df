# Governmental outlook first, then ethical.
- id: orderly-good
  name: Orderly Good
  text: Believes that rules are how the weak get fed. Draws up the water rota, and takes the worst shift.
- id: neutral-good
  name: Neutral Good
  text: Helps whoever needs it, with the law or around it.
- id: chaotic-good
  name: Chaotic Good
  text: Would cut any fence to free what is behind it, and will not be thanked or told.
- id: orderly-balanced
  name: Orderly Balanced
  text: Wants a chain of command, and has room in it for saints and swine alike.
- id: neutral-balanced
  name: Neutral Balanced
  text: Thinks that laws have their uses and that it takes all sorts. Usually still alive.
- id: chaotic-balanced
  name: Chaotic Balanced
  text: Answers to nobody and judges nobody. Gone by morning.
- id: orderly-evil
  name: Orderly Evil
  text: Loves a hierarchy, from the top. Keeps every promise, to the letter.
- id: neutral-evil
  name: Neutral Evil
  text: Obeys the law on the days when it pays.
- id: chaotic-evil
  name: Chaotic Evil
  text: Takes what is wanted, and burns the notice that forbade it.
