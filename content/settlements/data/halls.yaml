# Where the town is run from. It is H on the map.
- id: b1
  when: "chief !nomadic"
  name: "The [High Seat|Big House|Chief’s Porch|Long Room]"
- id: b2
  when: "chief nomadic"
  name: "The [Chief’s Tent|First Tent|Horned Tent]"
- id: b3
  when: "elders !nomadic"
  name: "The [Grey Bench|Old Folks’ Table|Remembering Room]"
- id: b4
  when: "elders nomadic"
  name: "The [Grey Tent|Elders’ Shade|Slow Tent]"
- id: b5
  when: "assembly"
  name: "The [Talking Floor|Shouting Place|Ring of Hands]"
- id: b6
  when: "priesthood"
  name: "The [Sanctum|Tabernacle|Listening Place]"
- id: b7
  when: "warlord"
  name: "The [Trophy Hall|Command Post|Iron Chair]"
- id: b8
  when: "merchants"
  name: "The [Exchange|Counting Table|Weigh House]"
- id: b9
  when: "leaderless"
  name: "The [Common Pot|Empty Chair|Meeting Place]"
- id: b10
  when: "!chief !elders !assembly !priesthood !warlord !merchants !leaderless"
  name: "The Meeting Place"
