# The far north: tundra, ice and bare rock. Life is sparse, and much of it is hungry. No snakes
# or spiders live here. temperate.yaml explains the marks on the rows.
format: 1

tables:
  # --- Terrains (the rough table also supplies what lives in ruins) ---

  arctic/plain:
    title: Arctic tundra
    dice: d100
    rows:
      01-19: Reindeer
      20-31: Musk ox
      32-43: Wolf
      44-52: Arctic fox
      53-59: Polar bear
      60-65: {name: Snowy owl, flier: true}
      66-69: {name: Wild goose, flier: true}
      70-79: "{arctic/men}"
      80: "{arctic/demi-humans}"
      81-85: "{arctic/humanoids}"
      86-88: "{arctic/giants}"
      89: "{arctic/dragons}"
      90: "{arctic/lycanthropes}"
      91-93: {name: "{arctic/undead}", night_only: true}
      94-97: Frost wolf
      98-99: Mammoth
      00: Snow maiden

  arctic/scrub:
    title: Arctic scrub
    dice: d100
    rows:
      01-17: Reindeer
      18-25: Musk ox
      26-37: Wolf
      38-46: Arctic fox
      47-52: Wolverine
      53-58: {name: Brown bear, variant: Polar bear}
      59-63: {name: Snowy owl, flier: true}
      64-68: {name: Raven, flier: true}
      69-79: "{arctic/men}"
      80: "{arctic/demi-humans}"
      81-86: "{arctic/humanoids}"
      87-89: "{arctic/giants}"
      90: "{arctic/dragons}"
      91-92: "{arctic/lycanthropes}"
      93-95: {name: "{arctic/undead}", night_only: true}
      96-99: Frost wolf
      00: Snow maiden

  # No forest grows this far north, so the nearest table serves.
  arctic/forest: {title: Arctic forest, rows: ["{sub-arctic/forest}"]}

  arctic/rough:
    title: Arctic rough country
    dice: d100
    rows:
      01-11: Polar bear
      12-22: Wolf
      23-31: Arctic fox
      32-37: Wolverine
      38-42: {name: Snowy owl, flier: true}
      43-48: {name: Raven, flier: true}
      49-55: "{arctic/men}"
      56-57: "{arctic/demi-humans}"
      58-69: "{arctic/humanoids}"
      70-75: Ice troll
      76-77: Frost giant
      78-79: "{arctic/dragons}"
      80-81: "{arctic/lycanthropes}"
      82-88: "{arctic/undead}"
      89-93: Frost wolf
      94-97: Yeti
      98-99: Ice worm
      00: Snow maiden

  arctic/desert:
    title: Arctic ice field
    dice: d100
    rows:
      01-20: Polar bear
      21-39: Seal
      40-49: Walrus
      50-60: Arctic fox
      61-64: {name: Snowy owl, flier: true}
      65-72: Sledge driver
      73-75: Explorer
      76-79: Snow goblin
      80-83: "{arctic/giants}"
      84-85: "{arctic/dragons}"
      86-89: Frozen corpse
      90-93: Frost wolf
      94-97: Ice worm
      98-00: Snow maiden

  arctic/hills:
    title: Arctic hills
    dice: d100
    rows:
      01-13: Reindeer
      14-24: Musk ox
      25-31: Wild sheep
      32-42: Wolf
      43-49: Arctic fox
      50-53: Polar bear
      54-57: Wolverine
      58-62: {name: Snowy owl, flier: true}
      63-70: "{arctic/men}"
      71-73: "{arctic/demi-humans}"
      74-81: "{arctic/humanoids}"
      82-87: "{arctic/giants}"
      88: "{arctic/dragons}"
      89: "{arctic/lycanthropes}"
      90-92: {name: "{arctic/undead}", night_only: true}
      93-96: Frost wolf
      97-99: Yeti
      00: Snow maiden

  arctic/mountains:
    title: Arctic mountains
    dice: d100
    rows:
      01-14: Wild sheep
      15-20: Snow leopard
      21-27: Wolf
      28-34: {name: Raven, flier: true}
      35-39: {name: Eagle, flier: true}
      40-42: Wolverine
      43-46: "{arctic/men}"
      47-51: "{arctic/demi-humans}"
      52-61: "{arctic/humanoids}"
      62-74: "{arctic/giants}"
      75-77: "{arctic/dragons}"
      78-80: {name: "{arctic/undead}", night_only: true}
      81-90: Yeti
      91-94: Frost wolf
      95-97: Ice worm
      98-00: Snow maiden

  arctic/marsh:
    title: Arctic bog and shore
    dice: d100
    rows:
      01-17: {name: Wild goose, flier: true}
      18-23: Swan
      24-33: {name: Mosquito swarm, flier: true}
      34-44: Reindeer
      45-53: Seal
      54-58: Walrus
      59-65: Arctic fox
      66-71: Polar bear
      72-75: Wolf
      76-79: {name: Snowy owl, flier: true}
      80-87: "{arctic/men}"
      88-90: "{arctic/humanoids}"
      91-93: {name: Ice troll, variant: Marsh troll}
      94: "{arctic/dragons}"
      95-97: {name: "{arctic/undead}", night_only: true}
      98-00: {name: Will-o'-wisp, flier: true, night_only: true}

  # --- Sub-tables ---

  arctic/men:
    title: Men of the far north
    dice: d100
    rows:
      01-38: Sledge driver
      39-60: Hunter
      61-71: Trapper
      72-80: Herder
      81-88: Explorer
      89-94: Berserker
      95-96: Hermit
      97-99: {use: frontier/caravan, name: Merchants}
      00: {use: frontier/pilgrims, name: Pilgrims}

  arctic/demi-humans:
    title: Demi-humans of the far north
    dice: d100
    rows:
      01-54: Dwarf
      55-82: Beastman
      83-94: Gnome
      95-00: Mechanical man

  arctic/humanoids:
    title: Humanoids of the far north
    dice: d100
    rows:
      01-66: Snow goblin
      67-80: Bugbear
      81-92: Orc
      93-00: Goblin wolf-rider

  arctic/giants:
    title: Giants of the far north
    dice: d100
    rows:
      01-48: Frost giant
      49-86: Ice troll
      87-95: Ogre
      96-99: Stone giant
      00: Storm giant

  arctic/dragons:
    title: Dragons of the far north
    dice: d100
    rows:
      01-78: {name: White dragon, flier: true}
      79-92: {name: Silver dragon, flier: true}
      93-00: Lindworm

  arctic/lycanthropes:
    title: Lycanthropes of the north
    dice: d100
    rows:
      01-56: Werewolf
      57-90: Werebear
      91-00: Werefox

  arctic/undead:
    title: Undead of the far north
    dice: d100
    rows:
      01-52: Frozen corpse
      53-62: Skeleton
      63-76: {name: Draugr, night_only: true}
      77-86: {name: Wraith, night_only: true}
      87-93: {name: Wight, night_only: true}
      94-00: {name: Ghost, night_only: true}
