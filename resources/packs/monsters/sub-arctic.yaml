# The cold north below the tree line: pine forest, fell and muskeg. temperate.yaml explains the
# marks on the rows.
format: 1

tables:
  # --- Terrains (the rough table also supplies what lives in ruins) ---

  sub-arctic/plain:
    title: Sub-arctic plain
    dice: d100
    rows:
      01-15: Reindeer
      16-21: Bison
      22-25: Musk ox
      26-30: Wild horse
      31-41: Wolf
      42-46: {name: Arctic fox, variant: Fox}
      47-50: Brown bear
      51-55: {name: Wild goose, flier: true}
      56-58: {name: Snowy owl, flier: true}
      59-61: {name: Raven, flier: true}
      62-76: "{sub-arctic/men}"
      77-78: "{sub-arctic/demi-humans}"
      79-85: "{sub-arctic/humanoids}"
      86-88: "{sub-arctic/giants}"
      89: "{sub-arctic/dragons}"
      90-91: "{arctic/lycanthropes}"
      92-94: {name: "{sub-arctic/undead}", night_only: true}
      95-98: {name: Warg, variant: Frost wolf}
      99-00: Mammoth

  sub-arctic/scrub:
    title: Sub-arctic scrub
    dice: d100
    rows:
      01-10: Reindeer
      11-18: Moose
      19-28: Wolf
      29-35: Brown bear
      36-39: Wolverine
      40-43: Lynx
      44-48: {name: Fox, variant: Arctic fox}
      49-52: {name: Raven, flier: true}
      53-54: {name: Owl, flier: true, night_only: true}
      55: Adder
      56-70: "{sub-arctic/men}"
      71-73: "{sub-arctic/demi-humans}"
      74-82: "{sub-arctic/humanoids}"
      83-86: "{sub-arctic/giants}"
      87: "{sub-arctic/dragons}"
      88-90: "{arctic/lycanthropes}"
      91-93: {name: "{sub-arctic/undead}", night_only: true}
      94-97: {name: Warg, variant: Frost wolf}
      98-00: Giant weasel

  sub-arctic/forest:
    title: Sub-arctic forest
    dice: d100
    rows:
      01-09: Moose
      10-14: Reindeer
      15-24: Wolf
      25-32: {name: Brown bear, variant: Black bear}
      33-36: Lynx
      37-40: Wolverine
      41-43: Beaver
      44-45: Porcupine
      46-48: {name: Raven, flier: true}
      49-50: {name: Owl, flier: true, night_only: true}
      51-63: "{sub-arctic/forest-men}"
      64-67: "{sub-arctic/demi-humans}"
      68-74: "{sub-arctic/humanoids}"
      75-79: {name: Troll, variant: Ogre}
      80: "{sub-arctic/dragons}"
      81-84: "{arctic/lycanthropes}"
      85-86: {name: "{sub-arctic/undead}", night_only: true}
      87: "{temperate/forest-spiders}"
      88-91: {name: Warg, variant: Frost wolf}
      92-93: Giant weasel
      94: {name: Giant owl, flier: true, night_only: true}
      95-96: Leshy
      97: Walking tree
      98: Hag
      99: Snow maiden
      00: Tiger

  sub-arctic/rough:
    title: Sub-arctic rough country
    dice: d100
    rows:
      01-10: Wolf
      11-18: Brown bear
      19-24: Wolverine
      25-28: Lynx
      29-32: Wild goat
      33-37: {name: Raven, flier: true}
      38-40: Fox
      41: Adder
      42-52: "{sub-arctic/men}"
      53-56: "{sub-arctic/demi-humans}"
      57-69: "{sub-arctic/humanoids}"
      70-77: "{sub-arctic/giants}"
      78-79: "{sub-arctic/dragons}"
      80-82: "{arctic/lycanthropes}"
      83-88: "{sub-arctic/undead}"
      89-92: {name: Warg, variant: Frost wolf}
      93-94: Giant weasel
      95-96: Giant rat
      97-98: Yeti
      99: Redcap
      00: Gargoyle

  sub-arctic/desert:
    title: Sub-arctic cold desert
    dice: d100
    rows:
      01-10: Camel
      11-20: Wild ass
      21-29: Antelope
      30-34: Wild horse
      35-43: Wolf
      44-49: Fox
      50-55: {name: Vulture, flier: true}
      56-59: {name: Eagle, flier: true}
      60-61: Snow leopard
      62-72: Nomad
      73-78: "{sub-arctic/men}"
      79-85: "{sub-arctic/humanoids}"
      86-88: "{sub-arctic/giants}"
      89: "{sub-arctic/dragons}"
      90-93: {name: "{sub-arctic/undead}", night_only: true}
      94-96: Frost wolf
      97-98: {name: Griffon, flier: true}
      99-00: Sand worm

  sub-arctic/hills:
    title: Sub-arctic hills
    dice: d100
    rows:
      01-09: Reindeer
      10-16: Wild sheep
      17-20: Red deer
      21-29: Wolf
      30-35: Brown bear
      36-38: Wolverine
      39-42: {name: Eagle, flier: true}
      43-45: {name: Raven, flier: true}
      46-58: "{sub-arctic/men}"
      59-61: Clansman
      62-67: "{sub-arctic/demi-humans}"
      68-77: "{sub-arctic/humanoids}"
      78-85: "{sub-arctic/giants}"
      86: "{sub-arctic/dragons}"
      87-88: "{arctic/lycanthropes}"
      89-92: {name: "{sub-arctic/undead}", night_only: true}
      93-96: {name: Warg, variant: Frost wolf}
      97-98: {name: Griffon, flier: true}
      99-00: Knocker

  sub-arctic/mountains:
    title: Sub-arctic mountains
    dice: d100
    rows:
      01-08: Ibex
      09-14: Wild sheep
      15-20: Yak
      21-24: Snow leopard
      25-29: Wolf
      30-33: Brown bear
      34-38: {name: Eagle, flier: true}
      39-41: {name: Raven, flier: true}
      42-49: "{sub-arctic/men}"
      50-57: "{sub-arctic/demi-humans}"
      58-68: "{sub-arctic/humanoids}"
      69-80: "{sub-arctic/giants}"
      81-82: "{sub-arctic/dragons}"
      83: "{arctic/lycanthropes}"
      84-86: {name: "{sub-arctic/undead}", night_only: true}
      87-91: Yeti
      92-93: Frost wolf
      94-95: {name: Giant eagle, flier: true}
      96-97: {name: Griffon, flier: true}
      98: Tatzelwurm
      99: {name: Thunderbird, flier: true}
      00: Snow maiden

  sub-arctic/marsh:
    title: Sub-arctic marsh
    dice: d100
    rows:
      01-12: Moose
      13-20: Beaver
      21-24: Otter
      25-34: {name: Wild goose, flier: true}
      35-39: Swan
      40-50: {name: Mosquito swarm, flier: true}
      51-54: Brown bear
      55-58: Wolf
      59-64: Trapper
      65-69: Fowler
      70-73: "{sub-arctic/men}"
      74-77: "{sub-arctic/humanoids}"
      78-82: {name: Marsh troll, variant: Troll}
      83: "{temperate/marsh-dragons}"
      84: "{arctic/lycanthropes}"
      85-88: {name: "{temperate/marsh-undead}", night_only: true}
      89-90: Giant leech
      91-93: {name: Will-o'-wisp, flier: true, night_only: true}
      94-95: Nixie
      96-97: Swan maiden
      98: Hag
      99-00: Bog shambler

  # --- Sub-tables ---

  sub-arctic/men:
    title: Men of the north
    dice: d100
    rows:
      01-19: Hunter
      20-37: Trapper
      38-51: Herder
      52-62: Berserker
      63-70: Sledge driver
      71-75: Bandit
      76-81: Outlaw
      82-87: Prospector
      88-90: Hermit
      91-98: {use: frontier/caravan, name: Merchants}
      99-00: {use: frontier/pilgrims, name: Pilgrims}

  sub-arctic/forest-men:
    title: Men of the northern forest
    dice: d100
    rows:
      01-27: Trapper
      28-48: Hunter
      49-61: Woodcutter
      62-68: Charcoal burner
      69-78: Outlaw
      79-86: Berserker
      87-90: Bandit
      91-95: Hermit
      96-99: {use: frontier/caravan, name: Merchants}
      00: {use: frontier/pilgrims, name: Pilgrims}

  sub-arctic/demi-humans:
    title: Demi-humans of the north
    dice: d100
    rows:
      01-44: Dwarf
      45-62: Gnome
      63-80: Beastman
      81-92: Elf
      93-00: Half-elf

  sub-arctic/humanoids:
    title: Humanoids of the north
    dice: d100
    rows:
      01-24: Orc
      25-46: {name: Goblin, variant: Goblin wolf-rider}
      47-66: Snow goblin
      67-80: Hobgoblin
      81-94: Bugbear
      95-00: Kobold

  sub-arctic/giants:
    title: Giants of the north
    dice: d100
    rows:
      01-36: {name: Troll, variant: Ice troll}
      37-57: Frost giant
      58-76: Ogre
      77-86: Hill giant
      87-95: Stone giant
      96-00: Ettin

  sub-arctic/dragons:
    title: Dragons of the north
    dice: d100
    rows:
      01-48: {name: White dragon, flier: true}
      49-70: Lindworm
      71-79: {name: Green dragon, flier: true}
      80-86: {name: Red dragon, flier: true}
      87-94: {name: Silver dragon, flier: true}
      95-00: Dragon whelp

  sub-arctic/undead:
    title: Undead of the north
    dice: d100
    rows:
      01-20: Skeleton
      21-40: Frozen corpse
      41-52: Ghoul
      53-74: {name: Draugr, night_only: true}
      75-86: {name: Wight, night_only: true}
      87-94: {name: Wraith, night_only: true}
      95-00: {name: Ghost, night_only: true}
