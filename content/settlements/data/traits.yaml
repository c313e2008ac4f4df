# What homogenous mutants have in common.
- id: m1
  name: "Fine [green|copper|grey] scales"
- id: m2
  name: "Huge eyes that cannot bear noon"
- id: m3
  name: "A second, smaller pair of arms"
- id: m4
  name: "Curling horns, carved with family history"
- id: m5
  name: "Skin that glows faintly when they lie"
- id: m6
  name: "No voices: they speak by hand and drum"
- id: m7
  name: "Webs of skin from wrist to hip"
- id: m8
  name: "Bones that bend like green wood"
- id: m9
  name: "A coat of soft quills"
- id: m10
  name: "A sense of smell that serves for names"
- id: m11
  name: "Translucent skin"
- id: m12
  name: "They are old at thirty"
- id: m13
  name: "They all have the same dream each night"
- id: m14
  name: "Long, backward-bending legs"
