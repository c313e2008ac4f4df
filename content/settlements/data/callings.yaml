# What a notable person does. A condition starts with leads, trades, works or an asset's id.
- id: j1
  when: "leads alone"
  name: "Sole keeper of the place"
- id: j2
  when: "leads chief !alone"
  name: "Chief [by birth|by acclaim|by outliving the rest|until someone better turns up]"
- id: j3
  when: "leads elders !tiny"
  name: "[Eldest of the council|Speaker for the elders]"
- id: j4
  when: "leads elders tiny !alone"
  name: "The eldest, and so obeyed"
- id: j5
  when: "leads assembly !tiny"
  name: "[Chair of the assembly|Counter of hands]"
- id: j6
  when: "leads assembly tiny !alone"
  name: "Calls the vote at supper"
- id: j7
  when: "leads priesthood !alone"
  name: "[High priest|Oracle|Voice] of [the Glow|the Buried Sun|the Last Broadcast|the Kind Machine]"
- id: j8
  when: "leads warlord !tiny"
  name: "[Warlord|Self-made general|Boss, by conquest]"
- id: j9
  when: "leads warlord tiny !alone"
  name: "Owns the gun, and gives the orders"
- id: j10
  when: "leads merchants !alone"
  name: "[Holder of the ledger|Chief creditor]"
- id: j11
  when: "leads leaderless !alone"
  name: "Not in charge, but the one who gets asked"
- id: j12
  when: "leads !alone !chief !elders !assembly !priesthood !warlord !merchants !leaderless"
  name: "Leader"
- id: j13
  when: "trades"
  name: "[Trader|Storekeeper|Scrap dealer|Keeper of the scales|Barterer]"
- id: j14
  when: "sage"
  name: "[Sage|Judge|Teacher|Hermit|Master mechanic], famous for a week’s walk around"
- id: j15
  when: "commander"
  name: "[Captain of the defence|War leader|Old soldier, and drillmaster]"
- id: j16
  when: "doctor"
  name: "[Juju doctor|Healer and surgeon]"
- id: j17
  when: "works"
  name: "Cook"
- id: j18
  when: "works"
  name: "Scavenger"
- id: j19
  when: "works"
  name: "Tinker"
- id: j20
  when: "works"
  name: "Hunter"
- id: j21
  when: "works"
  name: "Gravedigger"
- id: j22
  when: "works"
  name: "Storyteller"
- id: j23
  when: "works"
  name: "Brewer"
- id: j24
  when: "works"
  name: "Night watch"
- id: j25
  when: "works"
  name: "Cobbler and tooth-puller"
- id: j26
  when: "works crowd"
  name: "Matchmaker"
- id: j27
  when: "works crowd"
  name: "Town drunk, by appointment"
- id: j28
  when: "works children"
  name: "Midwife"
- id: j29
  when: "works militia"
  name: "Sergeant of the militia"
- id: j30
  when: "works nomadic"
  name: "[Pathfinder|Wheelwright|Tent mender|Weather reader]"
- id: j31
  when: "works walled"
  name: "[Gatekeeper|Wall mason]"
- id: j32
  when: "works ruins"
  name: "[Roof runner|Pigeon keeper]"
- id: j33
  when: "works below"
  name: "[Lamplighter|Air tester|Surface scout]"
- id: j34
  when: "works livestock"
  name: "[Herder|Butcher|Beast doctor]"
- id: j35
  when: "works soil"
  name: "Keeper of the seed"
- id: j36
  when: "works water"
  name: "Water warden"
- id: j37
  when: "works slaves"
  name: "[Overseer|Freed, and still has kin in chains]"
- id: j38
  when: "works entertainment"
  name: "[Bookmaker|Singer]"
- id: j39
  when: "works tribal"
  name: "[Dream reader|Tracker|Mask carver]"
- id: j40
  when: "works preservationist"
  name: "Reader of the Manual"
- id: j41
  when: "works resentful"
  name: "Breaker of machines"
- id: j42
  when: "works radical"
  name: "Corrector of opinions"
- id: j43
  when: "works resurrector"
  name: "[Postmaster|Tax assessor|Sheriff]"
- id: j44
  when: "works hightech"
  name: "[Engineer|Archivist|Chemist]"
- id: j45
  when: "works hedonist"
  name: "Master of revels"
- id: j46
  when: "works vehicle|aircraft|robot|power"
  name: "Mechanic"
- id: j47
  when: "works"
  name: "[Rat catcher|Snake catcher]"
- id: j48
  when: "works"
  name: "[Potter|Rope maker|Candle maker]"
- id: j49
  when: "works"
  name: "[Barber|Tattooist]"
- id: j50
  when: "works"
  name: "[Bullet caster|Knife grinder]"
- id: j51
  when: "works"
  name: "[Runner of messages|Crier]"
- id: j52
  when: "works"
  name: "[Patcher of clothes|Dyer]"
- id: j53
  when: "works"
  name: "[Taster of found tins|Poison tester]"
- id: j54
  when: "works"
  name: "[Fire keeper|Dung gatherer]"
