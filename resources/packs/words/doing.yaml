# What creatures are doing when the party first sees them. A row ends this sentence, which is
# read aloud:
#
#   About 120 yards off, beside a lone boulder, you see five grey wolves, DOING.
#
# Write a phrase of three to nine words that holds for one creature or two hundred, by day or
# night, in any country. Leave out how they feel about the party: the reaction roll settles that.
#
#   {its|their}   the first word for one creature, the second for more
#   least: 2      the row needs at least two creatures
#
# Put a row in quotes if it holds a brace.
format: 1
tables:
  doing/grazer:
    title: What grazing beasts are doing
    rows:
      - "feeding steadily with {its|their} {head|heads} down"
      - pawing the ground for something to eat
      - lying down and chewing slowly
      - licking at a patch of salty earth
      - "dozing on {its|their} feet"
      - plodding along a well-trodden trail
      - rolling on the ground to ease an itch
      - "scratching {its|their} flanks against a rock"
      - calling loudly and waiting for an answer
      - blowing hard after a long run
      - "heaving {itself|themselves} up from a rest"
      - limping along with fresh claw wounds
      - wandering from one mouthful to the next
      - shifting uneasily near some gnawed bones
      - {name: shoving each other in a test of strength, least: 2}
      - {name: resting while one stands watch, least: 3}
      - {name: walking nose to tail in single file, least: 3}
      - {name: bunched tightly around the smallest, least: 5}

  doing/forager:
    title: What foraging beasts are doing
    rows:
      - digging for something just under the surface
      - turning over stones in search of food
      - tearing open a lost saddlebag
      - "sleeping off a meal on {its|their} {side|sides}"
      - "scratching {itself|themselves} long and hard"
      - snuffling along a scent
      - picking over the leavings of an old kill
      - licking out a broken cooking pot
      - chewing noisily on something tough
      - scraping out a place to sleep
      - rummaging through the ashes of a camp
      - ambling along with many stops
      - burying food for later
      - raiding the burrow of some smaller animal
      - {name: squabbling over a scrap of food, least: 2}
      - {name: tumbling about in a mock fight, least: 2}
      - {name: dozing in a heap, least: 3}

  doing/hunter:
    title: What hunting beasts are doing
    rows:
      - gnawing at a carcass
      - "licking {its|their} wounds"
      - casting back and forth for a scent
      - creeping up on some small animal
      - dragging a fresh kill along the ground
      - lying stretched out after a heavy meal
      - cracking old bones for the marrow
      - digging at the mouth of a burrow
      - loping along a line of tracks
      - "marking the edge of {its|their} territory"
      - yawning and stretching after a sleep
      - panting after a failed chase
      - worrying at an empty boot
      - scraping earth over a half-eaten meal
      - pacing about with ribs showing
      - {name: squabbling over a kill, least: 2}
      - {name: circling each other with teeth bared, least: 2}
      - {name: waiting while the biggest one feeds, least: 3}

  doing/bird:
    title: What winged creatures are doing on the ground
    rows:
      - "cleaning {its|their} wings with great care"
      - resting with wings folded tight
      - stretching one wing and then the other
      - picking at something on the ground
      - settling after a long flight
      - flapping hard without taking off
      - calling harshly over and over
      - gulping down a meal
      - tugging at a strip of bright cloth
      - hunched up and half asleep
      - shuffling about in search of food
      - "shaking the dirt from {its|their} wings"
      - turning into the wind to take off
      - "spreading {its|their} wings over a find"
      - {name: jostling for the best perch, least: 2}
      - {name: showing off to each other with wings spread, least: 2}
      - {name: huddled close together at roost, least: 3}

  doing/crawler:
    title: What crawling things are doing
    rows:
      - keeping perfectly still
      - moving in short rushes and sudden stops
      - dragging a carcass backwards
      - shedding old skin in ragged patches
      - digging and flinging out loose earth
      - feeding on something hard to make out
      - "cleaning {its|their} jaws after a meal"
      - crouching over a clutch of eggs
      - crawling out of a hole in the ground
      - backing slowly into a hollow
      - probing every crack for food
      - clambering over a dead pack animal
      - lying half buried in loose earth
      - "raising and lowering {itself|themselves} on stiff legs"
      - {name: pulling one meal in different directions, least: 2}
      - {name: climbing over one another, least: 3}
      - {name: following each other along one narrow trail, least: 3}

  doing/serpent:
    title: What limbless things are doing
    rows:
      - sliding slowly over the ground
      - lying in a motionless heap
      - swallowing something with the legs still showing
      - bulging with a recent meal
      - easing out of a crack in the ground
      - slipping little by little into a hole
      - rearing up and swaying
      - wrapped around a dead animal
      - lying stretched out at full length
      - leaving a long smooth trail
      - "feeling {its|their} way around a stone"
      - gliding through a scatter of bones
      - stirring sluggishly after a long rest
      - spilling out of a burst sack
      - {name: tangled together in one slow knot, least: 2}
      - {name: sliding over and under one another, least: 2}

  doing/swimmer:
    title: What waterside creatures are doing
    rows:
      - lying half sunk in a pool
      - "hauling {itself|themselves} out of the water"
      - gulping down a fish
      - wallowing in churned mud
      - crossing from one pool to another
      - resting at the edge of the water
      - dragging a catch towards the water
      - stirring up the bottom of a pool
      - lying still under a crust of mud
      - digging into a wet bank
      - snapping at something in the shallows
      - surfacing in a ring of ripples
      - leaving a wet trail over the ground
      - nosing at a broken fish trap
      - {name: thrashing about over one catch, least: 2}
      - {name: crowded together in too small a pool, least: 3}

  doing/folk:
    title: What peaceable people are doing
    rows:
      - cooking over a small fire
      - mending a broken pack strap
      - trudging along under heavy bundles
      - puzzling over a worn map
      - piling stones on a new grave
      - searching the ground for something dropped
      - singing a slow walking song
      - packing up a camp
      - resting and rubbing sore feet
      - setting a line of snares
      - leaving an offering on a flat stone
      - counting out the last of the food
      - calling a name again and again
      - putting up a rough shelter
      - studying the sky for signs of weather
      - {name: arguing about the way, least: 2}
      - {name: binding up a companion's ankle, least: 2}
      - {name: carrying one of the company on a litter, least: 3}
      - {name: listening while the eldest tells a story, least: 3}

  doing/raider:
    title: What armed bands are doing
    rows:
      - sharpening weapons by a low fire
      - rifling through stolen packs
      - crouching over a line of tracks
      - binding up fresh wounds
      - marching along at a hard pace
      - roasting a stolen goat
      - burying something in a sack
      - trying on a dead traveller's boots
      - stamping out a camp fire
      - hauling along a prisoner on a rope
      - prising at the lid of a strongbox
      - scratching a plan in the dirt
      - draining a looted cask
      - patching battered gear
      - {name: quarrelling over shares of plunder, least: 2}
      - {name: throwing dice on a shield, least: 2}
      - {name: sleeping while a sentry nods, least: 3}
      - {name: cheering on two who are wrestling, least: 5}

  doing/brute:
    title: What ogres, trolls and giants are doing
    rows:
      - chewing on a whole haunch of meat
      - snoring beside a heap of bones
      - dragging along a bulging sack
      - hurling rocks at a mark
      - shaking the last drops from a barrel
      - poking at a bad tooth
      - counting coins and losing count
      - pulling a cart to pieces
      - stirring a huge dented pot
      - bellowing a song with no tune
      - digging an arrowhead out of one foot
      - skinning some large animal
      - stacking boulders into a crooked pile
      - trying on a helmet several sizes too small
      - trudging along with a carcass over one shoulder
      - {name: trading punches by turns, least: 2}
      - {name: arguing about how to cook something, least: 2}

  doing/dragon:
    title: What dragons and great wise beasts are doing
    rows:
      - dozing with one eye half open
      - picking delicately at a fresh kill
      - "grooming {itself|themselves} from head to tail"
      - turning a dented helmet over and over
      - studying the sky
      - scoring long marks into a rock
      - stretching after a long sleep
      - "working a broken spear out of {its|their} side"
      - sorting through a dead knight's baggage
      - pacing to and fro in thought
      - digging up something long buried
      - gazing steadily into the distance
      - rumbling low over an old gravestone
      - laying out bones in a careful pattern
      - {name: conferring with heads close together, least: 2}
      - {name: disputing the ownership of a silver cup, least: 2}

  doing/fey:
    title: What fair folk are doing
    rows:
      - dancing to no music you can hear
      - playing a thin tune on bone pipes
      - laying out pebbles in a spiral
      - whispering into a hole in the ground
      - tying knots in a long red thread
      - laughing helplessly at something
      - walking backwards with great care
      - setting out a meal in tiny dishes
      - trying on a stolen hat
      - pouring milk over a stone
      - singing a lament in an old tongue
      - peering into a bowl of still water
      - turning a waymark to point the wrong way
      - rocking an empty cradle
      - {name: gambling for a heap of teeth, least: 2}
      - {name: bowing to each other with great ceremony, least: 2}
      - {name: whirling round in a ring, least: 4}

  doing/dead:
    title: What mindless dead and constructs are doing
    rows:
      - "standing as still as {a post|posts}"
      - walking the same circle in a worn rut
      - digging a hole to no purpose
      - dragging a length of rusted chain
      - rising stiffly from the ground
      - standing guard over an empty chest
      - carrying stones from one heap to another
      - plodding along in a dead straight line
      - kneeling before a broken marker
      - turning slowly on the spot
      - hauling on a rope tied to nothing
      - lying face down and twitching
      - pounding at a rock with steady blows
      - "starting and stopping like {a faulty clock|faulty clocks}"
      - {name: marching exactly in step, least: 2}
      - {name: bearing an empty litter, least: 4}
      - {name: standing in ranks with gaps in them, least: 6}

  doing/haunt:
    title: What ghosts and the wakeful dead are doing
    rows:
      - searching the ground for something long lost
      - bending over a sunken grave
      - mouthing the same few words
      - pacing out the walls of a vanished house
      - counting a handful of old coins
      - gazing towards some far-off place
      - "wringing {its|their} hands"
      - tracing the letters on a fallen stone
      - keening on one low note
      - "warming {itself|themselves} at a long-dead fire"
      - laying out bones in their proper order
      - scrubbing at a stain on a rock
      - lingering over a traveller's body
      - following a road that is no longer there
      - {name: acting out an old murder, least: 2}
      - {name: moving in slow funeral procession, least: 4}

  doing/plant:
    title: What plants and fungi are doing
    rows:
      - swaying out of time with the wind
      - creeping forward an inch at a time
      - closing slowly over a dead animal
      - shedding a fine yellow dust
      - dripping a thick dark sap
      - standing in a litter of small bones
      - "working {itself|themselves} loose from the ground"
      - settling into freshly turned earth
      - swelling and shrinking as if breathing
      - trailing the rags of a cloak
      - unfolding pale new growth
      - shivering from top to bottom
      - growing through a rusted mail shirt
      - leaning slowly one way and then another
      - {name: leaning together until they touch, least: 2}
      - {name: standing in an oddly even ring, least: 5}

  doing/uncanny:
    title: What uncanny things are doing
    rows:
      - circling a scorched patch of ground
      - lingering beside a broken ring of chalk
      - tracing the same figure over and over
      - making the air ripple all around
      - giving off a low steady hum
      - moving to and fro as if tethered
      - waiting beside an open book
      - emerging from a slowly closing rift
      - setting the loose stones trembling
      - "casting {a shadow|shadows} in the wrong direction"
      - keeping utterly still over a robed corpse
      - wandering about as though lost
      - leaving a trail of fading sparks
      - drawing loose grit into a slow spiral
      - {name: mirroring each other's every move, least: 2}
      - {name: wheeling slowly around an empty centre, least: 3}

  doing/airborne:
    title: What creatures in flight are doing
    rows:
      - circling slowly in the air
      - flying low and fast
      - climbing in a wide spiral
      - hanging almost still on the wind
      - coming down to land
      - rising from the ground into the air
      - sweeping back and forth above the ground
      - diving at something on the ground
      - flying a straight and steady course
      - labouring through the air against the wind
      - drifting sideways on a gust
      - pulling out of a steep dive
      - flying unevenly as if hurt
      - banking into a long turn
      - {name: chasing each other through the air, least: 2}
      - {name: flying in a ragged line, least: 3}

  # For creatures that name no other table, such as the ones you add yourself.
  doing/any:
    title: What any creature is doing
    rows:
      - keeping quite still
      - moving along at a steady pace
      - wandering with no clear aim
      - lingering by the remains of a camp
      - following a line of old tracks
      - stirring after a long rest
      - moving in a slow wide circle
      - pausing beside a scatter of bones
      - searching for something on the ground
      - hurrying along and then stopping short
      - settling down to rest
      - waiting beside a hole in the ground
      - turning round and doubling back
      - investigating an abandoned pack
      - {name: keeping close together, least: 2}
      - {name: strung out in a loose line, least: 3}
