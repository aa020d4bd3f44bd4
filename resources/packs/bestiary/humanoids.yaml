# Goblins, orcs and the other manlike peoples of the wild, met as war bands and hunting parties.
# animals.yaml explains the keys.
format: 1

bestiary:
  kobold:
    plural: kobolds
    kind: humanoid
    hd: 1/2
    ac: 7
    move: 90 ft
    attacks: spear 1d4 or sling 1d4
    number: 4d8
    size: small
    special: "Retreats over ground that it has trapped: 2 in 6, for 1d6"
    sight: "wizened, blue-skinned little {figure|figures} in {a miner's hood|miners' hoods}"
    habits: raider
    talks: true
    morale: 5
    lair: 40
    treasure: purse
    surprises: 3

  goblin:
    plural: goblins
    kind: humanoid
    hd: 1-1
    ac: 7
    move: 90 ft
    attacks: weapon 1d6
    number: 4d8
    size: small
    special: Sees in the dark; -1 to hit in sunlight
    sight: "bandy-legged, bat-eared little {figure|figures} with {a jagged knife|jagged knives}"
    habits: raider
    talks: true
    morale: 6
    lair: 35
    treasure: purse

  goblin wolf-rider:
    plural: goblin wolf-riders
    kind: humanoid
    hd: 2
    ac: 6
    move: 180 ft
    attacks: spear 1d6, mount's bite 1d6
    number: 2d6
    size: medium
    special: Rider and wolf fight as one; harries, then falls back
    sight: "scrawny, sharp-toothed {lancer|lancers} on {a mangy wolf|mangy wolves}"
    habits: rider
    talks: true
    morale: 7
    lair: 10
    treasure: purse

  snow goblin:
    plural: snow goblins
    kind: humanoid
    hd: 1
    ac: 7
    move: 90 ft, on skis 180 ft
    attacks: harpoon 1d6
    number: 3d8
    size: small
    special: Unharmed by cold; cuts tent ropes and steals fuel
    sight: "blue-lipped, bat-eared little {figure|figures} bundled in white fur"
    habits: raider
    talks: true
    morale: 6
    lair: 30
    treasure: purse
    surprises: 3

  hobgoblin:
    plural: hobgoblins
    kind: humanoid
    hd: 1+1
    ac: 5
    move: 90 ft
    attacks: polearm 1d8 or bow 1d6
    number: 3d8
    size: medium
    special: "Fights in ranks: armour class is 1 better while the line holds"
    sight: "tall, brick-skinned {soldier|soldiers} in black lacquered armour"
    habits: warband
    talks: true
    morale: 9
    lair: 25
    treasure: cache

  bugbear:
    plural: bugbears
    kind: humanoid
    hd: 3
    ac: 5
    move: 90 ft
    attacks: weapon 2d4
    number: 2d4
    size: large
    special: Moves without a sound, and carries off stragglers
    sight: "hulking, shag-haired {figure|figures} with eyes like saucers"
    habits: raider
    talks: true
    morale: 9
    lair: 25
    treasure: cache
    surprises: 3

  orc:
    plural: orcs
    kind: humanoid
    hd: 1
    ac: 6
    move: 120 ft
    attacks: weapon 1d8
    number: 5d8
    size: medium
    special: -1 to hit in sunlight; morale falls to 5 if the biggest one dies
    sight: "grey-skinned, tusked {warrior|warriors} in crude black iron"
    habits: raider
    talks: true
    morale: 8
    lair: 30
    treasure: cache

  gnoll:
    plural: gnolls
    kind: humanoid
    hd: 2
    ac: 5
    move: 90 ft
    attacks: weapon 2d4
    number: 2d6
    size: large
    special: Tracks by scent
    sight: "tall, hyena-headed {figure|figures} in scraps of mail"
    habits: raider
    talks: true
    morale: 8
    lair: 20
    treasure: cache

  lizard man:
    plural: lizard men
    kind: humanoid
    hd: 2
    ac: 5
    move: 60 ft, swim 120 ft
    attacks: spear 1d6+1
    number: 2d6
    size: medium
    special: Stays under water for an hour; trades for metal
    sight: "green-scaled {figure|figures} with {a heavy tail and a bone spear|heavy tails and bone spears}"
    habits: raider
    talks: true
    morale: 9
    lair: 30
    treasure: purse
    surprises: 3

  frog man:
    plural: frog men
    kind: humanoid
    hd: 1
    ac: 7
    move: 60 ft, swim 150 ft
    attacks: barbed spear 1d6
    number: 3d6
    size: small
    special: "Leaps 20 ft into a fight; poisoned barbs: save or sleep for a turn"
    sight: "squat, goggle-eyed {figure|figures} with wet, speckled skin"
    habits: raider
    talks: true
    morale: 6
    lair: 35
    treasure: purse
    surprises: 3
    unsuited: true

  serpent man:
    plural: serpent men
    kind: humanoid
    hd: 3
    ac: 5
    move: 120 ft
    attacks: curved sword 1d8, bite 1d3
    number: 1d6
    size: medium
    special: "Venom: save or take 2d6; takes a human face for an hour a day"
    sight: "robed, narrow-shouldered {figure|figures} with unblinking yellow eyes"
    habits: raider
    talks: true
    morale: 8
    lair: 40
    treasure: hoard

  troglodyte:
    plural: troglodytes
    kind: humanoid
    hd: 2
    ac: 6
    move: 120 ft
    attacks: stone axe 1d6, bite 1d3
    number: 2d6
    size: medium
    special: "Reeks: save or -1 to hit within 10 ft; shuns bright light"
    sight: "pallid, stooping {figure|figures} with scaly hide and huge eyes"
    habits: stone-age
    talks: true
    morale: 8
    lair: 45
    treasure: purse
    surprises: 3

  ape man:
    plural: ape men
    kind: humanoid
    hd: 2
    ac: 7
    move: 120 ft, climb 90 ft
    attacks: club 1d6+1 or stone 1d4
    number: 2d8
    size: medium
    special: Fears fire, and longs to own it
    sight: "long-armed, hairy {figure|figures} with {a knotted club|knotted clubs}"
    habits: stone-age
    talks: true
    morale: 7
    lair: 30
    treasure: scraps

  blemmye:
    plural: blemmyes
    kind: humanoid
    hd: 2
    ac: 7
    move: 120 ft
    attacks: spear 1d6 or bow 1d6
    number: 2d6
    size: medium
    special: Cannot be throttled or stunned; must turn round to look behind
    sight: "headless {figure|figures} with {a face in its chest|faces in their chests}"
    habits: raider
    talks: true
    morale: 8
    lair: 25
    treasure: purse
