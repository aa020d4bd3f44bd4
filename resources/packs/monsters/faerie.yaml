# Temperate sylvan land where the fair folk rule. Men are few here, and most of them are lost.
# temperate.yaml explains the marks on the rows.
format: 1

tables:
  # --- Terrains (the rough table also supplies what lives in ruins) ---

  faerie/plain:
    title: Faerie meadow
    dice: d100
    rows:
      01-14: "{faerie/small-folk}"
      15-23: Centaur
      24-35: "{faerie/demi-humans}"
      36-42: Faerie knight
      43-46: Faerie hound
      47-49: {name: Wild huntsman, flier: true, night_only: true}
      50-54: Pooka
      55-58: Unicorn
      59-63: {name: Pegasus, flier: true}
      64-66: {name: Hippogriff, flier: true}
      67-72: Wild horse
      73-76: Red deer
      77-78: {name: Hawk, flier: true}
      79-83: {name: Giant bee, flier: true}
      84-85: Questing beast
      86-90: "{faerie/men}"
      91-93: "{faerie/humanoids}"
      94-95: "{faerie/giants}"
      96: "{faerie/dragons}"
      97: "{faerie/lycanthropes}"
      98-99: {name: "{faerie/undead}", night_only: true}
      00: Scarecrow

  faerie/scrub:
    title: Faerie heath and briar
    dice: d100
    rows:
      01-17: "{faerie/small-folk}"
      18-24: Satyr
      25-35: "{faerie/demi-humans}"
      36-39: Faerie knight
      40-43: Faerie hound
      44-45: {name: Wild huntsman, flier: true, night_only: true}
      46-50: Pooka
      51-53: Spriggan
      54-56: Hag
      57-58: White hart
      59-64: Roe deer
      65-69: {name: Fox, variant: Badger}
      70-72: Wild boar
      73-76: {name: Giant bee, flier: true}
      77-79: Strangling vine
      80-81: "{temperate/spiders}"
      82: "{temperate/snakes}"
      83-87: "{faerie/men}"
      88-92: "{faerie/humanoids}"
      93-94: "{faerie/giants}"
      95: "{faerie/dragons}"
      96-97: "{faerie/lycanthropes}"
      98: {name: "{faerie/undead}", night_only: true}
      99-00: {name: Black dog, night_only: true}

  faerie/forest:
    title: Faerie forest
    dice: d100
    rows:
      01-13: "{faerie/small-folk}"
      14-20: Dryad
      21-26: Satyr
      27-29: Nymph
      30-42: "{temperate/forest-demi-humans}"
      43-47: Walking tree
      48-49: Leshy
      50-53: Unicorn
      54-56: White hart
      57-60: Faerie knight
      61-63: Faerie hound
      64-65: {name: Wild huntsman, flier: true, night_only: true}
      66-67: Hag
      68-72: {name: Red deer, variant: Roe deer}
      73-75: Wild boar
      76-77: Brown bear
      78-79: {name: Giant owl, flier: true, night_only: true}
      80-81: Giant stag beetle
      82-84: "{temperate/forest-spiders}"
      85: Questing beast
      86-89: "{faerie/men}"
      90-93: "{faerie/humanoids}"
      94-95: "{faerie/giants}"
      96: "{faerie/dragons}"
      97-99: "{faerie/lycanthropes}"
      00: {name: "{faerie/undead}", night_only: true}

  faerie/rough:
    title: Faerie rough country
    dice: d100
    rows:
      01-12: "{faerie/small-folk}"
      13-20: Redcap
      21-28: Spriggan
      29-33: Knocker
      34-38: Hag
      39-41: Satyr
      42-44: Faerie knight
      45-47: Pooka
      48-50: {name: Black dog, night_only: true}
      51-56: "{faerie/demi-humans}"
      57-61: {name: Raven, flier: true}
      62-64: Wild goat
      65-66: Wildcat
      67-69: Giant toad
      70-72: Gargoyle
      73-75: Living statue
      76-77: Cockatrice
      78-80: "{temperate/spiders}"
      81-83: "{faerie/men}"
      84-90: "{faerie/humanoids}"
      91-94: "{faerie/giants}"
      95: "{faerie/dragons}"
      96-97: "{faerie/lycanthropes}"
      98-00: {name: "{faerie/undead}", night_only: true}

  faerie/desert:
    title: Faerie waste
    dice: d100
    rows:
      01-06: Sphinx
      07-11: Lamia
      12-14: {name: Phoenix, flier: true}
      15-18: {name: Djinn, flier: true}
      19-23: Basilisk
      24-28: Amphisbaena
      29-32: Manticore
      33-37: {name: Griffon, flier: true}
      38-43: Living statue
      44-47: Faerie knight
      48-52: Spriggan
      53-55: Pooka
      56-59: {name: Will-o'-wisp, flier: true, night_only: true}
      60-61: {name: Wild huntsman, flier: true, night_only: true}
      62-70: Gazelle
      71-75: Fox
      76-79: {name: Raven, flier: true}
      80-84: Giant scarab
      85-88: "{temperate/desert-snakes}"
      89-93: "{faerie/men}"
      94-96: "{faerie/demi-humans}"
      97-98: "{temperate/desert-dragons}"
      99-00: {name: "{faerie/undead}", night_only: true}

  faerie/hills:
    title: Faerie hills
    dice: d100
    rows:
      01-15: "{faerie/small-folk}"
      16-28: "{faerie/demi-humans}"
      29-35: Faerie knight
      36-39: Faerie hound
      40-42: {name: Wild huntsman, flier: true, night_only: true}
      43-47: Spriggan
      48-51: Knocker
      52-56: Satyr
      57-60: Centaur
      61-64: Pooka
      65-66: White hart
      67-69: {name: Pegasus, flier: true}
      70-74: Red deer
      75-77: Wild sheep
      78-79: {name: Raven, flier: true}
      80-83: "{faerie/men}"
      84-88: "{faerie/humanoids}"
      89-93: "{faerie/giants}"
      94: "{faerie/dragons}"
      95-96: "{faerie/lycanthropes}"
      97-99: {name: "{faerie/undead}", night_only: true}
      00: {name: Black dog, night_only: true}

  faerie/mountains:
    title: Faerie mountains
    dice: d100
    rows:
      01-09: Knocker
      10-15: "{faerie/small-folk}"
      16-28: "{temperate/highland-demi-humans}"
      29-32: Nymph
      33-36: Snow maiden
      37-39: Hag
      40-42: Spriggan
      43-49: {name: Pegasus, flier: true}
      50-56: {name: Giant eagle, flier: true}
      57-61: {name: Griffon, flier: true}
      62-65: {name: Hippogriff, flier: true}
      66-67: {name: Peryton, flier: true}
      68-74: Ibex
      75-77: {name: Raven, flier: true}
      78-79: {name: Wild huntsman, flier: true, night_only: true}
      80-82: "{faerie/men}"
      83-88: "{faerie/humanoids}"
      89-95: "{temperate/mountain-giants}"
      96-98: "{temperate/mountain-dragons}"
      99-00: {name: "{faerie/undead}", night_only: true}

  faerie/marsh:
    title: Faerie marsh
    dice: d100
    rows:
      01-11: Nixie
      12-18: Kelpie
      19-24: Swan maiden
      25-28: Nymph
      29-34: Hag
      35-42: {name: Will-o'-wisp, flier: true, night_only: true}
      43-51: "{faerie/small-folk}"
      52-57: Swan
      58-61: Heron
      62-65: Otter
      66-67: Grass snake
      68-73: {name: Giant frog, variant: Giant toad}
      74-78: {name: Giant dragonfly, flier: true}
      79-81: Bog shambler
      82-86: Frog man
      87-88: Elf
      89-91: "{faerie/men}"
      92-94: "{temperate/marsh-giants}"
      95-96: "{temperate/marsh-dragons}"
      97-99: {name: "{temperate/marsh-undead}", night_only: true}
      00: {name: Black dog, night_only: true}

  # --- Sub-tables ---

  faerie/small-folk:
    title: The little people
    dice: d100
    rows:
      01-30: {name: Pixie, flier: true}
      31-56: {name: Sprite, flier: true}
      57-73: Brownie
      74-88: Boggart
      89-00: Leprechaun

  faerie/men:
    title: Mortals in Faerie
    dice: d100
    rows:
      01-20: Hunter
      21-38: Hermit
      39-55: Strolling player
      56-67: Explorer
      68-78: Herder
      79-86: Pedlar
      87-92: Outlaw
      93-97: {use: frontier/pilgrims, name: Pilgrims}
      98-00: {use: frontier/caravan, name: Merchants}

  faerie/demi-humans:
    title: Demi-humans of Faerie
    dice: d100
    rows:
      01-46: Elf
      47-64: Gnome
      65-76: Half-elf
      77-86: Beastman
      87-94: Halfling
      95-00: Dwarf

  faerie/humanoids:
    title: Goblins of Faerie
    dice: d100
    rows:
      01-52: {name: Goblin, variant: Goblin wolf-rider}
      53-72: Kobold
      73-89: Bugbear
      90-00: Hobgoblin

  faerie/giants:
    title: Giants of Faerie
    dice: d100
    rows:
      01-30: Ogre
      31-56: Troll
      57-76: Fomorian
      77-86: Ettin
      87-95: Hill giant
      96-00: Cloud giant

  faerie/dragons:
    title: Dragons of Faerie
    dice: d100
    rows:
      01-34: {name: Green dragon, flier: true}
      35-54: Dragon whelp
      55-70: Lindworm
      71-81: {name: Gold dragon, flier: true}
      82-92: {name: Silver dragon, flier: true}
      93-00: {name: Wyvern, flier: true}

  faerie/lycanthropes:
    title: Shape-changers of Faerie
    dice: d100
    rows:
      01-36: Werefox
      37-62: Werebear
      63-86: Werewolf
      87-00: Wereboar

  faerie/undead:
    title: The dead of Faerie
    dice: d100
    rows:
      01-28: {name: Banshee, night_only: true}
      29-48: {name: Headless horseman, night_only: true}
      49-68: {name: Wight, night_only: true}
      69-82: {name: Ghost, night_only: true}
      83-92: {name: Shadow, night_only: true}
      93-00: Skeleton
