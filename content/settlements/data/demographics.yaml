- id: homogenous
  name: Homogenous Mutants
  range: "1"
  mutants: "100"
  effect: shared-traits
  text: "Everyone here has changed in the same way, and thinks that it is the visitors who look odd."
- id: mixed-mutants
  name: Mixed Mutants
  range: "2-7"
  mutants: "1d10+89"
  effect: round-up
  text: "Nine in ten or more are mutants, and no two alike. Many were driven out of somewhere else. The few humans are either guests or in charge."
- id: mixed
  name: Mixed Human and Mutant
  range: "8-11"
  mutants: "1d10×5+25"
  text: "Humans and mutants of every sort live side by side. How well that goes is a matter of tolerance."
- id: mostly-human
  name: Mostly Human
  range: "12-18"
  mutants: "1d20"
  text: "Four in five or more show no change. The rest may be neighbours, servants or, if their gifts are great enough, masters."
- id: purebred
  name: Purebred Human
  range: "19-20"
  text: "Not one visible mutation, whether by luck, isolation or a policy that nobody discusses."
