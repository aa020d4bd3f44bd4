# Dragons and their lesser kin. The figures are for a grown beast; a save halves the damage of
# any breath.
# animals.yaml explains the keys.
format: 1

bestiary:
  # --- True dragons ---

  white dragon:
    plural: white dragons
    kind: dragon
    hd: 6
    ac: 3
    move: 120 ft, fly 270 ft
    attacks: 2 claws 1d4, bite 2d8
    number: 1d2
    size: huge
    flies: true
    special: "Breathes frost 3 times a day: 60 ft cone, 6d6, save for half"
    sight: "lean, bone-white {dragon|dragons} with rime-crusted wings"
    habits: dragon
    talks: true
    morale: 8
    lair: 35
    treasure: hoard

  black dragon:
    plural: black dragons
    kind: dragon
    hd: 7
    ac: 3
    move: 120 ft, swim 120 ft, fly 240 ft
    attacks: 2 claws 1d6, bite 2d8
    number: 1d2
    size: huge
    flies: true
    special: "Spits acid 3 times a day: 60 ft line, 7d6, save for half"
    sight: "tar-black, eel-necked {dragon|dragons} with pitted horns"
    habits: dragon
    talks: true
    morale: 8
    lair: 35
    treasure: trove

  green dragon:
    plural: green dragons
    kind: dragon
    hd: 8
    ac: 2
    move: 90 ft, fly 240 ft
    attacks: 2 claws 1d6, bite 2d10
    number: 1d2
    size: huge
    flies: true
    special: "Breathes poison 3 times a day: 40 ft cloud, 8d6, save for half; a fluent liar"
    sight: "moss-green {dragon|dragons} with {a long, sly face|long, sly faces}"
    habits: dragon
    talks: true
    morale: 8
    lair: 35
    treasure: trove

  blue dragon:
    plural: blue dragons
    kind: dragon
    hd: 9
    ac: 1
    move: 90 ft, fly 270 ft
    attacks: 2 claws 1d6, bite 3d8
    number: 1d2
    size: huge
    flies: true
    special: "Breathes lightning 3 times a day: 100 ft line, 9d6, save for half"
    sight: "indigo {dragon|dragons} with scales scoured bright as glass"
    habits: dragon
    talks: true
    morale: 9
    lair: 35
    treasure: trove

  red dragon:
    plural: red dragons
    kind: dragon
    hd: 11
    ac: 0
    move: 90 ft, fly 240 ft
    attacks: 2 claws 1d8, bite 3d10
    number: 1
    size: huge
    flies: true
    special: "Breathes fire 3 times a day: 90 ft cone, 11d6, save for half; open to flattery"
    sight: "vast crimson {dragon|dragons} with smoke-blackened jaws"
    habits: dragon
    talks: true
    morale: 10
    lair: 45
    treasure: trove
    unsuited: true

  brass dragon:
    plural: brass dragons
    kind: dragon
    hd: 7
    ac: 2
    move: 120 ft, fly 270 ft
    attacks: 2 claws 1d4, bite 2d8
    number: 1
    size: huge
    flies: true
    special: "Breathes hot wind 3 times a day: 60 ft cone, 5d6, and save or sleep; loves gossip"
    sight: "tarnished yellow {dragon|dragons} with {a broad frill|broad frills}"
    habits: dragon
    talks: true
    morale: 8
    lair: 30
    treasure: trove

  silver dragon:
    plural: silver dragons
    kind: dragon
    hd: 10
    ac: 0
    move: 90 ft, fly 270 ft
    attacks: 2 claws 1d6, bite 3d8
    number: 1
    size: huge
    flies: true
    special: "Breathes frost 3 times a day: 80 ft cone, 10d6, save for half; takes human shape"
    sight: "slender {dragon|dragons} with scales like polished mirrors"
    habits: dragon
    talks: true
    morale: 9
    lair: 35
    treasure: trove

  gold dragon:
    plural: gold dragons
    kind: dragon
    hd: 12
    ac: -1
    move: 120 ft, fly 300 ft
    attacks: 2 claws 1d8, bite 4d8
    number: 1
    size: huge
    flies: true
    special: "Breathes fire 3 times a day: 90 ft cone, 12d6, save for half; knows a lie on hearing it"
    sight: "whiskered, sinuous {dragon|dragons} scaled in beaten gold"
    habits: dragon
    talks: true
    morale: 10
    lair: 40
    treasure: trove
    unsuited: true

  dragon whelp:
    plural: dragon whelps
    kind: dragon
    hd: 3
    ac: 4
    move: 120 ft, fly 180 ft
    attacks: 2 claws 1d3, bite 1d8
    number: 1d3
    size: medium
    flies: true
    special: "Breathes fire once a day: 20 ft cone, 3d6, save for half; its scream brings the mother, 1 in 6"
    sight: "pony-sized {dragon|dragons} with oversized wings"
    habits: dragon
    talks: true
    morale: 6
    lair: 30
    treasure: purse

  # --- Lesser kin ---

  wyvern:
    plural: wyverns
    kind: dragon
    hd: 7
    ac: 4
    move: 60 ft, fly 240 ft
    attacks: bite 2d6, sting 1d6
    number: 1d2
    size: large
    flies: true
    special: "Venom: save or die in 1d4 rounds; can carry off a pony"
    sight: "two-legged, leather-winged {reptile|reptiles} with {a barbed tail|barbed tails}"
    habits: bird
    morale: 9
    lair: 25
    treasure: cache

  lindworm:
    plural: lindworms
    kind: dragon
    hd: 8
    ac: 3
    move: 120 ft
    attacks: bite 2d8
    number: 1
    size: huge
    special: Coils for 2d6 a round; severed parts rejoin unless carried apart
    sight: "horse-headed, maned {serpent|serpents} with two clawed forelegs"
    habits: serpent
    morale: 9
    lair: 40
    treasure: hoard

  knucker:
    plural: knuckers
    kind: dragon
    hd: 7
    ac: 3
    move: 90 ft, swim 180 ft
    attacks: bite 3d6
    number: 1
    size: huge
    special: Lairs in a bottomless pool; greedy enough to eat any bait
    sight: "long, mud-brown {dragon|dragons} with stunted wings and webbed feet"
    habits: dragon
    talks: true
    morale: 8
    lair: 55
    treasure: hoard
    surprises: 3
    unsuited: true

  tatzelwurm:
    plural: tatzelwurms
    kind: dragon
    hd: 4
    ac: 5
    move: 120 ft
    attacks: 2 claws 1d4, bite 1d6
    number: 1d2
    size: medium
    special: "Leaps 30 ft; foul breath at 10 ft: save or swoon for 1d4 rounds"
    sight: "stubby, cat-faced {serpent|serpents} with two short forelegs"
    habits: serpent
    morale: 7
    lair: 35
    treasure: purse
    surprises: 3
