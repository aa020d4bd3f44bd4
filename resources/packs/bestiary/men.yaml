# Ordinary humans met in the wild. They roll d6 for hit points (hit_die). A `band` key names the
# leaders and spell casters who come with a large company. Patrols, caravans and people with a
# class are described elsewhere.
# animals.yaml explains the keys.
format: 1

bestiary:
  # --- Great companies ---

  bandit:
    plural: bandits
    kind: man
    hd: 1
    hit_die: 6
    ac: 7
    move: 120 ft
    attacks: weapon 1d6 or short bow 1d6
    number: 20d10
    band: bandits
    size: medium
    special: Would sooner take a toll or a ransom than fight
    sight: "weather-beaten {ruffian|ruffians} in patched leather and stolen finery"
    habits: raider
    talks: true
    morale: 7
    lair: 20
    treasure: hoard

  brigand:
    plural: brigands
    kind: man
    hd: 1
    hit_die: 6
    ac: 6
    move: 120 ft
    attacks: weapon 1d8 or crossbow 1d6
    number: 20d10
    band: bandits
    size: medium
    special: Drilled like soldiers, and leaves no witnesses
    sight: "hard-faced {soldier|soldiers} in rusty mail and no lord's colours"
    habits: raider
    talks: true
    morale: 8
    lair: 20
    treasure: hoard

  berserker:
    plural: berserkers
    kind: man
    hd: 1
    hit_die: 6
    ac: 7
    move: 120 ft
    attacks: axe 1d8
    number: 10d10
    band: berserkers
    size: medium
    special: "Rages in battle: +2 to hit, and never checks morale"
    sight: "wild-haired {warrior|warriors} with {a bearskin and a tooth-marked shield|bearskins and tooth-marked shields}"
    habits: raider
    talks: true
    morale: 12
    lair: 10
    treasure: cache

  dervish:
    plural: dervishes
    kind: man
    hd: 1
    hit_die: 6
    ac: 6
    move: 120 ft
    attacks: scimitar 1d8 or lance 1d6
    number: 30d10
    band: dervishes
    size: medium
    special: "Sworn to a holy cause: +1 to hit and damage against its foes"
    sight: "lean, armed {devotee|devotees} in {a patched white robe|patched white robes}"
    habits: warband
    talks: true
    morale: 11
    lair: 10
    treasure: hoard

  # --- Small armed bands ---

  outlaw:
    plural: outlaws
    kind: man
    hd: 1
    hit_die: 6
    ac: 7
    move: 120 ft
    attacks: sword 1d6 or longbow 1d6
    number: 2d6
    size: medium
    special: Robs the well dressed; would do much for a pardon
    sight: "hooded, hollow-cheeked {archer|archers} in faded green"
    habits: raider
    talks: true
    morale: 7
    lair: 25
    treasure: purse
    surprises: 3

  deserter:
    plural: deserters
    kind: man
    hd: 1
    hit_die: 6
    ac: 6
    move: 120 ft
    attacks: spear 1d6
    number: 2d4
    size: medium
    special: Hungry, and takes all strangers for pursuers
    sight: "unshaven {soldier|soldiers} in {a ragged surcoat|ragged surcoats}"
    habits: raider
    talks: true
    morale: 5
    lair: 15
    treasure: purse

  clansman:
    plural: clansmen
    kind: man
    hd: 1
    hit_die: 6
    ac: 7
    move: 120 ft
    attacks: spear 1d6 or sling 1d4
    number: 3d6
    size: medium
    special: At feud with the next valley; never harms a guest
    sight: "bare-legged {warrior|warriors} wrapped in chequered wool"
    habits: warband
    talks: true
    morale: 9
    lair: 20
    treasure: purse

  nomad:
    plural: nomads
    kind: man
    hd: 1
    hit_die: 6
    ac: 7
    move: 120 ft, mounted 240 ft
    attacks: lance 1d6 or short bow 1d6
    number: 4d8
    size: medium
    special: Shoots from the saddle; knows every well within a week's ride
    sight: "wind-burnt {wanderer|wanderers} in riding boots and embroidered felt"
    habits: folk
    talks: true
    morale: 8
    lair: 20
    treasure: purse
    unsuited: true

  smuggler:
    plural: smugglers
    kind: man
    hd: 1
    hit_die: 6
    ac: 8
    move: 120 ft
    attacks: cudgel 1d4 or short sword 1d6
    number: 2d4
    size: medium
    special: Knows a hidden way past the nearest toll, and pays for silence
    sight: "muffled {carrier|carriers} in {a tarred coat|tarred coats} and muddy boots"
    habits: folk
    talks: true
    morale: 6
    lair: 15
    treasure: cache
    surprised: 1

  tomb robber:
    plural: tomb robbers
    kind: man
    hd: 1
    hit_die: 6
    ac: 8
    move: 120 ft
    attacks: pick 1d6
    number: 2d4
    size: medium
    special: Has a map, 1 in 3 of them true
    sight: "dust-caked {labourer|labourers} laden with crowbars, rope and sacks"
    habits: folk
    talks: true
    morale: 6
    lair: 15
    treasure: purse

  cultist:
    plural: cultists
    kind: man
    hd: 1
    hit_die: 6
    ac: 9
    move: 120 ft
    attacks: dagger 1d4
    number: 3d6
    size: medium
    special: Passes for a pilgrim, and needs a stranger by the new moon
    sight: "mild-faced, shaven-headed {traveller|travellers} in undyed wool"
    habits: folk
    talks: true
    morale: 10
    lair: 30
    treasure: cache

  # --- Those who live off the land ---

  hunter:
    plural: hunters
    kind: man
    hd: 1
    hit_die: 6
    ac: 8
    move: 120 ft
    attacks: bow 1d6 or spear 1d6
    number: 1d6
    size: medium
    special: Tracks on 4 in 6; knows what lairs within a day's walk
    sight: "keen-eyed {hunter|hunters} in stained buckskins"
    habits: folk
    talks: true
    morale: 7
    lair: 10
    treasure: scraps
    surprises: 3
    surprised: 1

  trapper:
    plural: trappers
    kind: man
    hd: 1
    hit_die: 6
    ac: 8
    move: 120 ft
    attacks: hand axe 1d6
    number: 1d3
    size: medium
    special: "Snares lie all about: 1 in 6 to step in one unguided"
    sight: "greasy, fur-capped {trapper|trappers} hung with pelts and wire"
    habits: folk
    talks: true
    morale: 7
    lair: 25
    treasure: purse

  herder:
    plural: herders
    kind: man
    hd: 1
    hit_die: 6
    ac: 9
    move: 120 ft
    attacks: staff 1d4 or sling 1d4
    number: 1d4
    size: medium
    special: Foretells tomorrow's weather; has lately lost a beast to something
    sight: "sunburnt {herder|herders} with {a crook|crooks} and {a rough cloak|rough cloaks}"
    habits: folk
    talks: true
    morale: 6
    lair: 20
    treasure: scraps

  charcoal burner:
    plural: charcoal burners
    kind: man
    hd: 1
    hit_die: 6
    ac: 9
    move: 120 ft
    attacks: billhook 1d6
    number: 1d4
    size: medium
    special: Sits up with the kiln, and sees all that passes in the night
    sight: "soot-blackened, red-eyed {labourer|labourers} in scorched sacking"
    habits: folk
    talks: true
    morale: 6
    lair: 70
    treasure: scraps
    unsuited: true

  woodcutter:
    plural: woodcutters
    kind: man
    hd: 1
    hit_die: 6
    ac: 9
    move: 120 ft
    attacks: axe 1d6
    number: 2d4
    size: medium
    special: Knows the paths, and which trees must never be felled
    sight: "broad-backed {woodcutter|woodcutters} with {a long axe|long axes}"
    habits: folk
    talks: true
    morale: 6
    lair: 25
    treasure: scraps
    unsuited: true

  fowler:
    plural: fowlers
    kind: man
    hd: 1
    hit_die: 6
    ac: 9
    move: 120 ft
    attacks: eel spear 1d6 or sling 1d4
    number: 1d6
    size: medium
    special: Has a punt nearby; guides through marsh for 1 gp a day
    sight: "mud-stained {fowler|fowlers} draped in nets and plaited reeds"
    habits: folk
    talks: true
    morale: 6
    lair: 25
    treasure: scraps
    unsuited: true

  prospector:
    plural: prospectors
    kind: man
    hd: 1
    hit_die: 6
    ac: 9
    move: 120 ft
    attacks: pick 1d6
    number: 1d4
    size: medium
    special: Lies about the claim; 1 in 6 has really struck ore
    sight: "grizzled {prospector|prospectors} in split boots"
    habits: folk
    talks: true
    morale: 6
    lair: 25
    treasure: purse

  farmer:
    plural: farmers
    kind: man
    hd: 1
    hit_die: 6
    ac: 9
    move: 120 ft
    attacks: pitchfork 1d6
    number: 2d6
    size: medium
    special: Offers a barn for news; raises the hue and cry if wronged
    sight: "ruddy {farmhand|farmhands} in {a smock|smocks} and clogs"
    habits: folk
    talks: true
    morale: 5
    lair: 40
    treasure: scraps
    unsuited: true

  sledge driver:
    plural: sledge drivers
    kind: man
    hd: 1
    hit_die: 6
    ac: 7
    move: 120 ft, sledge 180 ft
    attacks: harpoon 1d6
    number: 1d6
    size: medium
    special: Has dogs nearby; judges ice at a glance and builds a shelter in an hour
    sight: "fur-hooded {traveller|travellers} in slitted bone goggles"
    habits: folk
    talks: true
    morale: 8
    lair: 15
    treasure: scraps
    unsuited: true

  caveman:
    plural: cavemen
    kind: man
    hd: 1
    hit_die: 6
    ac: 8
    move: 120 ft
    attacks: flint spear 1d6 or club 1d6
    number: 3d6
    size: medium
    special: Bargains by signs; prizes metal, salt and dye above gold
    sight: "stocky, heavy-browed {hunter|hunters} in hides and red ochre"
    habits: stone-age
    talks: true
    morale: 7
    lair: 35
    treasure: scraps

  # --- Wayfarers ---

  hermit:
    plural: hermits
    kind: man
    hd: 1
    hit_die: 6
    ac: 9
    move: 90 ft
    attacks: staff 1d4
    number: 1
    size: medium
    special: Knows the country's history; herbs heal 1d3 once a day
    sight: "barefoot, tangle-haired {ancient|ancients} in {a hair shirt|hair shirts}"
    habits: folk
    talks: true
    morale: 7
    lair: 70
    treasure: none

  pedlar:
    plural: pedlars
    kind: man
    hd: 1
    hit_die: 6
    ac: 9
    move: 90 ft
    attacks: staff 1d4
    number: 1d2
    size: medium
    special: Sells any small, common thing at double price, with gossip thrown in
    sight: "stooped {pedlar|pedlars} hung about with pans and ribbons"
    habits: folk
    talks: true
    morale: 5
    lair: 0
    treasure: purse

  strolling player:
    plural: strolling players
    kind: man
    hd: 1
    hit_die: 6
    ac: 9
    move: 120 ft
    attacks: dagger 1d4
    number: 2d4
    size: medium
    special: Will spread any tale through three towns for 10 gp
    sight: "footsore {entertainer|entertainers} in darned motley and tarnished bells"
    habits: folk
    talks: true
    morale: 5
    lair: 0
    treasure: purse

  refugee:
    plural: refugees
    kind: man
    hd: 1
    hit_die: 6
    ac: 9
    move: 90 ft
    attacks: knife 1d3
    number: 4d6
    size: medium
    special: Has fled something two days' walk away, and can describe it
    sight: "hollow-eyed {villager|villagers} laden with bedding and cooking pots"
    habits: folk
    talks: true
    morale: 4
    lair: 10
    treasure: scraps

  explorer:
    plural: explorers
    kind: man
    hd: 1
    hit_die: 6
    ac: 7
    move: 120 ft
    attacks: sword 1d6 or crossbow 1d6
    number: 2d4
    size: medium
    special: Has a map of the last 3d6 hexes, and is short of food
    sight: "ragged, well-armed {traveller|travellers} hung with battered gear"
    habits: folk
    talks: true
    morale: 7
    lair: 10
    treasure: purse
