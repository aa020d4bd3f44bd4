# Visitors from other planes, for the optional extraplanar encounter. The ghost and the vampire,
# which that table also names, are in undead.yaml.
# animals.yaml explains the keys.
format: 1

bestiary:
  achaierai:
    plural: achaierai
    kind: extraplanar
    hd: 7
    ac: 4
    move: 180 ft
    attacks: 2 claws 1d8, beak 1d10
    number: 1d4
    size: huge
    special: "When hurt, vents black smoke: 2d4 within 10 ft, and save or be witless for a turn"
    sight: "round-bodied, flightless {bird|birds} on four stilt-like metal legs"
    habits: hunter
    talks: true
    morale: 8
    lair: 5
    treasure: scraps

  barghest:
    plural: barghests
    kind: extraplanar
    hd: 7
    ac: 2
    move: 180 ft
    attacks: 2 claws 1d6, bite 2d4
    number: 1d2
    size: large
    special: Shifts between goblin and hound; gains a hit die for each hero eaten; harmed only by magic
    sight: "huge, blue-black {hound|hounds} with almost human hands"
    habits: hunter
    talks: true
    morale: 9
    lair: 20
    treasure: cache
    surprises: 3

  belker:
    plural: belkers
    kind: extraplanar
    hd: 6
    ac: 3
    move: 90 ft, fly 180 ft
    attacks: 2 claws 1d4, bite 1d6
    number: 1d2
    size: large
    flies: true
    special: Turns to smoke; whoever breathes it saves or takes 2d4 a round from within
    sight: "winged, red-eyed {shape|shapes} of thick black smoke"
    habits: uncanny
    morale: 8
    lair: 5
    treasure: none
    surprises: 3

  couatl:
    plural: couatls
    kind: extraplanar
    hd: 9
    ac: 4
    move: 60 ft, fly 210 ft
    attacks: bite 1d4, coils 2d4
    number: 1
    size: large
    flies: true
    special: "Venom: save or sleep for a day; reads minds; casts as a cleric of level 7"
    sight: "great {serpent|serpents} with wings of rainbow feathers"
    habits: dragon
    talks: true
    morale: 10
    lair: 10
    treasure: cache

  djinn:
    plural: djinn
    kind: extraplanar
    hd: 7+1
    ac: 4
    move: 90 ft, fly 240 ft
    attacks: fist 2d8
    number: 1
    size: large
    flies: true
    special: Becomes a whirlwind, 2d6 to all in its path; conjures food, goods and illusions
    sight: "towering, sky-blue {figure|figures} tapering into a twist of air"
    habits: uncanny
    talks: true
    morale: 9
    lair: 5
    treasure: cache

  efreet:
    plural: efreet
    kind: extraplanar
    hd: 10
    ac: 3
    move: 90 ft, fly 240 ft
    attacks: scimitar 3d6
    number: 1
    size: large
    flies: true
    special: Unharmed by fire; raises a wall of flame; grants a captor's wish, and twists it
    sight: "horned, brass-skinned {giant|giants} wreathed in smoke and cinders"
    habits: uncanny
    talks: true
    morale: 10
    lair: 5
    treasure: hoard

  elemental:
    plural: elementals
    kind: extraplanar
    hd: 10
    ac: 2
    move: 120 ft
    attacks: blow 3d8
    number: 1
    size: huge
    special: Of air, earth, fire or water, to suit the place; harmed only by magic
    sight: "huge, roughly man-shaped {mass|masses} of raw, churning matter"
    habits: uncanny
    morale: 11
    lair: 0
    treasure: none

  night hag:
    plural: night hags
    kind: extraplanar
    hd: 8
    ac: 2
    move: 90 ft
    attacks: 2 claws 1d8
    number: 1
    size: medium
    special: Rides a sleeper's dreams, draining 1 Constitution a night; harmed only by iron or magic
    sight: "bruise-coloured {crone|crones} with {a squirming sack|squirming sacks}"
    habits: uncanny
    talks: true
    morale: 9
    lair: 10
    treasure: cache

  hellhound:
    plural: hellhounds
    kind: extraplanar
    hd: 5
    ac: 4
    move: 150 ft
    attacks: bite 1d8
    number: 2d4
    size: medium
    special: "Breathes fire 1 round in 3: 10 ft, 3d6, save for half; scents the invisible"
    sight: "gaunt, rust-red {hound|hounds} with smoking jaws"
    habits: hunter
    morale: 9
    lair: 10
    treasure: scraps
    surprised: 1

  nightmare:
    plural: nightmares
    kind: extraplanar
    hd: 6+2
    ac: 1
    move: 180 ft, fly 360 ft
    attacks: bite 1d8, 2 hooves 2d4
    number: 1
    size: large
    flies: true
    special: "Snorts fumes: save or -2 to hit; bears a rider between the planes"
    sight: "coal-black {horse|horses} with burning hooves and mane"
    habits: steed
    talks: true
    morale: 10
    lair: 0
    treasure: none

  quasit:
    plural: quasits
    kind: extraplanar
    hd: 3
    ac: 3
    move: 150 ft
    attacks: 2 claws 1d2, bite 1d4
    number: 1
    size: tiny
    special: "Invisible at will; claws: save or lose 1 Dexterity for an hour; seeks a master to corrupt"
    sight: "warty, horned little {fiend|fiends} with {a barbed tail|barbed tails}"
    habits: uncanny
    talks: true
    morale: 6
    lair: 5
    treasure: scraps
    surprises: 4

  salamander:
    plural: salamanders
    kind: extraplanar
    hd: 7
    ac: 3
    move: 90 ft
    attacks: spear 1d8, coils 2d6
    number: 1d3
    size: large
    special: Its heat does 1d6 a round within 5 ft; harmed only by magic; cold does double damage
    sight: "red-hot, serpent-tailed {figure|figures} with {an iron spear|iron spears}"
    habits: uncanny
    talks: true
    morale: 9
    lair: 10
    treasure: cache

  shadow mastiff:
    plural: shadow mastiffs
    kind: extraplanar
    hd: 4
    ac: 5
    move: 180 ft
    attacks: bite 2d4
    number: 2d4
    size: medium
    special: "Bay: save or flee for 2d4 rounds; vanishes in dim light; half speed in sunlight"
    sight: "heavy-jowled {hound|hounds} made of solid darkness"
    habits: hunter
    morale: 9
    lair: 5
    treasure: none
    surprises: 4

  Tavis wyrm:
    plural: Tavis wyrms
    kind: extraplanar
    hd: 10
    ac: 2
    move: 120 ft, burrow 60 ft
    attacks: bite 3d6, coils 2d6
    number: 1
    size: huge
    special: Burrows between worlds, reappearing up to 120 ft away once every 3 rounds
    sight: "long, opal-scaled {serpent|serpents} whose coils fade in and out of sight"
    habits: serpent
    morale: 9
    lair: 10
    treasure: hoard
    surprises: 3
    note: This stat line is Outrider's own invention

  titan:
    plural: titans
    kind: extraplanar
    hd: 20
    ac: 0
    move: 210 ft
    attacks: sword 6d8
    number: 1
    size: huge
    special: Casts as both cleric and magic-user of level 12; harmed only by magic
    sight: "flawless, bronze-limbed {giant|giants} in antique armour"
    habits: lordly
    talks: true
    morale: 11
    lair: 5
    treasure: trove
    unsuited: true

  xorn:
    plural: xorn
    kind: extraplanar
    hd: 7
    ac: 0
    move: 90 ft, burrow 90 ft
    attacks: 3 claws 1d3, bite 4d6
    number: 1d2
    size: medium
    special: Swims through stone; smells precious metal at 60 ft, and demands it as food
    sight: "stony, barrel-shaped {thing|things} with three legs and a mouth on top"
    habits: uncanny
    talks: true
    morale: 9
    lair: 10
    treasure: cache
    surprises: 4
    surprised: 0

  Zetan:
    plural: Zetans
    kind: extraplanar
    hd: 3
    ac: 5
    move: 90 ft
    attacks: ray 2d6
    number: 1d6
    size: small
    special: "Speaks mind to mind; stare: save or stand helpless and forget the next hour"
    sight: "spindly grey {figure|figures} with huge, black, slanting eyes"
    habits: uncanny
    talks: true
    morale: 7
    lair: 10
    treasure: cache
    surprises: 3
    note: This stat line is Outrider's own invention
