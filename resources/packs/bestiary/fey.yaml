# The fair folk and their beasts. Most are bound by their word, and dislike cold iron.
# animals.yaml explains the keys.
format: 1

bestiary:
  # --- The small folk ---

  pixie:
    plural: pixies
    kind: fey
    hd: 1/2
    ac: 4
    move: 60 ft, fly 180 ft
    attacks: tiny arrow 1d2
    number: 2d6
    size: tiny
    flies: true
    special: Invisible at will; leads travellers astray unless a coat is turned inside out
    sight: "hand-high, green-clad {figure|figures} with moth wings"
    habits: fey
    talks: true
    morale: 7
    lair: 15
    treasure: purse
    surprises: 4

  sprite:
    plural: sprites
    kind: fey
    hd: 1/2
    ac: 5
    move: 60 ft, fly 180 ft
    attacks: thorn spear 1d2
    number: 3d6
    size: tiny
    flies: true
    special: "Thorn: save or sleep for 1d6 hours"
    sight: "tiny, thistledown-haired {figure|figures} with glittering dragonfly wings"
    habits: fey
    talks: true
    morale: 7
    lair: 20
    treasure: purse
    surprises: 3

  brownie:
    plural: brownies
    kind: fey
    hd: 1/2
    ac: 4
    move: 120 ft
    attacks: bodkin 1d2
    number: 1d4
    size: tiny
    special: Mends gear overnight for a bowl of cream; leaves for ever if paid
    sight: "wrinkled, knee-high {fellow|fellows} in ragged brown"
    habits: fey
    talks: true
    morale: 6
    lair: 40
    treasure: scraps
    surprises: 4
    surprised: 0

  leprechaun:
    plural: leprechauns
    kind: fey
    hd: 1
    ac: 4
    move: 150 ft
    attacks: cobbler's hammer 1d2
    number: 1
    size: tiny
    special: Must lead a captor to its gold, but vanishes if the captor looks away
    sight: "tiny, whiskered {cobbler|cobblers} in {a red coat|red coats}"
    habits: fey
    talks: true
    morale: 6
    lair: 20
    treasure: hoard
    surprised: 1

  knocker:
    plural: knockers
    kind: fey
    hd: 1
    ac: 5
    move: 90 ft
    attacks: pick 1d4
    number: 2d4
    size: small
    special: Taps before a rockfall; shows a seam of ore to those who share their food
    sight: "big-headed little {miner|miners} in {a candle-topped hat|candle-topped hats}"
    habits: fey
    talks: true
    morale: 7
    lair: 55
    treasure: cache
    surprised: 1

  boggart:
    plural: boggarts
    kind: fey
    hd: 2
    ac: 5
    move: 120 ft
    attacks: pinch 1d3
    number: 1d3
    size: small
    special: Follows a party for 1d6 days, souring food and loosing horses
    sight: "squat, hairy {manikin|manikins} with long, spiteful fingers"
    habits: fey
    talks: true
    morale: 7
    lair: 35
    treasure: scraps
    surprises: 4

  redcap:
    plural: redcaps
    kind: fey
    hd: 3
    ac: 4
    move: 180 ft
    attacks: pikestaff 1d10
    number: 1d4
    size: small
    special: Cannot be outrun; flees from holy words, leaving a tooth
    sight: "iron-booted old {man|men} in {a wet red cap|wet red caps}"
    habits: fey
    talks: true
    morale: 10
    lair: 60
    treasure: cache

  spriggan:
    plural: spriggans
    kind: fey
    hd: 4
    ac: 4
    move: 120 ft
    attacks: club 1d6, or 2d8 when grown
    number: 1d6
    size: small
    special: Swells to 12 ft in a round; guards buried treasure
    sight: "wizened, twig-limbed {figure|figures} with {an outsize head|outsize heads}"
    habits: fey
    talks: true
    morale: 9
    lair: 55
    treasure: hoard

  # --- Spirits of wood, water and snow ---

  dryad:
    plural: dryads
    kind: fey
    hd: 2
    ac: 6
    move: 120 ft
    attacks: staff 1d4
    number: 1d4
    size: medium
    special: Charms 3 times a day; steps from tree to tree; dies with her oak
    sight: "bark-brown {woman|women} with oak leaves for hair"
    habits: fey
    talks: true
    morale: 6
    lair: 80
    treasure: purse
    surprises: 4
    unsuited: true

  nymph:
    plural: nymphs
    kind: fey
    hd: 3
    ac: 8
    move: 120 ft, swim 120 ft
    attacks: none
    number: 1d4
    size: medium
    special: Those who stare save or go blind for a day; her spring heals 1d8
    sight: "radiant, barefoot {woman|women} crowned with wet flowers"
    habits: fey
    talks: true
    morale: 5
    lair: 70
    treasure: cache
    unsuited: true

  nixie:
    plural: nixies
    kind: fey
    hd: 1
    ac: 7
    move: 60 ft, swim 150 ft
    attacks: fish spear 1d4
    number: 2d6
    size: small
    special: "Song: save or wade in and serve for a year, breathing water"
    sight: "slight, green-haired {figure|figures} with dripping hems"
    habits: fey
    talks: true
    morale: 6
    lair: 70
    treasure: purse
    unsuited: true

  satyr:
    plural: satyrs
    kind: fey
    hd: 4
    ac: 5
    move: 180 ft
    attacks: butt 2d4
    number: 2d4
    size: medium
    special: "Pipes: all within 60 ft save or dance, sleep or flee, as it chooses"
    sight: "curly-horned, goat-legged {reveller|revellers} with {a wineskin|wineskins}"
    habits: fey
    talks: true
    morale: 7
    lair: 25
    treasure: purse
    surprised: 1

  leshy:
    plural: leshies
    kind: fey
    hd: 8
    ac: 3
    move: 150 ft
    attacks: 2 fists 1d10
    number: 1
    size: large
    special: Any height from grass to treetop; moves paths; commands wolves and bears
    sight: "moss-bearded old {man|men} with shoes on the wrong feet"
    habits: fey
    talks: true
    morale: 9
    lair: 30
    treasure: cache
    surprises: 4
    unsuited: true

  swan maiden:
    plural: swan maidens
    kind: fey
    hd: 3
    ac: 7
    move: 120 ft, fly 240 ft
    attacks: 2 wings 1d4
    number: 1d6
    size: medium
    flies: true
    special: Flies as a swan; must serve whoever holds her cloak, and never forgives it
    sight: "slender young {woman|women} in {a cloak|cloaks} of white feathers"
    habits: fey
    talks: true
    morale: 6
    lair: 25
    treasure: purse
    unsuited: true

  snow maiden:
    plural: snow maidens
    kind: fey
    hd: 5
    ac: 4
    move: 150 ft
    attacks: touch 1d8
    number: 1
    size: medium
    special: "Breath: save or sleep and begin to freeze; fire does double damage"
    sight: "white-robed, blue-lipped {woman|women} with frost for eyelashes"
    habits: fey
    talks: true
    morale: 8
    lair: 25
    treasure: purse
    surprises: 4

  hag:
    plural: hags
    kind: fey
    hd: 7
    ac: 3
    move: 120 ft, swim 120 ft
    attacks: 2 claws 1d8
    number: 1d3
    size: medium
    special: Mimics voices; curses once a day; sells true answers at cruel prices
    sight: "bent old {woman|women} with {a covered basket|covered baskets}"
    habits: stranger
    talks: true
    morale: 9
    lair: 50
    treasure: cache

  will-o'-wisp:
    plural: will-o'-wisps
    kind: fey
    hd: 4
    ac: 0
    move: fly 180 ft
    attacks: cold spark 1d8
    number: 1d3
    size: tiny
    flies: true
    special: Lures travellers into mires; goes dark at will; harmed only by iron or magic
    sight: "pale, wavering {light|lights} like {a distant lantern|distant lanterns}"
    habits: glimmer
    morale: 8
    lair: 20
    treasure: cache

  # --- The high court and its beasts ---

  faerie knight:
    plural: faerie knights
    kind: fey
    hd: 5
    ac: 2
    move: 120 ft, mounted 270 ft
    attacks: lance 2d6 or sword 1d8+1
    number: 1d6
    size: medium
    special: Challenges all comers; the loser serves a year and a day; iron does double damage
    sight: "tall, cold-eyed {knight|knights} in armour like frosted leaves"
    habits: lordly
    talks: true
    morale: 10
    lair: 10
    treasure: cache

  wild huntsman:
    plural: wild huntsmen
    kind: fey
    hd: 7
    ac: 2
    move: 240 ft, fly 300 ft
    attacks: spear 2d6
    number: 2d4
    size: large
    flies: true
    special: "Horn: save or flee, and so become the quarry; must be gone by cockcrow"
    sight: "antlered {rider|riders} on {a gaunt, fire-eyed horse|gaunt, fire-eyed horses}"
    habits: rider
    talks: true
    morale: 11
    lair: 0
    treasure: cache
    unsuited: true

  faerie hound:
    plural: faerie hounds
    kind: fey
    hd: 3
    ac: 5
    move: 210 ft
    attacks: bite 2d4
    number: 2d4
    size: medium
    special: Sounds fainter as it nears; at its third bay, save or flee
    sight: "milk-white {hound|hounds} with blood-red ears"
    habits: hunter
    morale: 9
    lair: 10
    treasure: none
    surprised: 1

  white hart:
    plural: white harts
    kind: fey
    hd: 4
    ac: 4
    move: 300 ft
    attacks: antlers 2d4
    number: 1
    size: large
    special: Cannot be overtaken; those who follow it come upon an adventure
    sight: "snow-white {stag|stags} with {a golden collar|golden collars}"
    habits: steed
    morale: 6
    lair: 0
    treasure: none
    surprised: 0
    unsuited: true

  unicorn:
    plural: unicorns
    kind: fey
    hd: 5
    ac: 2
    move: 240 ft
    attacks: horn 2d6, 2 hooves 1d6
    number: 1d3
    size: large
    special: Horn cures poison at a touch; suffers only the innocent to come near
    sight: "white, cloven-hoofed {steed|steeds} with {a spiral horn|spiral horns}"
    habits: steed
    talks: true
    morale: 8
    lair: 10
    treasure: none
    surprised: 1
    unsuited: true

  pooka:
    plural: pookas
    kind: fey
    hd: 4
    ac: 5
    move: 240 ft
    attacks: 2 hooves 1d6
    number: 1
    size: large
    special: Takes any beast's shape; gives a rider a wild night and a true prophecy
    sight: "sleek black {pony|ponies} with golden eyes"
    habits: steed
    talks: true
    morale: 7
    lair: 10
    treasure: scraps

  kelpie:
    plural: kelpies
    kind: fey
    hd: 5
    ac: 5
    move: 180 ft, swim 240 ft
    attacks: bite 1d8, 2 hooves 1d6
    number: 1
    size: large
    special: Whoever touches it sticks fast and is carried under; a bridle masters it
    sight: "handsome grey {horse|horses} with {a dripping mane|dripping manes}"
    habits: steed
    talks: true
    morale: 8
    lair: 50
    treasure: purse
    unsuited: true
