# Caravans and pilgrims, and the leader that they and a frontier patrol each have. They are there for
# talk and side adventures, not as threats, so each has a name, a purpose and a hook.
format: 1

recipes:
  frontier/caravan:
    title: Caravan
    action: Roll caravan
    tab: caravans
    source: Frontier caravans
    inputs:
      climate: {type: climate, default: temperate}
      terrain: {type: terrain, default: plain}
      at_sea: {type: flag}
      chosen_cargo: {label: Cargo, type: row, table: frontier/cargo, blank: Roll for each team}
      # The mean caravan is worth 518,238 gp, enough to wreck a campaign that gives experience for gold.
      richest_load: {label: Richest load (gp), type: number, min: 50, blank: Unlimited}
    fields:
      leader: {use: frontier/traveller}
      traders: {roll: 3d6}
      teams:
        repeat: traders
        fields:
          cargo:
            first:
              - {when: chosen_cargo, value: chosen_cargo}
              - {table: frontier/cargo, skip: row.gp > richest_load}
          form: {table: frontier/metal-form, when: cargo.metal}
          load: {hidden: true, first: [{text: "{cargo} {form}"}, {text: "{cargo}"}]}
          team:
            when: not at_sea
            ruling: Land teams are weighted by climate and terrain.
            table: ["teams/{climate}/{terrain}", "teams/{climate}", "teams/{terrain}", teams/plain]
          sledge: {label: Porpoise sledge, chance: 1 in 6, when: at_sea, ruling: true}
      sledges: {sum: teams.sledge, when: at_sea}
      ships: {value: "max(1, (traders - sledges + 5) / 6)", ruling: "Six loads go to a ship, rounded up, and there is at least one ship."}
      weight: {label: Weight in lb, value: traders * 1000}
      value: {label: Value in gp, sum: teams.cargo.gp}
      men_at_arms: {label: Men-at-arms, sum: teams.cargo.men_at_arms}
      sergeants: {value: men_at_arms / 6, ruling: "Counted over the whole caravan, levelled fighters apart, and rounded down."}
      fighters: {sum: teams.cargo.fighters}
      first_level: {hidden: true, sum: teams.cargo.fighters, skip: row.level != 1}
      second_level: {hidden: true, sum: teams.cargo.fighters, skip: row.level != 2}
      third_level: {hidden: true, sum: teams.cargo.fighters, skip: row.level != 3}
      fourth_level: {hidden: true, sum: teams.cargo.fighters, skip: row.level != 4}
      has_caster: {label: Has a spell caster, chance: 2 in 6}
      caster: {label: Spell caster, table: frontier/spell-caster, when: has_caster}

      origin: {label: From, table: names/city, ruling: true}
      destination: {label: Bound for, table: names/city, skip: row.name == origin.name, ruling: true}
      purpose: {table: purpose/caravan, ruling: true}
      hook: {table: hook/caravan, ruling: true}
      banner: {table: heraldry/banner, ruling: true}

      roster:
        fields:
          spell_caster: {use: parts/character, when: has_caster, given: {class: caster, level: leader.assistant_level, role: Spell caster}}
          level_4: {label: Fighters of level 4, use: parts/character, when: fourth_level, given: {level: 4, count: fourth_level}}
          level_3: {label: Fighters of level 3, use: parts/character, when: third_level, given: {level: 3, count: third_level}}
          level_2: {label: Fighters of level 2, use: parts/character, when: second_level, given: {level: 2, count: second_level}}
          level_1: {label: Fighters of level 1, use: parts/character, when: first_level, given: {level: 1, count: first_level}}
          officers: {label: Sergeants, roster: sergeant, count: sergeants, when: sergeants, kit: "chain mail, shield, sword"}
          guards: {label: Men-at-arms, roster: man-at-arms, count: men_at_arms, when: men_at_arms, kit: "leather, shield, spear"}
          merchants: {label: Traders, roster: trader, count: traders}
    headcount: traders
    wording:
      transport:
        - when: at_sea
          list: ["{ships merchant ship|merchant ships}", {when: sledges, text: "{sledges sledge|sledges} drawn by {a pair|pairs} of porpoises"}]
        - "{tally teams.team}"
      escort: {value: men_at_arms + sergeants + fighters}
    card:
      headline: "{leader.name}'s caravan"
      summary:
        - "{weight} lb worth {value} gp"
        - {when: men_at_arms, text: "{men_at_arms man-at-arms|men-at-arms}"}
        - {when: sergeants, text: "{sergeants sergeant|sergeants}"}
        - {when: first_level, text: "{first_level} fighters of level 1"}
        - {when: second_level, text: "{second_level} fighters of level 2"}
        - {when: third_level, text: "{third_level} fighters of level 3"}
        - {when: fourth_level, text: "{fourth_level} fighters of level 4"}
      facts:
        Route: "From the city-state of {origin}, bound for {destination}."
        Cargo: "{traders load|loads} of 1,000 lb, each with its trader: {lower tally teams.load}."
        Transport: "{transport}."
        Beware: {when: value >= 100000 and (chosen_cargo or not richest_load), text: "Loot like this can wreck a campaign that gives experience for gold. To tame it, roll the cargo and set a richest load."}
        Spell caster: "{a caster} of level {leader.assistant_level}."
        Purpose: "{purpose}."
        Hook: "{hook}."
    seen:
      headline: A caravan
      aloud:
        - - {when: at_sea, text: "Sails come in sight under {banner}: {transport}."}
          - "A caravan of {some traders} teams comes along under {banner}, with {some escort armed guard|armed guards}."
      shows: [traders, banner]
    reveals:
      Leader: "{leader.name}."
      Route: "From {origin}, bound for {destination}."
      Cargo: "{lower tally teams.load}."

  frontier/pilgrims:
    title: Pilgrims
    action: Roll pilgrims
    tab: caravans
    source: Frontier pilgrims
    fields:
      leader: {use: frontier/traveller, given: {class: cleric, devout: true}}
      pilgrims: {roll: 6d6}
      has_magic_user: {label: Has a magic-user, chance: pilgrims / 10 in 100, ruling: 1% for each whole ten pilgrims.}
      has_thief: {label: Has a thief, chance: pilgrims / 10 in 100, ruling: "1% for each whole ten pilgrims, checked separately."}
      men_at_arms: {label: Men-at-arms, value: pilgrims / 5}
      has_paladin: {label: A paladin leads the escort, chance: 1 in 2, when: leader.alignment == "Lawful", ruling: true}
      travel: {table: frontier/pilgrim-travel}
      destination: {label: Bound for, table: frontier/pilgrim-destination}
      badge: {table: frontier/pilgrim-badge}
      purpose: {table: purpose/pilgrims, ruling: true}
      hook: {table: hook/pilgrims, ruling: true}
      roster:
        ruling: The other classed characters are of half the leader's level.
        fields:
          captain:
            - {when: has_paladin, use: parts/character, given: {class: paladin, level: leader.assistant_level, role: Escort's captain}}
            - {use: parts/character, given: {class: fighter, level: leader.assistant_level, role: Escort's captain}}
          mage: {label: Magic-user, use: parts/character, when: has_magic_user, given: {class: magic-user, level: leader.assistant_level}}
          rogue: {label: Thief, use: parts/character, when: has_thief, given: {class: thief, level: leader.assistant_level}}
          officer: {label: Sergeant, roster: sergeant, kit: "warhorse, chain mail, shield, sword"}
          guards: {label: Men-at-arms, roster: man-at-arms, count: men_at_arms, kit: "warhorse, leather, shield, spear"}
          faithful: {label: Pilgrims, roster: pilgrim, count: pilgrims}
    headcount: pilgrims
    wording:
      captain: [{when: has_paladin, text: a paladin}, a fighter]
      others: {list: [{when: has_magic_user, text: a magic-user}, {when: has_thief, text: a thief}]}
    card:
      headline: "{pilgrims} pilgrims, led by {leader.name}"
      summary: ["{lower leader.alignment}", "{lower travel}", "{men_at_arms man-at-arms|men-at-arms}"]
      facts:
        Bound for: "{destination}. They welcome like-minded company."
        Faith: "All are {lower leader.alignment}, as their leader is."
        Badge: "{badge}."
        Escort: "{men_at_arms man-at-arms|men-at-arms} under {captain} and a sergeant, all on warhorses. Everyone with a class rides."
        Among them: "{others}."
        Purpose: "{purpose}."
        Hook: "{hook}."
    seen:
      headline: Pilgrims
      aloud: "{some pilgrims pilgrim|pilgrims} come along {lower travel}, each wearing {badge}. Armed riders flank them."
      shows: [travel, badge]
    reveals:
      Leader: "{leader.name}."
      Bound for: "{destination}."

  frontier/traveller:
    title: Traveller
    source: Frontier travellers
    inputs:
      class: {type: row, default: fighter}
      devout: {type: flag, label: May be a druid if neutral}
    fields:
      level: {roll: 1d10 + 2}
      assistant_level: {label: Assistant's level, value: "max(1, level / 2)", ruling: Rounded down. The assistant has the leader's class.}
      alignment: {table: frontier/alignment}
      calling:
        label: Class
        first:
          - {when: devout and alignment == "Neutral", table: frontier/neutral-priest}
          - value: class
      demi_human: {label: Demi-human, chance: 1 in 6}
      race: [{when: demi_human, table: frontier/demi-humans}, {text: Human}]
      name: {table: ["names/{race}", names/human], ruling: true}
      manner: {table: manner/leader, ruling: true}
      assistant_name: {label: Assistant's name, table: ["names/{race}", names/human], ruling: true}
      leader: {use: parts/character, given: {class: calling, level: level, name: "{name}", role: Leader}}
      assistant: {use: parts/character, given: {class: calling, level: assistant_level, name: "{assistant_name}", role: Assistant}}
    card:
      headline: "{name}"
      facts:
        Leader: "{a lower alignment} {lower race} {lower calling} of level {level}."
        Manner: "{manner}."
        Assistant: "{assistant_name}, {a calling} of level {assistant_level}."
    seen:
      headline: A traveller

tables:
  frontier/alignment:
    title: Alignment
    dice: d6
    rows:
      1-2: Lawful
      3-5: Neutral
      6: Chaotic
  frontier/demi-humans:
    title: Demi-human leaders
    as_written: true        # "Dwarf" is a word here, not a company of dwarves from the bestiary.
    dice: d8
    rows: [Beastman, Centaur, Dwarf, Elf, Gnome, Half-elf, Halfling, Mechanical man]
  frontier/neutral-priest:
    title: A neutral leader of pilgrims
    ruling: Only a neutral leader can be a druid, and then 1 in 2.
    rows: [Cleric, Druid]
  frontier/spell-caster:
    title: Spell caster
    ruling: The class comes from this table, at half the leader's level.
    dice: d8
    rows:
      1-3: Magic-user
      4-6: Cleric
      7: Druid
      8: Illusionist

  # A load is 1,000 lb. Its guards are men-at-arms, or else fighters of a level.
  frontier/cargo:
    title: Cargo
    source: Frontier caravans
    dice: d100
    rows:
      01-12: {name: Ale, gp: 50, men_at_arms: 1}
      13-22: {name: Iron, gp: 100, men_at_arms: 3}
      23-32: {name: Lamp oil, gp: 100, men_at_arms: 3}
      33-38: {name: Copper, gp: 500, men_at_arms: 3, metal: true}
      39-44: {name: Tools, gp: 1000, men_at_arms: 6}
      45-50: {name: Weapons, gp: 2000, men_at_arms: 6}
      51-56: {name: Wine, gp: 2000, men_at_arms: 6}
      57-60: {name: Salt, gp: 5000, men_at_arms: 10}
      61-64: {name: Silver, gp: 5000, men_at_arms: 10, metal: true}
      65-68: {name: Fine wine, gp: 10000, fighters: 10, level: 1}
      69-72: {name: Rare wood, gp: 10000, fighters: 10, level: 1}
      73-75: {name: Linen, gp: 10000, fighters: 10, level: 1}
      76-78: {name: Coffee, gp: 50000, fighters: 10, level: 2}
      79-81: {name: Gold, gp: 50000, fighters: 10, level: 2, metal: true}
      82-84: {name: Tea, gp: 50000, fighters: 10, level: 2}
      85-87: {name: Cocoa, gp: 100000, fighters: 10, level: 3}
      88-89: {name: Silk, gp: 100000, fighters: 10, level: 3}
      90-91: {name: Tobacco, gp: 100000, fighters: 10, level: 3}
      92-93: {name: Cinnamon, gp: 200000, fighters: 10, level: 3}
      94-95: {name: Ginger, gp: 400000, fighters: 10, level: 4}
      96: {name: Pepper, gp: 400000, fighters: 10, level: 4}
      97: {name: Cloves, gp: 500000, fighters: 10, level: 4}
      98: {name: Mithril, gp: 500000, fighters: 10, level: 4, metal: true}
      99: {name: Platinum, gp: 500000, fighters: 10, level: 4, metal: true}
      00: {name: Saffron, gp: 500000, fighters: 10, level: 4}
  frontier/metal-form:
    title: How metal travels
    rows: [ingots, dust]

  # The six kinds of land team, and then their weights by terrain and climate.
  team/horses: {title: Horse wagon, rows: ["{wagon|wagons} (two draft horses)"]}
  team/oxen: {title: Ox wagon, rows: ["{wagon|wagons} (two oxen)"]}
  team/mules: {title: Mule wagon, rows: ["{wagon|wagons} (four mules)"]}
  team/elephant: {title: Elephant, rows: ["laden {elephant|elephants}"]}
  team/camels: {title: Camel train, rows: ["{train|trains} of four camels"]}
  team/lizards: {title: Lizard train, rows: ["{train|trains} of five giant lizards"]}
  teams/plain:
    title: Teams in open country
    rows: {1-3: "{team/horses}", 4-5: "{team/oxen}", 6: "{team/mules}"}
  teams/forest:
    title: Teams in forest
    rows: {1: "{team/horses}", 2-4: "{team/oxen}", 5-6: "{team/mules}"}
  teams/rough:
    title: Teams on broken ground
    rows: {1: "{team/horses}", 2: "{team/oxen}", 3-6: "{team/mules}"}
  teams/hills: {title: Teams in hills, rows: ["{teams/rough}"]}
  teams/mountains:
    title: Teams in mountains
    rows: {1-5: "{team/mules}", 6: "{team/lizards}"}
  teams/desert:
    title: Teams in desert
    rows: {1-5: "{team/camels}", 6: "{team/lizards}"}
  teams/marsh:
    title: Teams in marsh
    rows: {1-3: "{team/oxen}", 4: "{team/mules}", 5-6: "{team/lizards}"}
  teams/arctic:
    title: Teams in the cold
    rows: {1-2: "{team/horses}", 3-6: "{team/oxen}"}
  teams/sub-arctic: {title: Teams in the sub-arctic, rows: ["{teams/arctic}"]}
  teams/tropical:
    title: Teams in the tropics
    rows: {1-2: "{team/oxen}", 3-5: "{team/elephant}", 6: "{team/lizards}"}
  teams/tropical/desert: {title: Teams in tropical desert, rows: ["{teams/desert}"]}
  teams/tropical/mountains: {title: Teams in tropical mountains, rows: ["{teams/mountains}"]}
  teams/pleistocene:
    title: Teams in the pleistocene
    rows: {1-3: "{team/oxen}", 4-6: "{team/elephant}"}
  teams/jurassic: {title: Teams in the jurassic, rows: ["{team/lizards}"]}

  frontier/pilgrim-travel:
    title: How pilgrims travel
    ruling: One roll for the group.
    dice: d100
    rows:
      01-60: On foot
      61-90: On donkeys
      91-00: On horses or camels
  frontier/pilgrim-destination:
    title: Where pilgrims are bound
    rows: ["{names/shrine}, deep in the wilderness", "{names/temple}"]
  frontier/pilgrim-badge:
    title: The shrine's badge
    rows: ["{a heraldry/colour} feather", a shell, a straw hat, a sackcloth cloak, embroidery over the heart]
