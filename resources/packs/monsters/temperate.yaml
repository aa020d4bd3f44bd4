# Temperate wilderness, which also serves the sub-tropics: a table for each terrain, then the
# sub-tables that they call on. Other climates borrow some of these.
#
# A row names a creature in the bestiary, which supplies the number met.
#   "{temperate/undead}"   rolls on that table
#   flier: true            75% likely to be met on the wing
#   night_only: true       rolled again by day
#   variant: Brown bear    that creature comes instead, 20% of the time
#   use: frontier/caravan  makes a whole caravan
#
# To change a table, copy it to a file of your own under a new id, and add a line such as
# `replaces: temperate/forest`.
format: 1

tables:
  # --- Terrains (the rough table also supplies what lives in ruins) ---

  temperate/plain:
    title: Temperate plain
    dice: d100
    rows:
      01-04: Wolf
      05-08: Wild horse
      09-12: Bison
      13-15: Aurochs
      16-18: Antelope
      19-20: Wild dog
      21-22: Lion
      23-24: Fox
      25-26: Bustard
      27-28: {name: Hawk, variant: Eagle, flier: true}
      29-30: {name: Raven, flier: true}
      31: {name: Owl, flier: true, night_only: true}
      32-34: "{temperate/snakes}"
      35-52: "{temperate/plain-men}"
      53-57: "{temperate/demi-humans}"
      58-68: "{temperate/plain-humanoids}"
      69-70: Centaur
      71-74: "{temperate/giants}"
      75: "{temperate/dragons}"
      76-77: "{temperate/lycanthropes}"
      78-81: {name: "{temperate/undead}", night_only: true}
      82-83: "{temperate/spiders}"
      84-86: Giant ant
      87-88: {name: Giant wasp, variant: Giant bee, flier: true}
      89: Giant weasel
      90-91: Warg
      92-93: {name: Hippogriff, flier: true}
      94: {name: Griffon, flier: true}
      95: Cockatrice
      96: {name: Black dog, night_only: true}
      97-00: "{temperate/lowland-rarities}"

  temperate/scrub:
    title: Temperate scrub
    dice: d100
    rows:
      01-04: Wolf
      05-08: Wild boar
      09-12: {name: Roe deer, variant: Red deer}
      13-14: Wild goat
      15-17: {name: Wild dog, variant: Jackal}
      18-19: {name: Lynx, variant: Wildcat}
      20-21: Black bear
      22-23: Fox
      24-25: {name: Badger, variant: Porcupine}
      26-27: {name: Hawk, flier: true}
      28: {name: Owl, flier: true, night_only: true}
      29-32: "{temperate/snakes}"
      33-49: "{temperate/men}"
      50-54: "{temperate/demi-humans}"
      55-66: "{temperate/humanoids}"
      67-70: "{temperate/giants}"
      71: "{temperate/dragons}"
      72-73: "{temperate/lycanthropes}"
      74-77: {name: "{temperate/undead}", night_only: true}
      78-80: "{temperate/spiders}"
      81-82: Giant ant
      83-84: {name: Giant bee, flier: true}
      85-86: Giant tick
      87-88: Giant weasel
      89-90: Warg
      91-92: {name: Strix, flier: true}
      93: Boggart
      94: Leucrotta
      95: Manticore
      96: {name: Black dog, night_only: true}
      97-00: "{temperate/lowland-rarities}"

  temperate/forest:
    title: Temperate forest
    dice: d100
    rows:
      01-05: Wolf
      06-09: {name: Black bear, variant: Brown bear}
      10-14: Wild boar
      15-18: Red deer
      19-21: Roe deer
      22-23: {name: Aurochs, variant: Bison}
      24-25: {name: Lynx, variant: Wildcat}
      26-27: {name: Badger, variant: Porcupine}
      28: Fox
      29: {name: Raven, flier: true}
      30-31: {name: Owl, flier: true, night_only: true}
      32-33: "{temperate/snakes}"
      34-48: "{temperate/forest-men}"
      49-54: "{temperate/forest-demi-humans}"
      55-63: "{temperate/humanoids}"
      64-66: "{temperate/forest-giants}"
      67: "{temperate/forest-dragons}"
      68-70: "{temperate/lycanthropes}"
      71-73: {name: "{temperate/undead}", night_only: true}
      74-77: "{temperate/forest-spiders}"
      78-79: Giant stag beetle
      80: Giant tick
      81: Giant weasel
      82: {name: Giant owl, flier: true, night_only: true}
      83-84: Warg
      85-86: {name: Strix, flier: true}
      87-88: Dryad
      89-90: Satyr
      91-92: {name: Pixie, variant: Sprite, flier: true}
      93-94: Walking tree
      95: Strangling vine
      96: Unicorn
      97-00: "{temperate/forest-rarities}"

  temperate/rough:
    title: Temperate rough country
    dice: d100
    rows:
      01-04: Wolf
      05-08: Wild dog
      09-11: {name: Brown bear, variant: Black bear}
      12-14: Mountain lion
      15-18: Wild goat
      19-20: Rat
      21-22: Fox
      23-25: {name: Raven, flier: true}
      26-27: {name: Vulture, flier: true}
      28-29: {name: Bat, flier: true, night_only: true}
      30-34: "{temperate/snakes}"
      35-50: "{temperate/rough-men}"
      51-53: "{temperate/highland-demi-humans}"
      54-64: "{temperate/highland-humanoids}"
      65-68: "{temperate/giants}"
      69: "{temperate/dragons}"
      70-71: "{temperate/lycanthropes}"
      72-77: "{temperate/undead}"
      78-80: "{temperate/spiders}"
      81-83: Giant rat
      84-85: Giant centipede
      86: Giant lizard
      87: {name: Giant bat, flier: true, night_only: true}
      88-89: Gargoyle
      90-91: {name: Harpy, flier: true}
      92: Redcap
      93: Living statue
      94: Minotaur
      95: Basilisk
      96: Manticore
      97-00: "{temperate/ruin-rarities}"

  temperate/desert:
    title: Temperate desert
    dice: d100
    rows:
      01-04: Jackal
      05-08: Camel
      09-11: Wild ass
      12-15: Gazelle
      16-18: Hyena
      19-20: {name: Mountain lion, variant: Lion}
      21-24: {name: Vulture, flier: true}
      25-26: {name: Hawk, flier: true}
      27: Fox
      28: {name: Bat, flier: true, night_only: true}
      29-34: "{temperate/desert-snakes}"
      35-52: "{temperate/desert-men}"
      53-54: "{temperate/desert-demi-humans}"
      55-62: "{temperate/desert-humanoids}"
      63-64: "{temperate/desert-giants}"
      65: "{temperate/desert-dragons}"
      66: "{temperate/desert-lycanthropes}"
      67-70: {name: "{temperate/desert-undead}", night_only: true}
      71-73: "{temperate/desert-spiders}"
      74-77: Giant scorpion
      78-80: Giant lizard
      81-82: Giant ant
      83-84: Giant ant lion
      85-86: Giant scarab
      87-88: {name: Locust swarm, flier: true}
      89-90: Manticore
      91: Basilisk
      92: Amphisbaena
      93: Sphinx
      94: Lamia
      95: Sand worm
      96: Living statue
      97-00: "{temperate/desert-rarities}"

  temperate/hills:
    title: Temperate hills
    dice: d100
    rows:
      01-05: Wolf
      06-08: {name: Brown bear, variant: Black bear}
      09-12: Red deer
      13-15: Wild sheep
      16-18: Wild goat
      19-21: Wild boar
      22-23: {name: Mountain lion, variant: Lynx}
      24-25: Badger
      26-27: {name: Eagle, variant: Hawk, flier: true}
      28-29: {name: Raven, flier: true}
      30: {name: Owl, flier: true, night_only: true}
      31-33: "{temperate/snakes}"
      34-49: "{temperate/highland-men}"
      50-56: "{temperate/highland-demi-humans}"
      57-68: "{temperate/highland-humanoids}"
      69-74: "{temperate/giants}"
      75: "{temperate/dragons}"
      76-77: "{temperate/lycanthropes}"
      78-81: {name: "{temperate/undead}", night_only: true}
      82-83: "{temperate/spiders}"
      84: Giant weasel
      85: {name: Giant eagle, flier: true}
      86-87: Warg
      88-89: {name: Griffon, flier: true}
      90-91: {name: Hippogriff, flier: true}
      92: Manticore
      93: {name: Harpy, flier: true}
      94-95: {name: Spriggan, variant: Knocker}
      96: {name: Black dog, night_only: true}
      97-00: "{temperate/highland-rarities}"

  temperate/mountains:
    title: Temperate mountains
    dice: d100
    rows:
      01-06: Ibex
      07-10: Wild sheep
      11-14: Brown bear
      15-18: Wolf
      19-21: Mountain lion
      22-23: Lynx
      24: Wolverine
      25-28: {name: Eagle, flier: true}
      29-30: {name: Vulture, flier: true}
      31-32: {name: Raven, flier: true}
      33: {name: Bat, flier: true, night_only: true}
      34: "{temperate/snakes}"
      35-47: "{temperate/highland-men}"
      48-54: "{temperate/highland-demi-humans}"
      55-66: "{temperate/highland-humanoids}"
      67-74: "{temperate/mountain-giants}"
      75: "{temperate/mountain-dragons}"
      76: "{temperate/lycanthropes}"
      77-79: {name: "{temperate/undead}", night_only: true}
      80: "{temperate/spiders}"
      81-82: {name: Giant eagle, flier: true}
      83: {name: Giant bat, flier: true, night_only: true}
      84-85: Warg
      86-88: {name: Griffon, flier: true}
      89-90: {name: Hippogriff, flier: true}
      91: {name: Peryton, flier: true}
      92-93: {name: Harpy, flier: true}
      94: Knocker
      95: Yeti
      96: Chimera
      97-00: "{temperate/highland-rarities}"

  temperate/marsh:
    title: Temperate marsh
    dice: d100
    rows:
      01-04: Crocodile
      05-07: Wild boar
      08-09: Moose
      10-11: Otter
      12-13: Beaver
      14-15: Snapping turtle
      16-18: Heron
      19-21: {name: Wild goose, flier: true}
      22-23: Rat
      24-26: {name: Mosquito swarm, flier: true}
      27: {name: Owl, flier: true, night_only: true}
      28-33: "{temperate/marsh-snakes}"
      34-35: Swan
      36-37: {name: Hawk, flier: true}
      38-51: "{temperate/marsh-men}"
      52-62: "{temperate/marsh-humanoids}"
      63-65: "{temperate/marsh-giants}"
      66: "{temperate/marsh-dragons}"
      67: "{temperate/lycanthropes}"
      68-71: {name: "{temperate/marsh-undead}", night_only: true}
      72-73: "{temperate/marsh-spiders}"
      74-77: {name: Giant frog, variant: Giant toad}
      78-80: Giant leech
      81-82: {name: Giant dragonfly, flier: true}
      83-84: Giant rat
      85-86: {name: Strix, flier: true}
      87-89: {name: Will-o'-wisp, flier: true, night_only: true}
      90: Nixie
      91: Kelpie
      92: Hag
      93-94: Bog shambler
      95: Hydra
      96: "{temperate/forest-demi-humans}"
      97-00: "{temperate/marsh-rarities}"

  # --- Men ---

  temperate/men:
    title: Men of the temperate wilds
    dice: d100
    rows:
      01-12: Bandit
      13-18: Brigand
      19-21: Berserker
      22-33: Outlaw
      34-39: Deserter
      40-52: Hunter
      53-63: Herder
      64-68: Nomad
      69-72: Hermit
      73-76: Pedlar
      77-80: Refugee
      81-84: Explorer
      85-94: {use: frontier/caravan, name: Merchants}
      95-00: {use: frontier/pilgrims, name: Pilgrims}

  temperate/plain-men:
    title: Men of the temperate plains
    dice: d100
    rows:
      01-11: Bandit
      12-17: Brigand
      18-20: Berserker
      21-23: Dervish
      24-45: Nomad
      46-58: Herder
      59-65: Hunter
      66-70: Deserter
      71-74: Refugee
      75-77: Pedlar
      78-92: {use: frontier/caravan, name: Merchants}
      93-00: {use: frontier/pilgrims, name: Pilgrims}

  temperate/forest-men:
    title: Men of the temperate forest
    dice: d100
    rows:
      01-13: Bandit
      14-18: Brigand
      19-20: Berserker
      21-37: Outlaw
      38-52: Hunter
      53-63: Woodcutter
      64-73: Charcoal burner
      74-80: Trapper
      81-86: Hermit
      87-89: Cultist
      90-95: {use: frontier/caravan, name: Merchants}
      96-00: {use: frontier/pilgrims, name: Pilgrims}

  temperate/rough-men:
    title: Men of broken country and ruins
    dice: d100
    rows:
      01-14: Bandit
      15-25: Brigand
      26-29: Berserker
      30-42: Outlaw
      43-51: Deserter
      52-65: Tomb robber
      66-74: Cultist
      75-80: Prospector
      81-87: Hermit
      88-93: Explorer
      94-97: {use: frontier/caravan, name: Merchants}
      98-00: {use: frontier/pilgrims, name: Pilgrims}

  temperate/desert-men:
    title: Men of the desert
    dice: d100
    rows:
      01-28: Nomad
      29-40: Dervish
      41-49: Bandit
      50-53: Brigand
      54-59: Herder
      60-65: Tomb robber
      66-69: Prospector
      70-74: Hermit
      75-91: {use: frontier/caravan, name: Merchants}
      92-00: {use: frontier/pilgrims, name: Pilgrims}

  temperate/highland-men:
    title: Men of the hills and mountains
    dice: d100
    rows:
      01-10: Bandit
      11-16: Brigand
      17-21: Berserker
      22-40: Clansman
      41-54: Herder
      55-62: Hunter
      63-71: Prospector
      72-77: Outlaw
      78-82: Smuggler
      83-87: Hermit
      88-94: {use: frontier/caravan, name: Merchants}
      95-00: {use: frontier/pilgrims, name: Pilgrims}

  temperate/marsh-men:
    title: Men of the marshes
    dice: d100
    rows:
      01-32: Fowler
      33-47: Smuggler
      48-61: Outlaw
      62-69: Bandit
      70-72: Brigand
      73-80: Trapper
      81-87: Cultist
      88-93: Hermit
      94-96: Refugee
      97-98: {use: frontier/caravan, name: Merchants}
      99-00: {use: frontier/pilgrims, name: Pilgrims}

  # --- Demi-humans ---

  temperate/demi-humans:
    title: Demi-humans of open country
    dice: d100
    rows:
      01-28: Halfling
      29-44: Elf
      45-58: Half-elf
      59-72: Dwarf
      73-83: Gnome
      84-96: Beastman
      97-00: Mechanical man

  temperate/forest-demi-humans:
    title: Demi-humans of the woods
    dice: d100
    rows:
      01-34: Wood elf
      35-56: Elf
      57-68: Gnome
      69-78: Half-elf
      79-88: Beastman
      89-95: Centaur
      96-00: Halfling

  temperate/highland-demi-humans:
    title: Demi-humans of high and stony ground
    dice: d100
    rows:
      01-50: Dwarf
      51-74: Gnome
      75-83: Beastman
      84-89: Halfling
      90-93: Elf
      94-96: Half-elf
      97-00: Mechanical man

  temperate/desert-demi-humans:
    title: Demi-humans of the desert
    dice: d100
    rows:
      01-28: Dwarf
      29-55: Beastman
      56-73: Half-elf
      74-85: Gnome
      86-00: Mechanical man

  # --- Humanoids ---

  temperate/humanoids:
    title: Humanoids of wood and thicket
    dice: d100
    rows:
      01-28: {name: Goblin, variant: Goblin wolf-rider}
      29-50: Orc
      51-63: Kobold
      64-76: Hobgoblin
      77-88: Gnoll
      89-00: Bugbear

  temperate/plain-humanoids:
    title: Humanoids of the plains
    dice: d100
    rows:
      01-28: Orc
      29-53: Gnoll
      54-73: Goblin wolf-rider
      74-91: Hobgoblin
      92-00: Goblin

  temperate/highland-humanoids:
    title: Humanoids of high and stony ground
    dice: d100
    rows:
      01-28: Orc
      29-50: {name: Goblin, variant: Goblin wolf-rider}
      51-65: Hobgoblin
      66-78: Kobold
      79-87: Bugbear
      88-94: Gnoll
      95-00: Troglodyte

  temperate/desert-humanoids:
    title: Humanoids of the desert
    dice: d100
    rows:
      01-36: Gnoll
      37-54: Orc
      55-68: Hobgoblin
      69-80: Kobold
      81-91: Blemmye
      92-00: Serpent man

  temperate/marsh-humanoids:
    title: Humanoids of the marshes
    dice: d100
    rows:
      01-44: Lizard man
      45-70: Frog man
      71-82: Goblin
      83-89: Troglodyte
      90-95: Orc
      96-00: Gnoll

  # --- Giants ---

  temperate/giants:
    title: Giants of hill and lowland
    dice: d100
    rows:
      01-44: Ogre
      45-69: Hill giant
      70-87: Troll
      88-93: Ettin
      94-97: Stone giant
      98-00: Cyclops

  temperate/forest-giants:
    title: Giants of the forest
    dice: d100
    rows:
      01-47: Ogre
      48-82: Troll
      83-92: Hill giant
      93-98: Ettin
      99-00: Oni

  temperate/desert-giants:
    title: Giants of the desert
    dice: d100
    rows:
      01-42: Ogre
      43-64: Cyclops
      65-82: Fire giant
      83-94: Stone giant
      95-00: Oni

  temperate/mountain-giants:
    title: Giants of the mountains
    dice: d100
    rows:
      01-24: Stone giant
      25-43: Ogre
      44-57: Troll
      58-69: Hill giant
      70-77: Frost giant
      78-84: Ettin
      85-89: Fire giant
      90-93: Cyclops
      94-98: Cloud giant
      99-00: Storm giant

  temperate/marsh-giants:
    title: Giants of the marshes
    dice: d100
    rows:
      01-54: Marsh troll
      55-74: Ogre
      75-90: Troll
      91-00: Fomorian

  # --- Dragons ---

  temperate/dragons:
    title: Dragons of open country
    dice: d100
    rows:
      01-22: {name: Green dragon, flier: true}
      23-44: {name: Red dragon, flier: true}
      45-59: {name: Blue dragon, flier: true}
      60-67: {name: Brass dragon, flier: true}
      68-72: {name: Silver dragon, flier: true}
      73-76: {name: Gold dragon, flier: true}
      77-94: {name: Wyvern, flier: true}
      95-00: Lindworm

  temperate/forest-dragons:
    title: Dragons of the forest
    dice: d100
    rows:
      01-60: {name: Green dragon, flier: true}
      61-68: {name: Black dragon, flier: true}
      69-73: {name: Red dragon, flier: true}
      74-77: {name: Gold dragon, flier: true}
      78-94: Lindworm
      95-00: {name: Wyvern, flier: true}

  temperate/desert-dragons:
    title: Dragons of the desert
    dice: d100
    rows:
      01-46: {name: Blue dragon, flier: true}
      47-76: {name: Brass dragon, flier: true}
      77-87: {name: Red dragon, flier: true}
      88-90: {name: Gold dragon, flier: true}
      91-00: {name: Wyvern, flier: true}

  temperate/mountain-dragons:
    title: Dragons of the mountains
    dice: d100
    rows:
      01-38: {name: Red dragon, flier: true}
      39-52: {name: White dragon, flier: true}
      53-66: {name: Silver dragon, flier: true}
      67-73: {name: Gold dragon, flier: true}
      74-89: {name: Wyvern, flier: true}
      90-00: Tatzelwurm

  temperate/marsh-dragons:
    title: Dragons of the marshes
    dice: d100
    rows:
      01-62: {name: Black dragon, flier: true}
      63-73: {name: Green dragon, flier: true}
      74-93: Knucker
      94-00: Lindworm

  # --- Lycanthropes ---

  temperate/lycanthropes:
    title: Temperate lycanthropes
    dice: d100
    rows:
      01-46: Werewolf
      47-65: Wereboar
      66-79: Wererat
      80-92: Werebear
      93-00: Werefox

  temperate/desert-lycanthropes:
    title: Lycanthropes of the desert
    dice: d100
    rows:
      01-58: Werehyena
      59-80: Wererat
      81-92: Werefox
      93-00: Werewolf

  # --- Undead ---

  temperate/undead:
    title: Temperate undead
    dice: d100
    rows:
      01-23: Skeleton
      24-40: Zombie
      41-59: Ghoul
      60-71: {name: Wight, night_only: true}
      72-79: {name: Shadow, night_only: true}
      80-85: {name: Wraith, night_only: true}
      86-89: {name: Ghost, night_only: true}
      90-92: {name: Spectre, night_only: true}
      93-95: {name: Banshee, night_only: true}
      96-97: {name: Headless horseman, night_only: true}
      98-00: {name: Vampire, night_only: true}

  temperate/desert-undead:
    title: Undead of the desert
    dice: d100
    rows:
      01-32: Ghoul
      33-60: Skeleton
      61-78: Mummy
      79-86: {name: Shadow, night_only: true}
      87-92: {name: Wraith, night_only: true}
      93-96: {name: Spectre, night_only: true}
      97-99: {name: Ghost, night_only: true}
      00: Lich

  temperate/marsh-undead:
    title: Undead of the marshes
    dice: d100
    rows:
      01-36: Bog body
      37-54: Zombie
      55-69: Ghoul
      70-77: {name: Wight, night_only: true}
      78-84: {name: Shadow, night_only: true}
      85-90: {name: Wraith, night_only: true}
      91-96: {name: Banshee, night_only: true}
      97-00: {name: Ghost, night_only: true}

  # --- Snakes ---

  temperate/snakes:
    title: Temperate snakes
    dice: d100
    rows:
      01-42: Adder
      43-64: Grass snake
      65-88: Rattlesnake
      89-00: Giant adder

  temperate/desert-snakes:
    title: Snakes of the desert
    dice: d100
    rows:
      01-38: Rattlesnake
      39-74: Horned viper
      75-92: Cobra
      93-00: Giant adder

  temperate/marsh-snakes:
    title: Snakes of the marshes
    dice: d100
    rows:
      01-42: Cottonmouth
      43-70: Grass snake
      71-84: Adder
      85-94: Giant constrictor
      95-00: Giant adder

  # --- Spiders ---

  temperate/spiders:
    title: Spiders of open ground
    dice: d100
    rows:
      01-52: Giant wolf spider
      53-83: Giant trapdoor spider
      84-00: Giant orb spider

  temperate/forest-spiders:
    title: Spiders of the forest
    dice: d100
    rows:
      01-58: Giant orb spider
      59-86: Giant wolf spider
      87-00: Giant trapdoor spider

  temperate/desert-spiders:
    title: Spiders of the desert
    dice: d100
    rows:
      01-42: Giant trapdoor spider
      43-75: Giant tarantula
      76-00: Giant wolf spider

  temperate/marsh-spiders:
    title: Spiders of the marshes
    dice: d100
    rows:
      01-64: Giant raft spider
      65-90: Giant orb spider
      91-00: Giant wolf spider

  # --- Rarities: things that a traveller might meet once in a lifetime ---

  temperate/lowland-rarities:
    title: Rarities of the lowlands
    dice: d100
    rows:
      01-12: Dragon whelp
      13-24: Pooka
      25-35: {name: Pegasus, flier: true}
      36-45: Doppelganger
      46-55: Leprechaun
      56-64: Basilisk
      65-72: Chimera
      73-80: Hag
      81-87: Questing beast
      88-93: Faerie knight
      94-96: {name: Thunderbird, flier: true}
      97-00: {name: Wild huntsman, flier: true, night_only: true}

  temperate/forest-rarities:
    title: Rarities of the forest
    dice: d100
    rows:
      01-12: Dragon whelp
      13-25: Hag
      26-37: Leshy
      38-48: White hart
      49-59: Nymph
      60-68: Faerie hound
      69-76: Faerie knight
      77-83: Brownie
      84-90: Giant mantis
      91-95: Questing beast
      96-00: {name: Wild huntsman, flier: true, night_only: true}

  temperate/ruin-rarities:
    title: Rarities of broken country and ruins
    dice: d100
    rows:
      01-12: Dragon whelp
      13-26: Grey ooze
      27-39: Cockatrice
      40-50: Medusa
      51-61: Spriggan
      62-71: Doppelganger
      72-80: Chimera
      81-88: Giant slug
      89-94: Lamia
      95-98: Sphinx
      99-00: Lich

  temperate/desert-rarities:
    title: Rarities of the desert
    dice: d100
    rows:
      01-12: Dragon whelp
      13-28: Leucrotta
      29-42: Cockatrice
      43-55: {name: Griffon, flier: true}
      56-66: {name: Roc, flier: true}
      67-76: Medusa
      77-86: Chimera
      87-92: {name: Djinn, flier: true}
      93-96: Efreet
      97-00: {name: Phoenix, flier: true}

  temperate/highland-rarities:
    title: Rarities of the heights
    dice: d100
    rows:
      01-12: Dragon whelp
      13-27: {name: Pegasus, flier: true}
      28-40: Gargoyle
      41-52: Minotaur
      53-63: Redcap
      64-72: {name: Roc, flier: true}
      73-80: Hag
      81-86: Medusa
      87-92: {name: Thunderbird, flier: true}
      93-96: Sphinx
      97-00: {name: Wild huntsman, flier: true, night_only: true}

  temperate/marsh-rarities:
    title: Rarities of the marshes
    dice: d100
    rows:
      01-12: Dragon whelp
      13-29: Giant slug
      30-44: Catoblepas
      45-59: Grey ooze
      60-72: Strangling vine
      73-83: Swan maiden
      84-92: Boggart
      93-97: {name: Black dog, night_only: true}
      98-00: Naga
