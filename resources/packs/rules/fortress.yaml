# The fortress of the classic rules. The two deserted kinds must look exactly alike, so nothing under
# `seen` may depend on which of them it is.
format: 1

recipes:
  classic/fortress:
    title: Classic fortress
    action: Roll fortress
    tab: strongholds
    source: Classic fortresses
    inputs:
      climate: {type: climate, default: temperate}
      terrain: {type: terrain, default: plain}
      time: {choices: [day, night]}
      reaction_modifier: {type: number, default: 0, min: -100, max: 100, from: party.reaction}
      treasure: {type: flag}
    fields:
      type: {table: classic/fortress-type}
      inhabitants: {table: "classic/inhabitants-{type.size}"}
      occupied: {hidden: true, value: inhabitants == "Humans" or inhabitants == "Character"}
      look:
        label: Seen from outside
        ruling: true
        first: [{when: occupied, table: sites/upkeep}, {table: sites/disrepair}]

      found:
        label: Monster table
        supplied: From the outdoor table, with men rolled again.
        when: inhabitants == "Deserted, with a monster"
        table: ["{terrain.table}", "{climate.table}", "{climate}/{terrain}"]
        ruling: So are creatures that would never live in ruins.
        skip: row.kind == "man" or row.opens or row.unsuited or row.night_only and time == "day"
      humans: {table: classic/fortress-humans, when: inhabitants == "Humans"}
      tenants:
        - {when: found, use: parts/tenants, given: {found: found}}
        - {when: humans, use: parts/tenants, given: {found: humans}}

      master:
        when: inhabitants == "Character"
        fields:
          class: {table: classic/character}
          level: {roll: class.level, supplied: true}
          name: {table: names/human, ruling: true}
          manner: {table: manner/leader, ruling: true}
          stats: {use: parts/character, given: {class: class, level: level, name: "{name}", role: Master, with_magic: true}}
          henchmen: {roll: 1d4 + 1}
          henchman_level:
            label: Henchmen's level
            supplied: A third of the master's level, rounded to nearest, plus a third rounded down if that level is above 8.
            first: [{when: level > 8, value: (level + 1) / 3 + level / 3}, {value: "max(1, (level + 1) / 3)"}]
          retinue:
            label: Henchmen, one by one
            repeat: henchmen
            fields:
              class: {table: classic/character, ruling: A henchman's class is rolled as the master's is.}
              name: {table: names/human}
              stats: {use: parts/character, given: {class: class, level: henchman_level, name: "{name}", role: Henchman}}
          followers:
            label: Special followers
            ruling: A cleric's followers are the garrison, and there are no others.
            when: class != "Cleric"
            table: ["followers/{class}", followers/fighter]
      garrison:
        when: master
        ruling: Every master has these four units.
        fields:
          heavy_horse: {roll: 1d8 + 4}      # Other printings give 9 to 12.
          light_horse: {roll: 1d8 + 8}
          spearmen: {roll: 1d12 + 12}
          crossbowmen: {roll: 1d6 + 6}
          heavy_unit: {label: Heavy horse unit, use: classic/garrison-unit, given: {who: heavy horseman, number: heavy_horse, unit: heavy horse, kit: "splint mail, shield, lance, long sword, mace"}}
          light_unit: {label: Light horse unit, use: classic/garrison-unit, given: {who: light horseman, number: light_horse, unit: light horse, kit: "studded leather, light crossbow, long sword"}}
          spear_unit: {label: Spear unit, use: classic/garrison-unit, given: {who: spearman, number: spearmen, unit: spearmen, kit: "scale mail, shield, spear, hand axe"}}
          crossbow_unit: {label: Crossbow unit, use: classic/garrison-unit, given: {who: crossbowman, number: crossbowmen, unit: crossbowmen, kit: "scale mail, heavy crossbow, morning star"}}

      artillery:
        when: occupied
        ruling: Only an occupied fortress has artillery, stores, awareness or a reaction.
        fields:
          ballistae: type.ballistae
          catapults: {label: Light catapults, value: type.catapults}
          cauldrons: {label: Oil cauldrons, value: type.cauldrons}
          crew: {value: 2 * ballistae + 4 * catapults + 2 * cauldrons, ruling: "2 a ballista, 4 a catapult and 2 a cauldron."}
          crews: {roster: crewman, count: crew, role: Artillery}
      awareness: {table: classic/awareness, when: occupied}
      distance: {label: Yards to those outside, roll: 1d3 x 10, when: awareness == "Outside", supplied: true}
      reaction: {table: classic/reaction, with: 1d100 + reaction_modifier, when: occupied}
      reception:
        table: "classic/reception-{reaction.mood}"
        when: reaction
        ruling: Up to 25 is hostile, 26 to 55 neutral, and 56 or more friendly.

    wording:
      engines:
        list:
          - {when: artillery.ballistae, text: "{artillery.ballistae ballista|ballistae}"}
          - {when: artillery.catapults, text: "{artillery.catapults light catapult|light catapults}"}
          - {when: artillery.cauldrons, text: "{artillery.cauldrons oil cauldron|oil cauldrons}"}
      units: "{garrison.heavy_horse} heavy horse, {garrison.light_horse} light horse, {garrison.spearmen} spearmen and {garrison.crossbowmen} crossbowmen, each unit under its own leader. Horsemen fight on the walls at need."
    card:
      headline:
        - "{type}, held by {master.name}"
        - {when: humans, text: "{type}, held by {tenants.who}"}
        - "{type}, deserted but for {tenants.who}"
        - "{type}, deserted"
      summary: ["{terrain.sighted} off", "{awareness.brief}", "{lower reaction}", classic rules]
      facts:
        Master: "{master.name}, {a master.class} of level {master.level}."
        Manner: "{master.manner}."
        Henchmen: "{master.henchmen} of level {master.henchman_level}: {lower tally master.retinue.class}."
        Garrison: {when: master.class != "Cleric", text: "{units}"}
        Followers: [{when: master.class == "Cleric", text: "{units}"}, "{master.followers}."]
        Awareness: ["Some of the occupants are outside, {distance} yards from the party.", "{awareness.text}."]
        Reception: "{reception}. Take it, or change it to suit the local culture."
        Artillery: "{engines}, with {artillery.crew} crew."
        Stores: {when: occupied, text: "Stocked with food, water, arms and missiles."}
        Inside:
          - {when: found, text: "It looks just as an empty fortress does, even close up. Only going in finds what lives here."}
          - {when: not occupied, text: "Empty, with no artillery or stores."}
    seen:
      headline: ["{a type.sight}", "{a lower type}"]
      summary: "{terrain.sighted} off"
      aloud:
        - ["{terrain.sighted} off stands {a type.sight}.", "{terrain.sighted} off stands {a lower type}."]
        - "Closer to: {look}."
        - "Then armed figures step out, only {distance} yards from you."
      shows: [type]
    reveals:
      Inside: ["{tenants.who}.", "{master.name}, with a garrison.", Nothing.]
    offers:
      Lair and treasure: {sets: treasure, when: tenants and not treasure}

  classic/garrison-unit:
    title: Garrison unit
    source: Classic fortresses
    inputs:
      who: {type: row, default: spearman}
      number: {type: number, default: 13, min: 1}
      unit: {type: text, default: spearmen}
      kit: {type: text}
    fields:
      level: {label: Leader's level, roll: 1d2 + 2}
      leader: {use: parts/character, given: {class: fighter, level: level, role: "Leads the {unit}", ac: who.ac, attacks: "{who.attacks}", with_magic: true}}
      men: {roster: who, count: number, kit: "{kit}"}

tables:
  classic/fortress-type:
    title: Type of fortress
    supplied: true
    dice: d100
    rows:
      01-10: {name: Small shell keep, size: small, ballistae: 0, catapults: 1, cauldrons: 2}
      11-25: {name: Tower, size: small, ballistae: 1, catapults: 0, cauldrons: 1}
      26-35: {name: Moat house or friary, sight: walled manor with a bell tower, size: small, ballistae: 2, catapults: 0, cauldrons: 1}
      36-45: {name: Large shell keep, size: medium, ballistae: 0, catapults: 1, cauldrons: 2}
      46-65: {name: Small walled castle with keep, size: medium, ballistae: 1, catapults: 1, cauldrons: 2}
      66-80: {name: Medium walled castle with keep, size: medium, ballistae: 2, catapults: 2, cauldrons: 5}
      81-88: {name: Concentric castle, size: large, ballistae: 4, catapults: 2, cauldrons: 6}
      89-95: {name: Large walled castle with keep, size: large, ballistae: 4, catapults: 4, cauldrons: 8}
      96-00: {name: Fortress complex, size: large, ballistae: 4, catapults: 4, cauldrons: 8}
  classic/inhabitants-small:
    title: Inhabitants of a small fortress
    supplied: true
    dice: d100
    rows:
      01-45: Totally deserted
      46-60: Deserted, with a monster
      61-70: Humans
      71-00: Character
  classic/inhabitants-medium:
    title: Inhabitants of a medium fortress
    supplied: true
    dice: d100
    rows:
      01-30: Totally deserted
      31-50: Deserted, with a monster
      51-65: Humans
      66-00: Character
  classic/inhabitants-large:
    title: Inhabitants of a large fortress
    supplied: true
    dice: d100
    rows:
      01-15: Totally deserted
      16-40: Deserted, with a monster
      41-60: Humans
      61-00: Character
  classic/fortress-humans:
    title: Humans in a fortress
    supplied: true
    dice: d100
    rows:
      01-25: Bandits
      26-85: Brigands
      86-97: Berserkers
      98-00: Dervishes
  classic/character:
    title: Master of a fortress
    supplied: true
    dice: d100
    rows:
      01-18: {name: Cleric, level: 1d4 + 8}
      19-20: {name: Druid, level: 1d2 + 11}
      21-65: {name: Fighter, level: 1d4 + 8}
      66: {name: Paladin, level: 1d2 + 8}
      67-68: {name: Ranger, level: 1d4 + 9}
      69-80: {name: Magic-user, level: 1d4 + 10}
      81-85: {name: Illusionist, level: 1d4 + 9}
      86-93: {name: Thief, level: 1d5 + 9}
      94-96: {name: Assassin, level: 14}
      97-99: {name: Monk, level: 1d4 + 8}
      00: {name: Bard, level: 23}

  classic/awareness:
    title: Awareness
    ruling: This is the party's surprise die alone. It takes the place of surprise and distance.
    dice: d6
    rows:
      1: {name: Noticed, brief: party noticed, text: The occupants know that the party is there}
      2: {name: Outside, brief: occupants outside, text: Some of the occupants are outside}
      3-6: {name: Unseen, brief: party unseen, text: "The party is unseen, and may pass by or look closer"}
  classic/reception-friendly:
    title: A friendly reception
    rows: ["a welcome, with feasts and hunts, and then an escort to the border"]
  classic/reception-neutral:
    title: A neutral reception
    rows:
      - no entry without a bloodless bout such as a joust, with the loser's arms and armour forfeit
      - a toll is asked, and the gates stay shut
  classic/reception-hostile:
    title: A hostile reception
    rows:
      - false cheer and strong drink, then robbery and ransom
      - an attack at once

  followers/fighter:
    title: A fighter's followers
    rows:
      - "{1d4 + 1} squires, eager to prove themselves"
      - a master armourer and a siege engineer
      - "a huntsman, with {2d4} war dogs"
  followers/paladin:
    title: A paladin's followers
    rows: ["{1d4 + 1} penitent knights under a vow of silence", "a hospital of {2d6} nursing brethren"]
  followers/ranger:
    title: A ranger's followers
    rows: ["{2d4} foresters who know every path", a bear that comes and goes as it likes, "a falconer, with {1d4 + 1} hawks"]
  followers/druid:
    title: A druid's followers
    rows: ["{1d4 + 1} initiates of the order", "a pack of {2d4} wolves that roams the bounds"]
  followers/magic-user:
    title: A magic-user's followers
    rows: ["{1d4 + 1} apprentices", an alchemist and a very old scribe, a bound spirit that keeps the gate]
  followers/illusionist:
    title: An illusionist's followers
    rows: ["{1d4 + 1} apprentices", "a troupe of {2d4} masked players, of whom not all are real"]
  followers/thief:
    title: A thief's followers
    rows: ["{3d6} cutpurses and burglars lying low", "a fence, a forger and {1d4 + 1} lookouts"]
  followers/assassin:
    title: An assassin's followers
    rows: ["{2d6} pupils who pass as servants", "a poisoner, and {1d4 + 1} tasters"]
  followers/monk:
    title: A monk's followers
    rows: ["{2d4} disciples in training", "{1d4 + 1} old masters who no longer speak"]
  followers/bard:
    title: A bard's followers
    rows: ["{2d4} harpers learning the long lays", "a chronicler, and {1d4 + 1} messengers"]
