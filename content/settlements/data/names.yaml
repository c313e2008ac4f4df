# Town names. [a|b] is a choice, and {list} is a word from words.yaml.
- id: n1
  name: "{first}{last}"
- id: n2
  name: "{first}{last}"
- id: n3
  name: "{first}{last}"
- id: n4
  name: "{virtue}"
- id: n5
  name: "{virtue}"
- id: n6
  name: "{family}'s [Luck|Folly|Claim|Rest|Bargain|Stand|Mistake|Promise]"
- id: n7
  when: "above"
  name: "{first} [Flats|Crossing|Butte|Gap|Wash|Mesa|Bend]"
- id: n8
  when: "above fixed"
  name: "[No Vacancy|Next Services|Soft Shoulder|Merge|Scenic View|Weigh Station|Low Clearance|Last Gas]"
- id: n9
  when: "walled"
  name: "Fort [{family}|Tuesday|Nothing|Stubborn|Hubcap|Mother]"
- id: n10
  when: "walled"
  name: "{first}[wall|gate|keep|pale]"
- id: n11
  when: "nomadic"
  name: "{family}'s [Circuit|Wheels|Drift|Round|Train|Walk]"
- id: n12
  when: "nomadic"
  name: "[Long|Slow|Crooked|Hungry|Seven|Far] [Smoke|Tracks|Shadows|Fires|Miles|Lanterns]"
- id: n13
  when: "unwalled"
  name: "[New|Little|Upper|West] [Denver|Eden|Tulsa|Paris|Reno|Canaan|Memphis]"
- id: n14
  when: "ruins"
  name: "[Food Court|Fairway|Outlet|Civic Center|Parkade|Maple Estates|Drive-Thru|Megamart|Campus]"
- id: n15
  when: "tunnels"
  name: "[Downtown Local|Platform Nine|Outfall|Transfer|Third Rail|Mind the Gap|Lost Property|Way Out|Signal Failure|All Change|Terminus|Culvert|Uptown Only]"
- id: n16
  when: "cave"
  name: "{first} [Hollow|Throat|Deep|Grotto|Maw|Gullet]"
- id: n17
  when: "vault"
  name: "[Shelter|Site|Annex|Redoubt|Refuge] [Four|Eleven|Nineteen|Thirty|Kilo|Juniper|Zero]"
- id: n18
  when: "tribal"
  name: "[Coyote|Vulture|Grandmother|Lizard|Thunder|Moth|Scorpion] [Sleeps|Laughs|Waits|Drinks|Fell|Listens|Returns]"
- id: n19
  when: "preservationist"
  name: "Saint [Manual|Warranty|Voltage|Protocol|Inventory|Gasket]"
- id: n20
  when: "resentful"
  name: "[Grudge|Never Again|Reckoning|Spite|Hammerfall|Unplugged|No Thanks]"
- id: n21
  when: "radical"
  name: "[Year One|True North|Vanguard|Unanimity|Clean Slate|Correction]"
- id: n22
  when: "degenerate"
  name: "[Dregs|Leftover|Midden|Scrapings|Landfill|Rind|Tatters]"
- id: n23
  when: "resurrector"
  name: "[{family} County|New Capitol|Liberty|Precinct Six|Union|Statehood]"
- id: n24
  when: "reinventor"
  name: "[Mark Two|Prototype|Eureka|Third Attempt|Fulcrum|Flywheel]"
- id: n25
  when: "guardian"
  name: "[Archive|Custody|Failsafe|Vigil|Deposit|Interlock]"
- id: n26
  when: "hedonist"
  name: "[Happy Hour|Jackpot|Encore|Room Service|Afterparty|Velvet]"
- id: n27
  when: "advanced"
  name: "[Continuity|Meridian|Control Group|Baseline|Lumen]"
