# Terrains, climates and regions. Every figure that depends on one of them is a column here, and
# recipes read it as terrain.lost, region.inhabited and so on. Your own can be `like` one of these:
#
#   terrains:
#     black-fen: {title: The Black Fen, like: marsh, table: fen, lost: 8}
format: 1

# also_called  other names for it, by which an imported column is matched to it
# cover     each d4 of encounter distance loses 1 when it shows this or more (5 is never)
# evasion   added to the party's chance of getting away
# sighted   how far off a stronghold is seen
# mounted   whether patrols ride here
# rangers   chance in 2 that a ranger commands a patrol
# lost      chance in 10 of getting lost each day
# haze      what the battle condition "mist or dust" is here
# quicksand an earthquake's fissures leave quicksand
# veer      which way a lost party turns: the table travel/veer-narrow, -wide or -any
# going     normal, rugged or very rugged, for the miles a day in travel/paces
# open_ground  carts and wagons need no road here
# check_...    the periods of the day that have an encounter check
# map_symbol   grass, bushes, trees, rocks, dunes, hills, peaks, reeds or waves, or else a letter or two
terrains:
  plain: {title: Plain, also_called: "clear, grassland, grass, prairie, steppe, savanna, meadow, field, farmland",
    cover: 5, evasion: -50, sighted: five miles, mounted: true, rangers: 0, lost: 1, haze: Mist,
    veer: narrow, going: normal, open_ground: true, map_colour: "#dfe6b0", map_symbol: grass,
    check_morning: true, check_noon: false, check_evening: true, check_night: false, check_midnight: true, check_pre_dawn: false}
  scrub: {title: Scrub, also_called: "scrubland, brush, bush, heath, moor",
    cover: 3, evasion: 10, sighted: a mile, mounted: true, rangers: 0, lost: 3, haze: Mist,
    veer: narrow, going: normal, open_ground: true, map_colour: "#c9cf8e", map_symbol: bushes,
    check_morning: true, check_noon: false, check_evening: true, check_night: true, check_midnight: false, check_pre_dawn: true}
  forest: {title: Forest, also_called: "wood, woodland, jungle",
    cover: 1, evasion: 30, sighted: half a mile, mounted: true, rangers: 1, lost: 7, haze: Mist,
    veer: any, going: rugged, open_ground: false, map_colour: "#8fbb85", map_symbol: trees,
    check_morning: true, check_noon: true, check_evening: true, check_night: true, check_midnight: true, check_pre_dawn: true}
  rough: {title: Rough, also_called: "badland, broken, barren, wasteland",
    cover: 5, evasion: 10, sighted: a mile, mounted: true, rangers: 0, lost: 3, haze: Mist,
    veer: narrow, going: rugged, open_ground: true, map_colour: "#cdb9a5", map_symbol: rocks,
    check_morning: true, check_noon: false, check_evening: true, check_night: true, check_midnight: false, check_pre_dawn: true}
  desert: {title: Desert, also_called: "dune, sand",
    cover: 5, evasion: -50, sighted: five miles, mounted: true, rangers: 0, lost: 4, haze: Dust,
    veer: narrow, going: normal, open_ground: true, map_colour: "#f1dfa2", map_symbol: dunes,
    check_morning: true, check_noon: false, check_evening: false, check_night: true, check_midnight: false, check_pre_dawn: true}
  hills: {title: Hills, also_called: "highland, foothill",
    cover: 5, evasion: 10, sighted: two miles, mounted: true, rangers: 0, lost: 2, haze: Mist,
    veer: narrow, going: rugged, open_ground: true, map_colour: "#d6c088", map_symbol: hills,
    check_morning: false, check_noon: true, check_evening: false, check_night: true, check_midnight: false, check_pre_dawn: true}
  mountains: {title: Mountains, also_called: "peak, alpine",
    cover: 5, evasion: 30, sighted: three miles, mounted: false, rangers: 0, lost: 5, haze: Mist,
    veer: wide, going: very rugged, open_ground: false, map_colour: "#b9b4b8", map_symbol: peaks,
    check_morning: true, check_noon: false, check_evening: false, check_night: true, check_midnight: false, check_pre_dawn: false}
  marsh: {title: Marsh, also_called: "swamp, swampland, marshland, fen, bog, wetland",
    cover: 2, evasion: 10, sighted: half a mile, mounted: false, rangers: 0, lost: 6, haze: Mist, quicksand: true,
    veer: any, going: very rugged, open_ground: false, map_colour: "#9fc6c0", map_symbol: reeds,
    check_morning: true, check_noon: true, check_evening: true, check_night: true, check_midnight: true, check_pre_dawn: true}

# Monster tables are named CLIMATE/TERRAIN. Temperate also serves the sub-tropics.
climates:
  temperate: {title: Temperate}
  arctic: {title: Arctic}
  sub-arctic: {title: Sub-arctic}
  tropical: {title: Tropical}
  faerie: {title: Faerie}
  pleistocene: {title: Pleistocene}
  jurassic: {title: Jurassic}

# encounter_one_in  each check of a journey meets something 1 time in this many
# tables            a table named CLIMATE-inhabited/TERRAIN is used here, where there is one
regions:
  wilderness: {title: Wilderness, inhabited: false, encounter_one_in: 10}
  patrolled: {title: Patrolled, inhabited: true, encounter_one_in: 12, tables: inhabited}
  settled: {title: Settled, inhabited: true, encounter_one_in: 20, tables: inhabited}
