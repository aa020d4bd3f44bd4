# Battle conditions, and the hazards that they bring round by round. To add a condition, give it a row of
# frontier/conditions; to give it something that is rolled, add a row to battle/hazards and a recipe.
format: 1

recipes:
  frontier/battle-conditions:
    title: Battle conditions
    source: Frontier battle conditions
    inputs:
      save: {type: number, label: Save number, default: 14, min: 1, max: 40, from: party.save}
      monsters: {type: number, default: 2, min: 0}
      terrain: {type: terrain, default: plain}
      has_high_ground: {type: flag, label: There is high ground, default: true}
      cliff: {type: flag, label: There is a cliff edge}
      # The referee's own choice, in place of the save.
      chosen: {type: flag, label: The conditions are picked}
      first_choice: {type: row, table: frontier/conditions, blank: None}
      second_choice: {type: row, table: frontier/conditions, blank: None}
      # The surprise dice that were already thrown, for mist to read again.
      party_die: {type: number, min: 1, max: 6, blank: Not thrown}
      their_die: {type: number, min: 1, max: 6, blank: Not thrown}
      party_limit: {type: number, default: 2}
      their_limit: {type: number, default: 2}
    fields:
      save_roll: {label: The save, roll: 1d20, ruling: "A d20, succeeding on the save number or more."}
      margin: {label: Missed by, value: "max(0, save - save_roll)"}
      conditions:
        ruling: >-
          A condition that makes no sense gives way to the one before it, again if need be. Before mist is none.
          The source's line on mist is garbled: we read -5 within 5 feet, and -10 beyond.
        fall_back: row.least_monsters > monsters or row.needs_height and not has_high_ground
        first:
          - {when: chosen, list: [{value: first_choice}, {value: second_choice}]}
          - {when: margin >= 15, repeat: 2, table: frontier/conditions, with: 1d10, distinct: true}
          - {when: margin >= 1, repeat: 1, table: frontier/conditions, with: margin}
      # With two conditions the penalties add up, but movement is halved once.
      within_5: {hidden: true, sum: conditions.within_5}
      within_10: {hidden: true, sum: conditions.within_10}
      beyond_10: {hidden: true, sum: conditions.beyond_10}
      slowing: {hidden: true, sum: conditions.half_movement}
      murk: {hidden: true, sum: conditions.surprise}
      surprise:
        when: party_die and their_die
        use: classic/surprise
        given:
          party_thrown: party_die
          their_thrown: their_die
          party_limit: party_limit + (murk else 0)
          their_limit: their_limit + (murk else 0)
    wording:
      one: [{when: conditions.1.surprise, text: "{terrain.haze}"}, "{conditions.1}"]
      other: [{when: conditions.2.surprise, text: "{terrain.haze}"}, "{conditions.2}"]
    card:
      headline: ["{one} and {lower other}", "{one}", "{other}", No battle condition]
      summary:
        - - {when: chosen, text: picked by the referee}
          - {when: margin, text: "save of {save_roll} against {save}, missed by {margin}"}
          - "save of {save_roll} against {save}, made"
        - "{surprise.outcome}"
      facts:
        Missiles:
          - {when: within_5 == beyond_10 and beyond_10, text: "{beyond_10} at any range."}
          - {when: not within_10 and beyond_10, text: "{beyond_10} beyond 10 ft."}
          - {when: within_5 == within_10 and beyond_10, text: "{within_10} up to 10 ft, and {beyond_10} beyond."}
          - {when: within_10 == beyond_10 and beyond_10, text: "{within_5} up to 5 ft, and {beyond_10} beyond."}
          - {when: beyond_10, text: "{within_5} up to 5 ft, {within_10} up to 10 ft, and {beyond_10} beyond."}
        Movement: {when: slowing, text: Half movement.}
        Surprise: {when: murk, text: "Each side's chance rises by {murk}. The distance stands."}
        Effects: ["{conditions.1.effect} {conditions.2.effect}", "{conditions.1.effect}", "{conditions.2.effect}"]
    seen:
      headline: ["{one} and {lower other}", "{one}", "{other}", Fair conditions]

  # Each recipe below is run for one combatant. It is given whichever of these inputs it asks for:
  #   name, save, morale, size, flying, terrain, cliff, combatants (how many are in the fight),
  #   has_fissure, fissure_rounds (since it opened), and a flag for each state, such as in_a_fissure.
  # These fields, where it has them, say what comes of it:
  #   happens, damage, stun (in rounds), gains and loses (a state), lands, opens_fissure, shuts_fissure.
  # The card's headline is the event as a sentence, and `brief` is what like events are counted under.
  # A field called save_roll is where a player's own die goes.
  battle/initiative:
    title: Initiative
    ruling: A d6 a side.
    fields:
      party: {roll: 1d6}
      monsters: {roll: 1d6}
    card:
      headline:
        - {when: party > monsters, text: "The party goes first, {party} to {monsters}."}
        - {when: party < monsters, text: "The monsters go first, {monsters} to {party}."}
        - "Both sides go at once, on {party}."

  battle/morale:
    title: Morale
    source: Classic monster tables
    inputs:
      name: {type: text, default: The monsters}
      morale: {type: number, default: 7}
    fields:
      dice: {roll: 2d6}
      gains: {text: Fleeing, when: dice > morale}
    card:
      headline: [{when: gains, text: "It breaks for {name}, with {dice} against {morale}."}, "It holds for {name}, with {dice} against {morale}."]

  battle/lightning:
    title: Lightning
    source: Frontier battle conditions
    inputs:
      name: {type: text, default: someone}
      combatants: {type: number, default: 1, min: 1}
    fields:
      strikes: {chance: 1 in 6}
      target: {roll: 1d(combatants), when: strikes}
      damage: {roll: 5d6, when: strikes}
      stun: {label: Rounds stunned, roll: 1d4, when: strikes}
    card:
      headline: ["Lightning strikes {name} for {damage} damage, and stuns for {stun round|rounds}.", No lightning.]

  battle/storm-flight:
    title: Flying in a storm
    source: Frontier battle conditions
    inputs:
      name: {type: text, default: A flier}
      save: {type: number, default: 14}
      flying: {type: flag, default: true}
    fields:
      happens: {hidden: true, value: flying}
      save_roll: {label: Save, roll: 1d20}
      lands: {hidden: true, value: save_roll < save}
      gains: {text: Prone, when: lands}
    wording:
      brief: [{when: lands, text: fall from the air}, stay aloft]
    card:
      headline: [{when: lands, text: "{name} falls from the air, with {save_roll} against {save}."}, "{name} stays aloft, with {save_roll} against {save}."]

  battle/blown-away:
    title: A small flier in the wind
    source: Frontier battle conditions
    ruling: A small flier saves once.
    inputs:
      name: {type: text, default: A small flier}
      save: {type: number, default: 14}
      flying: {type: flag, default: true}
      size: {type: text, default: small}
    fields:
      happens: {hidden: true, value: flying and (size == "tiny" or size == "small")}
      save_roll: {label: Save, roll: 1d20}
      gains: {text: Blown away, when: save_roll < save}
    wording:
      brief: [{when: gains, text: are blown out of the battle}, ride out the wind]
    card:
      headline: [{when: gains, text: "{name} is blown out of the battle, with {save_roll} against {save}."}, "{name} rides out the wind, with {save_roll} against {save}."]

  battle/headway:
    title: A larger flier in the wind
    source: Frontier battle conditions
    inputs:
      name: {type: text, default: A flier}
      save: {type: number, default: 14}
      flying: {type: flag, default: true}
      size: {type: text, default: medium}
    fields:
      happens: {hidden: true, value: flying and size != "tiny" and size != "small"}
      save_roll: {label: Save, roll: 1d20}
    wording:
      brief: [{when: save_roll < save, text: make no headway}, make headway]
    card:
      headline: [{when: save_roll < save, text: "{name} makes no headway, with {save_roll} against {save}."}, "{name} makes headway, with {save_roll} against {save}."]

  battle/running:
    title: Moving fast in the wet
    source: Frontier battle conditions
    inputs:
      name: {type: text, default: The runner}
      save: {type: number, default: 14}
    fields:
      save_roll: {label: Save, roll: 1d20}
      gains: {text: Prone, when: save_roll < save}
    wording:
      brief: [{when: gains, text: slip and fall}, keep their feet]
    card:
      headline: [{when: gains, text: "{name} slips and falls prone, with {save_roll} against {save}."}, "{name} stays upright, with {save_roll} against {save}."]

  battle/charging:
    title: Charging in the wet
    source: Frontier battle conditions
    inputs:
      name: {type: text, default: The charger}
      save: {type: number, default: 14}
    fields:
      save_roll: {label: Save, roll: 1d20}
      gains: {text: Prone, when: save_roll < save}
      slide: {label: Feet slid, roll: 3d6, when: gains}
    wording:
      brief: [{when: gains, text: fall and slide}, charge home]
    card:
      headline: ["{name} falls prone and slides {slide} ft, with {save_roll} against {save}.", "{name} charges home, with {save_roll} against {save}."]

  battle/first-shock:
    title: The first shock
    source: Frontier battle conditions
    ruling: Once, at the start.
    inputs:
      name: {type: text, default: Someone}
      save: {type: number, default: 14}
      flying: {type: flag}
    fields:
      happens: {hidden: true, value: not flying}
      save_roll: {label: Save, roll: 1d20}
      gains: {text: Prone, when: save_roll < save}
    wording:
      brief: [{when: gains, text: are thrown down}, keep their feet]
    card:
      headline: [{when: gains, text: "{name} is thrown down, with {save_roll} against {save}."}, "{name} stays upright, with {save_roll} against {save}."]

  battle/casting:
    title: Casting in an earthquake
    source: Frontier battle conditions
    inputs:
      name: {type: text, default: The caster}
      save: {type: number, default: 14}
    fields:
      save_roll: {label: Save, roll: 1d20}
    card:
      headline: [{when: save_roll < save, text: "{name} cannot cast, with {save_roll} against {save}."}, "{name} gets the spell off, with {save_roll} against {save}."]

  battle/fissure:
    title: A fissure opens
    source: Frontier battle conditions
    inputs:
      name: {type: text, default: someone}
      save: {type: number, default: 14}
      terrain: {type: terrain}
      cliff: {type: flag}
      flying: {type: flag}
      has_fissure: {type: flag}
      in_quicksand: {type: flag}
    fields:
      happens: {label: It opens, chance: 5 in 100, when: not (flying or has_fissure or in_quicksand), ruling: A creature has one fissure at a time.}
      save_roll: {label: Dexterity save, roll: 1d20, when: happens}
      falls: {hidden: true, value: save_roll < save}
      gains:
        - {when: falls and cliff, text: Over the cliff}
        - {when: falls and terrain.quicksand, text: In quicksand}
        - {when: falls, text: In a fissure}
      damage: [{when: falls and cliff, roll: 8d6}, {when: gains == "In a fissure", roll: 1d6}]
      opens_fissure: {hidden: true, value: happens and (not falls or gains == "In a fissure")}
    wording:
      brief:
        - {when: falls and cliff, text: go over the cliff}
        - {when: falls and terrain.quicksand, text: are taken by quicksand}
        - {when: falls, text: fall into fissures}
        - leap clear of fissures
      fate:
        - {when: falls and cliff, text: "goes over the cliff for {damage} damage"}
        - {when: falls and terrain.quicksand, text: is taken by quicksand}
        - {when: falls, text: "falls in for {damage} damage"}
        - leaps clear
    card:
      headline: ["A 10 ft fissure opens under {name}, who {fate}, with {save_roll} against {save}.", "The ground holds under {name}."]

  battle/fissure-shuts:
    title: A fissure shuts
    source: Frontier battle conditions
    inputs:
      name: {type: text, default: someone}
      fissure_rounds: {type: number, default: 1}
      in_a_fissure: {type: flag}
    fields:
      happens: {label: It shuts, chance: 5 in 100, when: fissure_rounds >= 1, ruling: From the round after it opens.}
      shuts_fissure: {hidden: true, value: happens}
      gains: {text: Dead, when: happens and in_a_fissure}
    wording:
      brief: [{when: gains, text: are killed as fissures shut on them}, see their fissures shut]
    card:
      headline:
        - {when: gains, text: "The fissure shuts on {name}, who is killed."}
        - {when: happens, text: "The fissure beside {name} shuts."}
        - "The fissure by {name} stays open."

tables:
  # Looked up by how much the save was missed. within_5, within_10 and beyond_10 are added to missile attacks.
  # `reason` says why the row gave way, when it does.
  frontier/conditions:
    title: Battle conditions
    rows:
      1-2: {name: Mist or dust, within_5: -5, within_10: -10, beyond_10: -10, surprise: 1}
      3-4: {name: Precipitation, beyond_10: -5, effect: "Half movement is safe; anyone faster saves or falls prone."}
      5-6: {name: Wind, within_5: -3, within_10: -3, beyond_10: -3, effect: Open flames go out.}
      7-8:
        name: High ground
        needs_height: true
        reason: the battlefield has none
        effect: The monsters hold the high ground, and have +1 to hit those below. Climbing to them is at half movement.
      9-10: {name: Surrounded, least_monsters: 2, reason: a single monster cannot surround, effect: The party starts encircled.}
      11-12: {name: Storm, beyond_10: -10, half_movement: true}
      13-14: {name: Earthquake, half_movement: true, effect: Those standing have -10 to all actions. Casters save to cast.}

  # What is rolled in a fight, in this order. A row with no condition is rolled in every battle.
  #   timing   each round; at the start (round 1); once (for each combatant); or on request
  #   for      the battle; one combatant (the recipe's `target`); each combatant; each fissure; or each kind of monster
  battle/hazards:
    title: Hazards
    as_written: true
    rows:
      - {name: Initiative, recipe: battle/initiative, timing: each round, for: the battle}
      - {name: Morale, recipe: battle/morale, timing: on request, for: each kind of monster}
      - {name: Moves fast, condition: Precipitation, recipe: battle/running, timing: on request, for: each combatant}
      - {name: Charges, condition: Precipitation, recipe: battle/charging, timing: on request, for: each combatant}
      - {name: Small fliers, condition: Wind, recipe: battle/blown-away, timing: once, for: each combatant}
      - {name: Larger fliers, condition: Wind, recipe: battle/headway, timing: each round, for: each combatant}
      - {name: Lightning, condition: Storm, recipe: battle/lightning, timing: each round, for: one combatant}
      - {name: Fliers, condition: Storm, recipe: battle/storm-flight, timing: each round, for: each combatant}
      - {name: The first shock, condition: Earthquake, recipe: battle/first-shock, timing: at the start, for: each combatant}
      - {name: Fissures open, condition: Earthquake, recipe: battle/fissure, timing: each round, for: each combatant}
      - {name: Fissures shut, condition: Earthquake, recipe: battle/fissure-shuts, timing: each round, for: each fissure}
      - {name: Casts a spell, condition: Earthquake, recipe: battle/casting, timing: on request, for: each combatant}

  # `out` takes a combatant out of the fight, and so out of every hazard.
  battle/states:
    title: States of a combatant
    as_written: true
    rows:
      - Prone
      - In a fissure
      - In quicksand
      - Fleeing
      - {name: Fled, out: true}
      - {name: Blown away, out: true}
      - {name: Over the cliff, out: true}
      - {name: Dead, out: true}
