# The peoples who live alongside humans, and mostly at peace with them.
# animals.yaml explains the keys.
format: 1

bestiary:
  dwarf:
    plural: dwarves
    kind: demi-human
    hd: 1
    ac: 4
    move: 60 ft
    attacks: axe 1d8 or crossbow 1d6
    number: 4d8
    size: medium
    special: Sees in the dark; +4 to save against poison and magic
    sight: "short, broad {figure|figures} in fine mail, with {a plaited beard|plaited beards}"
    habits: folk
    talks: true
    morale: 10
    lair: 35
    treasure: hoard

  elf:
    plural: elves
    kind: demi-human
    hd: 1+1
    ac: 5
    move: 120 ft
    attacks: sword 1d8 or longbow 1d6
    number: 3d6
    size: medium
    special: Immune to sleep; 1 in 6 knows a first-level spell
    sight: "slender, grey-cloaked {figure|figures} with bright, ageless eyes"
    habits: folk
    talks: true
    morale: 8
    lair: 15
    treasure: cache
    surprises: 4
    surprised: 1

  wood elf:
    plural: wood elves
    kind: demi-human
    hd: 1+1
    ac: 7
    move: 150 ft
    attacks: spear 1d6 or longbow 1d6
    number: 3d8
    size: medium
    special: Leaves no tracks; the first arrow is a warning
    sight: "lithe, sharp-eared {archer|archers} painted in leaf patterns"
    habits: folk
    talks: true
    morale: 8
    lair: 20
    treasure: purse
    surprises: 4
    surprised: 1
    unsuited: true

  half-elf:
    plural: half-elves
    kind: demi-human
    hd: 1
    ac: 6
    move: 120 ft
    attacks: sword 1d8 or bow 1d6
    number: 1d6
    size: medium
    special: Speaks 1d4+2 tongues; hires out as guide or go-between
    sight: "fine-boned, travel-stained {wanderer|wanderers} with slightly pointed ears"
    habits: folk
    talks: true
    morale: 8
    lair: 10
    treasure: purse

  gnome:
    plural: gnomes
    kind: demi-human
    hd: 1-1
    ac: 6
    move: 60 ft
    attacks: hammer 1d6 or sling 1d4
    number: 3d8
    size: small
    special: Talks with burrowing beasts; values a gem at a glance
    sight: "nut-brown, long-nosed little {figure|figures} in {a leather apron|leather aprons}"
    habits: folk
    talks: true
    morale: 8
    lair: 40
    treasure: cache
    surprises: 3

  halfling:
    plural: halflings
    kind: demi-human
    hd: 1-1
    ac: 7
    move: 90 ft
    attacks: short sword 1d6 or sling 1d4
    number: 3d6
    size: small
    special: +2 to hit with missiles; hides in any cover on 5 in 6
    sight: "plump, curly-headed little {traveller|travellers} in {a bright waistcoat|bright waistcoats}"
    habits: folk
    talks: true
    morale: 7
    lair: 35
    treasure: purse
    surprises: 4

  centaur:
    plural: centaurs
    kind: demi-human
    hd: 4
    ac: 6
    move: 180 ft
    attacks: 2 hooves 1d4, spear 1d6 or bow 1d6
    number: 2d6
    size: large
    special: Reads the stars; quarrelsome in drink
    sight: "sinewy {archer|archers} with the {body of a horse|bodies of horses}"
    habits: folk
    talks: true
    morale: 8
    lair: 10
    treasure: purse
    unsuited: true

  beastman:
    plural: beastmen
    kind: demi-human
    hd: 1+1
    ac: 7
    move: 120 ft
    attacks: spear 1d6 or horns 1d4
    number: 2d8
    size: medium
    special: Tracks by scent; speaks with the beast that it resembles
    sight: "shaggy, horned {figure|figures} in beads and homespun"
    habits: folk
    talks: true
    morale: 8
    lair: 20
    treasure: purse
    surprised: 1

  mechanical man:
    plural: mechanical men
    kind: demi-human
    hd: 2
    ac: 4
    move: 90 ft
    attacks: fist 1d6 or weapon 1d8
    number: 1d4
    size: medium
    special: Immune to poison and sleep; runs down unless wound daily
    sight: "jointed brass {figure|figures} with round glass eyes"
    habits: stranger
    talks: true
    morale: 10
    lair: 10
    treasure: purse
