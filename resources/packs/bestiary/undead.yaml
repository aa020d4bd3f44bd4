# The restless dead. All are immune to sleep, charm, poison and cold.
# animals.yaml explains the keys.
format: 1

bestiary:
  # --- The mindless ---

  skeleton:
    plural: skeletons
    kind: undead
    hd: 1
    ac: 7
    move: 120 ft
    attacks: weapon 1d6
    number: 3d6
    size: medium
    special: Half damage from edges and points
    sight: "yellowed {skeleton|skeletons} in the rags of old livery"
    habits: dead
    morale: 12
    lair: 50
    treasure: scraps

  zombie:
    plural: zombies
    kind: undead
    hd: 2
    ac: 8
    move: 60 ft
    attacks: blow 1d8
    number: 2d8
    size: medium
    special: Always strikes last; a mouthful of salt lays it to rest
    sight: "slack, grey-faced {figure|figures} in earth-stained linen"
    habits: dead
    morale: 12
    lair: 40
    treasure: scraps

  bog body:
    plural: bog bodies
    kind: undead
    hd: 3
    ac: 6
    move: 60 ft
    attacks: 2 fists 1d6
    number: 1d6
    size: medium
    special: Throttles for 1d6 a round if both fists hit; too sodden to burn
    sight: "shrunken, leather-brown {figure|figures} with {a noose round its neck|nooses round their necks}"
    habits: dead
    morale: 12
    lair: 60
    treasure: purse
    surprises: 3

  frozen corpse:
    plural: frozen corpses
    kind: undead
    hd: 3
    ac: 5
    move: 60 ft
    attacks: grip 1d8
    number: 2d4
    size: medium
    special: Drawn to warmth; flames within 10 ft go out
    sight: "stiff, frost-furred {traveller|travellers} with blackened fingers"
    habits: dead
    morale: 12
    lair: 20
    treasure: purse

  # --- The hungry ---

  ghoul:
    plural: ghouls
    kind: undead
    hd: 2
    ac: 6
    move: 120 ft
    attacks: 2 claws 1d3, bite 1d4
    number: 2d6
    size: medium
    special: "Touch: save or be paralysed for 2d4 rounds"
    sight: "crook-backed, grey-skinned {figure|figures} with long, dirty nails"
    habits: haunt
    talks: true
    morale: 9
    lair: 30
    treasure: purse

  wight:
    plural: wights
    kind: undead
    hd: 4
    ac: 5
    move: 90 ft
    attacks: touch 1d4
    number: 1d6
    size: medium
    special: Drains a level; harmed only by silver or magic
    sight: "withered {figure|figures} in tarnished gold, with pinpoint eyes"
    habits: haunt
    talks: true
    morale: 11
    lair: 65
    treasure: hoard

  draugr:
    plural: draugar
    kind: undead
    hd: 6
    ac: 3
    move: 90 ft
    attacks: axe 2d6
    number: 1d3
    size: large
    special: Swells to twice its size; rises again unless beheaded
    sight: "bloated, blue-black {warrior|warriors} in rotted mail"
    habits: haunt
    talks: true
    morale: 11
    lair: 65
    treasure: hoard

  mummy:
    plural: mummies
    kind: undead
    hd: 6
    ac: 3
    move: 60 ft
    attacks: blow 1d12
    number: 1d4
    size: medium
    special: Its wounds rot until a curse is lifted; harmed only by fire or magic
    sight: "gaunt {figure|figures} wound in resin-stained linen"
    habits: haunt
    morale: 12
    lair: 75
    treasure: hoard

  vampire:
    plural: vampires
    kind: undead
    hd: 8
    ac: 2
    move: 120 ft, fly 180 ft
    attacks: blow 1d10
    number: 1
    size: medium
    flies: true
    special: Drains 2 levels; gaze charms; turns to bat or mist; needs magic to hit; sunlight kills it
    sight: "courtly {stranger|strangers} in {a dark travelling cloak|dark travelling cloaks}"
    habits: stranger
    talks: true
    morale: 10
    lair: 25
    treasure: hoard
    note: By day it is met only in deep shade or under heavy cloud

  lich:
    plural: liches
    kind: undead
    hd: 12
    ac: 0
    move: 60 ft
    attacks: touch 1d10
    number: 1
    size: medium
    special: "Casts as a magic-user of level 14; touch: save or be paralysed; its life is hidden elsewhere"
    sight: "parchment-skinned {figure|figures} in mouldering robes of state"
    habits: haunt
    talks: true
    morale: 10
    lair: 85
    treasure: trove

  # --- The bodiless ---

  shadow:
    plural: shadows
    kind: undead
    hd: 2+2
    ac: 7
    move: 120 ft
    attacks: touch 1d4
    number: 1d8
    size: medium
    special: Drains 1 Strength for an hour; harmed only by magic
    sight: "man-shaped {shadow|shadows} with nobody to cast {it|them}"
    habits: haunt
    morale: 11
    lair: 40
    treasure: scraps
    surprises: 5

  wraith:
    plural: wraiths
    kind: undead
    hd: 5
    ac: 4
    move: 120 ft, fly 240 ft
    attacks: touch 1d6
    number: 1d4
    size: medium
    flies: true
    special: Drains a level; harmed only by silver or magic; powerless in sunlight
    sight: "tall, tattered {shape|shapes} with nothing under {its hood|their hoods}"
    habits: haunt
    talks: true
    morale: 11
    lair: 35
    treasure: cache

  spectre:
    plural: spectres
    kind: undead
    hd: 7
    ac: 2
    move: 150 ft, fly 300 ft
    attacks: touch 1d8
    number: 1d3
    size: medium
    flies: true
    special: Drains 2 levels; passes through walls; harmed only by magic
    sight: "faintly shining {figure|figures} with {a face|faces} twisted by hate"
    habits: haunt
    talks: true
    morale: 11
    lair: 50
    treasure: hoard

  ghost:
    plural: ghosts
    kind: undead
    hd: 9
    ac: 1
    move: 90 ft, fly 90 ft
    attacks: touch 1d6
    number: 1
    size: medium
    flies: true
    special: Touch ages 2d10 years; harmed only by magic; departs when its wrong is righted
    sight: "grey, sorrowful {figure|figures} with faintly blurred edges"
    habits: haunt
    talks: true
    morale: 10
    lair: 60
    treasure: cache

  banshee:
    plural: banshees
    kind: undead
    hd: 7
    ac: 1
    move: 150 ft
    attacks: touch 1d8
    number: 1
    size: medium
    special: "Wails once a night: all within 30 ft save or die; harmed only by magic"
    sight: "red-eyed {woman|women} in grey, with long, loose hair"
    habits: haunt
    talks: true
    morale: 10
    lair: 50
    treasure: cache

  headless horseman:
    plural: headless horsemen
    kind: undead
    hd: 8
    ac: 2
    move: 240 ft
    attacks: whip 2d6
    number: 1
    size: large
    special: "Speaks one name: that hearer saves or dies by dawn; flees from gold"
    sight: "black-cloaked, headless {rider|riders} on {a black horse|black horses}"
    habits: rider
    morale: 11
    lair: 5
    treasure: purse
    unsuited: true
