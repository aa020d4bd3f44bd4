# "Roll encounter": what is met, how many, how far off, who is surprised, and how they react.
# A recipe is a list of fields, each of which can use the inputs and the fields above it.
format: 1

recipes:
  encounter:
    title: Encounter
    action: Roll encounter
    tab: travel
    source: Classic encounters
    inputs:
      climate: {type: climate, default: temperate}
      terrain: {type: terrain, default: plain}
      region: {type: region, default: wilderness}
      time: {choices: [day, night]}
      rules: {choices: [classic, frontier], folded: true}
      # The first of these tables that exists is used, here and for `found` below.
      monster:
        type: row
        blank: Roll it
        folded: true
        table: ["{terrain.table}", "{climate.table}", "{climate}-{region.tables}/{terrain}", "{climate}/{terrain}"]
      match_party: {type: flag, label: Match the party's hit dice, folded: true}
      party_hd: {type: number, label: Party hit dice, default: 4, min: 1, max: 10000, from: party.hit_dice, shown_with: match_party, folded: true}
      extraplanar: {type: flag, label: Allow extraplanar monsters, folded: true}
      ignore_ruins: {type: flag, label: No ruins in inhabited country, folded: true}
      reaction_modifier: {type: number, default: 0, min: -100, max: 100, from: party.reaction, folded: true}
      # On a journey, the map says what the party's hex holds.
      on_map: {type: flag, from: map}
      hex_ruins: {type: text, from: map}
      hex_table: {type: text, from: map}
      # These belong to the offers at the foot of the card.
      treasure: {type: flag}
      evade: {type: flag}
      party_size: {type: number, default: 5, min: 1, from: party.size}
      speed: {label: The party is, choices: [equal, faster, slower]}
      light:
        choices: [day, twilight, bright moon, starlight, dark]
        default: [{when: time == "night", text: starlight}, {text: day}]

    fields:
      kind:
        label: What is met
        first:
          - {when: monster or hex_table, text: Monster}
          - {when: region.inhabited, table: classic/met-in-inhabited-country}
          - table: classic/met-in-wilderness
      patrol:
        when: kind == "Patrol"
        first:
          - {when: rules == "frontier", use: frontier/patrol}
          - use: classic/patrol
      stronghold:
        when: kind == "Stronghold"
        first:
          - {when: rules == "frontier", use: frontier/stronghold}
          - use: classic/fortress

      # Of all that the habitation table gives, only ruins count here.
      habitation: {table: classic/habitation, when: kind == "Monster" and not on_map and not (ignore_ruins and region.inhabited)}
      in_ruins: {value: habitation == "Ruins" or hex_ruins, when: kind == "Monster"}
      ruins: {table: classic/ruins, when: in_ruins and not hex_ruins}
      ruin: {hidden: true, first: [{when: in_ruins, text: "{hex_ruins}"}, {text: "{ruins}"}]}

      is_extraplanar: {label: Extraplanar, chance: 1 in 100, when: extraplanar and kind == "Monster" and not monster, source: Frontier monsters}
      found:
        label: Monster table
        when: kind == "Monster"
        skip: row.night_only and time == "day"
        first:
          - {when: monster, value: monster}
          - {when: is_extraplanar, table: frontier/extraplanar}
          - {when: hex_table, table: "{hex_table}"}
          - when: hex_ruins
            ruling: Country near ruins is rough. That is a hex which is already mapped with ruins.
            table: ["{climate.table}", "{climate}-{region.tables}/rough", "{climate}/rough"]
          - table: ["{terrain.table}", "{climate.table}", "{climate}-{region.tables}/{terrain}", "{climate}/{terrain}"]
      replacement:
        label: Replacement in ruins
        ruling: A monster that is unsuited to ruins is replaced once, from the rough table.
        when: in_ruins and found.unsuited and not monster and not is_extraplanar and not hex_table
        table: ["{climate.table}", "{climate}/rough"]
        skip: row.night_only and time == "day"
      met: {hidden: true, first: [{when: replacement, value: replacement}, {value: found}]}
      is_variant: {label: Variant, chance: 20 in 100, when: met.variant and not monster}
      creature: {first: [{when: is_variant, value: met.variant}, {value: met}]}

      matched: {hidden: true, value: match_party and creature.hd}
      number:
        label: Number met
        first:
          - when: matched and (creature.hd_part > 1 or creature.hd == 1 and creature.hd_bonus < 0)
            value: party_hd * 2
            source: Frontier monsters
            ruling: Less than one hit die counts as a half.
          - when: matched
            value: max(1, party_hd / creature.hd)
            source: Frontier monsters
            ruling: There is at least one monster, and bonus points are ignored.
          - {when: creature.known and not creature.counted, value: 1}
          - roll: creature.number
      band: {label: The band, use: parts/monsters, when: number and not creature.opens, given: {creature: creature, number: number, led: not matched}}
      airborne: {chance: 75 in 100, when: creature.flier}
      doing:
        when: band and not creature.scene
        ruling: true
        skip: row.least > number
        agree: number
        first:
          - {when: airborne, table: doing/airborne}
          - table: ["doing/{creature.habits}", doing/any]
      place:
        when: not stronghold and not airborne
        ruling: true
        table: ["places/ruined-{ruin}", "places/{climate}/{terrain}", "places/{terrain}", places/plain]

      # A stronghold has an awareness roll of its own, and a scene surprises nobody.
      surprise:
        when: not stronghold and not creature.scene
        use: classic/surprise
        given: {party_limit: creature.surprises, their_limit: creature.surprised}
      distance_dice:
        when: not stronghold
        supplied: Six d4s. Forest takes 1 off each, marsh off each 2-4, and scrub off each 3-4.
        repeat: 6
        fields:
          die: {roll: 1d4}
          counted: {hidden: true, first: [{when: die >= terrain.cover, value: die - 1}, {value: die}]}
      distance_total: {label: Distance dice after cover, sum: distance_dice.counted, supplied: true}
      distance:
        label: Distance in yards
        supplied: The higher die of a surprised side comes off before multiplying.
        value: max(0, distance_total - (max(surprise.party_caught, surprise.they_caught) else 0)) * 10
      # A classic fortress rolls its own reaction, and a ruin has none.
      reaction:
        when: not creature.scene and (not stronghold or rules == "frontier" and not stronghold.ruined)
        table: classic/reaction
        with: 1d100 + reaction_modifier
      evasion:
        use: classic/evasion
        when: evade and surprise
        given:
          pursuers: patrol.headcount else patrol.troops else number else 1
          has_surprise: surprise.their_segments > 0
          is_surprised: surprise.party_segments > 0

    wording:
      how_far: [{when: distance == 0, text: Almost within arm's reach}, "About {distance} yards off"]
      spot: ["{how_far}, {place}", "{how_far} and high up"]
      see: [{when: time == "night", text: you make out}, you see]
      sight: ["{some number creature.sight}", {when: band, text: "{some number creature}"}]
      mood:
        - {when: band and not creature.talks and creature.known, text: "{reaction.beast}"}
        - {when: reaction.mood == "hostile" and (creature.opens or rules == "frontier" and patrol), text: "cold and suspicious, but they fight only if pressed"}
        - "{reaction.person}"

    # With no headline of its own, a card is led by that of the patrol, stronghold or caravan.
    card:
      headline:
        - {when: band and number == 1, text: "{a creature}"}
        - {when: band, text: "{number creature}"}
        - {when: not creature.opens, text: "{creature}"}
      summary:
        - [{when: distance == 0, text: at arm's length}, "{distance} yards off", {when: stronghold and rules == "frontier", text: "{terrain.sighted} off"}]
        - {when: airborne, text: airborne}
        - "in a ruined {lower ruin}"
        - "{surprise.outcome}"
        - "{lower reaction}"
      facts:
        Reaction: "{reaction} ({mood})."
        Matched: {when: matched, text: "Sized to the party's {party_hd hit die|hit dice}."}
        Note: "{creature.note}."
        Country: "{terrain}: {lower climate}, {lower region}, by {time}."

    # The players get only what is written here.
    seen:
      headline: ["{sight}", {when: not creature.opens, text: "{creature}"}]
      summary: "{distance} yards off"
      aloud:
        - - "{spot}, {see} {sight}, {doing}."
          - "{spot}, {see} {sight}."
          - {when: not creature.opens, text: "{spot}, you come upon this: {creature}."}
          - {when: surprise.party_segments, text: "{spot}, strangers take you by surprise."}
          - {when: surprise.their_segments, text: "{spot}, you sight strangers before they see you."}
          - "{spot}, strangers come into view."
        - - {when: band and surprise.party_segments, text: You are caught off guard.}
          - {when: band and surprise.their_segments, text: You have not been noticed.}
      shows: [distance, climate, terrain, time]
    reveals:
      What it was: {when: band, text: "{number creature}."}

    offers:
      Lair and treasure: {sets: treasure, when: not treasure and (creature.known or stronghold.tenants)}
      Try to evade: {sets: evade, asks: [party_size, speed, light], again: evasion, when: surprise}

  classic/surprise:
    title: Surprise
    source: Classic encounters
    supplied: A side is surprised on 1-2, for as many segments as its die shows. If both are, only the difference counts.
    inputs:
      party_limit: {type: number, default: 2}
      their_limit: {type: number, default: 2}
      party_thrown: {type: number, blank: Roll it}
      their_thrown: {type: number, blank: Roll it}
    fields:
      party_die: {label: Party's die, value: party_thrown else 1d6}
      their_die: their_thrown else 1d6
      party_surprised_on: {label: The party is surprised on 1 to, value: party_limit}
      they_are_surprised_on: {label: They are surprised on 1 to, value: their_limit}
      party_caught: {hidden: true, first: [{when: party_die <= party_limit, value: party_die}, 0]}
      they_caught: {hidden: true, first: [{when: their_die <= their_limit, value: their_die}, 0]}
      party_segments: {label: Segments the party loses, value: "max(0, party_caught - they_caught)"}
      their_segments: {label: Segments they lose, value: "max(0, they_caught - party_caught)"}
    wording:
      outcome:
        - {when: party_segments, text: "party surprised for {party_segments segment|segments}"}
        - {when: their_segments, text: "the party has {their_segments segment|segments} of surprise"}
        - {when: party_caught, text: both sides equally surprised}
        - no surprise

  # Puts creatures on the roster, with the leaders of a band of men, and on request their lair.
  parts/monsters:
    title: Monsters
    source: Classic monster tables
    inputs:
      creature: {type: row}
      number: {type: number, default: 1, min: 1}
      led: {type: flag, default: true}
      treasure: {type: flag}
    fields:
      roster: {roster: creature, count: number}
      # A band smaller than its dice allow is a few stragglers, and has no leaders.
      leaders:
        when: led
        first:
          - {when: creature.band == "bandits" and number >= 20, use: classic/bandit-leaders}
          - {when: creature.band == "berserkers" and number >= 10, use: classic/berserker-leaders}
          - {when: creature.band == "dervishes" and number >= 30, use: classic/dervish-leaders}
      lair: {use: parts/lair, when: treasure and creature.known}

  parts/lair:
    title: Lair and treasure
    source: Classic monster tables
    ruling: true
    inputs:
      creature: {type: row}
    fields:
      at_home: {label: In its lair, chance: creature.lair in 100, when: creature.lair}
      den:
        label: Lair
        when: creature.lair
        first: [{when: creature.talks, table: lairs/thinker}, {table: lairs/beast}]
      miles: {label: Miles to the lair, roll: 1d6, when: den and not at_home}
      carried: {table: ["carried/{creature.treasure}", treasure/nothing], when: creature.talks}
      hoard: {table: ["hoard/{creature.treasure}", treasure/nothing], when: den}
    card:
      headline: Lair and treasure
      facts:
        Lair: [{when: at_home, text: "Met at home, in {den}."}, "{miles mile|miles} away, in {den}.", None.]
        Carried: "{carried}."
        Hoard: "{hoard}."

  # What lives in a ruin or a deserted fortress.
  parts/tenants:
    title: Tenants
    source: Classic monster tables
    inputs:
      found: {type: row}
    fields:
      is_variant: {label: Variant, chance: 20 in 100, when: found.variant}
      creature: {first: [{when: is_variant, value: found.variant}, {value: found}]}
      number: {label: Number met, first: [{when: creature.known and not creature.counted, value: 1}, {roll: creature.number}]}
      band: {label: The band, use: parts/monsters, when: number, given: {creature: creature, number: number}}
    wording:
      who: [{when: number == 1, text: "{a creature}"}, "{number creature}", "{creature}"]

  classic/evasion:
    title: Evasion
    source: Classic encounters
    supplied: true
    inputs:
      terrain: {type: terrain}
      party_size: {type: number, default: 5, min: 1}
      pursuers: {type: number, default: 1, min: 1}
      speed: {label: The party is, choices: [equal, faster, slower]}
      light: {choices: [day, twilight, bright moon, starlight, dark]}
      has_surprise: {type: flag}
      is_surprised: {type: flag}
    fields:
      for_speed: [{when: speed == "faster", value: 10}, {when: speed == "slower", value: -20}, 0]
      for_ground: terrain.evasion
      for_party_size: [{when: party_size < 6, value: 10}, {when: party_size > 50, value: -50}, {when: party_size >= 12, value: -20}, 0]
      for_pursuers: [{when: pursuers < 12, value: -20}, {when: pursuers > 24, value: 10}, 0]
      for_light:
        - {when: light == "day", value: -30}
        - {when: light == "twilight", value: -10}
        - {when: light == "bright moon", value: 0}
        - {when: light == "starlight", value: 20}
        - 50
      chance: {label: Chance to escape, value: 80 + for_speed + for_ground + for_party_size + for_pursuers + for_light}
      die:
        roll: 1d100
        when: chance > 0 and not has_surprise and not is_surprised
        ruling: One roll a request. After a failure, faster pursuers catch up.
      escapes: has_surprise or die <= chance
    card:
      headline: Evasion
      facts:
        Outcome:
          - {when: has_surprise, text: "The party has surprise, and gets away."}
          - {when: is_surprised, text: "The party is surprised, and cannot get away."}
          - {when: chance <= 0, text: "The party is caught at once: it has no chance here."}
          - {when: escapes, text: "The party gets away, with {die} against {chance}%."}
          - {when: speed == "slower", text: "The party fails, with {die} against {chance}%, and its faster pursuers catch up."}
          - "The party fails, with {die} against {chance}%. The chase goes on: try again in an hour."

tables:
  classic/met-in-inhabited-country:
    title: Met in inhabited country
    supplied: Inhabited country is the settled and patrolled regions.
    dice: d20
    rows:
      1-5: Patrol
      6-20: Monster
  classic/met-in-wilderness:
    title: Met in the wilderness
    dice: d20
    rows:
      1: Stronghold
      2-20: Monster

  classic/habitation:
    title: Habitation
    source: Classic travel
    supplied: true
    dice: d100
    rows:
      01-03: {name: Single dwelling, people: 1d12}
      04-05: {name: Thorp, people: (1d7 + 1) x 10}
      06-07: {name: Hamlet, people: 1d4 x 100}
      08-09: {name: Village, people: (1d4 + 5) x 100}
      10: {name: Town, people: 1d6 x 1000 + 500}
      11: {name: City, people: 1d6 x 10000}
      12-14: Castle
      15-16: Ruins
      17-00: Nothing
  classic/ruins:
    title: Ruins
    source: Classic travel
    supplied: true
    dice: d100
    rows:
      01-30: Village
      31-60: City
      61-85: Shrine
      86-00: Tomb

  # person and beast say how the reaction shows; mood picks a fortress's reception.
  classic/reaction:
    title: Reaction
    source: Classic encounters
    supplied: true
    dice: d100
    rows:
      5 or less: {name: Attacks, mood: hostile, person: "violence at once, with no parley", beast: a charge at once}
      6-25: {name: Hostile, mood: hostile, person: "threats and demands, then violence if crossed", beast: "a show of threat, then a charge if the party stays"}
      26-45: {name: Wary, mood: neutral, person: "guarded, and quick to take offence", beast: "watchful, and dangerous if approached"}
      46-55: {name: Neutral, mood: neutral, person: "undecided, and waiting to see what the party does", beast: no interest in the party}
      56-75: {name: Leaning friendly, mood: friendly, person: willing to talk or trade, beast: "calm, and content to let the party pass"}
      76-95: {name: Friendly, mood: friendly, person: "glad of company, and free with news", beast: "curious, and open to an offer of food"}
      96+: {name: Very friendly, mood: friendly, person: "eager to help, even at some cost", beast: "docile, and apt to follow the party"}

  frontier/extraplanar:
    title: Extraplanar monsters
    source: Frontier monsters
    dice: d20
    rows:
      1: Achaierai
      2: Barghest
      3: Belker
      4: Couatl
      5: Djinn
      6: Efreet
      7: Elemental
      8: Ghost
      9: Night hag
      10: Hellhound
      11: Ghost         # The source has it twice.
      12: Nightmare
      13: Quasit
      14: Salamander
      15: Shadow mastiff
      16: Tavis wyrm
      17: Titan
      18: Vampire
      19: Xorn
      20: Zetan

  treasure/nothing:
    title: No treasure
    rows: [nothing of value]
