# A journey: each day's weather and bearings, the miles, the checks, and the hexes that are reached.
# The figures that depend on terrain and region are in land.yaml.
format: 1

recipes:
  # Rolled at each dawn. Its inputs are the Travel tab's settings for a journey, and each recipe below
  # is given whichever of them it asks for.
  travel/dawn:
    title: Dawn
    source: Classic travel
    inputs:
      climate: {type: climate, default: temperate}
      terrain: {type: terrain, default: plain}
      pace: {type: row, table: travel/paces, default: {table: travel/paces, with: 1}}
      following: {choices: [nothing, a road, a river, a guide, a true map]}
      season: {choices: [spring, summer, autumn, winter], default: summer}
      party_size: {type: number, default: 5, min: 1, from: party.size}
      followers: {type: number, label: Others with the party, default: 0, min: 0, max: 1000000}
      use_map: {type: flag, label: Keep the hex map, default: true}
      hex_miles: {type: number, label: Miles across a hex, default: 6, min: 1, max: 1000, shown_with: use_map}
      random_terrain: {type: flag, label: Roll the terrain of unknown hexes, default: true, shown_with: use_map}
      random_habitation: {type: flag, label: "Roll villages, castles and ruins", default: true, shown_with: use_map}
      on_road: {type: flag, from: map}
    fields:
      weather: {table: ["weather/{climate}/{season}", "weather/{climate}"], ruling: true}
      # The battle condition that the weather is like. It is only ever offered to the referee.
      like: {hidden: true, value: weather.condition}
      sky: {hidden: true, text: "{weather.sky}"}
      lost:
        supplied: Never with a road, a river, a guide or a true map.
        ruling: Checked at dawn, by the hex that the party is in. It lasts the day.
        first:
          - {when: on_road or following != "nothing", value: false}
          - chance: terrain.lost in 10
      veer: {table: "travel/veer-{terrain.veer}", when: lost}
      turns: {hidden: true, value: veer.turns}

  # Miles a day in the hex that is being entered. 0 halts the party at its edge.
  travel/march:
    title: Miles a day
    source: Classic travel
    supplied: true
    inputs:
      terrain: {type: terrain}
      pace: {type: row, table: travel/paces, default: {table: travel/paces, with: 1}}
      following: {choices: [nothing, a road, a river, a guide, a true map]}
      on_road: {type: flag, from: map}
    fields:
      miles:
        - {when: pace.wheels and not (terrain.open_ground or on_road or following == "a road"), value: 0}
        - {when: terrain.going == "very rugged", value: pace.very_rugged}
        - {when: terrain.going == "rugged", value: pace.rugged}
        - pace.normal

  travel/check:
    title: Encounter check
    source: Classic travel
    inputs:
      terrain: {type: terrain}
      region: {type: region}
      period: {type: text, default: morning}
      party_size: {type: number, default: 5, min: 1}
      followers: {type: number, default: 0, min: 0}
    fields:
      due:
        hidden: true
        first:
          - {when: party_size + followers > 100, value: true}
          - {when: period == "morning", value: terrain.check_morning}
          - {when: period == "noon", value: terrain.check_noon}
          - {when: period == "evening", value: terrain.check_evening}
          - {when: period == "night", value: terrain.check_night}
          - {when: period == "midnight", value: terrain.check_midnight}
          - terrain.check_pre_dawn
      meets: {label: Something is met, chance: 1 in region.encounter_one_in, when: due, supplied: true}

  # `terrain` is that of the hex being left.
  travel/terrain:
    title: Random terrain
    source: Classic travel
    inputs:
      terrain: {type: terrain}
    fields:
      next: {label: Terrain, table: "travel/after-{terrain}"}
      keeps: {hidden: true, value: next.keeps_terrain}

  # `site` names the recipe that makes whatever stands in a new hex.
  travel/habitation:
    title: Habitation
    source: Classic travel
    inputs:
      region: {type: region}
      ignore_ruins: {type: flag}
    fields:
      habitation: {table: classic/habitation}
      size:
        label: Size of the settlement
        when: habitation.people
        first:
          - when: not region.inhabited and (habitation == "Town" or habitation == "City")
            text: Hamlet
            ruling: In wilderness, towns and cities become hamlets.
          - text: "{habitation}"
      site:
        hidden: true
        first:
          - {when: size, text: travel/settlement}
          - {when: habitation == "Castle", text: travel/stronghold}
          - {when: habitation == "Ruins" and not (ignore_ruins and region.inhabited), text: travel/ruin}

  # The map knows a site by its field: `settlement`, `ruin` or `stronghold`.
  travel/settlement:
    title: Settlement
    source: Classic travel
    inputs:
      size: {type: row, table: classic/habitation, default: {table: classic/habitation, with: 8}}
    fields:
      settlement: size
      people: {roll: settlement.people, supplied: true}
      chief: {label: Who speaks for it, table: names/human, ruling: true}
      manner: {table: manner/leader, ruling: true}
      name:
        ruling: true
        first:
          - {when: settlement == "Single dwelling", table: settlements/dwelling}
          - {when: settlement == "Town" or settlement == "City", table: names/city}
          - table: names/village
      living: {label: What it lives by, table: settlements/living, when: people >= 20 and people < 1500, ruling: true}
      sight: {label: First sight, table: ["settlements/sight-{settlement}", settlements/sight], ruling: true}
      trouble: {table: ["settlements/trouble-{settlement}", settlements/trouble], ruling: true}
    headcount: people
    wording:
      called: [{when: settlement == "Single dwelling", text: "{a name}"}, "The {lower settlement} of {name}"]
    card:
      headline: "{called}"
      summary: "{people person|people}"
      facts:
        Who speaks for it: {when: people > 1, text: "{chief}: {manner}."}
        Who lives here: {when: people == 1, text: "{chief}: {manner}."}
        Lives by: "{living}."
        Trouble: "{trouble}."
    seen:
      headline: "{called}"
      aloud: [[{when: settlement == "Single dwelling", text: "You come upon {called}: {sight}."}, "You come upon {a lower settlement}: {sight}."]]
      shows: [settlement]
    reveals:
      Trouble: "{trouble}."

  # Like a deserted fortress, it looks the same whether or not anything lives in it.
  travel/ruin:
    title: Ruins
    source: Classic travel
    inputs:
      climate: {type: climate, default: temperate}
      treasure: {type: flag}
    fields:
      ruin: {table: classic/ruins}
      sight: {label: First sight, table: ["ruins/sight-{ruin}", ruins/sight-village], ruling: true}
      fall: {label: How it fell, table: ruins/fall, ruling: true}
      has_tenants: {chance: 3 in 6, ruling: "Half of all ruins hold something, from the rough table. Only going in finds it."}
      found:
        label: Monster table
        when: has_tenants
        table: ["{climate.table}", "{climate}/rough"]
        skip: row.opens or row.unsuited
      tenants: {use: parts/tenants, when: found, given: {found: found}}
    card:
      headline: ["A ruined {lower ruin}, home to {tenants.who}", "A ruined {lower ruin}, empty"]
      facts:
        Its fall: "It was {fall}."
        Country: Encounters in this hex come from the rough table.
    seen:
      headline: "A ruined {lower ruin}"
      aloud: "You come in sight of a ruin: {sight}."
      shows: [ruin]
    reveals:
      Inside: ["{tenants.who}.", Nothing.]
    offers:
      Lair and treasure: {sets: treasure, when: tenants and not treasure}

  travel/stronghold:
    title: Stronghold
    source: Classic travel
    ruling: A castle hex is rolled once, and keeps what it rolled.
    inputs:
      climate: {type: climate, default: temperate}
      terrain: {type: terrain, default: plain}
      rules: {choices: [classic, frontier]}
      reaction_modifier: {type: number, default: 0}
      treasure: {type: flag}
    fields:
      stronghold:
        - {when: rules == "frontier", use: frontier/stronghold}
        - use: classic/fortress
      reaction: {table: classic/reaction, with: 1d100 + reaction_modifier, when: rules == "frontier" and not stronghold.ruined}
    card:
      summary: [{when: rules == "frontier", text: "{terrain.sighted} off"}, "{lower reaction}"]
      facts:
        Reaction: "{reaction} ({reaction.person})."
    seen:
      shows: [terrain]
    offers:
      Lair and treasure: {sets: treasure, when: stronghold.tenants and not treasure}

tables:
  # Not rolled: these are the periods of a day, in order. Those that march share the day's miles.
  travel/periods:
    title: Periods of the day
    as_written: true
    ruling: Night, midnight and pre-dawn count as night. The other three each give a third of a day's travel.
    rows:
      - {name: morning, time: day, marches: true}
      - {name: noon, time: day, marches: true}
      - {name: evening, time: day, marches: true}
      - {name: night, time: night}
      - {name: midnight, time: night}
      - {name: pre-dawn, time: night}

  # Not rolled: miles a day, by the going. A light load is up to 25 lb, and laden is up to 60.
  travel/paces:
    title: Paces
    as_written: true
    source: Classic travel
    supplied: true
    rows:
      - {name: "Foot, light", normal: 30, rugged: 20, very_rugged: 10}
      - {name: "Foot, laden", normal: 20, rugged: 10, very_rugged: 5}
      - {name: "Foot, heavy", normal: 10, rugged: 5, very_rugged: 2}
      - {name: Light mount, normal: 60, rugged: 25, very_rugged: 5}
      - {name: Medium mount, normal: 40, rugged: 20, very_rugged: 5}
      - {name: Heavy or draft mount, normal: 30, rugged: 15, very_rugged: 5}
      - {name: Cart, normal: 25, rugged: 15, very_rugged: 0, wheels: true}
      - {name: Wagon, normal: 25, rugged: 10, very_rugged: 0, wheels: true}

  # `turns` counts hex sides, clockwise.
  travel/veer-narrow:
    title: Veering by 60 degrees
    as_written: true
    supplied: true
    rows:
      - {name: 60° left, turns: -1}
      - {name: 60° right, turns: 1}
  travel/veer-wide:
    title: Veering by up to 120 degrees
    as_written: true
    supplied: true
    rows:
      - {name: 120° left, turns: -2}
      - {name: 60° left, turns: -1}
      - {name: 60° right, turns: 1}
      - {name: 120° right, turns: 2}
  travel/veer-any:
    title: Veering any way
    as_written: true
    supplied: true
    dice: d6
    rows:
      1: {name: 60° right, turns: 1}
      2: {name: 120° right, turns: 2}
      3-4: {name: straight back, turns: 3}
      5: {name: 120° left, turns: -2}
      6: {name: 60° left, turns: -1}

  # Random terrain, by the terrain being left. A row names a terrain, which may be one of your own.
  travel/after-plain:
    title: Terrain after plain
    supplied: true
    dice: d20
    rows:
      1-11: Plain
      12: Scrub
      13: Forest
      14: Rough
      15: Desert
      16: Hills
      17: Mountains
      18: Marsh
      19: {name: Pond, keeps_terrain: true}
      20: {name: Depression, keeps_terrain: true}
  travel/after-scrub:
    title: Terrain after scrub
    supplied: true
    dice: d20
    rows:
      1-3: Plain
      4-11: Scrub
      12-13: Forest
      14: Rough
      15: Desert
      16: Hills
      17: Mountains
      18: Marsh
      19: {name: Pond, keeps_terrain: true}
      20: {name: Depression, keeps_terrain: true}
  travel/after-forest:
    title: Terrain after forest
    supplied: true
    dice: d20
    rows:
      1: Plain
      2-4: Scrub
      5-14: Forest
      15: Rough
      16: Hills
      17: Mountains
      18: Marsh
      19: {name: Pond, keeps_terrain: true}
      20: {name: Depression, keeps_terrain: true}
  travel/after-rough:
    title: Terrain after rough
    supplied: true
    dice: d20
    rows:
      1-2: Plain
      3-4: Scrub
      5: Forest
      6-8: Rough
      9-10: Desert
      11-15: Hills
      16-17: Mountains
      18: Marsh
      19: {name: Pond, keeps_terrain: true}
      20: {name: Depression, keeps_terrain: true}
  travel/after-desert:
    title: Terrain after desert
    supplied: true
    dice: d20
    rows:
      1-3: Plain
      4-5: Scrub
      6-8: Rough
      9-14: Desert
      15: Hills
      16-17: Mountains
      18: Marsh
      19: {name: Pond, keeps_terrain: true}
      20: {name: Depression, keeps_terrain: true}
  travel/after-hills:
    title: Terrain after hills
    supplied: true
    dice: d20
    rows:
      1: Plain
      2-3: Scrub
      4-5: Forest
      6-7: Rough
      8: Desert
      9-14: Hills
      15-16: Mountains
      17: Marsh
      18-19: {name: Pond, keeps_terrain: true}
      20: {name: Depression, keeps_terrain: true}
  travel/after-mountains:
    title: Terrain after mountains
    supplied: true
    dice: d20
    rows:
      1: Plain
      2: Scrub
      3: Forest
      4-5: Rough
      6: Desert
      7-10: Hills
      11-18: Mountains
      19: {name: Pond, keeps_terrain: true}
      20: {name: Depression, keeps_terrain: true}
  travel/after-marsh:
    title: Terrain after marsh
    supplied: true
    dice: d20
    rows:
      1-2: Plain
      3-4: Scrub
      5-6: Forest
      7: Rough
      8: Hills
      9-15: Marsh
      16-19: {name: Pond, keeps_terrain: true}
      20: {name: Depression, keeps_terrain: true}
