# Beasts of legend, walking plants, made things and other horrors that fit no other kind.
# animals.yaml explains the keys.
format: 1

bestiary:
  # --- On the wing ---

  griffon:
    plural: griffons
    kind: monster
    hd: 7
    ac: 4
    move: 120 ft, fly 330 ft
    attacks: 2 talons 1d6, beak 2d6
    number: 1d4
    size: large
    flies: true
    special: Attacks horses before all else; lines its nest with gold
    sight: "eagle-headed, winged {beast|beasts} with {a lion's|lions'} haunches"
    habits: bird
    morale: 9
    lair: 25
    treasure: cache
    surprised: 1

  hippogriff:
    plural: hippogriffs
    kind: monster
    hd: 3+2
    ac: 5
    move: 180 ft, fly 360 ft
    attacks: 2 talons 1d4, beak 1d8
    number: 1d6
    size: large
    flies: true
    special: Can be trained to the saddle if taken young
    sight: "winged, horse-bodied {beast|beasts} with {an eagle's beak|eagles' beaks} and talons"
    habits: bird
    morale: 7
    lair: 15
    treasure: none
    unsuited: true

  pegasus:
    plural: pegasi
    kind: monster
    hd: 4
    ac: 6
    move: 240 ft, fly 450 ft
    attacks: 2 hooves 1d6
    number: 1d4
    size: large
    flies: true
    special: Bears only a rider of its own choosing
    sight: "white {horse|horses} with great feathered wings"
    habits: steed
    morale: 6
    lair: 10
    treasure: none
    surprised: 1
    unsuited: true

  manticore:
    plural: manticores
    kind: monster
    hd: 6
    ac: 4
    move: 150 ft, fly 150 ft
    attacks: 2 claws 1d4, bite 2d4
    number: 1d2
    size: large
    flies: true
    special: Looses 4 tail spikes a round, 120 ft, 1d6 each; has 20
    sight: "red, bat-winged {lion|lions} with {a man's face|men's faces}"
    habits: hunter
    talks: true
    morale: 9
    lair: 25
    treasure: cache

  chimera:
    plural: chimeras
    kind: monster
    hd: 9
    ac: 4
    move: 120 ft, fly 150 ft
    attacks: 2 claws 1d4, horns 1d8, 2 bites 2d4
    number: 1
    size: large
    flies: true
    special: "Breathes fire 3 times a day: 30 ft cone, 4d6, save for half"
    sight: "winged {beast|beasts} with heads of lion, goat and serpent"
    habits: hunter
    morale: 9
    lair: 35
    treasure: hoard

  harpy:
    plural: harpies
    kind: monster
    hd: 3
    ac: 7
    move: 60 ft, fly 180 ft
    attacks: 2 talons 1d4
    number: 2d4
    size: medium
    flies: true
    special: "Song: save or walk towards her; fouls any food that she touches"
    sight: "filthy, vulture-bodied {creature|creatures} with {a woman's face|women's faces}"
    habits: bird
    talks: true
    morale: 7
    lair: 35
    treasure: cache

  peryton:
    plural: perytons
    kind: monster
    hd: 4
    ac: 6
    move: 90 ft, fly 270 ft
    attacks: antlers 2d6
    number: 1d4
    size: large
    flies: true
    special: Casts a man's shadow until it has killed one, and then leaves the fight
    sight: "stag-headed {bird|birds} with dark green plumage"
    habits: bird
    morale: 9
    lair: 20
    treasure: scraps

  strix:
    plural: striges
    kind: monster
    hd: 1
    ac: 7
    move: 20 ft, fly 180 ft
    attacks: beak 1d3
    number: 2d6
    size: tiny
    flies: true
    special: Fastens on and drinks 1d3 hit points a round, until it has had 9
    sight: "rusty, owl-like {creature|creatures} with {a long, hollow beak|long, hollow beaks}"
    habits: bird
    morale: 8
    lair: 40
    treasure: scraps

  roc:
    plural: rocs
    kind: monster
    hd: 18
    ac: 4
    move: 30 ft, fly 360 ft
    attacks: 2 talons 3d6, beak 4d6
    number: 1
    size: huge
    flies: true
    special: Carries off a horse or an elephant; ignores anything smaller
    sight: "brown {bird|birds} of prey with wings like a ship's sails"
    habits: bird
    morale: 9
    lair: 15
    treasure: hoard
    unsuited: true

  thunderbird:
    plural: thunderbirds
    kind: monster
    hd: 11
    ac: 3
    move: 30 ft, fly 420 ft
    attacks: 2 talons 2d6, beak 2d8
    number: 1
    size: huge
    flies: true
    special: Lightning from its eyes once a turn, 6d6, save for half; storms follow it
    sight: "vast, slate-dark {bird|birds} with lightning in {its|their} eyes"
    habits: bird
    talks: true
    morale: 10
    lair: 15
    treasure: cache
    unsuited: true

  phoenix:
    plural: phoenixes
    kind: monster
    hd: 10
    ac: 1
    move: 30 ft, fly 420 ft
    attacks: 2 talons 1d8, beak 2d6
    number: 1
    size: large
    flies: true
    special: Burns when slain, 6d6 within 20 ft, and rises in 3 days; a feather cures any disease
    sight: "long-tailed {bird|birds} plumed in scarlet and living flame"
    habits: bird
    talks: true
    morale: 9
    lair: 10
    treasure: cache

  sphinx:
    plural: sphinxes
    kind: monster
    hd: 9
    ac: 1
    move: 150 ft, fly 240 ft
    attacks: 2 claws 2d6
    number: 1
    size: large
    flies: true
    special: Lets pass whoever solves its riddle, and answers one question truly
    sight: "winged {lion|lions} with {a calm human face|calm human faces}"
    habits: dragon
    talks: true
    morale: 9
    lair: 60
    treasure: hoard
    surprised: 1

  gargoyle:
    plural: gargoyles
    kind: monster
    hd: 4
    ac: 4
    move: 90 ft, fly 150 ft
    attacks: 2 claws 1d4, horn 1d6
    number: 1d6
    size: medium
    flies: true
    special: Harmed only by magic; passes for carving when still
    sight: "horned, winged {grotesque|grotesques} of lichen-spotted stone"
    habits: dead
    morale: 10
    lair: 55
    treasure: purse
    surprises: 4

  cockatrice:
    plural: cockatrices
    kind: monster
    hd: 4
    ac: 6
    move: 90 ft, fly 120 ft
    attacks: beak 1d4
    number: 1d3
    size: small
    flies: true
    special: "Peck: save or turn to stone; weasels are immune, and it flees from them"
    sight: "scaly, bat-winged {cockerel|cockerels} with {a serpent's tail|serpents' tails}"
    habits: bird
    morale: 7
    lair: 30
    treasure: scraps

  # --- On the ground ---

  basilisk:
    plural: basilisks
    kind: monster
    hd: 6
    ac: 4
    move: 60 ft
    attacks: bite 1d10
    number: 1
    size: medium
    special: "Gaze: save or turn to stone; a mirror turns it back"
    sight: "sluggish, eight-legged {lizard|lizards} with {a crown-like crest|crown-like crests}"
    habits: crawler
    morale: 9
    lair: 45
    treasure: cache

  catoblepas:
    plural: catoblepases
    kind: monster
    hd: 7
    ac: 6
    move: 60 ft
    attacks: butt 1d8
    number: 1
    size: large
    special: "Lifts its head 1 round in 4: whoever meets its eye saves or dies"
    sight: "scaly, buffalo-like {beast|beasts} with {a drooping, mop-haired head|drooping, mop-haired heads}"
    habits: grazer
    morale: 8
    lair: 25
    treasure: scraps
    unsuited: true

  amphisbaena:
    plural: amphisbaenas
    kind: monster
    hd: 5
    ac: 4
    move: 120 ft
    attacks: 2 bites 1d4
    number: 1d2
    size: large
    special: "Venom: save or take 3d6; cannot be flanked"
    sight: "thick, banded {serpent|serpents} with a head at either end"
    habits: serpent
    morale: 9
    lair: 25
    treasure: scraps
    surprised: 0

  hydra:
    plural: hydras
    kind: monster
    hd: 7
    ac: 5
    move: 90 ft, swim 90 ft
    attacks: 7 bites 1d6
    number: 1
    size: huge
    special: Any blow of 6 or more takes off a head; two grow back unless the stump is burnt
    sight: "squat, slimy {reptile|reptiles} with {a thicket|thickets} of snaky heads"
    habits: crawler
    morale: 10
    lair: 40
    treasure: hoard
    surprised: 1

  leucrotta:
    plural: leucrottas
    kind: monster
    hd: 5
    ac: 5
    move: 210 ft
    attacks: bite 2d6
    number: 1d3
    size: large
    special: Mimics human cries for help; its bite splits a shield on a 20
    sight: "stag-legged, badger-headed {beast|beasts} with {a mouth|mouths} from ear to ear"
    habits: hunter
    talks: true
    morale: 8
    lair: 30
    treasure: purse

  questing beast:
    plural: questing beasts
    kind: monster
    hd: 8
    ac: 4
    move: 270 ft
    attacks: bite 2d6, 2 hooves 1d6
    number: 1
    size: large
    special: Its belly bays like thirty hounds; a knight is never far behind
    sight: "serpent-necked, leopard-spotted {beast|beasts} with the feet of a deer"
    habits: hunter
    morale: 6
    lair: 5
    treasure: none
    surprises: 1
    unsuited: true

  warg:
    plural: wargs
    kind: monster
    hd: 4
    ac: 6
    move: 180 ft
    attacks: bite 2d4
    number: 2d4
    size: large
    special: Speaks the goblin tongue, and carries word to them
    sight: "pony-sized black {wolf|wolves} with knowing eyes"
    habits: hunter
    talks: true
    morale: 9
    lair: 20
    treasure: scraps

  frost wolf:
    plural: frost wolves
    kind: monster
    hd: 5
    ac: 5
    move: 180 ft
    attacks: bite 2d4
    number: 1d6
    size: large
    special: "Breathes frost once a turn: 15 ft cone, 3d6, save for half"
    sight: "huge white {wolf|wolves} with ice-matted fur"
    habits: hunter
    morale: 9
    lair: 20
    treasure: scraps
    surprises: 3

  black dog:
    plural: black dogs
    kind: monster
    hd: 5
    ac: 4
    move: 180 ft
    attacks: bite 2d4
    number: 1
    size: large
    special: Harmed only by silver or magic; whoever strikes it is at -2 to save for a week
    sight: "calf-sized, shaggy black {dog|dogs} with eyes like coals"
    habits: hunter
    morale: 10
    lair: 15
    treasure: none
    surprises: 3

  yeti:
    plural: yetis
    kind: monster
    hd: 5
    ac: 6
    move: 150 ft, climb 60 ft
    attacks: 2 claws 1d8
    number: 1d4
    size: large
    special: Hugs for 2d6 if both claws hit; unharmed by cold
    sight: "tall, stooping {figure|figures} covered in dirty white hair"
    habits: forager
    morale: 8
    lair: 25
    treasure: scraps
    surprises: 4

  minotaur:
    plural: minotaurs
    kind: monster
    hd: 6
    ac: 5
    move: 120 ft
    attacks: horns 2d4, axe 1d10
    number: 1d3
    size: large
    special: Never loses its way, nor a trail; charges for double damage
    sight: "massive, bull-headed {figure|figures} with {a double axe|double axes}"
    habits: brute
    talks: true
    morale: 11
    lair: 45
    treasure: cache

  sand worm:
    plural: sand worms
    kind: monster
    hd: 14
    ac: 5
    move: 90 ft, burrow 120 ft
    attacks: bite 3d8
    number: 1
    size: huge
    special: Feels footsteps at 300 ft; swallows whole on a hit of 18 or more
    sight: "blind, ring-mouthed {worm|worms} as thick as a well shaft"
    habits: serpent
    morale: 10
    lair: 10
    treasure: scraps
    surprises: 4
    unsuited: true

  ice worm:
    plural: ice worms
    kind: monster
    hd: 10
    ac: 4
    move: 90 ft, burrow 60 ft
    attacks: bite 3d6
    number: 1
    size: huge
    special: Tunnels through ice; its chill does 1d4 a round within 10 ft
    sight: "bloated white {worm|worms} with {a round, glassy maw|round, glassy maws}"
    habits: serpent
    morale: 10
    lair: 30
    treasure: cache
    surprises: 4

  grey ooze:
    plural: grey oozes
    kind: monster
    hd: 3
    ac: 8
    move: 20 ft
    attacks: touch 2d6
    number: 1
    size: medium
    special: Ruins metal armour in a round; unharmed by fire or cold
    sight: "glistening, slowly heaving {patch|patches} of grey slime"
    habits: slime
    morale: 12
    lair: 30
    treasure: none
    surprises: 4

  # --- Fair-seeming ---

  medusa:
    plural: medusas
    kind: monster
    hd: 5
    ac: 7
    move: 90 ft
    attacks: snakes 1d4 or bow 1d6
    number: 1
    size: medium
    special: "Unveiled face: save or turn to stone; venom: save or take 3d6"
    sight: "graceful, veiled {woman|women} in {a deep hood|deep hoods}"
    habits: stranger
    talks: true
    morale: 8
    lair: 65
    treasure: hoard

  lamia:
    plural: lamias
    kind: monster
    hd: 8
    ac: 4
    move: 150 ft
    attacks: 2 claws 1d6
    number: 1
    size: large
    special: Hides her serpent's coils by illusion; kiss charms and drains 1d6 hit points a round
    sight: "sad-eyed, jewelled {woman|women} in long, trailing skirts"
    habits: stranger
    talks: true
    morale: 8
    lair: 55
    treasure: hoard

  doppelganger:
    plural: doppelgangers
    kind: monster
    hd: 4
    ac: 5
    move: 120 ft
    attacks: blow 1d10
    number: 1d3
    size: medium
    special: Copies anyone that it has watched for a turn; hears surface thoughts
    sight: "plain, pleasant {traveller|travellers} in dusty grey"
    habits: stranger
    talks: true
    morale: 8
    lair: 15
    treasure: purse

  rakshasa:
    plural: rakshasas
    kind: monster
    hd: 8
    ac: 0
    move: 150 ft
    attacks: 2 claws 1d6, bite 1d8
    number: 1
    size: medium
    special: Takes any shape; harmed only by magic; strongest at dusk, and hates holy rites
    sight: "richly dressed {noble|nobles} in long-sleeved silks"
    habits: stranger
    talks: true
    morale: 9
    lair: 35
    treasure: hoard

  naga:
    plural: nagas
    kind: monster
    hd: 9
    ac: 4
    move: 120 ft, swim 150 ft
    attacks: bite 1d6
    number: 1d2
    size: large
    special: "Casts as a cleric of level 7; venom: save or die; guards a spring or shrine"
    sight: "great hooded {serpent|serpents} with {a crowned human head|crowned human heads}"
    habits: dragon
    talks: true
    morale: 9
    lair: 70
    treasure: hoard

  # --- Plants and made things ---

  walking tree:
    plural: walking trees
    kind: monster
    hd: 9
    ac: 2
    move: 60 ft
    attacks: 2 boughs 3d6
    number: 1d4
    size: huge
    special: Wakes 2 other trees to fight; fire does double damage
    sight: "gnarled, lichen-hung {tree|trees} with deeply furrowed bark"
    habits: plant
    talks: true
    morale: 9
    lair: 30
    treasure: purse
    surprises: 4
    unsuited: true

  strangling vine:
    plural: strangling vines
    kind: monster
    hd: 4
    ac: 7
    move: 10 ft
    attacks: 4 tendrils 1d4
    number: 1d4
    size: large
    special: Reaches 20 ft; holds and chokes for 1d4 a round
    sight: "glossy, rope-thick {creeper|creepers} with fleshy purple flowers"
    habits: plant
    morale: 12
    lair: 90
    treasure: scraps
    surprises: 4

  man-eating tree:
    plural: man-eating trees
    kind: monster
    hd: 8
    ac: 5
    move: 0 ft
    attacks: 3 fronds 1d6
    number: 1
    size: huge
    special: "Scent at 30 ft: save or walk closer; digests the caught for 2d4 a round"
    sight: "squat, barrel-trunked {tree|trees} with long, honey-beaded fronds"
    habits: plant
    morale: 12
    lair: 100
    treasure: purse
    surprises: 4
    unsuited: true

  bog shambler:
    plural: bog shamblers
    kind: monster
    hd: 8
    ac: 3
    move: 60 ft, swim 60 ft
    attacks: 2 blows 2d6
    number: 1
    size: large
    special: Smothers in 2d4 rounds if both blows hit; too wet to burn
    sight: "dripping, man-shaped {heap|heaps} of peat and roots"
    habits: plant
    morale: 11
    lair: 30
    treasure: scraps
    surprises: 4
    unsuited: true

  living statue:
    plural: living statues
    kind: monster
    hd: 5
    ac: 2
    move: 60 ft
    attacks: 2 fists 1d8
    number: 1d3
    size: large
    special: Half damage from edges and points; still obeys its last order
    sight: "weathered stone {warrior|warriors} with the features worn away"
    habits: dead
    morale: 12
    lair: 85
    treasure: cache
    surprises: 4

  scarecrow:
    plural: scarecrows
    kind: monster
    hd: 3
    ac: 7
    move: 90 ft
    attacks: sickle 1d6
    number: 1d3
    size: medium
    special: "Stare: save or stand rooted for a round; fire does double damage"
    sight: "sack-headed {scarecrow|scarecrows} in {a rotten coat|rotten coats}"
    habits: dead
    morale: 12
    lair: 60
    treasure: none
    surprises: 4
