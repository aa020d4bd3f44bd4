# A lost world of cycads, conifers and great reptiles. The beasts are those of the Jurassic
# itself, so there is no tyrannosaur; the scaled peoples and stray explorers are fancy.
# temperate.yaml explains the marks on the rows.
format: 1

tables:
  # --- Terrains (the rough table also supplies what lives in ruins) ---

  jurassic/plain:
    title: Jurassic fern plain
    dice: d100
    rows:
      01-11: Diplodocus
      12-19: Apatosaurus
      20-23: Brachiosaurus
      24-34: Stegosaurus
      35-46: Camptosaurus
      47-57: Dryosaurus
      58-62: Kentrosaurus
      63-71: Allosaurus
      72-75: Ceratosaurus
      76-78: Megalosaurus
      79-84: Ornitholestes
      85-87: Compsognathus
      88-92: {name: Pterodactyl, flier: true}
      93-95: Giant scarab
      96-98: "{jurassic/humanoids}"
      99-00: "{jurassic/men}"

  jurassic/scrub:
    title: Jurassic cycad scrub
    dice: d100
    rows:
      01-08: Stegosaurus
      09-17: Kentrosaurus
      18-25: Scelidosaurus
      26-33: Camptosaurus
      34-42: Dryosaurus
      43-50: Heterodontosaurus
      51-54: Diplodocus
      55-59: Allosaurus
      60-66: Dilophosaurus
      67-70: Megalosaurus
      71-77: Ornitholestes
      78-83: Compsognathus
      84-86: Archaeopteryx
      87-89: {name: Dimorphodon, flier: true}
      90-91: Giant scorpion
      92-94: "{jurassic/spiders}"
      95-98: "{jurassic/humanoids}"
      99-00: "{jurassic/men}"

  jurassic/forest:
    title: Jurassic conifer forest
    dice: d100
    rows:
      01-11: Brachiosaurus
      12-16: Apatosaurus
      17-22: Stegosaurus
      23-29: Camptosaurus
      30-38: Dryosaurus
      39-42: Scelidosaurus
      43-49: Megalosaurus
      50-53: Allosaurus
      54-58: Ceratosaurus
      59-66: Ornitholestes
      67-71: Compsognathus
      72-77: Archaeopteryx
      78-80: {name: Dimorphodon, flier: true}
      81-84: Giant centipede
      85-87: {name: Giant dragonfly, flier: true}
      88-92: "{jurassic/spiders}"
      93-94: Strangling vine
      95-98: "{jurassic/humanoids}"
      99-00: "{jurassic/men}"

  jurassic/rough:
    title: Jurassic rough country
    dice: d100
    rows:
      01-10: Dilophosaurus
      11-17: Ceratosaurus
      18-27: Ornitholestes
      28-37: Compsognathus
      38-45: Heterodontosaurus
      46-52: Scelidosaurus
      53-55: Allosaurus
      56-63: {name: Dimorphodon, flier: true}
      64-67: {name: Rhamphorhynchus, flier: true}
      68-73: Giant lizard
      74-77: Giant scorpion
      78-81: Giant centipede
      82-86: "{jurassic/spiders}"
      87-95: "{jurassic/humanoids}"
      96-98: "{jurassic/men}"
      99: Living statue
      00: "{jurassic/dragons}"

  jurassic/desert:
    title: Jurassic desert
    dice: d100
    rows:
      01-14: Heterodontosaurus
      15-24: Compsognathus
      25-35: Dilophosaurus
      36-42: Scelidosaurus
      43-48: Dryosaurus
      49-52: Diplodocus
      53-56: Allosaurus
      57-62: {name: Rhamphorhynchus, flier: true}
      63-71: Giant lizard
      72-80: Giant scorpion
      81-86: Giant scarab
      87-90: Giant ant lion
      91-93: Giant trapdoor spider
      94-97: Serpent man
      98-99: "{jurassic/men}"
      00: Sand worm

  jurassic/hills:
    title: Jurassic hills
    dice: d100
    rows:
      01-10: Kentrosaurus
      11-19: Scelidosaurus
      20-26: Stegosaurus
      27-34: Camptosaurus
      35-42: Dryosaurus
      43-48: Heterodontosaurus
      49-52: Brachiosaurus
      53-59: Allosaurus
      60-65: Megalosaurus
      66-71: Dilophosaurus
      72-77: Ornitholestes
      78-83: {name: Dimorphodon, flier: true}
      84-87: {name: Pterodactyl, flier: true}
      88-90: "{jurassic/spiders}"
      91-96: "{jurassic/humanoids}"
      97-99: "{jurassic/men}"
      00: "{jurassic/dragons}"

  jurassic/mountains:
    title: Jurassic mountains
    dice: d100
    rows:
      01-16: {name: Dimorphodon, flier: true}
      17-28: {name: Rhamphorhynchus, flier: true}
      29-37: {name: Pterodactyl, flier: true}
      38-41: Archaeopteryx
      42-50: Heterodontosaurus
      51-57: Scelidosaurus
      58-64: Dilophosaurus
      65-71: Ornitholestes
      72-75: Compsognathus
      76-82: Giant lizard
      83-85: Giant centipede
      86-88: "{jurassic/spiders}"
      89-94: "{jurassic/humanoids}"
      95-97: "{jurassic/men}"
      98-00: "{jurassic/dragons}"

  jurassic/marsh:
    title: Jurassic swamp and lagoon
    dice: d100
    rows:
      01-12: Teleosaur
      13-18: Crocodile
      19-25: Plesiosaur
      26-31: Apatosaurus
      32-37: Camptosaurus
      38-45: Ceratosaurus
      46-49: Megalosaurus
      50-58: {name: Pterodactyl, flier: true}
      59-66: {name: Rhamphorhynchus, flier: true}
      67-68: Archaeopteryx
      69-72: Snapping turtle
      73-79: {name: Giant dragonfly, flier: true}
      80-83: Giant frog
      84-87: Giant leech
      88-90: Giant raft spider
      91-98: "{tropical/swamp-humanoids}"
      99-00: "{jurassic/men}"

  # --- Sub-tables ---

  jurassic/men:
    title: Men in the lost world
    dice: d100
    rows:
      01-48: Explorer
      49-88: Caveman
      89-00: Hermit

  jurassic/humanoids:
    title: The scaled peoples
    dice: d100
    rows:
      01-48: Lizard man
      49-76: Troglodyte
      77-00: Serpent man

  jurassic/dragons:
    title: Dragons of the elder world
    dice: d100
    rows:
      01-54: {name: Wyvern, flier: true}
      55-76: Lindworm
      77-88: Dragon whelp
      89-00: {name: Red dragon, flier: true}

  jurassic/spiders:
    title: Jurassic spiders
    dice: d100
    rows:
      01-42: Giant orb spider
      43-78: Giant trapdoor spider
      79-00: Giant tarantula
