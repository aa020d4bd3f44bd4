# The leaders of bandits, berserkers and dervishes, in a fortress or in the open. They come on top of
# the band's number. "Per 50: 25%" is one check, at 25% for each whole 50.
format: 1

recipes:
  classic/bandit-leaders:
    title: Leaders of bandits and brigands
    source: Classic fortresses
    supplied: true
    inputs:
      number: {type: number, default: 110, min: 1}
    fields:
      name: {label: Chief's name, table: names/human}
      level: {label: Chief's level, first: [{when: number < 100, value: 8}, {when: number <= 150, value: 9}, 10]}
      chief: {use: parts/character, given: {class: fighter, level: level, name: "{name}", role: Chief, with_magic: true}}
      lieutenant: {use: parts/character, given: {class: fighter, level: 7, role: Lieutenant}}
      sixth_level: {use: parts/character, when: number >= 50, given: {class: fighter, level: 6, count: number / 50}}
      fifth_level: {use: parts/character, when: number >= 40, given: {class: fighter, level: 5, count: number / 40}}
      fourth_level: {use: parts/character, when: number >= 30, given: {class: fighter, level: 4, count: number / 30}}
      third_level: {use: parts/character, when: number >= 20, given: {class: fighter, level: 3, count: number / 20}}
      guards: {use: parts/character, given: {class: fighter, level: 2, count: 6, role: Chief's guard}}
      has_magic_user: {chance: number / 50 * 25 in 100, ruling: "One check, at 25% for each whole 50."}
      magic_user_level: {roll: 1d4 + 6, when: has_magic_user}
      magic_user: {use: parts/character, when: has_magic_user, given: {class: magic-user, level: magic_user_level}}
      has_cleric: {chance: number / 50 * 15 in 100, ruling: "One check, at 15% for each whole 50."}
      cleric_level: {roll: 1d2 + 4, when: has_cleric}
      priest: {label: Cleric, use: parts/character, when: has_cleric, given: {class: cleric, level: cleric_level}}
      assistant_level: {roll: 1d2 + 2, when: has_cleric}
      assistant: {use: parts/character, when: has_cleric, given: {class: cleric, level: assistant_level, role: Assistant}}

  classic/berserker-leaders:
    title: Leaders of berserkers
    source: Classic fortresses
    supplied: true
    inputs:
      number: {type: number, default: 55, min: 1}
    fields:
      name: {label: Chief's name, table: names/human}
      level: {label: Chief's level, first: [{when: number <= 60, value: 9}, 10]}
      subchief_level: [{when: number <= 60, value: 6}, 7]
      chief: {use: parts/character, given: {class: fighter, level: level, name: "{name}", role: Chief, with_magic: true}}
      subchief: {use: parts/character, given: {class: fighter, level: subchief_level, role: Subchief}}
      fifth_level: {use: parts/character, when: number >= 50, given: {class: fighter, level: 5, count: number / 50}}
      fourth_level: {use: parts/character, when: number >= 40, given: {class: fighter, level: 4, count: number / 40}}
      third_level: {use: parts/character, when: number >= 30, given: {class: fighter, level: 3, count: number / 30}}
      second_level: {use: parts/character, when: number >= 20, given: {class: fighter, level: 2, count: number / 20}}
      first_level: {use: parts/character, when: number >= 10, given: {class: fighter, level: 1, count: number / 10}}
      has_cleric: {chance: number / 10 * 50 in 100, ruling: "One check, at 50% for each whole 10."}
      priest: {label: Cleric, use: parts/character, when: has_cleric, given: {class: cleric, level: 7}}
      assistants:
        when: has_cleric
        repeat: 1d4
        fields:
          level: {roll: 1d2 + 2}
          assistant: {use: parts/character, given: {class: cleric, level: level, role: Assistant}}

  classic/dervish-leaders:
    title: Leaders of dervishes
    source: Classic fortresses
    supplied: true
    inputs:
      number: {type: number, default: 165, min: 1}
    fields:
      name: {label: Chief's name, table: names/human}
      level: {label: Chief's level, first: [{when: number < 125, value: 10}, {when: number <= 250, value: 11}, 12]}
      chief: {use: parts/character, given: {class: cleric, level: level, name: "{name}", role: Chief, with_magic: true}}
      aides:
        repeat: 2
        fields:
          level: {roll: 1d5 + 3}
          aide: {use: parts/character, given: {class: cleric, level: level, role: Aide}}
      fifth_level: {use: parts/character, when: number >= 50, given: {class: fighter, level: 5, count: number / 50}}
      fourth_level: {use: parts/character, when: number >= 40, given: {class: fighter, level: 4, count: number / 40}}
      third_level: {use: parts/character, when: number >= 30, given: {class: fighter, level: 3, count: number / 30}}
      has_magic_user: {chance: number / 50 * 15 in 100, ruling: "One check, at 15% for each whole 50."}
      magic_user_level: {roll: 1d2 + 6, when: has_magic_user}
      magic_user: {use: parts/character, when: has_magic_user, given: {class: magic-user, level: magic_user_level}}
      assistants:
        when: has_magic_user
        repeat: 2
        fields:
          level: {roll: 1d2 + 2}
          assistant: {use: parts/character, given: {class: magic-user, level: level, role: Assistant}}
