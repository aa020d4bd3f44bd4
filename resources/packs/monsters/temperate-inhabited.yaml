# Temperate country that is settled or patrolled. Most of those met are people with business of
# their own, and the monsters are the kind that can live close to farms. Patrols are rolled
# before these tables, so they have no rows here. temperate.yaml explains the marks on the rows.
format: 1

tables:
  # --- Terrains (the rough table also supplies what lives in ruins) ---

  temperate-inhabited/plain:
    title: Inhabited temperate plain
    dice: d100
    rows:
      01-21: {use: frontier/caravan, name: Merchants}
      22-32: {use: frontier/pilgrims, name: Pilgrims}
      33-44: Farmer
      45-59: "{temperate-inhabited/men}"
      60-65: "{temperate-inhabited/demi-humans}"
      66-70: Cow
      71-74: Sheep
      75-77: Mastiff
      78-79: Wild dog
      80-81: Wolf
      82-83: Fox
      84-85: Roe deer
      86-87: {name: Raven, variant: Hawk, flier: true}
      88: {name: Owl, flier: true, night_only: true}
      89-91: "{temperate-inhabited/humanoids}"
      92: Ogre
      93: "{temperate-inhabited/lycanthropes}"
      94-95: {name: "{temperate-inhabited/undead}", night_only: true}
      96-97: Giant rat
      98: Brownie
      99: Scarecrow
      00: {name: Black dog, night_only: true}

  temperate-inhabited/scrub:
    title: Inhabited temperate scrub
    dice: d100
    rows:
      01-19: {use: frontier/caravan, name: Merchants}
      20-30: {use: frontier/pilgrims, name: Pilgrims}
      31-37: Herder
      38-54: "{temperate-inhabited/men}"
      55-59: "{temperate-inhabited/demi-humans}"
      60-64: Sheep
      65-66: Wild goat
      67-69: Wild boar
      70-72: Wild dog
      73-75: Wolf
      76-77: {name: Fox, variant: Badger}
      78-80: Roe deer
      81: {name: Owl, flier: true, night_only: true}
      82-83: "{temperate/snakes}"
      84-88: "{temperate-inhabited/humanoids}"
      89-90: Ogre
      91: "{temperate-inhabited/lycanthropes}"
      92-93: {name: "{temperate-inhabited/undead}", night_only: true}
      94-95: Giant rat
      96-97: {name: Giant bee, flier: true}
      98: "{temperate/spiders}"
      99: Boggart
      00: {name: Black dog, night_only: true}

  temperate-inhabited/forest:
    title: Inhabited temperate forest
    dice: d100
    rows:
      01-09: {use: frontier/caravan, name: Merchants}
      10-15: {use: frontier/pilgrims, name: Pilgrims}
      16-24: Woodcutter
      25-30: Charcoal burner
      31-37: Hunter
      38-44: Outlaw
      45-52: "{temperate-inhabited/men}"
      53-59: "{temperate/forest-demi-humans}"
      60-66: {name: Red deer, variant: Roe deer}
      67-72: Wild boar
      73-76: Wolf
      77-78: Black bear
      79-81: {name: Badger, variant: Fox}
      82-83: {name: Owl, flier: true, night_only: true}
      84-88: "{temperate-inhabited/humanoids}"
      89-90: "{temperate/forest-giants}"
      91-92: "{temperate-inhabited/lycanthropes}"
      93-94: {name: "{temperate-inhabited/undead}", night_only: true}
      95-96: "{temperate/forest-spiders}"
      97-98: {name: Pixie, variant: Sprite, flier: true}
      99: Dryad
      00: Hag

  temperate-inhabited/rough:
    title: Inhabited temperate rough country
    dice: d100
    rows:
      01-07: {use: frontier/caravan, name: Merchants}
      08-12: {use: frontier/pilgrims, name: Pilgrims}
      13-32: "{temperate/rough-men}"
      33-36: Herder
      37-40: "{temperate/highland-demi-humans}"
      41-46: Wild dog
      47-50: Wild goat
      51-53: Wolf
      54-57: Rat
      58-60: {name: Raven, flier: true}
      61-62: {name: Bat, flier: true, night_only: true}
      63-65: "{temperate/snakes}"
      66-74: "{temperate-inhabited/humanoids}"
      75-77: {name: Ogre, variant: Troll}
      78-80: "{temperate-inhabited/lycanthropes}"
      81-86: "{temperate-inhabited/undead}"
      87-91: Giant rat
      92-93: Giant centipede
      94-95: "{temperate/spiders}"
      96-97: Boggart
      98: Redcap
      99: Gargoyle
      00: {name: Black dog, night_only: true}

  temperate-inhabited/desert:
    title: Inhabited temperate desert
    dice: d100
    rows:
      01-22: {use: frontier/caravan, name: Merchants}
      23-33: {use: frontier/pilgrims, name: Pilgrims}
      34-46: Nomad
      47-52: Herder
      53-55: Dervish
      56-59: Bandit
      60-61: Tomb robber
      62-63: Prospector
      64-65: Hermit
      66-67: "{temperate/desert-demi-humans}"
      68-72: Camel
      73-74: Wild ass
      75-77: Gazelle
      78-81: Jackal
      82-84: {name: Vulture, flier: true}
      85-88: "{temperate/desert-snakes}"
      89-91: "{temperate/desert-humanoids}"
      92: "{temperate/desert-lycanthropes}"
      93-94: {name: "{temperate/desert-undead}", night_only: true}
      95-96: Giant scorpion
      97-98: Giant lizard
      99-00: {name: Locust swarm, flier: true}

  temperate-inhabited/hills:
    title: Inhabited temperate hills
    dice: d100
    rows:
      01-18: {use: frontier/caravan, name: Merchants}
      19-30: {use: frontier/pilgrims, name: Pilgrims}
      31-39: Herder
      40-44: Clansman
      45-55: "{temperate-inhabited/men}"
      56-63: "{temperate/highland-demi-humans}"
      64-70: Sheep
      71-72: Cow
      73-74: Mastiff
      75-77: Red deer
      78-80: Wolf
      81: Brown bear
      82-83: {name: Hawk, variant: Eagle, flier: true}
      84: Adder
      85-89: "{temperate-inhabited/humanoids}"
      90-92: "{temperate/giants}"
      93: "{temperate-inhabited/lycanthropes}"
      94-95: {name: "{temperate-inhabited/undead}", night_only: true}
      96: {name: Hippogriff, flier: true}
      97: Knocker
      98: Pooka
      99: {name: Black dog, night_only: true}
      00: "{temperate/dragons}"

  temperate-inhabited/mountains:
    title: Inhabited temperate mountains
    dice: d100
    rows:
      01-11: {use: frontier/caravan, name: Merchants}
      12-20: {use: frontier/pilgrims, name: Pilgrims}
      21-27: Prospector
      28-34: Herder
      35-40: Clansman
      41-45: Smuggler
      46-49: {name: Brigand, variant: Bandit}
      50-52: Hermit
      53-63: "{temperate/highland-demi-humans}"
      64-69: {name: Ibex, variant: Wild goat}
      70-72: Sheep
      73-75: Wolf
      76-77: Brown bear
      78-80: {name: Eagle, flier: true}
      81-87: "{temperate/highland-humanoids}"
      88-91: "{temperate/mountain-giants}"
      92: "{temperate-inhabited/lycanthropes}"
      93-94: {name: "{temperate-inhabited/undead}", night_only: true}
      95-96: {name: Griffon, flier: true}
      97-98: Knocker
      99: {name: Giant bat, flier: true, night_only: true}
      00: "{temperate/mountain-dragons}"

  temperate-inhabited/marsh:
    title: Inhabited temperate marsh
    dice: d100
    rows:
      01-06: {use: frontier/caravan, name: Merchants}
      07-11: {use: frontier/pilgrims, name: Pilgrims}
      12-29: Fowler
      30-37: Smuggler
      38-46: "{temperate-inhabited/men}"
      47-48: Halfling
      49-52: Cow
      53-56: Heron
      57-61: {name: Wild goose, flier: true}
      62-63: Swan
      64-66: {name: Otter, variant: Beaver}
      67-68: Wild boar
      69-72: "{temperate/marsh-snakes}"
      73-75: {name: Mosquito swarm, flier: true}
      76-80: "{temperate/marsh-humanoids}"
      81: Marsh troll
      82: "{temperate-inhabited/lycanthropes}"
      83-85: {name: "{temperate/marsh-undead}", night_only: true}
      86-88: Giant rat
      89-91: Giant frog
      92-93: Giant leech
      94-96: {name: Will-o'-wisp, flier: true, night_only: true}
      97-98: Nixie
      99: Kelpie
      00: Hag

  # --- Sub-tables ---

  temperate-inhabited/men:
    title: Folk of the roads and byways
    dice: d100
    rows:
      01-17: Pedlar
      18-29: Bandit
      30-33: Brigand
      34-44: Outlaw
      45-55: Strolling player
      56-65: Herder
      66-74: Hunter
      75-81: Refugee
      82-87: Deserter
      88-93: Smuggler
      94-96: Cultist
      97-99: Hermit
      00: Berserker

  temperate-inhabited/demi-humans:
    title: Demi-human neighbours
    dice: d100
    rows:
      01-38: Halfling
      39-60: Dwarf
      61-75: Half-elf
      76-86: Gnome
      87-94: Elf
      95-97: Beastman
      98-00: Mechanical man

  temperate-inhabited/humanoids:
    title: Raiders of farms
    dice: d100
    rows:
      01-40: {name: Goblin, variant: Goblin wolf-rider}
      41-62: Orc
      63-80: Kobold
      81-90: Hobgoblin
      91-96: Bugbear
      97-00: Gnoll

  temperate-inhabited/lycanthropes:
    title: Lycanthropes who live among men
    dice: d100
    rows:
      01-44: Werewolf
      45-76: Wererat
      77-87: Wereboar
      88-95: Werefox
      96-00: Werebear

  temperate-inhabited/undead:
    title: Undead of churchyard and gibbet
    dice: d100
    rows:
      01-22: Skeleton
      23-43: Zombie
      44-62: Ghoul
      63-75: {name: Ghost, night_only: true}
      76-82: {name: Shadow, night_only: true}
      83-88: {name: Wight, night_only: true}
      89-92: {name: Headless horseman, night_only: true}
      93-96: {name: Banshee, night_only: true}
      97-00: {name: Vampire, night_only: true}
