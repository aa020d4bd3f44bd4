# Words for the settlements and ruins that a journey comes upon.
format: 1

tables:
  settlements/dwelling:
    title: A single dwelling
    as_written: true
    rows: [lonely farmstead, herder's hut, trapper's cabin, hermitage, wayside inn, fortified farmhouse,
           beekeeper's cottage, turf-roofed croft, hunting lodge, smithy]

  settlements/sight-single-dwelling:
    title: First sight of a single dwelling
    rows:
      - one thread of smoke, and a dog that has already heard you
      - a low roof behind a thorn fence, with washing on the line
      - shutters closed, and a face that draws back from the gap
      - a neat woodpile, and an axe left in the block
      - a door painted with signs against the evil eye
      - hens in the yard, and someone on the roof mending it
      - a lantern on a pole, kept burning even by day
      - hides pegged out to dry along one wall

  settlements/sight:
    title: First sight of a small settlement
    rows:
      - low houses inside a ditch and a wall of sharpened stakes
      - roofs huddled round a well, and children who run indoors
      - a bell that starts to ring as soon as you are seen
      - new houses built from the stones of something much older
      - a single muddy street, with a shrine at one end and a gallows at the other
      - pens, barns and a watch platform with nobody on it
      - doors all painted the same blue
      - a half-built wall, and everyone at work on it
      - smoke, the ring of a hammer, and the smell of bread
      - a ring of houses with no windows on the outer side
      - garlands on the gateposts, left from some feast
      - more houses than there seem to be people

  settlements/sight-town:
    title: First sight of a town
    rows:
      - stone walls, and a line of carts waiting at the gate
      - tiled roofs climbing to a temple with a gilded vane
      - tanneries and tenter fields, which you smell before you see
      - a market that has spilled out beyond the walls
      - a toll gate, with the charges painted up in three tongues
      - two rival towers, one a little taller than the other

  settlements/sight-city:
    title: First sight of a city
    rows:
      - a brown haze, and under it walls that run out of sight
      - domes and spires above a mile of shanties
      - a gate tall enough for a giant, with heads above it
      - three rings of wall, each higher than the last
      - an aqueduct striding in from the horizon
      - banners on every tower, and a roar like the sea

  settlements/living:
    title: What a settlement lives by
    rows:
      - goats, and a hard cheese that keeps for years
      - furs and hides
      - barley, and the beer that is made from it
      - lodging travellers, and overcharging them
      - digging a thin seam of ore
      - weaving, and a dye whose making is a secret
      - honey and wax
      - breeding sure-footed ponies
      - pilgrims, who come to a healing spring
      - quarrying millstones
      - smuggling, though nobody will say of what
      - pots and tiles
      - rare herbs, gathered in dangerous places
      - selling what it digs out of old graves
      - salt meat and sausages
      - guiding strangers, not always to where they asked

  settlements/trouble:
    title: A settlement's trouble
    rows:
      - something takes one beast from the pens at every new moon
      - the well has turned bitter, and a newcomer is blamed
      - "bandits will be back for their tribute in {1d6 + 1} days"
      - "{names/human} went out {1d6 + 1} days ago, and has not come home"
      - a fever is spreading, and the healer was the first to die
      - two heirs claim the same land, and each wants swords
      - the dead have been seen walking, though they have harmed nobody yet
      - a tax gatherer lies buried under the floor, and another is due
      - the winter's stores have spoiled
      - a stranger paid in coins that no living king has struck
      - a wedding is near, and one of the pair wants help to escape it
      - lights move in the distance at night, and the dogs will not bark at them
      - a holy relic has been stolen, and the luck has gone with it
      - a child has begun to speak in a language that nobody knows
      - deserters have moved in, and will not move on
      - none at all, and the people are oddly anxious that you should think so

  settlements/trouble-single-dwelling:
    title: A single dwelling's trouble
    rows:
      - something scratches at the door on moonless nights
      - the spring that it depends on has stopped
      - a guest died here last week, and left a locked box
      - "an outlaw who lodged here will be back in {1d6 + 1} days, for what he hid"
      - a debt falls due at the new moon, and cannot be paid
      - the dog came home with something in its jaws that wore a ring
      - none, but news is years out of date here and worth a meal

  ruins/fall:
    title: Why a place lies in ruins
    rows:
      - sacked in a war that nobody now remembers
      - thrown down by an earthquake, in a single night
      - shunned after a plague, and left to the weather
      - plundered by giants, who took even the doors
      - cursed by a priest whom it had wronged
      - burnt by a dragon, whose claw marks still show
      - buried by a landslip, and has only lately come to light
      - built by folk who were not human, and left when they went
      - broken open by treasure hunters, of whom none came home
      - forgotten when the road that led here was lost

  ruins/sight-village:
    title: First sight of a ruined village
    rows:
      - chimneys standing in a row, with no houses round them
      - sunken roofs, and a well with its rope still hanging
      - the humps of old walls along what was once a street
      - blackened posts, and one door still shut in its frame
      - cottages without roofs, gathered round a leaning bell tower
      - a broken stockade, and gardens run wild inside it

  ruins/sight-city:
    title: First sight of a ruined city
    rows:
      - an avenue of broken columns that runs on for a mile
      - a great gate, standing alone where its walls have fallen
      - domes cracked like eggs, above streets choked with rubble
      - terraces and stairs, climbing to a palace open to the sky
      - the head of a colossus, lying among the roofs that it crushed
      - towers leaning together over dry canals

  ruins/sight-shrine:
    title: First sight of a ruined shrine
    rows:
      - a ring of pillars round an altar split in two
      - a roofless chapel, whose god has had its face chiselled away
      - worn steps, leading up to an empty plinth
      - a fallen dome over a pool that is still clear
      - a carved arch, hung with the rags of old offerings
      - a row of kneeling statues, all facing a hole in the ground

  ruins/sight-tomb:
    title: First sight of a ruined tomb
    rows:
      - a long mound, with a black doorway at one end
      - a stepped monument, with a robbers' tunnel in its side
      - two stone beasts, guarding a stair that goes down
      - a house of the dead, its bronze doors green and ajar
      - a field of tilted slabs round one great cairn
      - an obelisk, broken off just above the name
