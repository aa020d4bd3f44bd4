# Extinct animals: the great beasts of the ice ages, then the reptiles of the Jurassic.
# animals.yaml explains the keys.
format: 1

bestiary:
  # --- Pleistocene ---

  mammoth:
    plural: mammoths
    kind: animal
    hd: 12
    ac: 5
    move: 120 ft
    attacks: 2 tusks 2d8, trample 3d8
    number: 2d6
    size: huge
    special: Herd rings its calves; tusks are worth 2d4 x 100 gp each
    sight: "high-domed, russet-haired {mammoth|mammoths} with great curling tusks"
    habits: grazer
    morale: 8
    lair: 0
    treasure: none
    unsuited: true

  mastodon:
    plural: mastodons
    kind: animal
    hd: 11
    ac: 6
    move: 120 ft
    attacks: 2 tusks 2d6, trample 3d8
    number: 1d8
    size: huge
    special: Pushes over trees, leaving a trail that a wagon could follow
    sight: "long-bodied, shaggy {mastodon|mastodons} with {a low brow|low brows}"
    habits: grazer
    morale: 8
    lair: 0
    treasure: none
    unsuited: true

  woolly rhinoceros:
    plural: woolly rhinoceroses
    kind: animal
    hd: 9
    ac: 5
    move: 120 ft
    attacks: horn 2d10
    number: 1d3
    size: large
    special: Charges on a scent for double damage
    sight: "humped, woolly {rhinoceros|rhinoceroses} with {a blade-like horn|blade-like horns}"
    habits: grazer
    morale: 8
    lair: 0
    treasure: none
    unsuited: true

  Irish elk:
    plural: Irish elk
    kind: animal
    hd: 5
    ac: 7
    move: 180 ft
    attacks: antlers 2d6
    number: 1d8
    size: large
    special: Cannot follow among close-set trees
    sight: "gigantic deer with antlers twelve feet across"
    habits: grazer
    morale: 6
    lair: 0
    treasure: none
    unsuited: true

  ground sloth:
    plural: ground sloths
    kind: animal
    hd: 8
    ac: 5
    move: 60 ft
    attacks: 2 claws 2d6
    number: 1d3
    size: huge
    special: Bony hide takes half damage from arrows
    sight: "shaggy, pot-bellied {beast|beasts} with claws like sickles"
    habits: grazer
    morale: 8
    lair: 15
    treasure: none
    unsuited: true

  glyptodont:
    plural: glyptodonts
    kind: animal
    hd: 6
    ac: 1
    move: 60 ft
    attacks: tail club 2d8
    number: 1d4
    size: large
    special: Tail strikes those behind it; the shell would roof a hut
    sight: "dome-shelled {beast|beasts} as big as {a cart|carts}"
    habits: grazer
    morale: 9
    lair: 0
    treasure: none
    unsuited: true

  giant beaver:
    plural: giant beavers
    kind: animal
    hd: 3
    ac: 7
    move: 60 ft, swim 120 ft
    attacks: bite 1d10
    number: 1d6
    size: medium
    special: Its channels make hidden pitfalls among the reeds
    sight: "bear-sized {beaver|beavers} with teeth like chisels"
    habits: swimmer
    morale: 6
    lair: 50
    treasure: none
    unsuited: true

  giant ape:
    plural: giant apes
    kind: animal
    hd: 7
    ac: 6
    move: 120 ft
    attacks: 2 fists 1d8, bite 1d8
    number: 1d4
    size: large
    special: Shy; hurls logs 30 ft for 2d6 if followed
    sight: "shaggy, rust-red {ape|apes} twice the height of a man"
    habits: forager
    morale: 7
    lair: 20
    treasure: none

  cave bear:
    plural: cave bears
    kind: animal
    hd: 7
    ac: 6
    move: 120 ft
    attacks: 2 claws 1d8, bite 2d6
    number: 1d2
    size: large
    special: Hugs for 2d8 if both claws hit; never gives up its den
    sight: "massive cave {bear|bears} with {a steep, domed forehead|steep, domed foreheads}"
    habits: forager
    morale: 9
    lair: 45
    treasure: scraps

  short-faced bear:
    plural: short-faced bears
    kind: animal
    hd: 8
    ac: 6
    move: 180 ft
    attacks: 2 claws 1d10, bite 2d6
    number: 1
    size: large
    special: Drives other hunters off their kills; smells blood at 5 miles
    sight: "long-legged, snub-nosed {bear|bears} taller than a horse"
    habits: hunter
    morale: 10
    lair: 10
    treasure: scraps

  cave lion:
    plural: cave lions
    kind: animal
    hd: 6+1
    ac: 6
    move: 150 ft
    attacks: 2 claws 1d6, bite 2d6
    number: 1d4
    size: large
    special: Rakes for 2d4 more if both claws hit
    sight: "pale, maneless {lion|lions} as tall as a pony"
    habits: hunter
    morale: 9
    lair: 25
    treasure: scraps
    surprises: 3

  cave hyena:
    plural: cave hyenas
    kind: animal
    hd: 3+1
    ac: 7
    move: 150 ft
    attacks: bite 1d10
    number: 2d6
    size: medium
    special: Drags its kills home; the den is floored with bones
    sight: "thick-necked, shaggy {hyena|hyenas} with faded spots"
    habits: hunter
    morale: 8
    lair: 35
    treasure: scraps

  sabre-toothed cat:
    plural: sabre-toothed cats
    kind: animal
    hd: 7
    ac: 6
    move: 120 ft
    attacks: 2 claws 1d6, bite 2d8
    number: 1d3
    size: large
    special: Bites at +4 if both claws hit; gives up a chase in 3 rounds
    sight: "burly, bob-tailed {cat|cats} with fangs like daggers"
    habits: hunter
    morale: 9
    lair: 15
    treasure: scraps
    surprises: 3

  dire wolf:
    plural: dire wolves
    kind: animal
    hd: 4
    ac: 6
    move: 150 ft
    attacks: bite 2d4
    number: 2d4
    size: large
    special: Pulls its victim down on a hit of 18 or more
    sight: "thickset, broad-skulled {wolf|wolves} with reddish fur"
    habits: hunter
    morale: 8
    lair: 15
    treasure: scraps

  terror bird:
    plural: terror birds
    kind: animal
    hd: 4
    ac: 6
    move: 210 ft
    attacks: beak 2d6
    number: 1d4
    size: large
    special: Strikes and runs, then returns when its prey weakens
    sight: "tall, stub-winged {bird|birds} with {a hatchet beak|hatchet beaks}"
    habits: hunter
    morale: 8
    lair: 10
    treasure: none

  teratorn:
    plural: teratorns
    kind: animal
    hd: 3
    ac: 7
    move: 40 ft, fly 300 ft
    attacks: beak 1d8
    number: 1d4
    size: large
    flies: true
    special: Needs a slope or a headwind to take off
    sight: "huge black {condor|condors} with {a naked red head|naked red heads}"
    habits: bird
    morale: 6
    lair: 15
    treasure: scraps
    surprised: 1

  megalania:
    plural: megalanias
    kind: animal
    hd: 7
    ac: 5
    move: 90 ft
    attacks: bite 2d6
    number: 1d2
    size: large
    special: "Venom: save or bleed for 1d4 a round until bound"
    sight: "pebble-skinned {lizard|lizards} as long as three men"
    habits: crawler
    morale: 9
    lair: 15
    treasure: scraps
    surprises: 3

  # --- Jurassic ---

  allosaurus:
    plural: allosaurs
    kind: animal
    hd: 12
    ac: 5
    move: 150 ft
    attacks: 2 claws 1d6, bite 4d6
    number: 1d2
    size: huge
    special: Slashes once, then follows until its prey falls
    sight: "huge, two-legged {reptile|reptiles} with hooked claws and red-ridged brows"
    habits: hunter
    morale: 10
    lair: 10
    treasure: scraps
    unsuited: true

  megalosaurus:
    plural: megalosaurs
    kind: animal
    hd: 9
    ac: 5
    move: 120 ft
    attacks: bite 3d6
    number: 1d2
    size: huge
    special: Will leave live prey for carrion
    sight: "heavy, two-legged {reptile|reptiles} with long, saw-toothed jaws"
    habits: hunter
    morale: 9
    lair: 10
    treasure: scraps
    unsuited: true

  ceratosaurus:
    plural: ceratosaurs
    kind: animal
    hd: 7
    ac: 5
    move: 150 ft, swim 90 ft
    attacks: bite 2d8
    number: 1d3
    size: large
    special: Follows prey into water
    sight: "knobble-backed, two-legged {reptile|reptiles} with {a horned snout|horned snouts}"
    habits: hunter
    morale: 9
    lair: 15
    treasure: scraps

  dilophosaurus:
    plural: dilophosaurs
    kind: animal
    hd: 5
    ac: 6
    move: 180 ft
    attacks: 2 claws 1d4, bite 2d4
    number: 1d4
    size: large
    special: Shows its crests for a round before it attacks
    sight: "rangy, two-legged {reptile|reptiles} with twin scarlet crests"
    habits: hunter
    morale: 8
    lair: 15
    treasure: scraps

  ornitholestes:
    plural: ornitholestes
    kind: animal
    hd: 2
    ac: 6
    move: 210 ft
    attacks: 2 claws 1d3, bite 1d4
    number: 2d4
    size: medium
    special: Darts in to snatch food or small animals
    sight: "slim, down-covered {reptile|reptiles} with long, grasping hands"
    habits: hunter
    morale: 6
    lair: 20
    treasure: none
    surprises: 3

  compsognathus:
    plural: compsognathuses
    kind: animal
    hd: 1/2
    ac: 6
    move: 180 ft
    attacks: bite 1d2
    number: 3d6
    size: tiny
    special: Mobs the sleeping and the wounded
    sight: "hen-sized, whip-tailed {reptile|reptiles} with needle teeth"
    habits: forager
    morale: 5
    lair: 20
    treasure: none

  heterodontosaurus:
    plural: heterodontosaurs
    kind: animal
    hd: 1/2
    ac: 7
    move: 180 ft
    attacks: bite 1d3
    number: 2d6
    size: small
    special: Hides in burrows; digs up tubers that are fit to eat
    sight: "small, quill-backed {reptile|reptiles} with {a tusked beak|tusked beaks}"
    habits: forager
    morale: 4
    lair: 30
    treasure: none

  dryosaurus:
    plural: dryosaurs
    kind: animal
    hd: 2
    ac: 7
    move: 240 ft
    attacks: kick 1d4
    number: 3d8
    size: medium
    special: Scatters a round before any large hunter appears
    sight: "slender, large-eyed {reptile|reptiles} with long hind legs"
    habits: grazer
    morale: 3
    lair: 0
    treasure: none
    surprised: 1
    unsuited: true

  camptosaurus:
    plural: camptosaurs
    kind: animal
    hd: 6
    ac: 7
    move: 150 ft
    attacks: tail 1d8
    number: 2d8
    size: large
    special: "Stampedes if startled: save or take 3d6"
    sight: "stout, horse-faced {reptile|reptiles} with {a blunt beak|blunt beaks}"
    habits: grazer
    morale: 4
    lair: 0
    treasure: none
    unsuited: true

  scelidosaurus:
    plural: scelidosaurs
    kind: animal
    hd: 4
    ac: 2
    move: 60 ft
    attacks: tail 1d6
    number: 1d6
    size: large
    special: Crouches under attack; its studs do 1d4 to whatever bites it
    sight: "low-slung {reptile|reptiles} armoured with rows of bony studs"
    habits: grazer
    morale: 8
    lair: 10
    treasure: none

  kentrosaurus:
    plural: kentrosaurs
    kind: animal
    hd: 6
    ac: 4
    move: 90 ft
    attacks: tail spikes 2d6
    number: 1d8
    size: large
    special: Those who close with it save or take 1d6 from its spines
    sight: "small-headed {reptile|reptiles} bristling with yard-long spikes"
    habits: grazer
    morale: 7
    lair: 0
    treasure: none
    unsuited: true

  stegosaurus:
    plural: stegosaurs
    kind: animal
    hd: 11
    ac: 3
    move: 60 ft
    attacks: tail spikes 3d8
    number: 1d6
    size: huge
    special: Turns its tail to a threat, sweeping a 15 ft arc
    sight: "hump-backed {reptile|reptiles} crested with tall, blood-flushed plates"
    habits: grazer
    morale: 8
    lair: 0
    treasure: none
    unsuited: true

  diplodocus:
    plural: diplodocuses
    kind: animal
    hd: 20
    ac: 6
    move: 60 ft
    attacks: tail 3d6, trample 4d10
    number: 2d4
    size: huge
    special: "Tail cracks like a whip at 40 ft: save or be deaf for a turn"
    sight: "immensely long {reptile|reptiles} with {a whiplash tail|whiplash tails}"
    habits: grazer
    morale: 7
    lair: 0
    treasure: none
    unsuited: true

  apatosaurus:
    plural: apatosaurs
    kind: animal
    hd: 24
    ac: 6
    move: 60 ft
    attacks: tail 3d8, trample 5d10
    number: 1d6
    size: huge
    special: Does not notice anything smaller than a horse
    sight: "colossal, thick-necked {reptile|reptiles} with legs like pillars"
    habits: grazer
    morale: 8
    lair: 0
    treasure: none
    unsuited: true

  brachiosaurus:
    plural: brachiosaurs
    kind: animal
    hd: 30
    ac: 6
    move: 60 ft
    attacks: trample 6d10
    number: 1d4
    size: huge
    special: "Brings down branches as it feeds: 1d6 to those beneath"
    sight: "steep-backed {reptile|reptiles} as tall as a bell tower"
    habits: grazer
    morale: 9
    lair: 0
    treasure: none
    unsuited: true

  plesiosaur:
    plural: plesiosaurs
    kind: animal
    hd: 8
    ac: 7
    move: 20 ft, swim 150 ft
    attacks: bite 2d6
    number: 1d3
    size: huge
    special: Neck reaches 10 ft to pluck prey from a boat or bank
    sight: "sleek, four-flippered {reptile|reptiles} with {a snaky neck|snaky necks}"
    habits: swimmer
    morale: 7
    lair: 5
    treasure: none
    surprises: 3
    unsuited: true

  teleosaur:
    plural: teleosaurs
    kind: animal
    hd: 3
    ac: 5
    move: 60 ft, swim 150 ft
    attacks: bite 1d8
    number: 2d4
    size: large
    special: A fish-eater that bites swimmers by mistake
    sight: "slender {crocodile|crocodiles} with long, needle-thin jaws"
    habits: swimmer
    morale: 6
    lair: 20
    treasure: none
    surprises: 3
    unsuited: true

  pterodactyl:
    plural: pterodactyls
    kind: animal
    hd: 1/2
    ac: 7
    move: 30 ft, fly 240 ft
    attacks: beak 1d3
    number: 3d6
    size: small
    flies: true
    special: Flocks over fresh water, and can be seen from a mile
    sight: "skin-winged, furry {creature|creatures} with {a spear-like beak|spear-like beaks}"
    habits: bird
    morale: 5
    lair: 20
    treasure: none

  rhamphorhynchus:
    plural: rhamphorhynchuses
    kind: animal
    hd: 1
    ac: 7
    move: 20 ft, fly 270 ft
    attacks: bite 1d4
    number: 2d6
    size: small
    flies: true
    special: Snatches food from the hand in passing
    sight: "snaggle-toothed, skin-winged {creature|creatures} with {a long, vaned tail|long, vaned tails}"
    habits: bird
    morale: 5
    lair: 20
    treasure: none

  dimorphodon:
    plural: dimorphodons
    kind: animal
    hd: 1
    ac: 7
    move: 40 ft, climb 60 ft, fly 180 ft
    attacks: bite 1d4
    number: 2d4
    size: small
    flies: true
    special: The whole colony mobs anyone near its ledges
    sight: "short-winged, leathery {creature|creatures} with {a huge, gaudy head|huge, gaudy heads}"
    habits: bird
    morale: 7
    lair: 35
    treasure: none

  archaeopteryx:
    plural: archaeopteryxes
    kind: animal
    hd: 1/4
    ac: 7
    move: 60 ft, climb 60 ft, fly 90 ft
    attacks: bite 1
    number: 1d6
    size: tiny
    flies: true
    special: Flies only in short bursts; a sage would pay 100 gp for one alive
    sight: "black-feathered {bird|birds} with teeth and clawed wings"
    habits: bird
    morale: 3
    lair: 20
    treasure: none
