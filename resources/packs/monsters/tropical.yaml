# Hot lands: savannah, thorn bush, jungle, sand and swamp. temperate.yaml explains the marks on
# the rows.
format: 1

tables:
  # --- Terrains (the rough table also supplies what lives in ruins) ---

  tropical/plain:
    title: Tropical savannah
    dice: d100
    rows:
      01-09: {name: Antelope, variant: Gazelle}
      10-16: Zebra
      17-21: Buffalo
      22-26: Elephant
      27-30: Giraffe
      31-33: Rhinoceros
      34-36: Ostrich
      37-42: Lion
      43-45: Cheetah
      46-50: Hyena
      51-53: {name: Wild dog, variant: Jackal}
      54-57: {name: Vulture, flier: true}
      58-60: "{tropical/snakes}"
      61-75: "{tropical/men}"
      76-77: "{tropical/demi-humans}"
      78-83: "{tropical/humanoids}"
      84: "{tropical/giants}"
      85: "{tropical/dragons}"
      86-87: "{tropical/lycanthropes}"
      88-90: {name: "{tropical/undead}", night_only: true}
      91-92: "{temperate/desert-spiders}"
      93-95: Giant ant
      96-97: {name: Locust swarm, flier: true}
      98: Leucrotta
      99: Manticore
      00: {name: Roc, flier: true}

  tropical/scrub:
    title: Tropical bush
    dice: d100
    rows:
      01-07: {name: Antelope, variant: Gazelle}
      08-13: Warthog
      14-19: Baboon
      20-22: Elephant
      23-26: Rhinoceros
      27-29: Giraffe
      30-33: Lion
      34-37: Leopard
      38-41: Hyena
      42-44: Jackal
      45-46: Porcupine
      47-48: {name: Vulture, flier: true}
      49-54: "{tropical/snakes}"
      55-68: "{tropical/men}"
      69-70: "{tropical/demi-humans}"
      71-77: "{tropical/humanoids}"
      78-79: "{tropical/giants}"
      80: "{tropical/dragons}"
      81-82: "{tropical/lycanthropes}"
      83-85: {name: "{tropical/undead}", night_only: true}
      86-88: "{tropical/spiders}"
      89-91: Giant ant
      92-93: {name: Giant wasp, flier: true}
      94-95: Giant scorpion
      96-97: Giant tick
      98-99: Leucrotta
      00: Manticore

  tropical/forest:
    title: Tropical jungle
    dice: d100
    rows:
      01-09: Monkey
      10-13: Gorilla
      14-17: Leopard
      18-21: Tiger
      22-24: Elephant
      25-28: Wild boar
      29-30: Monitor lizard
      31-32: {name: Bat, flier: true, night_only: true}
      33-41: "{tropical/jungle-snakes}"
      42-51: "{tropical/jungle-men}"
      52-53: "{tropical/demi-humans}"
      54-61: "{tropical/jungle-humanoids}"
      62-63: "{tropical/giants}"
      64: "{temperate/forest-dragons}"
      65-66: "{tropical/lycanthropes}"
      67-68: {name: "{tropical/undead}", night_only: true}
      69-74: "{tropical/spiders}"
      75-78: Driver ant swarm
      79-81: {name: Mosquito swarm, flier: true}
      82-84: Giant centipede
      85-86: Giant mantis
      87-88: {name: Giant wasp, flier: true}
      89-90: {name: Giant bat, flier: true, night_only: true}
      91-94: Strangling vine
      95-96: Man-eating tree
      97: Giant ape
      98: Naga
      99: Rakshasa
      00: {name: Couatl, flier: true}

  tropical/rough:
    title: Tropical rough country
    dice: d100
    rows:
      01-07: Baboon
      08-11: Monkey
      12-16: {name: Leopard, variant: Tiger}
      17-20: Hyena
      21-23: Jackal
      24-27: Monitor lizard
      28-30: {name: Vulture, flier: true}
      31-33: {name: Bat, flier: true, night_only: true}
      34-41: "{tropical/snakes}"
      42-51: "{temperate/rough-men}"
      52: "{tropical/demi-humans}"
      53-58: "{tropical/humanoids}"
      59-62: "{tropical/jungle-humanoids}"
      63-65: "{tropical/giants}"
      66: "{tropical/dragons}"
      67-68: "{tropical/lycanthropes}"
      69-74: "{tropical/undead}"
      75-79: "{tropical/spiders}"
      80-82: Giant scorpion
      83-85: Giant centipede
      86-88: Giant lizard
      89-90: Strangling vine
      91-93: Living statue
      94-95: {name: Harpy, flier: true}
      96: Basilisk
      97-98: Naga
      99: Rakshasa
      00: Lamia

  tropical/desert:
    title: Tropical desert
    dice: d100
    rows:
      01-08: Camel
      09-14: Gazelle
      15-17: Ostrich
      18-23: Jackal
      24-26: Hyena
      27-32: {name: Vulture, flier: true}
      33-34: Monitor lizard
      35-42: "{temperate/desert-snakes}"
      43-60: "{temperate/desert-men}"
      61: "{temperate/desert-demi-humans}"
      62-66: "{temperate/desert-humanoids}"
      67: "{temperate/desert-giants}"
      68-69: "{temperate/desert-dragons}"
      70: "{temperate/desert-lycanthropes}"
      71-75: {name: "{temperate/desert-undead}", night_only: true}
      76-78: "{temperate/desert-spiders}"
      79-83: Giant scorpion
      84-86: Giant scarab
      87-89: Giant ant lion
      90-91: {name: Locust swarm, flier: true}
      92-93: Sand worm
      94: Sphinx
      95: Lamia
      96: Amphisbaena
      97-00: "{temperate/desert-rarities}"

  tropical/hills:
    title: Tropical hills
    dice: d100
    rows:
      01-08: Baboon
      09-15: Antelope
      16-20: Wild goat
      21-24: Warthog
      25-27: Buffalo
      28-32: Leopard
      33-36: {name: Lion, variant: Tiger}
      37-39: Wild dog
      40-43: {name: Eagle, variant: Vulture, flier: true}
      44-49: "{tropical/snakes}"
      50-64: "{tropical/men}"
      65-68: "{tropical/demi-humans}"
      69-76: "{tropical/humanoids}"
      77-80: "{tropical/giants}"
      81: "{tropical/dragons}"
      82-83: "{tropical/lycanthropes}"
      84-86: {name: "{tropical/undead}", night_only: true}
      87-89: "{tropical/spiders}"
      90-92: {name: Giant wasp, variant: Giant bee, flier: true}
      93-95: Giant lizard
      96-97: Manticore
      98: {name: Harpy, flier: true}
      99: Chimera
      00: Rakshasa

  tropical/mountains:
    title: Tropical mountains
    dice: d100
    rows:
      01-08: Ibex
      09-14: Gorilla
      15-20: {name: Baboon, variant: Monkey}
      21-26: Leopard
      27-32: {name: Eagle, flier: true}
      33-38: {name: Vulture, flier: true}
      39-40: {name: Bat, flier: true, night_only: true}
      41-44: "{tropical/snakes}"
      45-56: "{temperate/highland-men}"
      57-61: "{tropical/demi-humans}"
      62-69: "{tropical/jungle-humanoids}"
      70-76: "{tropical/giants}"
      77-78: "{tropical/dragons}"
      79: "{tropical/lycanthropes}"
      80-81: {name: "{tropical/undead}", night_only: true}
      82-83: "{tropical/spiders}"
      84-85: {name: Giant bat, flier: true, night_only: true}
      86-88: {name: Giant eagle, flier: true}
      89-91: {name: Griffon, flier: true}
      92-94: {name: Harpy, flier: true}
      95-96: {name: Roc, flier: true}
      97-98: Giant ape
      99: {name: Couatl, flier: true}
      00: {name: Phoenix, flier: true}

  tropical/marsh:
    title: Tropical swamp
    dice: d100
    rows:
      01-13: Crocodile
      14-20: Hippopotamus
      21-25: Buffalo
      26-29: Heron
      30-32: Monitor lizard
      33-35: Monkey
      36-37: Tiger
      38-45: "{tropical/swamp-snakes}"
      46-53: "{temperate/marsh-men}"
      54-63: "{tropical/swamp-humanoids}"
      64-65: Marsh troll
      66: "{temperate/marsh-dragons}"
      67: "{tropical/lycanthropes}"
      68-70: {name: "{tropical/undead}", night_only: true}
      71-73: "{temperate/marsh-spiders}"
      74-80: {name: Mosquito swarm, flier: true}
      81-85: Giant leech
      86-89: Giant frog
      90-91: {name: Giant dragonfly, flier: true}
      92-93: {name: Will-o'-wisp, flier: true, night_only: true}
      94-95: Bog shambler
      96: Man-eating tree
      97: Catoblepas
      98-99: Hydra
      00: Naga

  # --- Sub-tables ---

  tropical/men:
    title: Men of savannah and bush
    dice: d100
    rows:
      01-24: Herder
      25-45: Hunter
      46-56: Nomad
      57-64: Bandit
      65-67: Brigand
      68-71: Dervish
      72-75: Explorer
      76-78: Hermit
      79-93: {use: frontier/caravan, name: Merchants}
      94-00: {use: frontier/pilgrims, name: Pilgrims}

  tropical/jungle-men:
    title: Men of the jungle
    dice: d100
    rows:
      01-40: Hunter
      41-53: Explorer
      54-61: Woodcutter
      62-70: Cultist
      71-77: Tomb robber
      78-83: Bandit
      84-90: Hermit
      91-95: {use: frontier/caravan, name: Merchants}
      96-00: {use: frontier/pilgrims, name: Pilgrims}

  tropical/demi-humans:
    title: Tropical demi-humans
    dice: d100
    rows:
      01-40: Beastman
      41-58: Wood elf
      59-72: Dwarf
      73-84: Halfling
      85-93: Half-elf
      94-98: Gnome
      99-00: Mechanical man

  tropical/humanoids:
    title: Humanoids of savannah and bush
    dice: d100
    rows:
      01-42: Gnoll
      43-59: Blemmye
      60-73: Orc
      74-85: Goblin
      86-94: Hobgoblin
      95-00: Serpent man

  tropical/jungle-humanoids:
    title: Humanoids of the jungle
    dice: d100
    rows:
      01-35: Ape man
      36-55: Goblin
      56-73: Serpent man
      74-88: Lizard man
      89-00: Troglodyte

  tropical/swamp-humanoids:
    title: Humanoids of the swamps
    dice: d100
    rows:
      01-54: Lizard man
      55-86: Frog man
      87-00: Serpent man

  tropical/giants:
    title: Tropical giants
    dice: d100
    rows:
      01-38: Ogre
      39-55: Oni
      56-70: Troll
      71-85: Cyclops
      86-94: Fire giant
      95-00: Cloud giant

  tropical/dragons:
    title: Tropical dragons
    dice: d100
    rows:
      01-26: {name: Wyvern, flier: true}
      27-48: {name: Red dragon, flier: true}
      49-64: {name: Blue dragon, flier: true}
      65-78: {name: Brass dragon, flier: true}
      79-86: {name: Green dragon, flier: true}
      87-92: {name: Gold dragon, flier: true}
      93-00: Dragon whelp

  tropical/lycanthropes:
    title: Tropical lycanthropes
    dice: d100
    rows:
      01-38: Weretiger
      39-72: Werehyena
      73-88: Wererat
      89-00: Wereboar

  tropical/undead:
    title: Tropical undead
    dice: d100
    rows:
      01-32: Zombie
      33-56: Ghoul
      57-74: Skeleton
      75-81: Mummy
      82-88: {name: Shadow, night_only: true}
      89-93: {name: Ghost, night_only: true}
      94-97: {name: Spectre, night_only: true}
      98-00: {name: Vampire, night_only: true}

  tropical/snakes:
    title: Snakes of savannah and bush
    dice: d100
    rows:
      01-36: Cobra
      37-60: Mamba
      61-80: Python
      81-93: Horned viper
      94-00: Giant adder

  tropical/jungle-snakes:
    title: Snakes of the jungle
    dice: d100
    rows:
      01-38: Python
      39-61: Cobra
      62-82: Mamba
      83-00: Giant constrictor

  tropical/swamp-snakes:
    title: Snakes of the swamps
    dice: d100
    rows:
      01-36: Python
      37-64: Giant constrictor
      65-86: Cottonmouth
      87-00: Cobra

  tropical/spiders:
    title: Tropical spiders
    dice: d100
    rows:
      01-38: Giant tarantula
      39-70: Giant orb spider
      71-86: Giant wolf spider
      87-00: Giant trapdoor spider
