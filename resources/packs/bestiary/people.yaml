# Character classes, and the ordinary people that recipes put on a roster. They have no number met,
# because a recipe always says how many there are.
#
# hit_die    the die rolled for each hit die or level (a monster's is a d8)
# later_hp   hit points gained at each level past the ninth
format: 1

bestiary:
  fighter:     {plural: fighters,     kind: man, hd: 1, hit_die: 10, later_hp: 3, ac: 4, move: 90 ft,  attacks: weapon 1d8, morale: 9,  talks: true, habits: raider}
  paladin:     {plural: paladins,     kind: man, hd: 1, hit_die: 10, later_hp: 3, ac: 2, move: 60 ft,  attacks: weapon 1d8, morale: 11, talks: true, habits: folk}
  ranger:      {plural: rangers,      kind: man, hd: 1, hit_die: 8,  later_hp: 2, ac: 5, move: 90 ft,  attacks: weapon 1d8, morale: 9,  talks: true, habits: folk}
  cleric:      {plural: clerics,      kind: man, hd: 1, hit_die: 8,  later_hp: 2, ac: 4, move: 90 ft,  attacks: mace 1d6,   morale: 9,  talks: true, habits: folk}
  druid:       {plural: druids,       kind: man, hd: 1, hit_die: 8,  later_hp: 2, ac: 7, move: 120 ft, attacks: staff 1d6,  morale: 8,  talks: true, habits: folk}
  thief:       {plural: thieves,      kind: man, hd: 1, hit_die: 6,  later_hp: 2, ac: 7, move: 120 ft, attacks: weapon 1d6, morale: 7,  talks: true, habits: folk}
  assassin:    {plural: assassins,    kind: man, hd: 1, hit_die: 6,  later_hp: 2, ac: 7, move: 120 ft, attacks: weapon 1d6, morale: 8,  talks: true, habits: folk}
  bard:        {plural: bards,        kind: man, hd: 1, hit_die: 6,  later_hp: 2, ac: 7, move: 120 ft, attacks: weapon 1d6, morale: 8,  talks: true, habits: folk}
  magic-user:  {plural: magic-users,  kind: man, hd: 1, hit_die: 4,  later_hp: 1, ac: 9, move: 120 ft, attacks: dagger 1d4, morale: 7,  talks: true, habits: folk}
  illusionist: {plural: illusionists, kind: man, hd: 1, hit_die: 4,  later_hp: 1, ac: 9, move: 120 ft, attacks: dagger 1d4, morale: 7,  talks: true, habits: folk}
  monk:        {plural: monks,        kind: man, hd: 1, hit_die: 4,  later_hp: 1, ac: 9, move: 150 ft, attacks: staff 1d6,  morale: 10, talks: true, habits: folk}

  sergeant:    {plural: sergeants,    kind: man, hd: 2, hit_die: 6, ac: 4, move: 90 ft,  attacks: sword 1d8,    morale: 9, talks: true, habits: raider}
  man-at-arms: {plural: men-at-arms,  kind: man, hd: 1, hit_die: 6, ac: 6, move: 90 ft,  attacks: spear 1d6,    morale: 8, talks: true, habits: raider}
  soldier:     {plural: soldiers,     kind: man, hd: 1, hit_die: 6, ac: 5, move: 90 ft,  attacks: weapon 1d6,   morale: 8, talks: true, habits: raider}
  longbowman:  {plural: longbowmen,   kind: man, hd: 1, hit_die: 6, ac: 7, move: 120 ft, attacks: longbow 1d6,  morale: 8, talks: true, habits: raider}
  spearman:    {plural: spearmen,     kind: man, hd: 1, hit_die: 6, ac: 5, move: 90 ft,  attacks: spear 1d6,    morale: 8, talks: true, habits: raider}
  crossbowman: {plural: crossbowmen,  kind: man, hd: 1, hit_die: 6, ac: 6, move: 90 ft,  attacks: crossbow 1d8, morale: 8, talks: true, habits: raider}
  heavy horseman: {plural: heavy horsemen, kind: man, hd: 1, hit_die: 6, ac: 3, move: 60 ft,  attacks: lance or sword 1d8, morale: 9, talks: true, habits: raider}
  light horseman: {plural: light horsemen, kind: man, hd: 1, hit_die: 6, ac: 7, move: 120 ft, attacks: "crossbow 1d6, or sword 1d8", morale: 8, talks: true, habits: raider}
  crewman:     {plural: crewmen,      kind: man, hd: 1, hit_die: 6, ac: 7, move: 120 ft, attacks: knife 1d4,    morale: 7, talks: true, habits: folk}

  trader:      {plural: traders,      kind: man, hd: 1, hit_die: 6, ac: 9, move: 120 ft, attacks: knife 1d4, morale: 6, talks: true, habits: folk}
  pilgrim:     {plural: pilgrims,     kind: man, hd: 1, hit_die: 6, ac: 9, move: 120 ft, attacks: staff 1d4, morale: 6, talks: true, habits: folk}
  lay brother: {plural: lay brothers, kind: man, hd: 1, hit_die: 6, ac: 9, move: 120 ft, attacks: tool 1d4,  morale: 6, talks: true, habits: folk}
  apprentice:  {plural: apprentices,  kind: man, hd: 1, hit_die: 6, ac: 9, move: 120 ft, attacks: knife 1d4, morale: 6, talks: true, habits: folk}
