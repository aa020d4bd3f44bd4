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
      - feeding steadily
      - scraping about for something to eat
      - lying down and chewing slowly
      - licking at a patch of salty earth
      - "dozing where {it stands|they stand}"
      - plodding along at an even pace
      - stamping and shaking all over
      - rubbing hard against a stone
      - calling loudly and waiting for an answer
      - blowing hard after a run
      - "heaving {itself|themselves} up from a rest"
      - {name: slowing for one that limps, least: 3}
      - wandering from one mouthful to the next
      - shifting uneasily near some gnawed bones
      - {name: shoving each other in a test of strength, least: 2}
      - {name: resting while one stands watch, least: 3}
      - {name: walking in single file, least: 3}
      - {name: bunched tightly around the smallest, least: 5}

  doing/steed:
    title: What marvellous horses and deer are doing
    rows:
      - "standing as still as {a statue|statues}"
      - stepping delicately along
      - "tossing {its|their} {head|heads}"
      - trotting in a wide circle
      - rearing and coming lightly down
      - striking sparks from a stone
      - testing the wind
      - listening to something far away
      - slowing from a gallop
      - pacing round a fallen rider
      - "trailing {a broken halter|broken halters}"
      - resting with legs folded under
      - pawing at a half-buried saddle
      - gazing at the sky
      - {name: racing each other in short bursts, least: 2}
      - {name: standing neck to neck, least: 2}

  doing/forager:
    title: What foraging beasts are doing
    rows:
      - digging for something just under the surface
      - turning over stones in search of food
      - tearing open a lost saddlebag
      - "sleeping off a meal on {its|their} {side|sides}"
      - "scratching {itself|themselves} vigorously"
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
      - tearing at a carcass
      - "nursing {a wound|their wounds}"
      - casting back and forth for a scent
      - creeping up on some unwary animal
      - dragging away a fresh kill
      - lying stretched out after a meal
      - cracking old bones for the marrow
      - digging at a burrow
      - loping along a line of tracks
      - "marking the edge of {its|their} territory"
      - yawning and stretching after a sleep
      - panting after a failed chase
      - worrying at an empty boot
      - scraping earth over a half-eaten meal
      - pacing hungrily to and fro
      - {name: squabbling over a kill, least: 2}
      - {name: circling each other warily, least: 2}
      - {name: waiting while the biggest one feeds, least: 3}

  doing/bird:
    title: What winged creatures are doing on the ground
    rows:
      - "cleaning {itself|themselves} with great care"
      - resting without a sound
      - stretching and settling again
      - picking at a scrap of food
      - settling after a flight
      - flapping hard without taking off
      - calling harshly over and over
      - gulping down a meal
      - tugging at a strip of old hide
      - hunched up and half asleep
      - shuffling about in search of food
      - "shaking {itself|themselves} all over"
      - turning into the wind to take off
      - crouching jealously over a find
      - {name: jostling for the best perch, least: 2}
      - {name: showing off to each other, least: 2}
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
      - "cleaning {itself|themselves} after a meal"
      - crouching over a clutch of eggs
      - crawling out of a hole
      - backing slowly into a hollow
      - probing every crack for food
      - clambering over a dead pack animal
      - lying half buried in loose earth
      - "slowly raising and lowering {itself|themselves}"
      - {name: pulling one meal in different directions, least: 2}
      - {name: climbing over one another, least: 3}
      - {name: following each other in single file, least: 3}

  doing/swarm:
    title: What swarms are doing
    rows:
      - boiling over a carcass
      - thickening and thinning by turns
      - pouring out of a hollow
      - shifting slowly with the wind
      - settling on everything in reach
      - spreading out and drawing in again
      - streaming steadily in one direction
      - covering an abandoned pack
      - making a sound like steady rain
      - stirring all at once
      - eddying round a stone
      - leaving a dying animal behind
      - flowing round every obstacle
      - darkening a heap of bones
      - {name: merging and parting again, least: 2}

  doing/slime:
    title: What slugs, leeches and oozes are doing
    rows:
      - inching forward
      - lying quite still
      - spreading over a dead animal
      - leaving a shining track
      - squeezing out of a crack
      - rippling from end to end
      - stretching out and drawing in again
      - sliding off a clean skeleton
      - sinking into a hollow
      - feeling blindly about
      - creeping over a rusted helmet
      - quivering at every sound
      - swelling after a meal
      - lifting one end into the air
      - {name: sliding over one another, least: 2}

  doing/serpent:
    title: What limbless things are doing
    rows:
      - sliding slowly along
      - lying in a motionless heap
      - swallowing something with the legs still showing
      - bulging with a recent meal
      - easing out of a burrow
      - slipping little by little into a hole
      - rearing up and swaying
      - wrapped around a dead animal
      - lying stretched out at full length
      - leaving a winding track
      - "feeling {its|their} way around a stone"
      - gliding through a scatter of bones
      - stirring sluggishly from sleep
      - drawing slowly into a tight knot
      - {name: tangled together in one slow knot, least: 2}
      - {name: sliding over and under one another, least: 2}

  doing/swimmer:
    title: What waterside creatures are doing
    rows:
      - lying half under water
      - "hauling {itself|themselves} out of the water"
      - gulping down a dripping mouthful
      - wallowing in churned mud
      - crossing from one pool to another
      - resting half in and half out of the water
      - dragging something towards the water
      - stirring up clouds of silt
      - lying still under a crust of mud
      - digging into a wet bank
      - lunging at something in the shallows
      - surfacing in a ring of ripples
      - leaving a wet trail
      - nosing at a broken fish trap
      - {name: thrashing about in a quarrel, least: 2}
      - {name: crowded together in too small a pool, least: 3}

  doing/basker:
    title: What seals and walruses are doing
    rows:
      - "lying on {its|their} {side|sides}"
      - "heaving {itself|themselves} along"
      - scratching with one flipper
      - barking hoarsely
      - dozing and blowing
      - gulping down a fish
      - rolling over with a grunt
      - rearing up to look about
      - lying beside a breathing hole
      - yawning hugely
      - shaking off drops of water
      - sliding towards open water
      - nosing at a torn net
      - {name: shoving chest to chest, least: 2}
      - {name: sleeping in a heap, least: 3}

  doing/folk:
    title: What peaceable people are doing
    rows:
      - heating a meal over a small fire
      - mending a broken pack strap
      - trudging along under heavy bundles
      - puzzling over a worn map
      - piling stones on a new grave
      - searching for something dropped
      - singing a slow walking song
      - packing up a camp
      - resting after a weary march
      - setting a line of snares
      - leaving an offering on a flat stone
      - counting out the last of the food
      - calling a name again and again
      - putting up a shelter
      - studying the sky for signs of weather
      - {name: arguing over the way, least: 2}
      - {name: tending a lame companion, least: 2}
      - {name: carrying one of the company on a litter, least: 3}
      - {name: listening while the eldest tells a story, least: 3}

  doing/stranger:
    title: What people who are more than they seem are doing
    rows:
      - walking along at an easy pace
      - resting on a flat stone
      - waiting as if for someone overdue
      - studying the sky
      - humming an old tune
      - reading a worn letter
      - looking back along the way
      - sitting by a small fire
      - searching for something dropped
      - brushing off the dirt of travel
      - tying up a small bundle
      - counting a few coins
      - standing lost in thought
      - examining a line of tracks
      - {name: talking in low voices, least: 2}
      - {name: walking a little apart, least: 2}

  doing/stone-age:
    title: What people without metal are doing
    rows:
      - chipping flints
      - scraping a stretched skin
      - cracking bones with a stone
      - digging for roots
      - daubing handprints on a rock
      - dragging home a kill
      - crouching over a line of tracks
      - twisting sinew into cord
      - beating time on a skull
      - heaping stones over a body
      - puzzling over a steel buckle
      - chewing strips of dried meat
      - sniffing the wind
      - {name: picking through each other's hair, least: 2}
      - {name: sharing out a carcass, least: 2}
      - {name: watching one act out a hunt, least: 3}

  doing/raider:
    title: What armed bands are doing
    rows:
      - sharpening weapons by a low fire
      - rifling through someone else's packs
      - crouching over a line of tracks
      - binding up fresh wounds
      - marching along at a brisk pace
      - roasting meat on spits
      - burying something in a sack
      - sorting through a heap of plunder
      - stamping out a camp fire
      - hauling along a prisoner on a rope
      - prising at the lid of a strongbox
      - studying a roughly drawn map
      - draining a looted cask
      - patching battered gear
      - {name: quarrelling over shares of plunder, least: 2}
      - {name: throwing dice on a blanket, least: 2}
      - {name: sleeping while a sentry nods, least: 3}
      - {name: cheering on two who are wrestling, least: 5}

  doing/warband:
    title: What sworn and disciplined warriors are doing
    rows:
      - marching at a steady pace
      - sharpening weapons
      - binding up fresh wounds
      - chanting an old battle song
      - breaking camp
      - raising a cairn over the fallen
      - studying the country ahead
      - eating a hurried meal
      - crouching over a line of tracks
      - practising cuts and thrusts
      - patching battered gear
      - kneeling with weapons grounded
      - {name: sparring with blunted weapons, least: 2}
      - {name: sleeping while a sentry paces, least: 3}
      - {name: hearing a scout's report, least: 3}
      - {name: drawing up in ranks, least: 6}

  doing/rider:
    title: What riders are doing
    rows:
      - coming on at a walk
      - reining in sharply
      - leaning down to study a track
      - standing in the stirrups
      - waiting without a movement
      - wheeling in a tight circle
      - cantering to and fro
      - casting about for a trail
      - listening for something far off
      - slowing from a gallop
      - dragging an empty net
      - backing up step by step
      - following a line of footprints
      - {name: riding knee to knee, least: 2}
      - {name: fanning out in a long line, least: 3}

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

  doing/lordly:
    title: What proud and stately beings are doing
    rows:
      - striding along deep in thought
      - studying the sky
      - polishing a splendid weapon
      - drinking from a jewelled horn
      - reciting a long lineage
      - gazing into the distance
      - carving letters into a rock
      - standing over a fallen foe
      - playing a slow air on a harp
      - pacing out a boundary
      - pondering a game board
      - keeping vigil beside a cairn
      - unrolling a painted chart
      - practising slow strokes with a weapon
      - {name: debating a point of honour, least: 2}
      - {name: exchanging gifts, least: 2}

  doing/dragon:
    title: What dragons and great wise beasts are doing
    rows:
      - dozing with one eye half open
      - picking delicately at a fresh kill
      - "grooming {itself|themselves} at leisure"
      - turning a dented helmet over and over
      - studying the sky
      - scoring deep marks into a rock
      - stretching after a sleep
      - "working a broken spear out of {its|their} side"
      - sorting through a dead knight's baggage
      - moving to and fro in thought
      - unearthing a buried chest
      - gazing steadily into the distance
      - rumbling low over an old gravestone
      - laying out skulls in a careful pattern
      - {name: conferring in low voices, least: 2}
      - {name: disputing the ownership of a silver cup, least: 2}

  doing/fey:
    title: What fair folk are doing
    rows:
      - dancing to no music you can hear
      - playing a thin tune on bone pipes
      - laying out pebbles in a spiral
      - whispering into a hole
      - tying knots in a scarlet thread
      - laughing helplessly at something
      - walking backwards with great care
      - setting out a meal for an absent guest
      - trying on a stolen hat
      - pouring milk over a stone
      - singing a lament in an old tongue
      - peering into a bowl of still water
      - turning a waymark back to front
      - rocking an empty cradle
      - {name: gambling for a heap of teeth, least: 2}
      - {name: bowing to each other with great ceremony, least: 2}
      - {name: whirling round in a ring, least: 4}

  doing/dead:
    title: What mindless dead and constructs are doing
    rows:
      - "standing as still as {a post|posts}"
      - walking the same circle in a deep rut
      - digging a hole to no purpose
      - dragging a length of rusted chain
      - rising jerkily upright
      - standing guard over an empty chest
      - carrying rubble from one heap to another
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
      - searching for something lost years ago
      - bending over a sunken grave
      - whispering the same few words
      - pacing out the walls of a vanished house
      - counting a handful of old coins
      - gazing towards some far-off place
      - "wringing {its|their} hands"
      - tracing the letters on a fallen stone
      - keening on one low note
      - "warming {itself|themselves} at a dead fire"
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
      - giving off a sweet smell of rot
      - oozing a sticky dark sap
      - standing in a litter of small bones
      - "working {itself|themselves} loose from the soil"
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
      - circling a scorch mark
      - lingering beside a broken ring of chalk
      - tracing the same sign over and over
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

  doing/glimmer:
    title: What ghostly lights are doing
    rows:
      - bobbing gently along
      - fading and brightening again
      - hanging perfectly still
      - swinging from side to side
      - drifting against the wind
      - winking out and reappearing
      - moving off a little and stopping
      - circling one spot
      - sinking low and rising again
      - turning from yellow to green
      - flickering as if about to fail
      - following some winding path
      - lingering over something half sunk
      - {name: drawing together and apart, least: 2}
      - {name: moving in single file, least: 3}

  doing/airborne:
    title: What creatures in flight are doing
    rows:
      - circling slowly
      - flying fast with the wind behind
      - climbing in a wide spiral
      - hanging almost still on the wind
      - starting to come down
      - climbing steadily
      - sweeping back and forth
      - diving at something far below
      - flying a straight and steady course
      - labouring against the wind
      - drifting sideways on a gust
      - pulling out of a steep dive
      - dipping and rising again
      - swinging into a wide turn
      - {name: weaving in and out of each other, least: 2}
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
