- id: light
  name: Light cover
  modifier: -2
  text: Scrub, smoke, half a doorway.

- id: heavy
  name: Well covered
  modifier: -4
  text: A boulder, a wall, an engine block.
