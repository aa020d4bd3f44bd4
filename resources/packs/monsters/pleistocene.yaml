# The ice ages: a world of great beasts and a few hunting bands, with no roads, trade or towns.
# temperate.yaml explains the marks on the rows.
format: 1

tables:
  # --- Terrains (the rough table also supplies what lives in ruins) ---

  pleistocene/plain:
    title: Pleistocene steppe
    dice: d100
    rows:
      01-12: Mammoth
      13-24: Bison
      25-34: Wild horse
      35-42: Reindeer
      43-49: Woolly rhinoceros
      50-53: Antelope
      54-56: Musk ox
      57-60: Irish elk
      61-66: Cave lion
      67-73: {name: Dire wolf, variant: Wolf}
      74-78: Cave hyena
      79-81: Short-faced bear
      82-83: Terror bird
      84-87: {name: Teratorn, flier: true}
      88-97: "{pleistocene/men}"
      98-99: "{pleistocene/humanoids}"
      00: "{pleistocene/giants}"

  pleistocene/scrub:
    title: Pleistocene scrub
    dice: d100
    rows:
      01-08: Irish elk
      09-15: Aurochs
      16-23: Ground sloth
      24-30: Glyptodont
      31-35: Mastodon
      36-40: Wild horse
      41-44: Wild boar
      45-52: Sabre-toothed cat
      53-60: Dire wolf
      61-64: Short-faced bear
      65-70: Terror bird
      71-73: Megalania
      74-77: {name: Teratorn, flier: true}
      78-81: "{pleistocene/snakes}"
      82-92: "{pleistocene/men}"
      93-97: "{pleistocene/humanoids}"
      98-99: "{pleistocene/giants}"
      00: {name: Owl, flier: true, night_only: true}

  pleistocene/forest:
    title: Pleistocene forest
    dice: d100
    rows:
      01-11: Mastodon
      12-19: Ground sloth
      20-26: Aurochs
      27-35: {name: Red deer, variant: Moose}
      36-43: Wild boar
      44-47: Giant beaver
      48-51: Giant ape
      52-58: {name: Brown bear, variant: Cave bear}
      59-65: Sabre-toothed cat
      66-73: {name: Dire wolf, variant: Wolf}
      74-76: Lynx
      77-79: Wolverine
      80-81: {name: Owl, flier: true, night_only: true}
      82-83: "{pleistocene/snakes}"
      84-92: "{pleistocene/men}"
      93-97: "{pleistocene/humanoids}"
      98-99: "{pleistocene/giants}"
      00: Werebear

  pleistocene/rough:
    title: Pleistocene rough country
    dice: d100
    rows:
      01-11: Cave bear
      12-23: Cave hyena
      24-31: Cave lion
      32-38: Sabre-toothed cat
      39-46: Dire wolf
      47-52: Wild goat
      53-56: Megalania
      57-59: Wolverine
      60-61: Porcupine
      62-65: {name: Teratorn, flier: true}
      66-68: {name: Raven, flier: true}
      69-71: {name: Bat, flier: true, night_only: true}
      72-76: "{pleistocene/snakes}"
      77-89: "{pleistocene/men}"
      90-96: "{pleistocene/humanoids}"
      97-99: "{pleistocene/giants}"
      00: {name: Ghost, night_only: true}

  pleistocene/desert:
    title: Pleistocene desert
    dice: d100
    rows:
      01-14: Camel
      15-24: Wild ass
      25-33: Gazelle
      34-39: Ostrich
      40-44: Glyptodont
      45-48: Ground sloth
      49-56: Megalania
      57-62: Terror bird
      63-67: Cave hyena
      68-73: Jackal
      74-82: {name: Teratorn, variant: Vulture, flier: true}
      83-90: "{temperate/desert-snakes}"
      91-97: "{pleistocene/men}"
      98-00: "{pleistocene/humanoids}"

  pleistocene/hills:
    title: Pleistocene hills
    dice: d100
    rows:
      01-08: Irish elk
      09-15: Reindeer
      16-22: Wild sheep
      23-27: Aurochs
      28-32: Mammoth
      33-36: Woolly rhinoceros
      37-39: Ground sloth
      40-47: Cave bear
      48-53: Cave lion
      54-58: Sabre-toothed cat
      59-64: Cave hyena
      65-71: Dire wolf
      72-76: {name: Teratorn, variant: Eagle, flier: true}
      77-78: "{pleistocene/snakes}"
      79-92: "{pleistocene/men}"
      93-97: "{pleistocene/humanoids}"
      98-00: "{pleistocene/giants}"

  pleistocene/mountains:
    title: Pleistocene mountains
    dice: d100
    rows:
      01-15: Ibex
      16-24: Wild sheep
      25-31: Yak
      32-44: Cave bear
      45-50: Snow leopard
      51-54: Cave lion
      55-60: Wolf
      61-63: Wolverine
      64-70: {name: Teratorn, flier: true}
      71-75: {name: Eagle, flier: true}
      76-77: {name: Bat, flier: true, night_only: true}
      78-86: "{pleistocene/men}"
      87-91: "{pleistocene/humanoids}"
      92-95: "{pleistocene/giants}"
      96-99: Yeti
      00: {name: Thunderbird, flier: true}

  pleistocene/marsh:
    title: Pleistocene marsh
    dice: d100
    rows:
      01-13: Giant beaver
      14-23: Mastodon
      24-32: Moose
      33-38: Hippopotamus
      39-42: Aurochs
      43-47: Wild boar
      48-53: Crocodile
      54-57: Snapping turtle
      58-65: {name: Wild goose, variant: Swan, flier: true}
      66-69: Heron
      70-74: Sabre-toothed cat
      75-78: Dire wolf
      79-85: {name: Mosquito swarm, flier: true}
      86-90: "{temperate/marsh-snakes}"
      91-97: "{pleistocene/men}"
      98-99: "{pleistocene/humanoids}"
      00: {name: Will-o'-wisp, flier: true, night_only: true}

  # --- Sub-tables ---

  pleistocene/men:
    title: Men of the ice ages
    dice: d100
    rows:
      01-66: Caveman
      67-95: Hunter
      96-00: Hermit

  pleistocene/humanoids:
    title: Humanoids of the ice ages
    dice: d100
    rows:
      01-62: Ape man
      63-84: Beastman
      85-00: Troglodyte

  pleistocene/giants:
    title: Giants of the ice ages
    dice: d100
    rows:
      01-44: Ogre
      45-72: Hill giant
      73-88: Stone giant
      89-00: Frost giant

  pleistocene/snakes:
    title: Snakes of the ice ages
    dice: d100
    rows:
      01-50: Adder
      51-82: Rattlesnake
      83-94: Grass snake
      95-00: Giant adder
