# Living wild and farm animals, at their natural size. Extinct ones are in prehistoric.yaml and
# outsize ones in vermin.yaml.
#
# Every bestiary file uses the same keys:
#   hd, ac       hit dice, and descending armour class (9 is unarmoured, 3 is plate)
#   number       how many are met in the wild
#   sight        what the party first sees; {one|many} agrees with the number
#   habits       picks the table of what they are doing
#   talks        they can be parleyed with
#   morale       they stand on this or less on 2d6
#   lair         percent chance of being met in the lair
#   treasure     none, scraps, purse, cache, hoard or trove
#   surprises    they surprise the party on this or less on d6 (2 if left out)
#   surprised    they are surprised on this or less on d6 (2 if left out)
#   unsuited     they would not be found in ruins
format: 1

bestiary:
  # --- Hunters ---

  wolf:
    plural: wolves
    kind: animal
    hd: 2+1
    ac: 7
    move: 180 ft
    attacks: bite 1d6
    number: 2d6
    size: medium
    special: Pack circles to pull down the hindmost
    sight: "lean grey {wolf|wolves} with yellow eyes"
    habits: hunter
    morale: 7
    lair: 10
    treasure: none

  wild dog:
    plural: wild dogs
    kind: animal
    hd: 1
    ac: 7
    move: 150 ft
    attacks: bite 1d4
    number: 3d4
    size: small
    special: Trails a party for days; thrown food draws it off
    sight: "rib-thin wild {dog|dogs} with torn ears"
    habits: hunter
    morale: 6
    lair: 10
    treasure: none

  jackal:
    plural: jackals
    kind: animal
    hd: 1/2
    ac: 7
    move: 150 ft
    attacks: bite 1d2
    number: 1d6
    size: small
    special: Yelps when a larger hunter is near
    sight: "slight, sandy {jackal|jackals} with pricked ears"
    habits: hunter
    morale: 4
    lair: 10
    treasure: none

  fox:
    plural: foxes
    kind: animal
    hd: 1/2
    ac: 6
    move: 150 ft
    attacks: bite 1d2
    number: 1d2
    size: small
    special: Steals unguarded food and doubles back on its trail
    sight: "sharp-faced red {fox|foxes} with black stockings"
    habits: hunter
    morale: 4
    lair: 15
    treasure: none
    surprised: 1

  arctic fox:
    plural: arctic foxes
    kind: animal
    hd: 1/2
    ac: 6
    move: 150 ft
    attacks: bite 1d2
    number: 1d3
    size: small
    special: Follows bears and travellers for their leavings
    sight: "small, thick-furred arctic {fox|foxes} with stubby ears"
    habits: hunter
    morale: 4
    lair: 10
    treasure: none

  wildcat:
    plural: wildcats
    kind: animal
    hd: 1
    ac: 6
    move: 150 ft
    attacks: 2 claws 1d2, bite 1d2
    number: 1d2
    size: small
    special: Climbs out of reach; fights wildly if cornered
    sight: "broad-headed tabby {wildcat|wildcats} with {a ringed tail|ringed tails}"
    habits: hunter
    morale: 5
    lair: 10
    treasure: none
    surprises: 3

  lynx:
    plural: lynxes
    kind: animal
    hd: 2
    ac: 6
    move: 150 ft
    attacks: 2 claws 1d3, bite 1d4
    number: 1d2
    size: medium
    special: Leaps 15 ft; leaves grown people alone
    sight: "long-legged, dappled {lynx|lynxes} with tufted ears"
    habits: hunter
    morale: 6
    lair: 10
    treasure: none
    surprises: 4
    surprised: 1

  mountain lion:
    plural: mountain lions
    kind: animal
    hd: 3+1
    ac: 6
    move: 150 ft
    attacks: 2 claws 1d3, bite 1d6
    number: 1d2
    size: medium
    special: Springs 20 ft on the last in line
    sight: "tawny mountain {lion|lions} with {a long, heavy tail|long, heavy tails}"
    habits: hunter
    morale: 7
    lair: 10
    treasure: none
    surprises: 3

  snow leopard:
    plural: snow leopards
    kind: animal
    hd: 3
    ac: 6
    move: 150 ft
    attacks: 2 claws 1d3, bite 1d6
    number: 1d2
    size: medium
    special: Leaps 40 ft downhill; pelt is worth 100 gp
    sight: "smoke-grey snow {leopard|leopards} dappled with dark rings"
    habits: hunter
    morale: 6
    lair: 10
    treasure: none
    surprises: 4

  leopard:
    plural: leopards
    kind: animal
    hd: 3+1
    ac: 6
    move: 150 ft
    attacks: 2 claws 1d4, bite 1d6
    number: 1d2
    size: medium
    special: Drops from above and drags its kill out of reach
    sight: "sleek, golden {leopard|leopards} marked with black rosettes"
    habits: hunter
    morale: 7
    lair: 10
    treasure: scraps
    surprises: 4
    surprised: 1

  cheetah:
    plural: cheetahs
    kind: animal
    hd: 3
    ac: 6
    move: 180 ft
    attacks: 2 claws 1d2, bite 1d6
    number: 1d3
    size: medium
    special: Sprints at triple speed for one round, then must rest
    sight: "slender, spotted {cheetah|cheetahs} with black tear-marks"
    habits: hunter
    morale: 5
    lair: 5
    treasure: none
    unsuited: true

  lion:
    plural: lions
    kind: animal
    hd: 5
    ac: 6
    move: 150 ft
    attacks: 2 claws 1d4, bite 1d10
    number: 2d4
    size: large
    special: Some show themselves while the rest close in from behind
    sight: "dusty yellow {lion|lions} with {a scarred muzzle|scarred muzzles}"
    habits: hunter
    morale: 8
    lair: 20
    treasure: scraps

  tiger:
    plural: tigers
    kind: animal
    hd: 6
    ac: 6
    move: 150 ft
    attacks: 2 claws 1d6, bite 1d10
    number: 1d2
    size: large
    special: Attacks from behind; swims well
    sight: "heavy-shouldered {tiger|tigers} barred orange and black"
    habits: hunter
    morale: 9
    lair: 10
    treasure: scraps
    surprises: 4

  hyena:
    plural: hyenas
    kind: animal
    hd: 2+1
    ac: 7
    move: 150 ft
    attacks: bite 2d4
    number: 2d6
    size: medium
    special: Cracks bone; goes first for sleepers and the wounded
    sight: "slope-backed, spotted {hyena|hyenas} with heavy jaws"
    habits: hunter
    morale: 7
    lair: 15
    treasure: scraps

  wolverine:
    plural: wolverines
    kind: animal
    hd: 3
    ac: 6
    move: 120 ft
    attacks: 2 claws 1d3, bite 1d6
    number: 1
    size: small
    special: Raids stores and fouls what it cannot eat
    sight: "low, shaggy {wolverine|wolverines} with pale-banded flanks"
    habits: forager
    morale: 11
    lair: 10
    treasure: none

  mastiff:
    plural: mastiffs
    kind: animal
    hd: 2
    ac: 7
    move: 150 ft
    attacks: bite 1d6
    number: 1d4
    size: medium
    special: Barking brings its owner in 2d6 rounds
    sight: "brindled {mastiff|mastiffs} in {a spiked collar|spiked collars}"
    habits: hunter
    morale: 9
    lair: 30
    treasure: none
    surprised: 1

  # --- Bears, pigs, apes and other foragers ---

  black bear:
    plural: black bears
    kind: animal
    hd: 3+2
    ac: 7
    move: 120 ft
    attacks: 2 claws 1d3, bite 1d6
    number: 1d3
    size: medium
    special: Climbs trees; smells food a mile off
    sight: "glossy black {bear|bears} with {a tan muzzle|tan muzzles}"
    habits: forager
    morale: 6
    lair: 15
    treasure: none

  brown bear:
    plural: brown bears
    kind: animal
    hd: 5+2
    ac: 6
    move: 120 ft
    attacks: 2 claws 1d6, bite 1d8
    number: 1d2
    size: large
    special: Hugs for 2d6 if both claws hit
    sight: "hump-shouldered brown {bear|bears} with grizzled fur"
    habits: forager
    morale: 9
    lair: 15
    treasure: none

  polar bear:
    plural: polar bears
    kind: animal
    hd: 7
    ac: 6
    move: 120 ft, swim 90 ft
    attacks: 2 claws 1d8, bite 2d6
    number: 1d2
    size: large
    special: Hugs for 2d8 if both claws hit; stalks people as prey
    sight: "long-necked polar {bear|bears} the colour of old ivory"
    habits: hunter
    morale: 9
    lair: 5
    treasure: none
    surprises: 3

  wild boar:
    plural: wild boars
    kind: animal
    hd: 3
    ac: 7
    move: 150 ft
    attacks: tusks 2d4
    number: 1d8
    size: medium
    special: Fights on for one round after a killing blow
    sight: "bristling, mud-caked wild {boar|boars} with yellow tusks"
    habits: forager
    morale: 9
    lair: 10
    treasure: none

  warthog:
    plural: warthogs
    kind: animal
    hd: 2
    ac: 7
    move: 150 ft
    attacks: tusks 1d6
    number: 1d6
    size: medium
    special: Backs into a burrow and bursts out tusks first
    sight: "knobble-faced grey {warthog|warthogs} with curling tusks"
    habits: forager
    morale: 6
    lair: 20
    treasure: none

  badger:
    plural: badgers
    kind: animal
    hd: 1+1
    ac: 6
    move: 60 ft, burrow 10 ft
    attacks: 2 claws 1d2, bite 1d3
    number: 1d4
    size: small
    special: Locks its jaws and will not let go
    sight: "stout grey {badger|badgers} with {a striped face|striped faces}"
    habits: forager
    morale: 9
    lair: 40
    treasure: none

  porcupine:
    plural: porcupines
    kind: animal
    hd: 1/2
    ac: 7
    move: 60 ft
    attacks: tail 1d4
    number: 1d2
    size: small
    special: Quills do 1d3 to anyone who touches it; gnaws sweaty leather
    sight: "dumpy {porcupine|porcupines} thatched with banded quills"
    habits: forager
    morale: 7
    lair: 20
    treasure: none

  rat:
    plural: rats
    kind: animal
    hd: 1/4
    ac: 8
    move: 90 ft, swim 30 ft
    attacks: bite 1
    number: 4d6
    size: tiny
    special: Spoils a day's rations each turn that it is left among the packs
    sight: "greasy brown {rat|rats} with {a naked tail|naked tails}"
    habits: forager
    morale: 4
    lair: 40
    treasure: none

  baboon:
    plural: baboons
    kind: animal
    hd: 1+1
    ac: 7
    move: 120 ft, climb 90 ft
    attacks: bite 1d4
    number: 4d6
    size: small
    special: Sentries bark an alarm; the troop mobs any attacker
    sight: "dog-faced {baboon|baboons} with {a dusty mane|dusty manes}"
    habits: forager
    morale: 7
    lair: 15
    treasure: none
    surprised: 1

  monkey:
    plural: monkeys
    kind: animal
    hd: 1/4
    ac: 7
    move: 90 ft, climb 120 ft
    attacks: bite 1
    number: 4d6
    size: tiny
    special: Snatches a small, bright object on a hit
    sight: "long-tailed {monkey|monkeys} with white whiskers"
    habits: forager
    morale: 4
    lair: 15
    treasure: scraps
    surprised: 1

  gorilla:
    plural: gorillas
    kind: animal
    hd: 4+1
    ac: 6
    move: 120 ft
    attacks: 2 fists 1d4, bite 1d6
    number: 1d8
    size: large
    special: Charges as a bluff; spares those who crouch and look away
    sight: "barrel-chested black {gorilla|gorillas} with {a furrowed brow|furrowed brows}"
    habits: forager
    morale: 8
    lair: 15
    treasure: none
    unsuited: true

  # --- Herds ---

  red deer:
    plural: red deer
    kind: animal
    hd: 2
    ac: 7
    move: 210 ft
    attacks: antlers or hooves 1d6
    number: 2d8
    size: large
    special: Bolts at a scent, but stags stand and fight in autumn
    sight: "tall red deer with {a pale rump|pale rumps}"
    habits: grazer
    morale: 4
    lair: 0
    treasure: none
    surprised: 1
    unsuited: true

  roe deer:
    plural: roe deer
    kind: animal
    hd: 1
    ac: 7
    move: 210 ft
    attacks: antlers or hooves 1d3
    number: 1d6
    size: small
    special: Barks an alarm that carries half a mile
    sight: "dainty, russet roe deer with {a black nose|black noses}"
    habits: grazer
    morale: 3
    lair: 0
    treasure: none
    surprised: 1
    unsuited: true

  moose:
    plural: moose
    kind: animal
    hd: 5
    ac: 7
    move: 180 ft, swim 60 ft
    attacks: antlers 2d6 or 2 hooves 1d6
    number: 1d3
    size: large
    special: Tramples anyone who comes between cow and calf
    sight: "towering, stilt-legged moose with {a drooping muzzle|drooping muzzles}"
    habits: grazer
    morale: 7
    lair: 0
    treasure: none
    unsuited: true

  reindeer:
    plural: reindeer
    kind: animal
    hd: 2
    ac: 7
    move: 180 ft
    attacks: antlers 1d6
    number: 6d10
    size: medium
    special: Its trails lead to safe fords and sound ice
    sight: "grey-brown reindeer with ragged, branching antlers"
    habits: grazer
    morale: 4
    lair: 0
    treasure: none
    unsuited: true

  bison:
    plural: bison
    kind: animal
    hd: 5
    ac: 7
    move: 150 ft
    attacks: horns 2d6
    number: 5d10
    size: large
    special: "Stampedes if startled: save or take 3d6"
    sight: "woolly-headed bison with great humped shoulders"
    habits: grazer
    morale: 6
    lair: 0
    treasure: none
    unsuited: true

  aurochs:
    plural: aurochs
    kind: animal
    hd: 5
    ac: 7
    move: 150 ft
    attacks: horns 2d6
    number: 2d8
    size: large
    special: Bulls charge for double damage
    sight: "huge, dark wild {ox|oxen} with forward-sweeping horns"
    habits: grazer
    morale: 8
    lair: 0
    treasure: none
    unsuited: true

  musk ox:
    plural: musk oxen
    kind: animal
    hd: 4
    ac: 6
    move: 120 ft
    attacks: horns 2d4
    number: 3d6
    size: large
    special: Herd forms a ring, horns outward
    sight: "squat musk {ox|oxen} skirted in long brown hair"
    habits: grazer
    morale: 9
    lair: 0
    treasure: none
    unsuited: true

  yak:
    plural: yaks
    kind: animal
    hd: 4
    ac: 7
    move: 120 ft
    attacks: horns 2d4
    number: 3d6
    size: large
    special: Sure-footed on ice; its dried dung makes good fuel
    sight: "shaggy black {yak|yaks} with upswept horns"
    habits: grazer
    morale: 6
    lair: 0
    treasure: none
    unsuited: true

  buffalo:
    plural: buffalo
    kind: animal
    hd: 5
    ac: 7
    move: 150 ft
    attacks: horns 2d8
    number: 4d8
    size: large
    special: When wounded, circles back to ambush its pursuer
    sight: "mud-plastered black buffalo with massive horns"
    habits: grazer
    morale: 9
    lair: 0
    treasure: none
    unsuited: true

  wild horse:
    plural: wild horses
    kind: animal
    hd: 2
    ac: 7
    move: 240 ft
    attacks: 2 hooves 1d4
    number: 3d8
    size: large
    special: Can be broken to the saddle in 2d4 weeks
    sight: "stocky dun {horse|horses} with {a bristling mane|bristling manes}"
    habits: grazer
    morale: 4
    lair: 0
    treasure: none
    unsuited: true

  wild ass:
    plural: wild asses
    kind: animal
    hd: 2
    ac: 7
    move: 210 ft
    attacks: kick 1d6
    number: 2d6
    size: medium
    special: Its tracks lead to water within a day
    sight: "sand-coloured wild {ass|asses} with {a dark-striped back|dark-striped backs}"
    habits: grazer
    morale: 5
    lair: 0
    treasure: none
    unsuited: true

  zebra:
    plural: zebras
    kind: animal
    hd: 2
    ac: 7
    move: 210 ft
    attacks: kick 1d6, bite 1d3
    number: 4d10
    size: large
    special: Cannot be tamed; brays at any hunter
    sight: "plump, boldly striped {zebra|zebras} with {a stiff mane|stiff manes}"
    habits: grazer
    morale: 4
    lair: 0
    treasure: none
    unsuited: true

  camel:
    plural: camels
    kind: animal
    hd: 3
    ac: 7
    move: 180 ft
    attacks: bite 1d4
    number: 2d6
    size: large
    special: Goes ten days without water; 1 in 6 bears an owner's brand
    sight: "moulting, knock-kneed {camel|camels} with heavy-lidded eyes"
    habits: grazer
    morale: 5
    lair: 0
    treasure: none
    unsuited: true

  antelope:
    plural: antelope
    kind: animal
    hd: 2
    ac: 7
    move: 240 ft
    attacks: horns 1d6
    number: 5d8
    size: medium
    special: Outruns any horse, but comes to look at a waving rag
    sight: "fawn-coloured antelope with ridged, lyre-shaped horns"
    habits: grazer
    morale: 3
    lair: 0
    treasure: none
    surprised: 1
    unsuited: true

  gazelle:
    plural: gazelles
    kind: animal
    hd: 1
    ac: 6
    move: 240 ft
    attacks: horns 1d3
    number: 3d8
    size: small
    special: Springs high in the air on sighting a hunter
    sight: "slim, dark-eyed {gazelle|gazelles} with black-striped flanks"
    habits: grazer
    morale: 2
    lair: 0
    treasure: none
    surprised: 1
    unsuited: true

  wild goat:
    plural: wild goats
    kind: animal
    hd: 1+1
    ac: 7
    move: 150 ft
    attacks: butt 1d4
    number: 2d6
    size: medium
    special: Gnaws ropes and straps for the salt
    sight: "rank, bearded wild {goat|goats} with slit-pupilled yellow eyes"
    habits: grazer
    morale: 5
    lair: 5
    treasure: none

  ibex:
    plural: ibex
    kind: animal
    hd: 2
    ac: 7
    move: 150 ft, climb 90 ft
    attacks: butt 1d8
    number: 2d6
    size: medium
    special: Runs along sheer rock, loosing stones on those below
    sight: "sturdy ibex with knobbed, scimitar-shaped horns"
    habits: grazer
    morale: 5
    lair: 0
    treasure: none
    surprised: 1
    unsuited: true

  wild sheep:
    plural: wild sheep
    kind: animal
    hd: 2
    ac: 7
    move: 150 ft
    attacks: butt 1d6
    number: 2d8
    size: medium
    special: A charging ram knocks its target down unless it saves
    sight: "brown wild sheep with heavy, curled horns"
    habits: grazer
    morale: 4
    lair: 0
    treasure: none
    unsuited: true

  cow:
    plural: cows
    kind: animal
    hd: 3
    ac: 8
    move: 120 ft
    attacks: horns 1d6
    number: 3d6
    size: large
    special: Branded; taking one is a hanging matter
    sight: "shaggy red {cow|cows} with {a notched ear|notched ears}"
    habits: grazer
    morale: 5
    lair: 0
    treasure: none
    unsuited: true

  sheep:
    plural: sheep
    kind: animal
    hd: 1
    ac: 8
    move: 120 ft
    attacks: butt 1d2
    number: 5d10
    size: small
    special: Follows the bellwether anywhere; a shepherd is within a mile
    sight: "black-faced sheep daubed with an owner's red mark"
    habits: grazer
    morale: 3
    lair: 0
    treasure: none
    unsuited: true

  giraffe:
    plural: giraffes
    kind: animal
    hd: 5
    ac: 7
    move: 180 ft
    attacks: kick 2d6
    number: 2d4
    size: huge
    special: Sees danger a mile off, and stares straight at it
    sight: "towering {giraffe|giraffes} patched in chestnut and cream"
    habits: grazer
    morale: 4
    lair: 0
    treasure: none
    surprised: 1
    unsuited: true

  rhinoceros:
    plural: rhinoceroses
    kind: animal
    hd: 8
    ac: 5
    move: 120 ft
    attacks: horn 2d8
    number: 1d3
    size: large
    special: Half blind; charges any strange scent for double damage
    sight: "grey, slab-sided {rhinoceros|rhinoceroses} with {a long horn|long horns}"
    habits: grazer
    morale: 8
    lair: 0
    treasure: none
    unsuited: true

  elephant:
    plural: elephants
    kind: animal
    hd: 10
    ac: 6
    move: 150 ft
    attacks: 2 tusks 2d6, trample 3d8
    number: 2d6
    size: huge
    special: Fears fire; tusks are worth 1d6 x 100 gp each
    sight: "wrinkled grey {elephant|elephants} with ragged ears"
    habits: grazer
    morale: 8
    lair: 0
    treasure: none
    unsuited: true

  # --- At the water's edge ---

  beaver:
    plural: beavers
    kind: animal
    hd: 1
    ac: 7
    move: 40 ft, swim 120 ft
    attacks: bite 1d4
    number: 1d6
    size: small
    special: Slaps the water in alarm; its dam will bear a walker
    sight: "sleek brown {beaver|beavers} with orange teeth"
    habits: swimmer
    morale: 4
    lair: 60
    treasure: none
    unsuited: true

  otter:
    plural: otters
    kind: animal
    hd: 1
    ac: 6
    move: 90 ft, swim 180 ft
    attacks: bite 1d3
    number: 1d4
    size: small
    special: Inquisitive; may be robbed of a fresh fish
    sight: "lithe, whiskered {otter|otters} with glossy fur"
    habits: swimmer
    morale: 5
    lair: 25
    treasure: none
    unsuited: true

  seal:
    plural: seals
    kind: animal
    hd: 2
    ac: 7
    move: 30 ft, swim 180 ft
    attacks: bite 1d4
    number: 3d6
    size: medium
    special: Yields a week's food for four and 2d4 flasks of oil
    sight: "plump, mottled {seal|seals} with round black eyes"
    habits: basker
    morale: 4
    lair: 10
    treasure: none
    unsuited: true

  walrus:
    plural: walruses
    kind: animal
    hd: 6
    ac: 6
    move: 30 ft, swim 150 ft
    attacks: tusks 2d6
    number: 2d8
    size: large
    special: Holes or upsets small boats; tusks are worth 50 gp each
    sight: "warty, bristle-lipped {walrus|walruses} with yard-long tusks"
    habits: basker
    morale: 8
    lair: 20
    treasure: none
    unsuited: true

  hippopotamus:
    plural: hippopotamuses
    kind: animal
    hd: 8
    ac: 6
    move: 120 ft, swim 90 ft
    attacks: bite 3d6
    number: 2d4
    size: large
    special: Upsets boats; charges anyone between it and deep water
    sight: "vast, slick {hippopotamus|hippopotamuses} with tiny pink ears"
    habits: swimmer
    morale: 9
    lair: 20
    treasure: none
    unsuited: true

  crocodile:
    plural: crocodiles
    kind: animal
    hd: 3
    ac: 5
    move: 60 ft, swim 120 ft
    attacks: bite 2d4
    number: 2d4
    size: large
    special: Holds on after a bite and drowns its prey in 1d4+2 rounds
    sight: "ridge-backed, olive {crocodile|crocodiles} with crooked teeth"
    habits: swimmer
    morale: 8
    lair: 20
    treasure: scraps
    surprises: 4
    unsuited: true

  snapping turtle:
    plural: snapping turtles
    kind: animal
    hd: 2
    ac: 3
    move: 30 ft, swim 60 ft
    attacks: bite 1d8
    number: 1d3
    size: small
    special: Neck darts 2 ft; the bite holds for 1d4 a round
    sight: "moss-backed snapping {turtle|turtles} with {a hooked beak|hooked beaks}"
    habits: swimmer
    morale: 9
    lair: 20
    treasure: none
    surprises: 3
    unsuited: true

  # --- Birds and bats ---

  eagle:
    plural: eagles
    kind: animal
    hd: 1
    ac: 7
    move: 10 ft, fly 420 ft
    attacks: 2 talons 1d2, beak 1d2
    number: 1d2
    size: small
    flies: true
    special: Dives at +2 to hit; carries off anything under 10 lb
    sight: "dark {eagle|eagles} with {a golden nape|golden napes}"
    habits: bird
    morale: 7
    lair: 15
    treasure: none
    surprised: 0

  hawk:
    plural: hawks
    kind: animal
    hd: 1/2
    ac: 6
    move: 10 ft, fly 360 ft
    attacks: talons 1d2
    number: 1d2
    size: tiny
    flies: true
    special: 1 in 6 wears jesses, and its owner will pay 50 gp for it
    sight: "slate-backed {hawk|hawks} with {a barred breast|barred breasts}"
    habits: bird
    morale: 6
    lair: 10
    treasure: none
    surprised: 0

  vulture:
    plural: vultures
    kind: animal
    hd: 1
    ac: 7
    move: 30 ft, fly 270 ft
    attacks: beak 1d3
    number: 2d6
    size: small
    flies: true
    special: Gathers over the dying, and can be seen from 3 miles
    sight: "bald-necked {vulture|vultures} with ragged brown wings"
    habits: bird
    morale: 4
    lair: 10
    treasure: none
    surprised: 1

  raven:
    plural: ravens
    kind: animal
    hd: 1/4
    ac: 7
    move: 10 ft, fly 300 ft
    attacks: beak 1
    number: 2d6
    size: tiny
    flies: true
    special: Follows armed parties in hope of a battle
    sight: "glossy, shaggy-throated {raven|ravens} with {a heavy bill|heavy bills}"
    habits: bird
    morale: 5
    lair: 15
    treasure: scraps
    surprised: 1

  owl:
    plural: owls
    kind: animal
    hd: 1/2
    ac: 7
    move: 10 ft, fly 240 ft
    attacks: talons 1d2
    number: 1d2
    size: tiny
    flies: true
    special: Flies without a sound; strikes at the eyes near its nest
    sight: "pale, round-faced {owl|owls} with mottled wings"
    habits: bird
    morale: 6
    lair: 20
    treasure: none
    surprises: 4

  snowy owl:
    plural: snowy owls
    kind: animal
    hd: 1/2
    ac: 7
    move: 10 ft, fly 270 ft
    attacks: talons 1d3
    number: 1d2
    size: small
    flies: true
    special: Hunts by daylight; drives even wolves from its nest
    sight: "yellow-eyed snowy {owl|owls} flecked with black"
    habits: bird
    morale: 7
    lair: 15
    treasure: none
    surprises: 3

  bat:
    plural: bats
    kind: animal
    hd: 1/4
    ac: 6
    move: 10 ft, fly 180 ft
    attacks: bite 1
    number: 5d10
    size: tiny
    flies: true
    special: Ten or more about the head give -2 to hit and spoil spells
    sight: "small, leathery {bat|bats} with crumpled ears"
    habits: bird
    morale: 4
    lair: 40
    treasure: none
    surprised: 1

  heron:
    plural: herons
    kind: animal
    hd: 1/2
    ac: 8
    move: 40 ft, fly 210 ft
    attacks: bill 1d3
    number: 1d4
    size: small
    flies: true
    special: Stands only where the water is shallow enough to wade
    sight: "gaunt grey {heron|herons} with {a dagger bill|dagger bills}"
    habits: bird
    morale: 3
    lair: 10
    treasure: none
    surprised: 1
    unsuited: true

  swan:
    plural: swans
    kind: animal
    hd: 1
    ac: 7
    move: 30 ft, swim 60 ft, fly 240 ft
    attacks: 2 wings 1d2
    number: 2d4
    size: small
    flies: true
    special: Attacks anything that nears its nest
    sight: "long-necked white {swan|swans} with {a black mask|black masks}"
    habits: bird
    morale: 8
    lair: 20
    treasure: none
    unsuited: true

  wild goose:
    plural: wild geese
    kind: animal
    hd: 1/2
    ac: 8
    move: 30 ft, swim 60 ft, fly 300 ft
    attacks: beak 1
    number: 4d10
    size: small
    flies: true
    special: Raises a clamour that alerts everything within half a mile
    sight: "grey wild {goose|geese} with {an orange bill|orange bills}"
    habits: bird
    morale: 4
    lair: 10
    treasure: none
    surprised: 1
    unsuited: true

  bustard:
    plural: bustards
    kind: animal
    hd: 1
    ac: 8
    move: 120 ft, fly 210 ft
    attacks: beak 1d2
    number: 2d6
    size: small
    flies: true
    special: Runs before it flies; one feeds four people
    sight: "stately, rust-backed {bustard|bustards} with white whiskers"
    habits: bird
    morale: 3
    lair: 5
    treasure: none
    surprised: 1
    unsuited: true

  ostrich:
    plural: ostriches
    kind: animal
    hd: 3
    ac: 7
    move: 240 ft
    attacks: kick 2d4
    number: 2d6
    size: large
    special: Plumes are worth 20 gp a bird
    sight: "tall, bare-legged {ostrich|ostriches} with dusty plumes"
    habits: grazer
    morale: 4
    lair: 5
    treasure: none
    surprised: 1
    unsuited: true

  # --- Snakes and lizards ---

  adder:
    plural: adders
    kind: animal
    hd: 1/4
    ac: 7
    move: 60 ft
    attacks: bite 1
    number: 1d3
    size: tiny
    special: "Venom: save or take 1d6 and be sick for a day"
    sight: "short grey {adder|adders} with {a zigzagged back|zigzagged backs}"
    habits: serpent
    morale: 5
    lair: 20
    treasure: none
    surprises: 3

  grass snake:
    plural: grass snakes
    kind: animal
    hd: 1/4
    ac: 8
    move: 60 ft, swim 60 ft
    attacks: bite 1
    number: 1d4
    size: tiny
    special: Harmless; shams dead and stinks if handled
    sight: "slim green {snake|snakes} with {a yellow collar|yellow collars}"
    habits: serpent
    morale: 3
    lair: 10
    treasure: none

  rattlesnake:
    plural: rattlesnakes
    kind: animal
    hd: 1
    ac: 7
    move: 60 ft
    attacks: bite 1d2
    number: 1d4
    size: small
    special: "Rattles first; venom: save or take 3d6 over an hour"
    sight: "thick, dust-coloured {rattlesnake|rattlesnakes} patterned with diamonds"
    habits: serpent
    morale: 7
    lair: 25
    treasure: none

  cottonmouth:
    plural: cottonmouths
    kind: animal
    hd: 1
    ac: 7
    move: 60 ft, swim 90 ft
    attacks: bite 1d2
    number: 1d4
    size: small
    special: "Stands its ground; venom: save or take 2d6"
    sight: "stout, mud-dark {snake|snakes} with {a blunt head|blunt heads}"
    habits: serpent
    morale: 8
    lair: 20
    treasure: none
    surprises: 3
    unsuited: true

  horned viper:
    plural: horned vipers
    kind: animal
    hd: 1/2
    ac: 7
    move: 60 ft
    attacks: bite 1
    number: 1d2
    size: tiny
    special: "Buries itself to the eyes; venom: save or take 2d6"
    sight: "sand-yellow {viper|vipers} with a horn above each eye"
    habits: serpent
    morale: 7
    lair: 15
    treasure: none
    surprises: 4

  cobra:
    plural: cobras
    kind: animal
    hd: 1
    ac: 7
    move: 90 ft
    attacks: bite 1d2
    number: 1d2
    size: small
    special: "Venom: save or die in 1d6 turns; 1 in 3 can spit 8 ft to blind"
    sight: "long, hooded {cobra|cobras} with burnished brown scales"
    habits: serpent
    morale: 7
    lair: 25
    treasure: none

  mamba:
    plural: mambas
    kind: animal
    hd: 1+1
    ac: 6
    move: 150 ft, climb 90 ft
    attacks: bite 1d2
    number: 1
    size: medium
    special: "Always strikes first; venom: save or die in 1d3 turns"
    sight: "whip-thin grey {snake|snakes} with {a coffin-shaped head|coffin-shaped heads}"
    habits: serpent
    morale: 8
    lair: 15
    treasure: none
    surprises: 3

  python:
    plural: pythons
    kind: animal
    hd: 4
    ac: 6
    move: 60 ft, swim 90 ft
    attacks: bite 1d4
    number: 1d2
    size: large
    special: Coils after a bite, crushing for 2d4 a round
    sight: "thigh-thick {python|pythons} blotched brown and gold"
    habits: serpent
    morale: 8
    lair: 15
    treasure: none
    surprises: 4

  monitor lizard:
    plural: monitor lizards
    kind: animal
    hd: 2
    ac: 6
    move: 120 ft, swim 60 ft
    attacks: bite 1d6
    number: 1d4
    size: medium
    special: Scents blood 2 miles off; bites bleed for 1 a round until bound
    sight: "fork-tongued monitor {lizard|lizards} as long as a man"
    habits: crawler
    morale: 7
    lair: 15
    treasure: none
