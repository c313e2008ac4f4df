# A name is one given name and one byname from a list that suits the class.
# A list with no classes suits any class that has no list of its own.
- id: common
  name: Common names
  ruling: names-and-histories
  given: [Ada, Amos, Bao, Bea, Boone, Cal, Carmen, Dewi, Dot, Eli, Esme, Farid, Gus, Hana, Hob, Ines, Ivo, Jo, Juno, Kit,
    Lark, Lev, Mabel, Mateo, Nell, Noor, Odell, Opal, Pilar, Quill, Rafi, Rue, Sable, Silas, Tam, Tova, Uri, Vera, Wen, Zeke]
  bynames: [Abara, Ashby, Calloway, Cinder, Culvert, Dunn, Eastwick, Ferro, Flint, Gantry, Halloran, Ito, Kettle, Kowal, Lindqvist,
    Marrow, Mbeki, Nakai, Okafor, Overpass, Pike, Quarry, Reyes, Santoso, Sparrow, Tallow, Underhill, Vance, Wick, Yarrow]
- id: service
  name: Service names
  ruling: names-and-histories
  classes: [soldier]
  given: [Private, Corporal, Sergeant, Gunner, Sapper, Major, Cadet, Chief, Trooper, Ensign]
  bynames: [Adeyemi, Bishop, Brandt, Castellan, Cho, Delacroix, Duarte, Garrow, Hale, Ibarra, Jessup, Kessler, Lund, Mercer, Novak,
    Okoro, Petrakis, Rourke, Sato, Stroud, Tran, Varga, Whitlock, Zamora]
- id: learned
  name: Learned names
  ruling: names-and-histories
  classes: [scientist]
  given: [Doc, Professor, Agnes, Anselm, Beatrix, Conrad, Edith, Emeka, Hedy, Ignatius, Lise, Mei, Osric, Priya, Tobias, Yusuf]
  bynames: [Alder, Banerjee, Crake, Eberhart, Fenwick, Galloway, Hartono, Imhoff, Lovell, Moss, Nwosu, Orlov, Pell, Quist, Rasmussen,
    Szabo, Thorne, Voss, Winslow, Xu]
- id: tribal
  name: Initiation names
  ruling: names-and-histories
  classes: [tribal]
  given: [Ash, Bracken, Ember, Fern, Heron, Kestrel, Moth, Nettle, Otter, Reed, Rook, Sorrel, Thistle, Vetch, Wren, Yew]
  bynames: [of the Pylons, of the Ninth Exit, of the Dry Pool, of the Parking Lot, of the Water Tower, Boar-Caller, Two-Winters,
    Glass-Walker, Ant-Eater, Wire-Singer, No-Left-Turn, Last-Awake, Eel-Biter, Yield-to-None]
- id: mutant
  name: Mutant names
  ruling: names-and-histories
  classes: [mutant]
  given: [Anvil, Boiler, Brick, Bumper, Daisy, Dozer, Girder, Lug, Mongo, Peaches, Piston, Slab, Tiny, Tulip, Tusk, Winch]
  bynames: [the Gentle, the Green, the Yellow, the Wide, the Patient, the Reader, the Younger, Doorbreaker, Halfton, Ninefingers,
    No-Hat, Cartpuller, Twice-Shot, Lowbridge]
- id: ghoul
  name: Names from before the war
  ruling: names-and-histories
  classes: [ghoul]
  given: [Arthur, Bernice, Clifford, Dolores, Eugene, Gladys, Harriet, Irving, Loretta, Marvin, Norma, Otis, Phyllis, Stanley, Velma, Walter]
  bynames: [from Accounts, the Peeled, Half-Life, No-Nose, Nightlight, Crackling, Leftover, Well-Done, Pemberton, Kowalski, Dupree,
    Finch, Lindgren, Marsh]
- id: raider
  name: Raider names
  ruling: names-and-histories
  classes: [raider]
  given: [Axle, Blister, Clutch, Diesel, Gash, Hex, Jackal, Knuckles, Nails, Ratchet, Razor, Scab, Shiv, Sprocket, Tetanus, Vex]
  bynames: [Annie, Bill, Dolly, Frank, Jane, Lou, Mae, Molloy, Pete, Sal, Sue, Tollgate, Roadkill, No-Refunds]
