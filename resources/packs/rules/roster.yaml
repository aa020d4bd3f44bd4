# How anyone comes to have hit points, armour class and a save. Every `roster` step of every recipe
# goes through `stat-line`, so a house rule on hit points is one change to it.
format: 1

recipes:
  stat-line:
    title: Stat line
    source: People in a fight
    inputs:
      who: {type: row}
      count: {type: number, default: 1, min: 0}
      level: {type: number, min: 1}
      name: {type: text}
      role: {type: text}
      kit: {type: text}
      magic: {type: text}
      ac: {type: number, default: who.ac}
      attacks: {type: text, default: "{who.attacks}"}
    fields:
      hp:
        label: Hit points
        ruling: Monsters roll d8s and ordinary people d6s. Classed characters roll their class's die up to level 9.
        when: level or who.hd
        repeat: count
        first:
          - {when: level, roll: "(min(level, 9))d(who.hit_die else 8) + max(0, level - 9) * (who.later_hp else 0)"}
          - roll: max(1, (who.hd)d(max(1, (who.hit_die else 8) / who.hd_part)) + who.hd_bonus)
      # The roster reads the rest by name.
      save: {hidden: true, value: "who.save else max(3, 18 - (level else who.hd / who.hd_part))"}
      ascending_ac: {hidden: true, value: 19 - ac}
      hit_dice: {hidden: true, value: who.hit_dice, when: not level}
      morale: {hidden: true, value: who.morale}
      move: {hidden: true, value: who.move}
      size: {hidden: true, value: who.size}
      flies: {hidden: true, value: who.flies}
      special: {hidden: true, value: who.special}

  # Someone with a class and a level. Kit that no rule lists comes from the tables below.
  parts/character:
    title: Character
    source: People in a fight
    inputs:
      class: {type: row, default: fighter}
      level: {type: number, default: 1, min: 1}
      count: {type: number, default: 1, min: 0}
      name: {type: text}
      role: {type: text}
      kit: {type: text}
      ac: {type: number}
      attacks: {type: text}
      with_magic: {type: flag}
    fields:
      own_kit: {label: Kit, table: ["kit/{class}", kit/fighter], when: not kit}
      magic: {label: Magic items, use: classic/magic-items, when: with_magic}
      stats:
        roster: class
        level: level
        count: count
        name: "{name}"
        role: "{role}"
        kit: ["{kit}", "{own_kit}"]
        ac: ac else own_kit.ac
        attacks: ["{attacks}", "{own_kit.attacks}"]
        magic: "{magic.items}"

  classic/magic-items:
    title: Magic items
    source: Classic patrols
    supplied: One d100 for each grade gives the whole count.
    inputs:
      level: {type: number, default: 1, min: 1}
    fields:
      chances: {label: Chances by level, table: classic/magic-by-level, with: level}
      has_minor: {label: Grade I, chance: chances.chance_1 in 100}
      minor: {label: Grade I items, when: has_minor, repeat: chances.items_1, table: magic/grade-1, distinct: true}
      has_lesser: {label: Grade II, chance: chances.chance_2 in 100, when: chances.chance_2}
      lesser: {label: Grade II items, when: has_lesser, repeat: chances.items_2, table: magic/grade-2, distinct: true}
      has_greater: {label: Grade III, chance: chances.chance_3 in 100, when: chances.chance_3}
      greater: {label: Grade III items, when: has_greater, repeat: chances.items_3, table: magic/grade-3, distinct: true}
      has_mighty: {label: Grade IV, chance: chances.chance_4 in 100, when: chances.chance_4}
      mighty: {label: Grade IV items, when: has_mighty, repeat: chances.items_4, table: magic/grade-4, distinct: true}
    wording:
      items: {list: [{value: mighty}, {value: greater}, {value: lesser}, {value: minor}]}

tables:
  classic/magic-by-level:
    title: Magic items by level
    rows:
      1:   {name: Level 1,  items_1: 1, chance_1: 10}
      2:   {name: Level 2,  items_1: 2, chance_1: 20}
      3:   {name: Level 3,  items_1: 2, chance_1: 30,  items_2: 1, chance_2: 10}
      4:   {name: Level 4,  items_1: 2, chance_1: 40,  items_2: 1, chance_2: 20}
      5:   {name: Level 5,  items_1: 2, chance_1: 50,  items_2: 1, chance_2: 30}
      6:   {name: Level 6,  items_1: 3, chance_1: 60,  items_2: 2, chance_2: 40}
      7:   {name: Level 7,  items_1: 3, chance_1: 70,  items_2: 2, chance_2: 50,  items_3: 1, chance_3: 10}
      8:   {name: Level 8,  items_1: 3, chance_1: 80,  items_2: 2, chance_2: 60,  items_3: 1, chance_3: 20}
      9:   {name: Level 9,  items_1: 3, chance_1: 90,  items_2: 2, chance_2: 70,  items_3: 1, chance_3: 30}
      10:  {name: Level 10, items_1: 3, chance_1: 100, items_2: 2, chance_2: 80,  items_3: 1, chance_3: 40}
      11:  {name: Level 11, items_1: 3, chance_1: 100, items_2: 2, chance_2: 90,  items_3: 1, chance_3: 50,  items_4: 1, chance_4: 10}
      12:  {name: Level 12, items_1: 3, chance_1: 100, items_2: 2, chance_2: 100, items_3: 1, chance_3: 60,  items_4: 1, chance_4: 20}
      13+: {name: Level 13 and up, items_1: 3, chance_1: 100, items_2: 2, chance_2: 100, items_3: 1, chance_3: 100, items_4: 1, chance_4: 60}

  # Armour class: none 9, leather or studded 7, scale 6, chain 5, splint 4, plate 3. A shield is 1 better.
  kit/fighter:
    title: A fighter's kit
    ruling: true
    rows:
      - {name: "plate mail, shield, long sword", ac: 2, attacks: long sword 1d8}
      - {name: "splint mail, shield, battle axe", ac: 3, attacks: battle axe 1d8}
      - {name: "chain mail, shield, long sword, short bow", ac: 4, attacks: "long sword 1d8, or bow 1d6"}
      - {name: "chain mail, two-handed sword", ac: 5, attacks: two-handed sword 1d10}
  kit/paladin:
    title: A paladin's kit
    ruling: true
    rows:
      - {name: "plate mail, shield, lance, long sword", ac: 2, attacks: lance or long sword 1d8}
      - {name: "plate mail, two-handed sword", ac: 3, attacks: two-handed sword 1d10}
  kit/ranger:
    title: A ranger's kit
    ruling: true
    rows:
      - {name: "chain mail, longbow, long sword", ac: 5, attacks: "long sword 1d8, or longbow 1d6"}
      - {name: "studded leather, longbow, spear", ac: 7, attacks: spear or longbow 1d6}
  kit/cleric:
    title: A cleric's kit
    ruling: true
    rows:
      - {name: "plate mail, shield, mace", ac: 2, attacks: mace 1d6}
      - {name: "chain mail, shield, war hammer, sling", ac: 4, attacks: "war hammer 1d6, or sling 1d4"}
      - {name: "scale mail, shield, flail", ac: 5, attacks: flail 1d6}
  kit/druid:
    title: A druid's kit
    ruling: true
    rows:
      - {name: "leather, wooden shield, sickle", ac: 6, attacks: sickle 1d6}
      - {name: "leather, staff, sling", ac: 7, attacks: "staff 1d6, or sling 1d4"}
  kit/thief:
    title: A thief's kit
    ruling: true
    rows:
      - {name: "leather, short sword, lock picks", ac: 7, attacks: short sword 1d6}
      - {name: "leather, club, sling, rope", ac: 7, attacks: club or sling 1d4}
  kit/assassin:
    title: An assassin's kit
    ruling: true
    rows:
      - {name: "leather, short sword, a phial of poison", ac: 7, attacks: short sword 1d6}
      - {name: "studded leather, light crossbow, garrotte", ac: 7, attacks: crossbow 1d6}
  kit/bard:
    title: A bard's kit
    ruling: true
    rows:
      - {name: "leather, long sword, harp", ac: 7, attacks: long sword 1d8}
      - {name: "chain mail, spear, pipes", ac: 5, attacks: spear 1d6}
  kit/magic-user:
    title: A magic-user's kit
    ruling: true
    rows:
      - {name: "staff, spell book", ac: 9, attacks: staff 1d4}
      - {name: "dagger, darts, spell book", ac: 9, attacks: "dagger 1d4, or dart 1d3"}
  kit/illusionist:
    title: An illusionist's kit
    ruling: true
    rows:
      - {name: "dagger, hand mirror, spell book", ac: 9, attacks: dagger 1d4}
      - {name: "staff, coloured powders, spell book", ac: 9, attacks: staff 1d4}
  kit/monk:
    title: A monk's kit
    ruling: true
    rows:
      - {name: "plain robe, staff", ac: 9, attacks: staff 1d6}
      - {name: "plain robe, spear, prayer beads", ac: 9, attacks: spear 1d6}
