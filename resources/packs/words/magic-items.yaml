# Magic items in four grades, from minor to mighty, twenty to a grade. Classed characters own
# them and treasure holds them.
#
# Several are joined as "A, B and C", so give each its article and keep commas and "and" inside
# the brackets that hold its effect. A turn is ten minutes. Replace any row with an item from
# your own game.
format: 1
tables:
  magic/grade-1:
    title: Magic items, grade I (minor)
    rows:
      - a potion of healing (restores 1d6+1 hit points)
      - a potion of climbing (any wall, for 1 hour)
      - a potion of water breathing (1 hour)
      - a potion of fire resistance (half damage for 6 turns)
      - a potion of levitation (6 turns)
      - a phial of antidote (ends one poison)
      - a flask of weapon oil (one weapon is magical and +1 for 1 hour)
      - a dagger +1
      - a shield +1
      - a bundle of six arrows +1
      - a scroll of warding against beasts (10 ft circle, 6 turns, anyone can read it)
      - a candle that burns blue near undead (60 ft, lasts 6 hours)
      - a pebble that glows on command (as a candle)
      - a loaf that is whole again each dawn (feeds one, if a crust is left)
      - a needle that points to fresh water
      - a tin bell that wakes its owner when strangers come near (30 ft)
      - a stick of sealing chalk (holds a door shut for 1 hour, 3 uses)
      - a clay egg full of fog (30 ft cloud for 1 turn when broken)
      - a hare's-foot charm (reroll one failed save, once)
      - a pair of insoles that leave no tracks

  magic/grade-2:
    title: Magic items, grade II (useful)
    rows:
      - a sword +1
      - a mace +1
      - a spear +1 that returns when thrown
      - a suit of armour +1 (of a kind its owner can wear)
      - a ring of protection +1
      - a potion of invisibility (6 turns, or until the drinker attacks)
      - a potion of flying (6 turns)
      - a potion of great healing (restores 3d6+3 hit points)
      - a potion of giant strength (double melee damage for 3 turns)
      - a lantern that shows invisible things (10 ft)
      - a grey cloak of hiding (unseen 4 in 6 while still)
      - a pair of silent boots (surprise on 1-4 when alone)
      - a rope that obeys spoken orders (50 ft, climbs and knots itself)
      - a ring of soft landing (no damage from falls)
      - a satchel larger within than without (holds 200 lb, weighs 10)
      - an earring of beast speech (1 turn a day)
      - a brooch that wards off foul weather (no harm from natural heat or cold)
      - a bone key that fits any common lock (crumbles after 5 uses)
      - a horn cup that makes any drink safe
      - a pair of whispering shells (carry speech up to 1 mile)

  magic/grade-3:
    title: Magic items, grade III (potent)
    rows:
      - a sword +2
      - a burning blade +1 (1d6 extra fire damage, lights 30 ft)
      - a bow +2 that ignores wind
      - a staff +2 that fells its target (save or fall prone, on a hit of 18 or more)
      - a suit of armour +2 (of a kind its owner can wear)
      - a mirrored shield +2 (turns back gaze attacks)
      - a cloak of protection +2
      - a ring of invisibility (3 times a day, until the wearer attacks)
      - a pair of boots of speed (double movement for 6 turns a day)
      - a pair of gauntlets of might (+3 to melee damage, lift 500 lb)
      - a copper rod of lightning (6d6 in a 60 ft line, save for half, 7 charges)
      - a healer's staff (restores 1d6+1 hit points, once a day for each person)
      - a feather cloak (become a hawk for 1 hour a day)
      - a circlet that overhears thoughts (60 ft, 3 turns a day)
      - a horn of panic (foes within 60 ft check morale at -2, once a day)
      - a jet horse that comes to life (a tireless warhorse, 12 hours a week)
      - a mask of many faces (look and sound like anyone seen, 1 hour a day)
      - an amulet against scrying (hides the wearer from all divination)
      - a folding doorway (passes through 5 ft of wall, once a day)
      - a silver bowl of far sight (shows a known place for 1 turn a day)

  magic/grade-4:
    title: Magic items, grade IV (mighty)
    rows:
      - a sword +3 that speaks (warns of ambush, has aims of its own)
      - a dragon-slaying spear +3 (triple damage to dragons)
      - a thunder hammer +3 (returns when thrown, save or be stunned for 1 round)
      - a suit of weightless armour +3 (of a kind its owner can wear)
      - a shield +3 that swallows spells (the first cast at its bearer each day)
      - a ring of regeneration (1 hit point a round, but not after death)
      - a ring with one wish left in it
      - a belt of giant strength (double melee damage, hurl rocks 200 ft for 3d6)
      - a flying carpet (carries four, 60 miles a day)
      - a brass bottle holding a djinn (owes three more days of service)
      - a crown of command (up to 20 hit dice save or obey for 1 hour, once a day)
      - a staff of storms (calls or calms a storm for 5 miles around, once a day)
      - a pair of league-striding boots (seven steps a week, of 3 miles each)
      - an hourglass that stops time (1d4 rounds for all but the holder, once a week)
      - a war horn of the barrow host (2d6 dead warriors of 3 hit dice fight one battle a month)
      - a phoenix feather (raises its bearer from death at the next dawn, once)
      - an iron key to any door its owner has passed (opens from any other door, once a week)
      - a stone acorn that grows into a keep (stands until dawn, once a week)
      - a mantle of ghost form (pass through walls, immune to common weapons, 3 turns a day)
      - a drum that shakes down walls (breaches 20 ft of stonework within 120 ft, once a day)
