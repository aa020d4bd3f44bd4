# Treasure, in five classes. A creature's bestiary line names its class.
#
#   carried/CLASS   fits "Carried: X."   what a whole group has on it, if it can talk
#   hoard/CLASS     fits "Hoard: X."     what is in the lair
#
#   class    what it is                     mean hoard, magic apart
#   scraps   the leavings of victims        about 50 gp
#   purse    pocket money, a small lair     about 300 gp
#   cache    a band's savings               about 1,500 gp
#   hoard    years of plunder               about 6,000 gp
#   trove    a dragon's bed                 about 30,000 gp
#
# The means count 10 sp or 100 cp to the gold piece. For a richer or poorer game, change the
# multipliers: {2d6 x 10} rolls 2d6 and multiplies by ten. {2d4 gem|gems} gives "5 gems".
# Ranges such as 1-4 make some rows likelier than others, and must cover the whole die.
format: 1
tables:
  carried/scraps:
    title: Carried, scraps
    dice: d6
    rows:
      1-2: nothing of value
      3-4: "{a treasure/oddment}"
      5: "{3d6} cp and {a treasure/oddment}"
      6: "{2d6} sp and {a treasure/oddment}"

  carried/purse:
    title: Carried, purse
    dice: d6
    rows:
      1-2: "{4d6} sp and {a treasure/oddment}"
      3-4: "{3d6} gp and {4d10} sp"
      5: "{2d6} gp and {a treasure/trinket}"
      6: "{4d6} gp and {a treasure/clue}"

  carried/cache:
    title: Carried, cache
    dice: d12
    rows:
      1-4: "{4d20} gp, {2d6 x 10} sp and {a treasure/oddment}"
      5-7: "{3d20} gp and {a treasure/trinket}"
      8-9: "{3d20} gp and {treasure/gem}"
      10-11: "{4d20} gp and {a treasure/clue}"
      12: "{3d20} gp and {magic/grade-1}"

  carried/hoard:
    title: Carried, hoard
    dice: d12
    rows:
      1-4: "{4d6 x 10} gp, {a treasure/trinket} and {a treasure/oddment}"
      5-7: "{3d6 x 10} gp and {treasure/gem}"
      8-9: "{2d6 x 10} gp and {treasure/jewellery}"
      10: "{4d6 x 10} gp and {a treasure/clue}"
      11-12: "{3d6 x 10} gp and {magic/grade-1}"

  carried/trove:
    title: Carried, trove
    dice: d12
    rows:
      1-4: "{treasure/gem} and {treasure/jewellery}"
      5-7: "{4d6 x 10} gp and {treasure/gems}"
      8-9: "{a treasure/clue}; {treasure/great-gem}"
      10-11: "{magic/grade-1} and {treasure/jewellery}"
      12: "{treasure/gem} and {magic/grade-2}"

  hoard/scraps:
    title: Hoard, scraps
    dice: d20
    rows:
      1-3: "{3d20} cp and {a treasure/oddment}, {treasure/leavings}"
      4-9: "{6d20} gp and {a treasure/oddment}, {treasure/leavings}"
      10-14: "{2d6 x 10} sp and {a treasure/trinket}, {treasure/leavings}"
      15-17: "{3d6} gp and {treasure/gem}, {treasure/leavings}"
      18-19: "{4d20} gp and {a treasure/clue}, {treasure/leavings}"
      20: "{3d20} gp and {magic/grade-1}, {treasure/leavings}"

  hoard/purse:
    title: Hoard, purse
    dice: d10
    rows:
      1-3: "{8d6 x 10} gp {treasure/container}; {3d6 x 100} sp; {a treasure/oddment}"
      4-5: "{5d6 x 10} gp {treasure/container}; {treasure/gem}; {a treasure/trinket}"
      6-7: "{2d6 x 100} sp {treasure/container}; {treasure/goods}; {a treasure/oddment}"
      8: "{1d6 x 1000} cp; {treasure/jewellery}"
      9: "{6d6 x 10} gp {treasure/container}; {a treasure/trinket}; {a treasure/clue}"
      10: "{6d6 x 10} gp {treasure/container}; {magic/grade-1}"

  hoard/cache:
    title: Hoard, cache
    dice: d10
    rows:
      1-3: "{3d6 x 100} gp {treasure/container}; {2d4 x 1000} sp; {treasure/goods}; {a treasure/oddment}"
      4-5: "{2d6 x 100} gp {treasure/container}; {treasure/gems}; {a treasure/trinket}; {a treasure/clue}"
      6-7: "{2d6 x 1000} sp; {treasure/jewellery}; {treasure/goods}; {treasure/gem}"
      8-9: "{3d6 x 100} gp {treasure/container}; {treasure/jewellery}; {magic/grade-1}"
      10: "{3d6 x 100} gp {treasure/container}; {treasure/gems}; {magic/grade-2}"

  hoard/hoard:
    title: Hoard, years of plunder
    dice: d10
    rows:
      1-3: "{1d6 x 1000} gp {treasure/store}; {3d6 x 1000} sp; {treasure/gems}; {treasure/fine-goods}; {a treasure/oddment}"
      4-5: "{1d6 x 1000} gp {treasure/store}; {treasure/great-gem}; {treasure/jewellery}; {treasure/goods}; {magic/grade-1}"
      6-7: "{1d6 x 1000} gp {treasure/store}; {treasure/masterwork}; {a treasure/clue}; {magic/grade-1}"
      8-9: "{2d4 x 1000} gp {treasure/store}; {treasure/gems}; {treasure/jewellery}; {magic/grade-1}; {magic/grade-2}"
      10: "{1d6 x 1000} gp {treasure/store}; {treasure/fine-goods}; {treasure/great-gem}; {magic/grade-3}"

  hoard/trove:
    title: Hoard, trove
    dice: d10
    rows:
      1-2: "{6d6 x 1000} gp {treasure/heap}; {2d4 x 10000} sp; {treasure/masterwork}; {treasure/gems}; {treasure/fine-goods}; {a treasure/clue}"
      3-5: "{5d6 x 1000} gp {treasure/heap}; {2d6 x 10000} sp; {treasure/masterwork}; {treasure/great-gem}; {magic/grade-1}; {magic/grade-2}"
      6-8: "{6d6 x 1000} gp {treasure/heap}; {4d6 gem|gems} worth {2d6 x 1000} gp in all; {treasure/fine-goods}; {treasure/jewellery}; {magic/grade-1}; {magic/grade-2}; {magic/grade-3}"
      9-10: "{6d6 x 1000} gp {treasure/heap}; {1d6 x 10000} sp; {treasure/masterwork}; {treasure/great-gem}; {treasure/jewellery}; {magic/grade-2}; {magic/grade-4}"

  # The parts. Any of them can be rolled by itself.

  treasure/gem:
    title: A gem
    dice: d6
    rows:
      1-4: "{a treasure/stone} worth {1d6 x 10} gp"
      5-6: "{a treasure/fine-stone} worth {2d6 x 20} gp"

  treasure/gems:
    title: A handful of gems
    dice: d6
    rows:
      1-3: "{3d6} {treasure/stones} worth {2d6 x 50} gp in all"
      4-6: "{2d4} {treasure/fine-stones} worth {2d6 x 100} gp in all"

  treasure/great-gem:
    title: A great gem
    rows:
      - "{a treasure/precious-stone} {treasure/gem-mark}, worth {2d6 x 250} gp"

  treasure/jewellery:
    title: A piece of jewellery
    dice: d6
    rows:
      1-3: "a silver {treasure/ornament} {treasure/workmanship}, worth {2d6 x 20} gp"
      4-5: "a gold {treasure/ornament} {treasure/workmanship}, worth {2d6 x 50} gp"
      6: "a gold {treasure/ornament} set with {treasure/fine-stones}, worth {3d6 x 100} gp"

  treasure/masterwork:
    title: A masterwork
    rows:
      - "{a treasure/showpiece} {treasure/provenance}, worth {2d4 x 500} gp"

  treasure/trinket:
    title: A trinket
    rows:
      - "{treasure/trinket-stuff} {treasure/trinket-kind} worth {2d6 x 5} gp"

  treasure/goods:
    title: Common goods
    rows:
      - "{2d4 bolt|bolts} of dyed cloth worth {4d6 x 10} gp in all"
      - "{2d4 cask|casks} of wine worth {4d6 x 10} gp in all"
      - "{2d4 bundle|bundles} of furs worth {5d6 x 10} gp in all"
      - "{3d6 ingot|ingots} of copper worth {3d6 x 10} gp in all"
      - "{2d4 block|blocks} of salt worth {4d6 x 10} gp in all"
      - "{2d6 jar|jars} of lamp oil worth {2d6 x 10} gp in all"
      - "{2d6 cake|cakes} of beeswax worth {2d6 x 10} gp in all"
      - "a crate of new spearheads worth {3d6 x 10} gp"
      - "a smith's tools and anvil worth {3d6 x 10} gp"
      - "a tooled leather saddle worth {3d6 x 10} gp"
      - "a pewter dinner service worth {4d6 x 10} gp"
      - "a bronze bell worth {5d6 x 10} gp"

  treasure/fine-goods:
    title: Fine goods
    rows:
      - "{2d4 bolt|bolts} of silk worth {3d6 x 100} gp in all"
      - "{2d4 tusk|tusks} of ivory worth {2d6 x 100} gp in all"
      - "{2d4 jar|jars} of pepper worth {3d6 x 100} gp in all"
      - "{2d4 flask|flasks} of perfume worth {2d6 x 100} gp in all"
      - "{3d6 bar|bars} of silver worth {2d6 x 100} gp in all"
      - "{2d4 book|books} with painted pages worth {3d6 x 100} gp in all"
      - "{2d6 brick|bricks} of tea worth {2d6 x 100} gp in all"
      - "a casket of incense worth {2d6 x 100} gp"
      - "a keg of purple dye worth {3d6 x 100} gp"
      - "a tapestry twenty feet long, worth {3d6 x 100} gp"
      - "a crate of fragile glassware worth {3d6 x 100} gp"
      - "a suit of gilded parade armour worth {3d6 x 100} gp"

  treasure/stone:
    title: Treasure parts, a cheap stone
    rows: [agate, bloodstone, carnelian, moonstone, onyx, turquoise, amber bead, lump of jet,
           piece of coral, rock crystal, jasper, chip of lapis]

  treasure/stones:
    title: Treasure parts, cheap stones
    rows: [agates, bloodstones, carnelians, moonstones, turquoises, amber beads, jade counters,
           river pearls]

  treasure/fine-stone:
    title: Treasure parts, a fine stone
    rows: [amethyst, garnet, pearl, topaz, aquamarine, opal, peridot, small ruby]

  treasure/fine-stones:
    title: Treasure parts, fine stones
    rows: [amethysts, garnets, pearls, topazes, aquamarines, opals, small rubies, small sapphires]

  treasure/precious-stone:
    title: Treasure parts, a precious stone
    rows: [diamond, ruby, emerald, sapphire, black opal, yellow diamond, fire opal]

  treasure/gem-mark:
    title: Treasure parts, what marks a great gem
    rows:
      - as big as a walnut
      - cut as a seal
      - with a flaw like an eye
      - still in its lump of rock
      - prised from some crown
      - engraved with a tiny map
      - shaped like a teardrop
      - that any jeweller would recognise

  treasure/ornament:
    title: Treasure parts, an ornament
    rows: [ring, brooch, torc, armlet, circlet, pendant, belt buckle, cloak pin, bracelet, locket,
           anklet, collar]

  treasure/workmanship:
    title: Treasure parts, workmanship
    rows:
      - of dwarven make
      - of elven make
      - worked with twining serpents
      - enamelled in blue
      - bearing a noble crest
      - engraved with two lovers' names
      - patterned with leaves
      - in a style centuries old
      - inlaid with jet
      - with a hidden compartment

  treasure/showpiece:
    title: Treasure parts, a showpiece
    rows: [jewelled crown, gold drinking horn, ivory chess set, jade funeral mask, gold reliquary,
           silver harp, crystal ewer, jewelled scabbard, gold astrolabe, pearl-sewn robe,
           ebony sceptre, gold ship in miniature]

  treasure/provenance:
    title: Treasure parts, where a showpiece came from
    rows:
      - "stolen from the treasury of {names/city}"
      - "made for the last queen of {names/city}"
      - "sent as tribute to {names/city} and never delivered"
      - "dedicated to {names/saint}"
      - "looted from {names/castle}"
      - taken from a royal tomb
      - meant as a wedding gift
      - of no known workmanship

  treasure/trinket-stuff:
    title: Treasure parts, what a trinket is made of
    rows: [silver, ivory, jade, gilt, enamelled, amber, tortoiseshell, mother-of-pearl]

  treasure/trinket-kind:
    title: Treasure parts, a kind of trinket
    rows: [comb, spoon, thimble, snuffbox, whistle, hairpin, scent bottle, holy symbol, dice cup,
           knife handle, hand mirror, needle case]

  treasure/oddment:
    title: An oddment
    rows:
      - pair of loaded dice
      - dented tin flask
      - child's wooden horse
      - ring of rusty keys
      - string of teeth
      - good whetstone
      - cracked hunting horn
      - ball of red twine
      - card of fish hooks
      - single fine glove
      - pot of goose grease
      - stick of chalk
      - bell with no clapper
      - braid of grey hair
      - glass eye
      - pack of greasy cards
      - iron spike
      - pair of manacles
      - full tinderbox
      - reed flute
      - lead pilgrim's badge
      - twist of sneezing powder
      - coil of brass wire
      - false beard
      - arrow with a silver head
      - empty scroll case
      - jar of pickled eggs
      - small steel mirror
      - bag of marbles
      - stub of black candle

  treasure/clue:
    title: A clue to somewhere else
    rows:
      - "undelivered letter to {names/human} of {names/village}"
      - "plan of {names/castle} with a postern marked"
      - "deed to a mill at {names/village}"
      - "safe conduct sealed in {names/city}"
      - "ransom note for {names/human}"
      - "key labelled for a warehouse in {names/city}"
      - "sketch of the crypt under {names/shrine}"
      - "notice offering a reward for {names/human}"
      - "unsigned order to burn {names/village}"
      - "will naming {names/human} as sole heir"
      - "map to a tomb {2d6} miles off"
      - "prospector's diary that places a silver vein {3d6} miles off"

  treasure/leavings:
    title: Treasure parts, where scraps lie
    rows:
      - among gnawed bones
      - in a rotted pack
      - trodden into the floor
      - in the rags of a coat
      - under a heap of filth
      - spilling from a torn saddlebag
      - beside a skeleton in rusted mail
      - half buried near the entrance

  treasure/container:
    title: Treasure parts, where a little coin is kept
    rows:
      - in a locked strongbox
      - in clay jars
      - under a flat stone
      - in a pair of saddlebags
      - in a buried cauldron
      - wrapped in a horse blanket
      - in a keg marked as nails
      - in a tax collector's chest
      - in mouldering sacks
      - down a narrow hole

  treasure/store:
    title: Treasure parts, where much coin is kept
    rows:
      - in iron-bound chests
      - in a stone coffin
      - in a pit under a slab
      - in a row of sealed urns
      - in an army's pay chests
      - behind a wall of loose stones
      - in barrels topped with salt
      - in the wreck of a wagon

  treasure/heap:
    title: Treasure parts, how a fortune lies
    rows:
      - in one great heap
      - spilling from burst chests
      - sorted into piles by reign
      - spread ankle-deep over the floor
      - at the bottom of a dry cistern
      - mixed with bones and broken armour
      - heaped around a stone throne
      - still in the sacks of a royal mint
