# The five strongholds of the frontier rules, and their ruins.
format: 1

recipes:
  frontier/stronghold:
    title: Frontier stronghold
    action: Roll stronghold
    tab: strongholds
    source: Frontier strongholds
    inputs:
      climate: {type: climate, default: temperate}
      time: {choices: [day, night]}
      treasure: {type: flag}
    fields:
      kind: {table: frontier/stronghold-kind}
      ruined: {chance: 2 in 6}
      place:
        when: not ruined
        first:
          - {when: kind == "Abbey", use: frontier/abbey}
          - {when: kind == "Castle", use: frontier/castle}
          - {when: kind == "Grove", use: frontier/grove}
          - {when: kind == "Monastery", use: frontier/monastery}
          - {when: kind == "Tower", use: frontier/tower}
      fall: {label: How it fell, table: sites/ruin-cause, when: ruined, ruling: true}
      found:
        label: Monster table
        ruling: A ruin has no household. Its monsters come from the climate's rough table.
        when: ruined
        table: ["{climate.table}", "{climate}/rough"]
        skip: row.opens or row.night_only and time == "day"
      tenants: {use: parts/tenants, when: ruined, given: {found: found}}
    card:
      headline: "A ruined {lower kind}, home to {tenants.who}"
      summary: {when: ruined, text: frontier rules}
      facts:
        Its fall: "It was {fall}."
    seen:
      headline: {when: ruined, text: "A ruined {lower kind}"}
      aloud: {when: ruined, text: "You come in sight of a ruin: {kind.ruin}."}
      shows: [kind, ruined]
    reveals:
      Inside: "{tenants.who}."
    offers:
      Lair and treasure: {sets: treasure, when: tenants and not treasure}

  frontier/abbey:
    title: Abbey
    action: Roll abbey
    tab: strongholds
    source: Frontier strongholds
    fields:
      name: {table: names/abbey, ruling: true}
      patron: {table: names/saint}
      class: {label: Founder's class, table: frontier/abbey-founder}
      level: {label: Founder's level, roll: 1d4 + 8}
      title: {label: Founder's title, table: frontier/abbey-title}
      founder: {label: Founder's name, table: "names/{title.person}", ruling: true}
      clergy: {roll: 3d6}
      lay_brothers: {roll: 5d6 x 10}
      garden: {table: frontier/abbey-garden}
      weapon: {label: Patron's weapon, table: sites/favoured-weapon}
      visitors: {table: frontier/abbey-visitors}
      manner: {table: manner/leader, ruling: true}
      hook: {table: hook/stronghold, ruling: true}
      head: {label: Founder, use: parts/character, given: {class: class, level: level, name: "{founder}", role: "{title}"}}
      brethren:
        label: Clergy, one by one
        repeat: clergy
        fields:
          level: {roll: 1d3, ruling: true}
          stats: {roster: class, level: level}
      workers: {label: Lay brothers, roster: lay brother, count: lay_brothers}
    headcount: clergy + lay_brothers
    card:
      headline: "{name} Abbey"
      summary: ["{clergy class}", "{lay_brothers} lay brothers", frontier rules]
      facts:
        Founder: [{when: title == "Abbess" and class == "Cleric", text: "Abbess {founder}, a matriarch of level {level}."}, "{title} {founder}, {a class.rank} of level {level}."]
        Manner: "{manner}."
        Dedicated to: "{patron}."
        The place: >-
          A square outer wall round a courtyard, and two storeys of dormitories, chapel, stores, workrooms and
          stable under a bell tower. Fields lie all around, and there is a medicinal garden {garden}.
        Armoury: "Mail, shields, maces, slings, throwing hammers, and the patron's favoured {weapon}."
        Visitors: "If you wish, {visitors}."
        Hook: "{hook}."
    seen:
      headline: An abbey
      aloud: "Tilled fields spread around a square wall, and above it rise two storeys of roofs and a bell tower."
    reveals:
      Name: "{name} Abbey, dedicated to {patron}."
      Founder: "{title} {founder}."

  frontier/castle:
    title: Castle
    action: Roll castle
    tab: strongholds
    source: Frontier strongholds
    fields:
      name: {table: names/castle, ruling: true}
      class: {label: Lord's class, table: frontier/castle-founder}
      level: {label: Lord's level, roll: 1d4 + 8}
      founder: {label: Lord's name, table: names/human, ruling: true}
      size: {table: frontier/castle-size}
      men_at_arms: {label: Men-at-arms, roll: size.garrison}
      sergeants: {value: men_at_arms / 10, ruling: "Rounded down, and on top of the men-at-arms."}
      villages: {roll: 1d4}
      village_names: {repeat: villages, table: names/village, ruling: true}
      priest: {table: frontier/castle-priest}
      retainer_level: {label: Priest's and magic-user's level, value: "max(1, level / 2)"}
      banner: {table: heraldry/banner, ruling: true}
      manner: {table: manner/leader, ruling: true}
      hook: {table: hook/stronghold, ruling: true}
      roster:
        fields:
          lord: {use: parts/character, given: {class: class, level: level, name: "{founder}", role: Lord}}
          chaplain: {label: Priest, use: parts/character, given: {class: priest, level: retainer_level}}
          mage: {label: Magic-user, use: parts/character, given: {class: magic-user, level: retainer_level}}
          officers: {label: Sergeants, roster: sergeant, count: sergeants, when: sergeants, kit: "chain mail, shield, sword"}
          guards: {label: Men-at-arms, roster: man-at-arms, count: men_at_arms, kit: "leather, shield, spear"}
    headcount: men_at_arms
    card:
      headline: "{name}, {a lower size}"
      summary: ["{men_at_arms} men-at-arms", {when: sergeants, text: "{sergeants sergeant|sergeants}"}, "{villages village|villages}", frontier rules]
      facts:
        Lord: "{founder}, {a class.rank} of level {level}."
        Manner: "{manner}."
        Household: "{a priest} and a magic-user, each of level {retainer_level}."
        The place: "A feudal manor, holding {villages village|villages}: {village_names}."
        Hook: "{hook}."
    seen:
      headline: A castle
      aloud: "{a lower size} stands over farmland, flying {banner}."
      shows: [size, banner]
    reveals:
      Name: "{name}."
      Lord: "{founder}."

  frontier/grove:
    title: Grove
    action: Roll grove
    tab: strongholds
    source: Frontier strongholds
    fields:
      name: {table: names/grove, ruling: true}
      level: {label: Archdruid's level, roll: 1d4 + 8}
      founder: {label: Archdruid's name, table: names/human, ruling: true}
      druids: {roll: 2d6}
      trees: {table: sites/grove-trees, ruling: true}
      altar: {table: sites/grove-altar, ruling: true}
      manner: {table: manner/leader, ruling: true}
      hook: {table: hook/stronghold, ruling: true}
      head: {label: Archdruid, use: parts/character, given: {class: druid, level: level, name: "{founder}", role: Archdruid}}
      circle:
        label: Druids, one by one
        repeat: druids
        fields:
          level: {roll: 1d3}
          stats: {roster: druid, level: level}
    headcount: druids
    card:
      headline: "{name}, a druids' grove"
      summary: ["{druids} druids", frontier rules]
      facts:
        Founder: "{founder}, an archdruid of level {level}, who holds it by leave of the order."
        Manner: "{manner}."
        The place: "A ring of {trees} round a clearing. The altar is {altar}."
        The lodge: "Nearby. The druids live there, and elves, rangers, fair folk and forest creatures gather."
        Hook: "{hook}."
    seen:
      headline: A sacred grove
      aloud: "A ring of {trees} encloses a clearing, and in it is {altar}. Smoke rises from a lodge nearby."
    reveals:
      Name: "{name}."
      Founder: "{founder}."

  frontier/monastery:
    title: Monastery
    action: Roll monastery
    tab: strongholds
    source: Frontier strongholds
    fields:
      name: {table: names/abbey, ruling: true}
      level: {label: Abbot's level, roll: 1d4 + 8}
      founder: {label: Abbot's name, table: names/human, ruling: true}
      senior_monks: {roll: 1d6}
      novices: {roll: 3d6}
      manner: {table: manner/leader, ruling: true}
      hook: {table: hook/stronghold, ruling: true}
      head: {label: Abbot, use: parts/character, given: {class: monk, level: level, name: "{founder}", role: Abbot}}
      seniors:
        label: Senior monks, one by one
        repeat: senior_monks
        fields:
          level: {roll: 1d4 + 1}
          stats: {roster: monk, level: level}
      juniors: {label: Novices, roster: monk, level: 1, count: novices, role: Novice, ruling: A monastery has no lay brothers.}
    headcount: senior_monks + novices
    card:
      headline: "{name} Monastery"
      summary: ["{senior_monks senior monk|senior monks}", "{novices} novices", frontier rules]
      facts:
        Founder: "Abbot {founder}, a monk of level {level}."
        Manner: "{manner}."
        The place: >-
          A square outer wall round a courtyard, and two storeys of dormitories, chapel, stores, workrooms and
          stable under a bell tower, with fields and a medicinal garden. The training ground is ringed by a
          shrine, an armoury and barracks.
        Hook: "{hook}."
    seen:
      headline: A monastery
      aloud: "A bell tower rises over a square wall. From within come shouts in unison and the clack of staves."
    reveals:
      Name: "{name} Monastery."
      Founder: "Abbot {founder}."

  frontier/tower:
    title: Tower
    action: Roll tower
    tab: strongholds
    source: Frontier strongholds
    fields:
      name: {table: names/tower, ruling: true}
      level: {label: Magic-user's level, roll: 1d4 + 8, ruling: As for the other founders.}
      founder: {label: Magic-user's name, table: names/human, ruling: true}
      apprentices: {roll: 1d4}
      magic_users: {label: Magic-users of level 1, roll: 1d3}
      site: {table: sites/tower}
      property: {label: Magical property, table: sites/tower-property}
      manner: {table: manner/leader, ruling: true}
      hook: {table: hook/stronghold, ruling: true}
      roster:
        fields:
          head: {label: Founder, use: parts/character, given: {class: magic-user, level: level, name: "{founder}", role: Founder}}
          juniors: {label: Magic-users, use: parts/character, given: {class: magic-user, level: 1, count: magic_users}}
          pupils: {label: Apprentices, roster: apprentice, count: apprentices}
    headcount: apprentices + magic_users
    card:
      headline: "{name}, a magic-user's tower"
      summary: ["{magic_users magic-user|magic-users} of level 1", "{apprentices apprentice|apprentices}", frontier rules]
      facts:
        Founder: "{founder}, a magic-user of level {level}."
        Manner: "{manner}."
        The place: "It stands {site}."
        Its magic: "{property}."
        Services: "Magic items can be commissioned here, and spells of level 5 and up obtained."
        Hook: "{hook}."
    seen:
      headline: A lone tower
      aloud: "A lone tower stands {site}."
    reveals:
      Name: "{name}."
      Founder: "{founder}."

tables:
  frontier/stronghold-kind:
    title: Kinds of stronghold
    rows:
      - {name: Abbey, ruin: "a broken square of wall among fields gone wild, with a roofless chapel and the stump of a bell tower"}
      - {name: Castle, ruin: "breached walls and a gutted keep, above the mounds of what were villages"}
      - {name: Grove, ruin: "a ring of dead trees round a toppled altar, with a fallen lodge nearby"}
      - {name: Monastery, ruin: "a broken square of wall, and empty barracks round an overgrown training ground"}
      - {name: Tower, ruin: "a cracked tower, open to the sky, on a site that was never easy to reach"}
  frontier/abbey-founder:
    title: An abbey's founder
    rows:
      - {name: Cleric, rank: patriarch}
      - {name: Druid, rank: archdruid}
  frontier/abbey-title:
    title: Abbot or abbess
    rows:
      - {name: Abbot, person: man}
      - {name: Abbess, person: woman}
  frontier/abbey-garden:
    title: The medicinal garden
    rows: [within the wall, just outside the wall]
  frontier/abbey-visitors:
    title: An abbey's visitors
    ruling: true
    rows:
      - "{1d4 travelling cleric|travelling clerics} {is|are} lodging here"
      - "{1d3 druid|druids} {has|have} come for the garden's herbs"
      - a paladin is keeping vigil in the chapel
  frontier/castle-founder:
    title: A castle's founder
    rows:
      - {name: Fighter, rank: warlord}
      - {name: Paladin, rank: paladin}
      - {name: Ranger, rank: ranger}
  frontier/castle-priest:
    title: A castle's priest
    rows: [Cleric, Druid]
  frontier/castle-size:
    title: Sizes of castle
    rows:
      - {name: Motte-and-bailey, garrison: 2d6}
      - {name: "{frontier/castle-keep}", garrison: 4d6}
      - {name: Concentric castle, garrison: 8d6}
  frontier/castle-keep:
    title: Kinds of keep
    rows: [Keep, Tower keep, Shell keep]
