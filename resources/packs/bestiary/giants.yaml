# Ogres, trolls and the true giants.
# animals.yaml explains the keys.
format: 1

bestiary:
  # --- Ogres and trolls ---

  ogre:
    plural: ogres
    kind: giant
    hd: 4+1
    ac: 6
    move: 90 ft
    attacks: club 1d10
    number: 1d6
    size: large
    special: Easily bribed with food, and easily fooled
    sight: "towering, pot-bellied {brute|brutes} in stinking hides"
    habits: brute
    talks: true
    morale: 9
    lair: 25
    treasure: cache

  oni:
    plural: oni
    kind: giant
    hd: 6
    ac: 4
    move: 120 ft
    attacks: iron club 2d6
    number: 1d2
    size: large
    special: Takes human shape or turns invisible, each once a day
    sight: "horned, crimson-skinned {giant|giants} in {a tiger pelt|tiger pelts}"
    habits: brute
    talks: true
    morale: 9
    lair: 30
    treasure: hoard

  troll:
    plural: trolls
    kind: giant
    hd: 6+2
    ac: 5
    move: 120 ft
    attacks: 2 claws 1d6, bite 1d8
    number: 1d4
    size: large
    special: Regains 3 hit points a round, unless burnt by fire or acid
    sight: "warty, long-nosed {horror|horrors} with arms that reach the ground"
    habits: brute
    talks: true
    morale: 10
    lair: 35
    treasure: cache

  marsh troll:
    plural: marsh trolls
    kind: giant
    hd: 5+2
    ac: 5
    move: 90 ft, swim 120 ft
    attacks: 2 claws 1d6, bite 1d6
    number: 1d3
    size: large
    special: Regains 3 hit points a round while wet; drags its prey under
    sight: "slimy, long-armed {hulk|hulks} with hair like pondweed"
    habits: brute
    talks: true
    morale: 10
    lair: 40
    treasure: cache
    surprises: 3

  ice troll:
    plural: ice trolls
    kind: giant
    hd: 6
    ac: 4
    move: 120 ft
    attacks: 2 claws 1d8
    number: 1d4
    size: large
    special: Regains 2 hit points a round in frost; fire does double damage
    sight: "gaunt, blue-white {hulk|hulks} bearded with icicles"
    habits: brute
    talks: true
    morale: 10
    lair: 30
    treasure: cache
    surprises: 3

  # --- Giants ---

  hill giant:
    plural: hill giants
    kind: giant
    hd: 8
    ac: 5
    move: 120 ft
    attacks: club 2d8
    number: 1d4
    size: huge
    special: Throws rocks 150 ft for 2d6
    sight: "slouching, slack-jawed {giant|giants} in ill-stitched cowhides"
    habits: brute
    talks: true
    morale: 8
    lair: 25
    treasure: cache

  stone giant:
    plural: stone giants
    kind: giant
    hd: 9
    ac: 1
    move: 120 ft
    attacks: stone maul 3d6
    number: 1d4
    size: huge
    special: Throws rocks 300 ft for 3d6; passes for a boulder when still
    sight: "gaunt, hairless {giant|giants} with skin like granite"
    habits: brute
    talks: true
    morale: 9
    lair: 30
    treasure: cache
    surprises: 3

  frost giant:
    plural: frost giants
    kind: giant
    hd: 10
    ac: 4
    move: 120 ft
    attacks: axe 4d6
    number: 1d4
    size: huge
    special: Unharmed by cold; throws ice 200 ft for 3d6
    sight: "pale, ice-eyed {giant|giants} in furs and iron rings"
    habits: brute
    talks: true
    morale: 9
    lair: 30
    treasure: hoard
    unsuited: true

  fire giant:
    plural: fire giants
    kind: giant
    hd: 11
    ac: 3
    move: 120 ft
    attacks: sword 4d6+2
    number: 1d3
    size: huge
    special: Unharmed by fire; throws hot rocks 200 ft for 3d6
    sight: "thickset, ember-haired {giant|giants} in soot-black plate"
    habits: brute
    talks: true
    morale: 9
    lair: 35
    treasure: hoard
    unsuited: true

  cloud giant:
    plural: cloud giants
    kind: giant
    hd: 13
    ac: 3
    move: 150 ft
    attacks: mace 5d6
    number: 1d2
    size: huge
    special: Smells out hidden folk at 100 ft; calls up fog at will
    sight: "stately, milk-skinned {giant|giants} in silk and silver"
    habits: lordly
    talks: true
    morale: 10
    lair: 35
    treasure: hoard
    surprised: 1
    unsuited: true

  storm giant:
    plural: storm giants
    kind: giant
    hd: 15
    ac: 2
    move: 150 ft
    attacks: spear 6d6
    number: 1
    size: huge
    special: Calls lightning once a turn for 8d6, save for half
    sight: "towering, grave-faced {giant|giants} with hair full of blue sparks"
    habits: lordly
    talks: true
    morale: 10
    lair: 40
    treasure: trove
    unsuited: true

  ettin:
    plural: ettins
    kind: giant
    hd: 9
    ac: 4
    move: 120 ft
    attacks: 2 clubs 2d6
    number: 1d2
    size: huge
    special: One head is always awake; the two can be set arguing
    sight: "filthy, two-headed {giant|giants} in matted skins"
    habits: brute
    talks: true
    morale: 9
    lair: 30
    treasure: cache
    surprised: 1

  cyclops:
    plural: cyclopes
    kind: giant
    hd: 12
    ac: 5
    move: 90 ft
    attacks: club 3d8
    number: 1d2
    size: huge
    special: Throws rocks 200 ft for 3d6, at -2 to hit; keeps sheep
    sight: "fleece-clad {giant|giants} with {a single, staring eye|one staring eye apiece}"
    habits: brute
    talks: true
    morale: 9
    lair: 45
    treasure: cache

  fomorian:
    plural: fomorians
    kind: giant
    hd: 11
    ac: 4
    move: 90 ft
    attacks: flail 3d8
    number: 1d3
    size: huge
    special: "Evil eye, once a day: save or be at half Strength for an hour"
    sight: "lopsided, goat-headed {giant|giants} with mismatched limbs"
    habits: brute
    talks: true
    morale: 9
    lair: 35
    treasure: hoard
