# A phrase draws a word from one of these lists by writing its id in braces.
- id: person
  name: Whole names
  words: ["{given} {family}", "{given} {family}", "{given} {family}", "{nickname} {given}", "{given} {family}", "{given}", "{found-name}"]
- id: given
  name: Given names
  words: [Abel, Ada, Alma, Amos, Ansel, Asha, Baz, Bettany, Bo, Bruna, Cal, Cass, Chidi, Cleo, Corin, Dara, Dell, Dov, Dulce, Eben, Edda, Elio, Esme, Farid, Fen, Flor, Gil, Greta, Gus, Hana, Hob, Huan, Ida, Ike, Imre, Inez, Jem, Joaquin, Jun, Kit, Kofi, Kaya, Lark, Lem, Lupe, Mags, Mateo, Mei, Milo, Nadia, Ned, Nuri, Odile, Omar, Orrin, Paz, Perrin, Pia, Quill, Rafe, Renny, Ruth, Sabe, Sol, Sunil, Tam, Thea, Tovah, Ulla, Uri, Vesna, Vic, Wen, Wilma, Xiomara, Yara, Yusuf, Zeke, Zora]
- id: family
  name: Family names
  words: [Abara, Ashby, Baptiste, Begay, Brandt, Calloway, Cho, Crake, Delgado, Dunn, Eze, Farrow, Gantry, Greaves, Haddad, Halloran, Ibarra, Jessup, Kowal, Kessler, Lindqvist, Loomis, Marsh, Mbeki, Nakai, Novak, Okafor, Ortega, Pike, Pruitt, Quintero, Rao, Rudd, Sato, Slake, Tarrow, Tran, Underhill, Vance, Voss, Whitlock, Yazzie, Zamora]
- id: nickname
  name: Nicknames
  words: [Old, Little, Long, Quiet, Lucky, Honest, Red, Salt, Two-Coats, Barefoot, Sunday, Tin, Dusty, Gentle, Whistling, Half-Pint, Deacon, Cousin]
- id: found-name
  name: Names read off old signs
  words: [Exit, Velcro, Decaf, Yield, Sprocket, Ampere, Diesel, Fragile, Unleaded, Gasket, Nickel, Aspirin, Tuesday, Radio, Vacancy, Latex, Bingo, Mileage, Waffle, Kilowatt, Postage, Jumbo, Batch, Refill, Caution, Thermos, Voucher, Lintel, Octane, Biro, Sundry, Economy, Tarmac, Fuse, Deposit, Almond]
- id: first
  name: First halves of place names
  words: [Ash, Bitter, Black, Bone, Brine, Cinder, Cold, Copper, Crow, Dead, Dust, Flint, Gall, Glass, Grim, Iron, Lead, Mule, Rag, Rattle, Rust, Salt, Scald, Slag, Sour, Tar, Thorn, Tin, Wire]
- id: last
  name: Second halves of place names
  words: [bank, bridge, cross, fall, field, ford, gate, haven, hold, market, reach, rest, ridge, stead, wick, yard]
- id: virtue
  name: Hopeful names
  words: [Patience, Enough, Mercy, Tomorrow, Thrift, Amity, Plenty, Reprieve, Constance, Second Wind, Good Riddance, Fair Warning, Nearly, Still Here, Last Resort, Small Mercy]
- id: stranger
  name: Outsiders
  words: [a salt pedlar, a one-armed courier, a travelling dentist, a deserter, a water prospector, a blind mapmaker, a scrap diver, a caravan cook, a wandering preacher, a rat catcher]
- id: gang
  name: Raider gangs
  words: [the Hubcap Kings, the Flensers, the Sunday Drivers, the Red Mile, the Toll, the Glass Eaters, the Bailiffs, the Long Teeth, the Ninth Cavalry, the Smiling Men]
- id: neighbour
  name: Other settlements
  words: [Pump Nine, Harlan’s Wells, Two Chimneys, Overpass, Saint Diesel, Dry Fork, Cannery, Mile Ninety, Kettle Flats, Old Customs, Lockjaw, Three Buses, Gullwater, High Pylon, Widow’s Halt, Sump]
- id: relic
  name: Relics
  words: [a sealed case of antibiotics, a working wristwatch, an officer’s key card, a road atlas with pencil marks, a charged power cell, a tin of real coffee, a packet of pre-war seed, a pistol still in its grease]
- id: place
  name: Places nearby
  words: [the drowned motel, the radar station, the glass field, the old dam, the derailed train, the missile farm, the buried stadium, the airliner wreck, the county hospital, the salt works, the funfair, the prison farm, the sunken ferry, the wind farm, the ski lodge]
- id: way
  name: Directions
  words: [north, south, east, west]
- id: days
  name: Distances
  words: [half a day, a day, two days, three days]
