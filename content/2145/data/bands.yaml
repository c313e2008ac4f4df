- id: point-blank
  name: Point blank
  modifier: 3
  yards: 2
  ruling: range

- id: close
  name: Close
  modifier: 1
  ranges: 1
  ruling: range

- id: normal
  name: Normal
  modifier: 0
  ranges: 2
  ruling: range

- id: long
  name: Long
  modifier: -1
  ranges: 3
  ruling: range

- id: extreme
  name: Extreme
  modifier: -5
  ranges: 4
  ruling: range
