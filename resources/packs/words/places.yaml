# Where creatures are first seen, and where they live.
#
# A places/ row fills the gap in this sentence, which is read aloud:
#
#   About 120 yards off, PLACE, you see five grey wolves, gnawing at a carcass.
#
# Write a phrase of three to seven words that suits its terrain in any climate, by day or night.
# A row for ruins must itself say what kind of ruin it is.
#
# A lairs/ row fits "Lair: X." Lairs are built from parts: {lairs/den} rolls on the table of that
# name, and {a lairs/den} puts "a" or "an" before the result. One new part gives dozens of new lairs.
format: 1
tables:
  places/plain:
    title: Places on a plain
    rows:
      - on a low swell of ground
      - beside a lone boulder
      - in a shallow dip
      - out on the open flat
      - along an old stream bed
      - near a leaning marker stone
      - on a patch of trampled ground
      - by a long low mound
      - against the level skyline
      - where two faint trails cross
      - on a stretch of bare gravel
      - at the edge of a shallow pool
      - behind a slight fold in the land
      - near the ribs of some huge beast
      - on the far bank of a stream
      - on ground scoured by the wind

  places/scrub:
    title: Places in scrub
    rows:
      - between two clumps of thorn
      - at the edge of a thicket
      - among low wind-bent bushes
      - beside a stunted tree
      - on a patch of burnt brush
      - in a gap in the bushes
      - along a narrow game trail
      - on a stony rise above the brush
      - in a brush-choked hollow
      - beyond a tangle of dead branches
      - near a bush hung with rags
      - in waist-high scrub
      - by a gully lined with bushes
      - on bare ground between thickets
      - where the brush has been flattened
      - behind a thin screen of saplings

  places/forest:
    title: Places in a forest
    rows:
      - in a small clearing
      - beside a fallen trunk
      - between two huge trees
      - under low spreading branches
      - by the roots of a toppled tree
      - among close-set saplings
      - near a tree split by lightning
      - on a trail between the trees
      - in a stand of dead timber
      - across a stream choked with branches
      - at the foot of a hollow tree
      - where the trees begin to thin
      - in a wooded hollow
      - through a gap in the undergrowth
      - on a bank knotted with roots
      - among charred stumps

  places/rough:
    title: Places in rough country
    rows:
      - among tumbled boulders
      - at the mouth of a gully
      - on a tilted slab of rock
      - below a crumbling bank
      - on the lip of a sinkhole
      - between two spines of rock
      - across a narrow ravine
      - on a slope of loose stones
      - under a leaning crag
      - in a maze of shallow cuttings
      - beside a deep crack in the ground
      - at the foot of a rock pillar
      - on a shelf of broken stone
      - in a steep-sided hollow
      - beyond a fresh landslip
      - on pitted and hummocky ground

  places/desert:
    title: Places in a desert
    rows:
      - on the crest of a dune
      - in a long-dry watercourse
      - out on a salt flat
      - beside a wind-carved rock
      - on a waste of black gravel
      - in the trough between two dunes
      - near a half-buried skeleton
      - by a dried-up waterhole
      - below a bare flat-topped rock
      - on ground cracked by drought
      - beyond a ribbon of blowing grit
      - near a cairn marking the way
      - in the lee of a stony ridge
      - on a sheet of wind-polished stone
      - at the rim of a barren basin
      - among long ripples of sand

  places/arctic/desert:
    title: Places on an ice field
    rows:
      - on a ridge of broken ice
      - beside a blue crevasse
      - in the lee of a snowdrift
      - on a sheet of bare ice
      - among wind-carved ridges of snow
      - near a crack of black water
      - below a cliff of old ice
      - beyond a ribbon of blowing snow
      - by a half-buried sledge
      - on a crust of frozen spray
      - among tumbled blocks of ice
      - near a frost-furred marker pole
      - in a hollow scoured by the wind
      - beside a frozen carcass
      - on a long white slope
      - where the ice groans underfoot

  places/hills:
    title: Places in the hills
    rows:
      - on the brow of a hill
      - halfway up the next slope
      - in the saddle between two hills
      - down on the valley floor
      - beside a hilltop cairn
      - along the line of a ridge
      - by a spring in the hillside
      - below a rocky outcrop
      - on a path winding uphill
      - in a fold of the hills
      - across a narrow valley
      - on a round bare knoll
      - at the foot of a steep slope
      - round the shoulder of a hill
      - on a natural terrace
      - beneath the scar of a landslip

  places/mountains:
    title: Places in the mountains
    rows:
      - on a broad ledge above a drop
      - at the head of a pass
      - on a long slope of scree
      - at the foot of a sheer cliff
      - across a deep gorge
      - along a knife-edged ridge
      - beside a small mountain lake
      - under a great overhang
      - among the rubble of a rockfall
      - on the zigzag path below
      - in a notch between two peaks
      - near the mouth of a cleft
      - on a windswept spur
      - in a bowl ringed by crags
      - by a torrent's boulder-strewn bed
      - on a rock shelf above you

  places/marsh:
    title: Places in a marsh
    rows:
      - on a hummock of firm ground
      - at the edge of a black pool
      - among tall reeds
      - on a bank of grey mud
      - across a sluggish channel
      - by a half-sunken log
      - on a rotting causeway
      - among drowned stumps
      - beyond a stretch of quaking bog
      - near the ribs of a sunken boat
      - on a low island in the mire
      - where two channels meet
      - through a gap in the rushes
      - beside a line of old stakes
      - in a thin patch of marsh mist
      - on a spit between two pools

  places/ruined-village:
    title: Places in a ruined village
    rows:
      - among a dead village's roofless cottages
      - by an abandoned village's well
      - in a ruined village's only street
      - beside a deserted village's fallen mill
      - among the chimneys of a burnt village
      - outside a ruined village's smithy
      - behind an empty village's broken fence
      - in a ruined village's burial ground
      - by a deserted village's collapsed barn
      - outside a ruined village's roofless inn
      - among an abandoned village's empty pens
      - at the edge of a ruined village
      - between a deserted village's sagging huts
      - by a ruined village's cracked bread oven

  places/ruined-city:
    title: Places in a ruined city
    rows:
      - under a ruined city's broken gate
      - in a dead city's market square
      - on a ruined city's rubble-choked avenue
      - below a fallen city's breached wall
      - among a ruined city's toppled columns
      - on a dead city's palace steps
      - beside a ruined city's dry fountain
      - beneath a dead city's broken aqueduct
      - in a ruined city's crumbling arena
      - by a fallen city's headless colossus
      - between a dead city's gutted towers
      - in a ruined city's roofless baths
      - on a ruined city's cracked bridge
      - among a dead city's collapsed warehouses

  places/ruined-shrine:
    title: Places at a ruined shrine
    rows:
      - before a ruined shrine's cracked altar
      - on the steps of a roofless shrine
      - beside a ruined shrine's toppled idol
      - among the pillars of a fallen shrine
      - by an abandoned shrine's empty basin
      - under a ruined shrine's leaning arch
      - in the forecourt of a crumbling shrine
      - near a ruined shrine's fallen bell
      - outside a fire-blackened shrine
      - among a ruined shrine's scattered offerings
      - below a broken shrine's faceless statue
      - behind a half-buried shrine
      - on a ruined shrine's worn mosaic
      - beneath a forsaken shrine's split dome

  places/ruined-tomb:
    title: Places at a ruined tomb
    rows:
      - at the mouth of a broken tomb
      - beside a plundered tomb's shattered door
      - on top of a collapsed burial mound
      - between a ruined tomb's stone guardians
      - on the steps of a crumbling mausoleum
      - by a ruined tomb's upturned coffin
      - near a robbers' tunnel into a tomb
      - below a ruined tomb's worn inscription
      - among a broken tomb's spilled urns
      - outside a half-sunken tomb
      - beside a roofless tomb's cracked effigy
      - in the forecourt of a ruined tomb
      - by an ancient tomb's fallen capstone
      - along the wall of a gaping tomb

  # Lairs suit any terrain and say nothing of size, so that they fit a rat or a mammoth.
  lairs/beast:
    title: A beast's lair
    rows:
      - "{a lairs/den} {lairs/setting}, {lairs/beast-sign}"

  lairs/thinker:
    title: The lair of a creature that talks
    rows:
      - "{a lairs/dwelling} {lairs/setting}, {lairs/thinker-sign}"

  lairs/den:
    title: Lair parts, a natural shelter
    rows:
      - low cave
      - deep burrow
      - dry sinkhole
      - winding cleft
      - rocky hollow
      - hollowed-out mound
      - scraped-out pit
      - forgotten cellar
      - caved-in mine working
      - shallow grotto
      - broken-open grave pit
      - blind gully
      - sloping tunnel
      - wide-mouthed cavern

  lairs/dwelling:
    title: Lair parts, a place to live
    rows:
      - cave of several chambers
      - worked-out mine
      - roofless watchtower
      - old ring fort
      - abandoned quarry
      - emptied burial vault
      - hall dug into a mound
      - deserted farmstead
      - half-sunken gatehouse
      - walled-off ravine
      - vaulted undercroft
      - roofed-over stone circle
      - burnt-out hunting lodge
      - stockaded hollow

  lairs/setting:
    title: Lair parts, where it lies
    rows:
      - at the end of a faint trail
      - near a split boulder
      - beside an old stream bed
      - on the far side of a rise
      - near a fallen waymark
      - beyond a stretch of broken ground
      - close to a stagnant pool
      - within sight of an old cairn
      - just off a disused road
      - beyond a patch of scorched earth
      - near the wreck of a cart
      - behind a long bank of earth

  lairs/beast-sign:
    title: Lair parts, what marks a beast's lair
    rows:
      - with drag marks leading inside
      - with a stink that carries downwind
      - with old bones trodden into the floor
      - with a second way in at the back
      - with a hunter's rusted trap outside
      - with a warning scratched on a stone nearby
      - with loose rock poised above the way in
      - with a trickle of good water at the back
      - with an older occupant's skull at the entrance
      - with a floor that sounds hollow
      - with faded paintings on a rock inside
      - with a snapped spear lying outside
      - hard to spot until one is almost on it
      - ankle-deep in foul mud
      - littered with scraps of harness
      - overlooked by a handy ledge

  lairs/thinker-sign:
    title: Lair parts, what marks a thinking creature's lair
    rows:
      - with a covered pit before the entrance
      - with a trip line strung with bells
      - with a bolt-hole behind a flat stone
      - with a clear view of every approach
      - with a false entrance that ends in a deadfall
      - with a spring of its own
      - with boundary marks set all around it
      - with a row of old shields on display
      - with a heap of rocks ready to roll
      - with a warning posted in three languages
      - with a slab outside where visitors leave gifts
      - with one locked door that has never been opened
      - reached by a causeway over a ditch
      - barred by a gate made of wagon beds
      - hidden behind a carefully arranged rockfall
      - still scarred from a recent attack
