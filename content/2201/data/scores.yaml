# The seventeen sub-tables, one row a score. Each column is read at the score
# of its own attribute: see traits.yaml.
- {id: "1", name: "1", ruling: sub-tables,
   reaction: -2, markup: 45, coerce: -2, life: 14, stamina: 2, regeneration: 10, healing: 40,
   dodge: -2, acrobat: -2, speed: -2, points: 3, languages: 1,
   surprise: -2, detect: -2, damage: -2, capacity: 15, feat: -2}
- {id: "2", name: "2", ruling: sub-tables,
   reaction: -1, markup: 40, coerce: -1, life: 18, stamina: 4, regeneration: 9, healing: 30,
   dodge: -1, acrobat: -1, speed: -1, points: 6, languages: 1,
   surprise: -1, detect: -1, damage: -1, capacity: 20, feat: -1}
- {id: "3", name: "3", ruling: sub-tables,
   reaction: -1, markup: 35, coerce: -1, life: 22, stamina: 6, regeneration: 8, healing: 20,
   dodge: -1, acrobat: -1, speed: -1, points: 9, languages: 2,
   surprise: -1, detect: -1, damage: -1, capacity: 25, feat: -1}
- {id: "4", name: "4", ruling: sub-tables,
   reaction: 0, markup: 30, coerce: 0, life: 26, stamina: 8, regeneration: 7, healing: 10,
   dodge: 0, acrobat: 0, speed: 0, points: 12, languages: 2,
   surprise: 0, detect: 0, damage: 0, capacity: 30, feat: 0}
- {id: "5", name: "5", ruling: sub-tables,
   reaction: 0, markup: 25, coerce: 0, life: 30, stamina: 10, regeneration: 6, healing: 0,
   dodge: 0, acrobat: 0, speed: 0, points: 15, languages: 3,
   surprise: 0, detect: 0, damage: 0, capacity: 35, feat: 0}
- {id: "6", name: "6", ruling: sub-tables,
   reaction: 1, markup: 20, coerce: 1, life: 34, stamina: 12, regeneration: 5, healing: -10,
   dodge: 1, acrobat: 1, speed: 1, points: 18, languages: 3,
   surprise: 1, detect: 1, damage: 1, capacity: 40, feat: 1}
- {id: "7", name: "7", ruling: sub-tables,
   reaction: 1, markup: 15, coerce: 1, life: 38, stamina: 14, regeneration: 4, healing: -20,
   dodge: 1, acrobat: 1, speed: 1, points: 21, languages: 4,
   surprise: 1, detect: 1, damage: 1, capacity: 45, feat: 1}
- {id: "8", name: "8", ruling: sub-tables,
   reaction: 2, markup: 10, coerce: 2, life: 42, stamina: 16, regeneration: 3, healing: -30,
   dodge: 2, acrobat: 2, speed: 2, points: 24, languages: 4,
   surprise: 2, detect: 2, damage: 2, capacity: 50, feat: 2}
- {id: "9", name: "9", ruling: sub-tables,
   reaction: 2, markup: 5, coerce: 2, life: 46, stamina: 18, regeneration: 2, healing: -40,
   dodge: 2, acrobat: 2, speed: 2, points: 27, languages: 5,
   surprise: 2, detect: 2, damage: 2, capacity: 55, feat: 2}
- {id: "10", name: "10", ruling: sub-tables,
   reaction: 3, markup: 0, coerce: 3, life: 50, stamina: 20, regeneration: 1, healing: -50,
   dodge: 3, acrobat: 3, speed: 3, points: 30, languages: 5,
   surprise: 3, detect: 3, damage: 3, capacity: 60, feat: 3}
