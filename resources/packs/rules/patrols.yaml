# Patrols, by both rule sets. `standing: true` lets prepared ones be met again and again.
format: 1

recipes:
  classic/patrol:
    title: Classic patrol
    action: Roll patrol
    tab: patrols
    source: Classic patrols
    standing: true
    inputs:
      terrain: {type: terrain, default: plain}
      race: {type: text, default: Human, choices: [Human, Dwarf, Elf, Gnome, Half-elf, Halfling]}
      mounted: {type: flag, default: terrain.mounted, blank: By terrain}
    fields:
      name: {label: Commander's name, table: ["names/{race}", names/human], ruling: true}
      is_ranger: {label: A ranger commands, chance: terrain.rangers in 2, when: terrain.rangers, ruling: 1 in 2 in forest.}
      commander_level: {label: Commander's level, roll: 1d3 + 5}
      lieutenant_level: {label: Lieutenant's level, roll: 1d2 + 3}
      serjeant_level: {label: Serjeant's level, roll: 1d2 + 1}
      veterans: {roll: 1d2 + 2}
      soldiers: {roll: 1d12 + 12}
      caster: {label: Spell caster, table: classic/patrol-caster}
      caster_level: {label: Caster's level, roll: caster.level}
      headcount: {label: Head count, value: 4 + veterans + soldiers}
      armour: {label: Soldiers' armour, table: classic/soldier-armour}
      bow: {label: Soldiers' bows, table: classic/soldier-bow}
      weapon: {label: Soldiers' hand weapons, table: classic/soldier-weapon}
      manner: {table: manner/leader, ruling: true}
      purpose: {table: purpose/patrol, ruling: true}
      hook: {table: hook/patrol, ruling: true}
      banner: {table: heraldry/banner, ruling: true}
      roster:
        fields:
          commander:
            - {when: is_ranger, use: classic/patrol-officer, given: {class: ranger, level: commander_level, name: "{name}", role: Commander}}
            - {use: classic/patrol-officer, given: {level: commander_level, name: "{name}", role: Commander}}
          lieutenant: {use: classic/patrol-officer, given: {level: lieutenant_level, role: Lieutenant}}
          serjeant: {use: classic/patrol-officer, given: {level: serjeant_level, role: Serjeant}}
          spell_caster: {use: parts/character, given: {class: caster, level: caster_level, role: Spell caster, with_magic: true}}
          old_hands: {label: Veterans, repeat: veterans, use: classic/patrol-officer, given: {level: 1, role: Veteran}}
          ranks:
            label: Soldiers
            roster: soldier
            count: soldiers
            ac: armour.ac
            kit: "{armour}, shield, {bow}, {weapon}"
            attacks: "{weapon} or {bow} 1d6"
    headcount: headcount
    wording:
      class: [{when: is_ranger, text: ranger}, fighter]
    card:
      headline: "{name}'s patrol of {headcount}"
      summary: ["{lower race}", [{when: mounted, text: mounted}, on foot], classic rules]
      facts:
        Commander: "{name}, {a class} of level {commander_level}."
        Manner: "{manner}."
        Strength: "A lieutenant, a serjeant, {veterans} veterans, {soldiers} soldiers and {a caster} of level {caster_level}."
        Mounts: {when: mounted, text: "All ride, and the leaders are on warhorses."}
        Purpose: "{purpose}."
        Hook: "{hook}."
    seen:
      headline: A patrol
      aloud:
        - - {when: mounted, text: "{some headcount rider|riders} come on under {banner}, their officers in plate and carrying lances."}
          - "{some headcount soldier|soldiers} march up under {banner}, their officers in plate."
      shows: [banner]
    reveals:
      Commander: "{name}."
      Purpose: "{purpose}."

  # The commander, lieutenant, serjeant and veterans are armed alike.
  classic/patrol-officer:
    title: Patrol officer
    source: Classic patrols
    inputs:
      class: {type: row, default: fighter}
      level: {type: number, default: 1, min: 1}
      name: {type: text}
      role: {type: text}
    fields:
      officer:
        use: parts/character
        given: {kit: "plate mail, shield, lance, flail, long sword", ac: 2, attacks: lance or long sword 1d8, with_magic: true}

  frontier/patrol:
    title: Frontier patrol
    action: Roll patrol
    tab: patrols
    source: Frontier patrols
    standing: true
    fields:
      arms: {label: Kind of patrol, table: frontier/patrol-arms}
      leader:
        - {when: arms.under_ranger, use: frontier/traveller, given: {class: ranger}}
        - use: frontier/traveller
      troops: {roll: 6d6}
      sergeants: {value: troops / 5, ruling: "Rounded down, and on top of the troops."}
      has_caster: {label: Has a spell caster, chance: 2 in 6}
      caster: {label: Spell caster, table: frontier/spell-caster, when: has_caster}
      purpose: {table: purpose/patrol, ruling: true}
      hook: {table: hook/patrol, ruling: true}
      banner: {table: heraldry/banner, ruling: true}
      roster:
        fields:
          spell_caster: {use: parts/character, when: has_caster, given: {class: caster, level: leader.assistant_level, role: Spell caster}}
          officers: {label: Sergeants, roster: sergeant, count: sergeants, kit: "chain mail, shield, sword"}
          ranks: {label: Troops, roster: arms, count: troops, kit: "{arms.kit}"}
    headcount: troops
    card:
      headline: "{leader.name}'s patrol"
      summary: ["{troops arms}", "{sergeants sergeant|sergeants}", frontier rules]
      facts:
        Spell caster: "{a caster} of level {leader.assistant_level}."
        Purpose: "{purpose}."
        Hook: "{hook}."
    seen:
      headline: A patrol
      aloud: "{some troops arms} come on in file under {banner}."
      shows: [banner]
    reveals:
      Leader: "{leader.name}."
      Purpose: "{purpose}."

tables:
  classic/patrol-caster:
    title: A patrol's spell caster
    dice: d100
    rows:
      01-40: {name: Cleric, level: 1d2 + 5}
      41-00: {name: Magic-user, level: 1d4 + 4}
  classic/soldier-armour:
    title: Soldiers' armour
    rows:                   # Armour class counts the shield.
      - {name: chain mail, ac: 4}
      - {name: scale mail, ac: 5}
  classic/soldier-bow:
    title: Soldiers' bows
    rows: [bow, light crossbow]
  classic/soldier-weapon:
    title: Soldiers' hand weapons
    ruling: true
    rows: [short sword, mace, hand axe]

  frontier/patrol-arms:
    title: Kinds of frontier patrol
    rows:
      - {name: Men-at-arms, kit: "leather, shield, spear"}
      - {name: Longbowmen, kit: "leather, longbow, short sword", under_ranger: true}
