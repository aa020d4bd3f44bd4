# How strongholds look, and what became of them. Each table fits one frame:
#
#   sites/tower            "a lone tower X"   a site that is hard to reach, in any terrain
#   sites/tower-property   one sentence       the magic of that site
#   sites/grove-trees      "a ring of X"      plural
#   sites/grove-altar      a noun phrase      with its article
#   sites/ruin-cause       "It was X."        why a stronghold fell
#   sites/disrepair        one sentence       a deserted fortress, seen from outside
#   sites/upkeep           one sentence       an occupied fortress, seen from outside
#   sites/favoured-weapon  a plural noun      what a patron's followers keep in the armoury
#
# Players hear disrepair and upkeep. Disrepair must never hint whether something lives inside
# (no smoke, tracks, bones or silence), nor upkeep who holds the place.
#
# Most are joined from the part tables that follow them. A new part must read well with every
# row that it can be joined to.
format: 1
tables:
  sites/tower:
    title: A tower's site
    rows:
      - "on {sites/tower-perch} {sites/tower-barrier}, reached only by {sites/tower-way}"

  sites/tower-perch:
    title: Site parts, what a tower stands on
    rows:
      - a needle of rock
      - a sheer-sided crag
      - a stack of black basalt
      - a huge balanced boulder
      - the stump of a far older tower
      - the head of a buried colossus
      - a natural stone arch
      - a plug of glassy lava
      - a pillar of white quartz
      - a leaning fang of granite
      - the stump of a giant stone tree
      - a vast petrified skull
      - a mound of fused slag
      - a table of wind-carved stone
      - a column of rock salt

  sites/tower-barrier:
    title: Site parts, what surrounds a tower
    rows:
      - above a gorge
      - in the middle of a crater
      - in a lake of tar
      - ringed by quicksand
      - amid scalding springs
      - within a maze of fissures
      - in a flooded quarry
      - at the lip of a great sinkhole
      - in a hollow that is never free of fog
      - beyond a field of razor-edged stones
      - among vents of choking fumes
      - in a deep black lake
      - behind a wall of iron thorns
      - amid pools of boiling mud

  sites/tower-way:
    title: Site parts, the way to a tower
    rows:
      - a swaying rope bridge
      - a basket on a long cable
      - a span of stone one foot wide
      - a tunnel that starts a mile away
      - a stair that appears at dusk
      - a line of floating stones
      - a single taut chain
      - an invisible causeway
      - a ramp that unfolds at a password
      - a walkway of rotten planks
      - a ladder let down from above
      - a bridge of knotted hair

  sites/tower-property:
    title: The magic of a tower's site
    rows:
      - "{sites/property-reach}, {sites/property-effect}, {sites/property-source}"

  sites/property-reach:
    title: Site parts, where or when the magic works
    rows:
      - within a bowshot of the tower
      - within a mile of the tower
      - wherever the tower can be seen
      - inside the tower's walls
      - on the tower's roof
      - in the tower's cellars
      - around the tower from dusk to dawn
      - around the tower in the week of the full moon

  sites/property-effect:
    title: Site parts, what the magic does
    rows:
      - no one can speak a lie
      - spells last twice as long
      - fire spells do an extra point of damage per die
      - wounds heal at twice the usual rate
      - nothing rots or rusts
      - invisible things cast shadows
      - whatever falls drifts down like a feather
      - magic items glow blue
      - the dead will each answer one question
      - every language is understood
      - iron weighs three times as much
      - sleepers dream of the day to come
      - beasts can talk
      - shapechangers take their true form
      - curses lie dormant
      - one spell in six stays in the memory after casting
      - mirrors show what happened a day ago
      - summoned creatures cannot be dismissed
      - flames burn without fuel
      - poison loses its power
      - no one needs to sleep
      - lost things return to their owners

  sites/property-source:
    title: Site parts, where the magic comes from
    rows:
      - because a fallen star lies below
      - because two lines of power cross underneath
      - because something is chained under the foundations
      - because a god once slept on the spot
      - owing to an experiment that was never stopped
      - by the terms of a bargain with the fair folk
      - so long as a certain lamp stays lit
      - because another plane lies very close
      - though the effect is weaker every year
      - for reasons still unknown
      - because a dragon's heart is mortared into the wall
      - as the last gift of a dying enchanter

  sites/grove-trees:
    title: A grove's trees
    rows:
      - "{sites/tree-look} {sites/tree-kind} {sites/tree-mark}"

  sites/tree-look:
    title: Grove parts, how the trees look
    rows: [ancient, tall, gnarled, close-grown, leaning, hollow, pale, squat, twisted,
           lightning-scarred, lichen-grey, evenly spaced, towering, wind-bent, vine-wrapped]

  # Kinds that grow, in one species or another, from the far north to the tropics.
  sites/tree-kind:
    title: Grove parts, the kind of tree
    rows: [oaks, yews, pines, willows, junipers, cedars, alders, hollies, thorn trees, cypresses]

  sites/tree-mark:
    title: Grove parts, what marks the trees
    rows:
      - hung with antlers
      - tied with strips of red cloth
      - carved with spirals
      - daubed with ochre handprints
      - strung with bone chimes
      - with their branches woven together
      - with faces in their bark
      - with old swords grown into their trunks
      - each named for a dead druid
      - that share a single root
      - that stir when there is no wind
      - full of nests
      - set with small clay lamps
      - ringed with white stones

  sites/grove-altar:
    title: A grove's altar
    rows:
      - "{a sites/altar-form} of {sites/altar-stuff}, {sites/altar-mark}"

  sites/altar-form:
    title: Grove parts, the altar's shape
    rows: [slab, low table, rough block, shallow basin, waist-high pillar, three-legged table,
           broad disc, long bench, stepped plinth, round platform, squat drum, tilted shelf]

  sites/altar-stuff:
    title: Grove parts, what the altar is made of
    rows: [grey granite, white quartz, black bog oak, red sandstone, green serpentine,
           petrified wood, chalk, blue slate, fossil-studded limestone, unworked ironstone,
           dark basalt, yellow marble, banded flint]

  sites/altar-mark:
    title: Grove parts, what marks the altar
    rows:
      - gripped by living roots
      - worn smooth by hands
      - notched with the phases of the moon
      - stained dark with old offerings
      - heaped with seeds and feathers
      - always wet with dew
      - warm to the touch
      - crowned with a horned skull
      - split by a sapling
      - thick with beeswax
      - set over a spring
      - ringed with the tracks of animals
      - bound with plaited grass
      - scored with rows of tally marks

  sites/ruin-cause:
    title: Why a stronghold fell
    rows:
      - "{sites/ruin-fate} {sites/ruin-when}, and {sites/ruin-sequel}"

  sites/ruin-fate:
    title: Ruin parts, what happened
    rows:
      - burnt by a dragon
      - sacked by raiders
      - emptied by plague
      - betrayed by a guest
      - starved out in a siege
      - wrecked by an earthquake
      - abandoned for lack of water
      - torn apart by a feud between heirs
      - laid waste on a king's order
      - overrun from tunnels below
      - emptied by a beggar's curse
      - ruined by a botched summoning
      - stormed by its own tenants
      - trampled by giants
      - deserted without explanation
      - set alight by its own defenders
      - gutted by lightning
      - seized by mutinous hirelings
      - abandoned after a haunting
      - plundered by a neighbour

  sites/ruin-when:
    title: Ruin parts, when it happened
    rows:
      - "{2d6} years ago"
      - "{2d6 x 5} years ago"
      - "some {2d6 x 10} years ago"
      - a generation ago
      - within a year of its founding
      - during the last great war
      - in a year of famine
      - on the eve of a great feast

  sites/ruin-sequel:
    title: Ruin parts, what followed
    rows:
      - its treasure was never found
      - its founder is said to be there still
      - two families now claim the land
      - three attempts to resettle it have failed
      - the nearest villagers will not speak its name
      - "its keys are kept by a family in {names/village}"
      - "an heir in {names/city} would pay to have it cleared"
      - the ballad about it blames the wrong person
      - someone leaves flowers there every year
      - lights are seen there on the anniversary
      - the last looters to go in did not come out
      - a prophecy says that it will be restored
      - one survivor is said to know a secret way in
      - its stones are thought to bring bad luck

  sites/disrepair:
    title: A deserted fortress from outside
    rows:
      - "{sites/disrepair-walls}, {sites/disrepair-top}, and {sites/disrepair-gate}"

  sites/disrepair-walls:
    title: Disrepair parts, the walls
    rows:
      - a crack runs up one wall from foot to top
      - one corner has slumped into rubble
      - the facing stones have fallen away in sheets
      - the walls are split and streaked with rust
      - wind-blown dirt is banked against the walls
      - one wall bulges outwards
      - the mortar has crumbled from between the stones
      - a stretch of wall has fallen flat
      - a buttress has parted from its wall
      - the ditch is half full of fallen masonry
      - a breach gapes in one wall
      - the foundations have sunk on one side
      - the arrow slits have crumbled into ragged holes
      - weather has eaten deep into the stonework

  sites/disrepair-top:
    title: Disrepair parts, the top
    rows:
      - bare rafters show through the roof
      - the battlements are full of gaps
      - a turret has lost its cap
      - the flagstaff has snapped
      - a wooden gallery dangles from the parapet
      - the shutters have dropped from the upper windows
      - a chimney lies across the roof
      - sky shows through the top storey
      - part of the roof has caved in
      - most of the slates have slid off
      - an outside stair ends in mid-air
      - the parapet has toppled along one side
      - the lead has peeled from the roof
      - a lookout platform sags on its props

  sites/disrepair-gate:
    title: Disrepair parts, the way in
    rows:
      - the gate hangs from one hinge
      - the portcullis has rusted halfway down
      - the drawbridge has rotted to its beams
      - the doors lie flat in the entrance
      - the gate has rotted through
      - the gate arch has lost its keystone
      - the gateway is a doorless hole
      - the gate has warped out of its frame
      - the gateposts lean apart
      - only the ironwork of the gate is left
      - rubble half blocks the entrance

  sites/upkeep:
    title: An occupied fortress from outside
    rows:
      - "{sites/upkeep-walls}, {sites/upkeep-life}, and {sites/upkeep-gate}"

  sites/upkeep-walls:
    title: Upkeep parts, the walls
    rows:
      - the walls are freshly limewashed
      - new stone patches an old breach
      - scaffolding climbs one corner
      - the ditch has lately been dug out
      - the ground is cleared for a bowshot all round
      - timber galleries line the parapet
      - the roofs are whole and newly tarred
      - sharpened stakes ring the walls
      - the old stonework has been carefully repointed
      - every window has a stout shutter
      - rubbish is heaped below a chute in the wall
      - the battlements have been raised by a yard
      - the footings have been banked with fresh earth
      - a new turret rises at one corner

  sites/upkeep-life:
    title: Upkeep parts, a sign of life
    rows:
      - smoke rises from the chimneys
      - a brazier burns on the highest roof
      - washing hangs from an upper window
      - a figure paces along the top
      - a hoist is lifting a load
      - something metal glints at a loophole
      - a lamp burns in a high window
      - hides are stretched on frames outside
      - fuel is stacked high under an awning
      - a thin plume of smoke drifts from a forge
      - a signal flag is being run up
      - pack animals stand in a pen outside
      - a bucket is being hauled up on a rope
      - a shield hangs from the parapet

  sites/upkeep-gate:
    title: Upkeep parts, the way in
    rows:
      - the gate is bound with new iron
      - a well-worn track leads to the gate
      - a cart stands at the entrance
      - fresh ruts run up to the gate
      - the gate has been newly painted
      - a horn hangs on a post by the entrance
      - a barrier of logs narrows the approach
      - the approach has been laid with gravel
      - torches stand ready on either side of the gate
      - the gate is roofed with wet hides against fire
      - a sentry's hut stands beside the gate

  sites/favoured-weapon:
    title: A patron's favoured weapon
    rows: [flails, quarterstaves, spears, war hammers, morning stars, sickles, long swords,
           battle axes, short bows, tridents, scimitars, javelins, iron-shod crooks, war picks,
           scythes, weighted nets]
