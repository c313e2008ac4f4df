- id: small
  name: Small
  ruling: size
  modifier: -1
  weight: 20

- id: large
  name: Large
  ruling: size
  modifier: 1
  weight: 900

- id: huge
  name: Huge
  ruling: size
  modifier: 2
  weight: 2000
