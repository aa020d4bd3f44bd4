# Terrains, climates and regions. Every figure that depends on one of them is a column here, and
# recipes read it as terrain.lost, region.inhabited and so on. Your own can be `like` one of these:
#
#   terrains:
#     black-fen: {title: The Black Fen, like: marsh, table: fen, lost: 8}
format: 1

# cover     each d4 of encounter distance loses 1 when it shows this or more (5 is never)
# evasion   added to the party's chance of getting away
# sighted   how far off a stronghold is seen
# mounted   whether patrols ride here
# rangers   chance in 2 that a ranger commands a patrol
# lost      chance in 10 of getting lost each day
# haze      what the battle condition "mist or dust" is here
# quicksand an earthquake's fissures leave quicksand
terrains:
  plain:     {title: Plain,     cover: 5, evasion: -50, sighted: five miles,  mounted: true,  rangers: 0, lost: 1, haze: Mist}
  scrub:     {title: Scrub,     cover: 3, evasion: 10,  sighted: a mile,      mounted: true,  rangers: 0, lost: 3, haze: Mist}
  forest:    {title: Forest,    cover: 1, evasion: 30,  sighted: half a mile, mounted: true,  rangers: 1, lost: 7, haze: Mist}
  rough:     {title: Rough,     cover: 5, evasion: 10,  sighted: a mile,      mounted: true,  rangers: 0, lost: 3, haze: Mist}
  desert:    {title: Desert,    cover: 5, evasion: -50, sighted: five miles,  mounted: true,  rangers: 0, lost: 4, haze: Dust}
  hills:     {title: Hills,     cover: 5, evasion: 10,  sighted: two miles,   mounted: true,  rangers: 0, lost: 2, haze: Mist}
  mountains: {title: Mountains, cover: 5, evasion: 30,  sighted: three miles, mounted: false, rangers: 0, lost: 5, haze: Mist}
  marsh:     {title: Marsh,     cover: 2, evasion: 10,  sighted: half a mile, mounted: false, rangers: 0, lost: 6, haze: Mist, quicksand: true}

# Monster tables are named CLIMATE/TERRAIN. Temperate also serves the sub-tropics.
climates:
  temperate: {title: Temperate}
  arctic: {title: Arctic}
  sub-arctic: {title: Sub-arctic}
  tropical: {title: Tropical}
  faerie: {title: Faerie}
  pleistocene: {title: Pleistocene}
  jurassic: {title: Jurassic}

# tables    a table named CLIMATE-inhabited/TERRAIN is used here, where there is one
regions:
  wilderness: {title: Wilderness, inhabited: false}
  patrolled: {title: Patrolled, inhabited: true, tables: inhabited}
  settled: {title: Settled, inhabited: true, tables: inhabited}
