# Giant insects, spiders, swarms and ordinary beasts grown far too large.
# animals.yaml explains the keys.
format: 1

bestiary:
  # --- Insects and swarms ---

  giant ant:
    plural: giant ants
    kind: vermin
    hd: 2
    ac: 4
    move: 150 ft
    attacks: bite 1d6
    number: 3d6
    size: medium
    special: A death draws 1d6 more each turn; nests may hold gold dust
    sight: "glossy red {ant|ants} as big as {a hound|hounds}"
    habits: crawler
    morale: 11
    lair: 25
    treasure: scraps

  giant ant lion:
    plural: giant ant lions
    kind: vermin
    hd: 5
    ac: 4
    move: 60 ft, burrow 30 ft
    attacks: jaws 2d6
    number: 1
    size: large
    special: "Digs a sand funnel: save or slide into its jaws"
    sight: "bloated, bristly {grub|grubs} with jaws like scythes"
    habits: crawler
    morale: 9
    lair: 80
    treasure: scraps
    surprises: 4
    unsuited: true

  giant bee:
    plural: giant bees
    kind: vermin
    hd: 1
    ac: 7
    move: 30 ft, fly 180 ft
    attacks: sting 1d4
    number: 2d6
    size: small
    flies: true
    special: "Venom: save or take 2d4; dies after stinging; smoke calms it"
    sight: "furry, gold-banded {bee|bees} the size of {a cat|cats}"
    habits: crawler
    morale: 10
    lair: 25
    treasure: none

  giant wasp:
    plural: giant wasps
    kind: vermin
    hd: 3
    ac: 5
    move: 60 ft, fly 210 ft
    attacks: sting 1d6
    number: 1d6
    size: medium
    flies: true
    special: "Venom: save or be paralysed for a day and carried to the nest"
    sight: "black and yellow {wasp|wasps} as long as a man"
    habits: crawler
    morale: 9
    lair: 25
    treasure: scraps

  giant dragonfly:
    plural: giant dragonflies
    kind: vermin
    hd: 3
    ac: 4
    move: 10 ft, fly 360 ft
    attacks: bite 1d8
    number: 1d4
    size: medium
    flies: true
    special: Always strikes first; missiles are at -2 against it
    sight: "jewel-green {dragonfly|dragonflies} with glassy, six-foot wings"
    habits: crawler
    morale: 7
    lair: 5
    treasure: none
    surprised: 1
    unsuited: true

  giant stag beetle:
    plural: giant stag beetles
    kind: vermin
    hd: 5
    ac: 3
    move: 60 ft
    attacks: mandibles 2d8
    number: 1d4
    size: large
    special: Throws its victim 10 ft on a hit of 18 or more
    sight: "pony-sized black {beetle|beetles} with jaws like antlers"
    habits: crawler
    morale: 9
    lair: 15
    treasure: none

  giant scarab:
    plural: giant scarabs
    kind: vermin
    hd: 3
    ac: 3
    move: 90 ft, burrow 20 ft
    attacks: bite 1d10
    number: 1d6
    size: medium
    special: Rolls its ball over those in the way for 1d6; trinkets stick in it
    sight: "blue-green, burnished {beetle|beetles} as big as {a barrel|barrels}"
    habits: crawler
    morale: 8
    lair: 25
    treasure: scraps

  giant mantis:
    plural: giant mantises
    kind: vermin
    hd: 6
    ac: 4
    move: 120 ft
    attacks: 2 forelegs 1d8
    number: 1
    size: large
    special: Bites for 2d6 if both forelegs hit
    sight: "leaf-green {mantis|mantises} taller than a mounted man"
    habits: crawler
    morale: 9
    lair: 10
    treasure: scraps
    surprises: 4

  locust swarm:
    plural: locust swarms
    kind: vermin
    hd: 3
    ac: 8
    move: 30 ft, fly 150 ft
    attacks: swarm 1
    number: 1d4
    size: large
    flies: true
    special: Cuts sight to 10 ft and eats all fodder; only fire and smoke harm it
    sight: "rustling, glittering {mass|masses} of finger-long locusts"
    habits: swarm
    morale: 12
    lair: 0
    treasure: none
    unsuited: true

  mosquito swarm:
    plural: mosquito swarms
    kind: vermin
    hd: 2
    ac: 8
    move: fly 90 ft
    attacks: swarm 1
    number: 1d3
    size: large
    flies: true
    special: Save or take a fever in 1d6 days; only fire and smoke harm it
    sight: "whining grey {cloud|clouds} of mosquitoes"
    habits: swarm
    morale: 12
    lair: 0
    treasure: none
    unsuited: true

  driver ant swarm:
    plural: driver ant swarms
    kind: vermin
    hd: 4
    ac: 8
    move: 30 ft
    attacks: swarm 1d6
    number: 1d3
    size: large
    special: Always hits those it covers; only fire and water stop it
    sight: "seething black {column|columns} of big-jawed ants"
    habits: swarm
    morale: 12
    lair: 10
    treasure: none

  # --- Spiders and other crawlers ---

  giant wolf spider:
    plural: giant wolf spiders
    kind: vermin
    hd: 2
    ac: 6
    move: 180 ft
    attacks: bite 1d6
    number: 1d6
    size: medium
    special: "Leaps 20 ft; venom: save or take 1d8"
    sight: "hairy grey {spider|spiders} the size of {a sheepdog|sheepdogs}"
    habits: crawler
    morale: 7
    lair: 20
    treasure: scraps
    surprises: 3

  giant orb spider:
    plural: giant orb spiders
    kind: vermin
    hd: 4
    ac: 5
    move: 60 ft, climb 120 ft
    attacks: bite 1d8
    number: 1d4
    size: large
    special: "Web holds for 2d4 rounds; venom: save or die in 1d4 turns"
    sight: "swollen, yellow-banded {spider|spiders} with legs like spear shafts"
    habits: crawler
    morale: 8
    lair: 70
    treasure: purse

  giant trapdoor spider:
    plural: giant trapdoor spiders
    kind: vermin
    hd: 3
    ac: 5
    move: 120 ft
    attacks: bite 1d8
    number: 1d3
    size: medium
    special: "Drags prey under a hidden lid; venom: save or be paralysed for an hour"
    sight: "squat, shiny brown {spider|spiders} as broad as {a cartwheel|cartwheels}"
    habits: crawler
    morale: 7
    lair: 75
    treasure: scraps
    surprises: 5

  giant raft spider:
    plural: giant raft spiders
    kind: vermin
    hd: 3
    ac: 6
    move: 150 ft, swim 90 ft
    attacks: bite 1d6
    number: 1d4
    size: medium
    special: "Runs on water; venom: save or be slowed for a turn"
    sight: "calf-sized brown {spider|spiders} with cream-striped flanks"
    habits: crawler
    morale: 7
    lair: 30
    treasure: scraps
    surprises: 3
    unsuited: true

  giant tarantula:
    plural: giant tarantulas
    kind: vermin
    hd: 5
    ac: 5
    move: 120 ft
    attacks: bite 2d4
    number: 1d2
    size: large
    special: "Flicks hairs 10 ft: save or -2 to hit; venom: save or take 3d6"
    sight: "shaggy, red-kneed {spider|spiders} as big as {an ox|oxen}"
    habits: crawler
    morale: 8
    lair: 35
    treasure: scraps

  giant scorpion:
    plural: giant scorpions
    kind: vermin
    hd: 4+1
    ac: 3
    move: 120 ft
    attacks: 2 pincers 1d8, sting 1d4
    number: 1d3
    size: large
    special: "Stings at +2 if a pincer hits; venom: save or die in 1d6 rounds"
    sight: "amber {scorpion|scorpions} as long as a horse"
    habits: crawler
    morale: 10
    lair: 35
    treasure: scraps

  giant centipede:
    plural: giant centipedes
    kind: vermin
    hd: 1/2
    ac: 7
    move: 120 ft, climb 90 ft
    attacks: bite 1
    number: 2d4
    size: small
    special: "Venom: save or be at half speed and -2 to hit for a day"
    sight: "rust-red {centipede|centipedes} as long as an arm"
    habits: crawler
    morale: 7
    lair: 25
    treasure: none
    surprises: 3

  giant tick:
    plural: giant ticks
    kind: vermin
    hd: 2
    ac: 4
    move: 30 ft
    attacks: bite 1d4
    number: 1d6
    size: small
    special: Clings and drains 1d4 a round; a flame makes it let go
    sight: "flat, leathery {tick|ticks} as wide as {a buckler|bucklers}"
    habits: crawler
    morale: 10
    lair: 20
    treasure: none
    surprises: 4

  giant leech:
    plural: giant leeches
    kind: vermin
    hd: 2
    ac: 8
    move: 30 ft, swim 60 ft
    attacks: bite 1d4
    number: 1d6
    size: small
    special: Drains 1d4 a round, unfelt under water; salt makes it let go
    sight: "glistening black {leech|leeches} as long as a leg"
    habits: slime
    morale: 10
    lair: 20
    treasure: none
    surprises: 4
    unsuited: true

  giant slug:
    plural: giant slugs
    kind: vermin
    hd: 9
    ac: 8
    move: 40 ft
    attacks: rasp 1d12
    number: 1
    size: huge
    special: Blunt weapons do no harm; a bag of salt does 2d6
    sight: "mottled, slime-coated {slug|slugs} as big as {a hay wain|hay wains}"
    habits: slime
    morale: 10
    lair: 15
    treasure: none

  # --- Outsize beasts ---

  giant rat:
    plural: giant rats
    kind: vermin
    hd: 1/2
    ac: 7
    move: 120 ft, swim 60 ft
    attacks: bite 1d3
    number: 3d6
    size: small
    special: "Bitten: 1 in 20 takes a fever for 1d6 days"
    sight: "scabby, yellow-toothed {rat|rats} the size of {a terrier|terriers}"
    habits: forager
    morale: 6
    lair: 35
    treasure: scraps

  giant weasel:
    plural: giant weasels
    kind: vermin
    hd: 3
    ac: 6
    move: 150 ft
    attacks: bite 2d4
    number: 1d4
    size: medium
    special: Hangs on for 1d6 a round; follows prey down any hole
    sight: "sinuous, white-throated {weasel|weasels} longer than a man"
    habits: hunter
    morale: 9
    lair: 25
    treasure: scraps
    surprises: 3

  giant bat:
    plural: giant bats
    kind: vermin
    hd: 2
    ac: 7
    move: 20 ft, fly 180 ft
    attacks: bite 1d6
    number: 2d4
    size: medium
    flies: true
    special: Hunts by ear, so finds the invisible; silence blinds it
    sight: "leaf-nosed {bat|bats} with wings like tattered sails"
    habits: bird
    morale: 7
    lair: 35
    treasure: none
    surprised: 1

  giant owl:
    plural: giant owls
    kind: vermin
    hd: 4
    ac: 6
    move: 30 ft, fly 210 ft
    attacks: 2 talons 1d8, beak 1d4
    number: 1d2
    size: large
    flies: true
    special: Flies without a sound; trades news for fresh meat
    sight: "man-high {owl|owls} with eyes like copper dishes"
    habits: bird
    talks: true
    morale: 8
    lair: 20
    treasure: scraps
    surprises: 4

  giant eagle:
    plural: giant eagles
    kind: vermin
    hd: 4+1
    ac: 6
    move: 30 ft, fly 420 ft
    attacks: 2 talons 1d6, beak 1d10
    number: 1d4
    size: large
    flies: true
    special: Can carry a grown man; repays kindness and injury alike
    sight: "bronze-feathered {eagle|eagles} with wings twenty feet across"
    habits: bird
    talks: true
    morale: 9
    lair: 20
    treasure: scraps
    surprised: 0
    unsuited: true

  giant frog:
    plural: giant frogs
    kind: vermin
    hd: 2
    ac: 7
    move: 60 ft, swim 120 ft
    attacks: bite 1d6
    number: 2d4
    size: medium
    special: Tongue pulls prey from 15 ft; swallows a halfling on a 20
    sight: "slick green {frog|frogs} the size of {a calf|calves}"
    habits: swimmer
    morale: 6
    lair: 20
    treasure: none
    surprises: 3
    unsuited: true

  giant toad:
    plural: giant toads
    kind: vermin
    hd: 3
    ac: 7
    move: 60 ft
    attacks: bite 2d4
    number: 1d4
    size: medium
    special: "Leaps 20 ft; touching its skin: save or retch for 1d4 rounds"
    sight: "warty, copper-eyed {toad|toads} as big as {a sow|sows}"
    habits: crawler
    morale: 6
    lair: 20
    treasure: none
    surprises: 3

  giant lizard:
    plural: giant lizards
    kind: vermin
    hd: 3+1
    ac: 5
    move: 120 ft, climb 60 ft
    attacks: bite 1d8
    number: 1d6
    size: large
    special: Sluggish in the cold; can be trained to carry a pack
    sight: "bead-scaled, dewlapped {lizard|lizards} as long as a rowing boat"
    habits: crawler
    morale: 7
    lair: 15
    treasure: none

  giant adder:
    plural: giant adders
    kind: vermin
    hd: 4
    ac: 5
    move: 90 ft
    attacks: bite 1d6
    number: 1d2
    size: large
    special: "Strikes at 10 ft; venom: save or take 4d6"
    sight: "zigzag-backed {adder|adders} as thick as a man's waist"
    habits: serpent
    morale: 8
    lair: 25
    treasure: scraps
    surprises: 3

  giant constrictor:
    plural: giant constrictors
    kind: vermin
    hd: 7
    ac: 5
    move: 90 ft, swim 90 ft
    attacks: bite 1d8
    number: 1
    size: huge
    special: Coils after a bite, crushing for 2d6 a round; swallows the dead whole
    sight: "olive, black-ringed {snake|snakes} forty feet long"
    habits: serpent
    morale: 9
    lair: 20
    treasure: scraps
    surprises: 3
