# What makes travellers worth talking to. Each table fits one frame:
#
#   purpose/...        "Purpose: X."   why they are on the road
#   hook/...           "Hook: X."      one sentence that offers talk or a side adventure
#   manner/leader      "Manner: X."    a look and a habit of speech, for playing the leader
#   heraldry/banner    "under X"       with its article
#   heraldry/colour    "X feathers"    one plain word
#
# The first tables of each section join parts, and the rest are the parts. When you add a part,
# try it beside a few of its neighbours: it must read well with every one. Write nothing that
# assumes a person's sex, and keep a caravan's rows true both on land and at sea.
format: 1
tables:
  # Purposes

  purpose/caravan:
    title: Why a caravan's trip matters
    rows:
      - "{purpose/caravan-aim}, {purpose/caravan-trouble}"

  purpose/patrol:
    title: What a patrol is out for
    rows:
      - "{purpose/patrol-aim}, {purpose/patrol-trouble}"

  purpose/pilgrims:
    title: Why pilgrims are travelling
    rows:
      - "{purpose/pilgrims-aim}, {purpose/pilgrims-vow}"

  purpose/caravan-aim:
    title: Purpose parts, a caravan's aim
    rows:
      - "to raise the ransom of {purpose/kin}"
      - "to pay off the gambling debts of {purpose/kin}"
      - "to carry home the bones of {purpose/kin}"
      - "to smuggle {purpose/kin} out of reach of the law"
      - "to buy a pardon for {purpose/kin}"
      - "to bring {purpose/kin} to a famous physician"
      - "to deliver {purpose/kin} to an arranged wedding"
      - "to learn how {purpose/kin} vanished on this route"
      - to prove that a new route can pay
      - to reopen a route closed by ten years of war
      - to carry a secret offer of peace under cover of trade
      - to move a disgraced family's whole fortune abroad
      - to win a seat in the merchants' guild
      - to break a rival house's monopoly
      - to earn the price of seed corn for a starving district
      - to count a neighbour's soldiers while seeming to trade
      - to return a stolen idol before it is missed
      - to make good the loss of last year's whole venture
      - to fill an order placed by a queen
      - to be first to market this season

  purpose/kin:
    title: Purpose parts, someone who matters
    rows:
      - "the leader's brother {names/man-given}"
      - "the leader's daughter {names/woman-given}"
      - "the leader's old partner {names/surname}"
      - "the owner's heir {names/man-given}"
      - "a guildmaster's son named {names/man-given}"
      - "a banker's niece named {names/woman-given}"
      - "a court favourite named {names/human}"
      - "the eldest trader's twin {names/woman-given}"
      - "the owner's foster son {names/man-given}"
      - "a judge's ward named {names/woman-given}"
      - "an envoy named {names/human}"
      - "the cook's sweetheart {names/man-given}"

  purpose/caravan-trouble:
    title: Purpose parts, a caravan's trouble
    rows:
      - "and they are {2d6} days behind time"
      - "with only {2d4} days' food left"
      - on money borrowed from dangerous people
      - and every trader has staked all on it
      - though half the traders want to turn back
      - and a rival has paid someone to see it fail
      - and the guards have not been paid for a month
      - against the orders of the guild
      - with a guide who only claims to know the way
      - though a soothsayer foretold disaster
      - on one last trip before the company is wound up
      - with a creditor's agent along to watch
      - though fever has broken out among the hands
      - though they have been robbed once already
      - and someone has been following them for days
      - under a safe conduct that has just run out
      - though war may close the way any day
      - and two of the traders are not on speaking terms
      - with forged papers for half the cargo
      - though damp has got into the stores

  purpose/patrol-aim:
    title: Purpose parts, a patrol's aim
    rows:
      - "to hunt down {purpose/quarry} last seen near {names/village}"
      - "to pick up the trail of {purpose/quarry}"
      - "to learn who is sheltering {purpose/quarry}"
      - "to collect overdue taxes from {names/village}"
      - "to learn why nothing has been heard from {names/village}"
      - "to relieve the garrison of {names/castle}"
      - "to carry sealed orders to {names/castle}"
      - "to meet an envoy from {names/city}"
      - "to turn back anyone coming from plague-struck {names/village}"
      - to find a patrol that never came back
      - to put back boundary stones that someone has moved
      - to check that the warning beacons are ready to light
      - to choose the site of a new fort
      - to map the wells and crossings for an army
      - to press recruits for a coming war
      - to warn outlying homesteads that raiders are coming
      - "to lay an ambush for {purpose/quarry}"
      - "to check a rumour about {purpose/quarry}"

  purpose/quarry:
    title: Purpose parts, a patrol's quarry
    rows:
      - a gang of horse thieves
      - a band of deserters
      - an escaped hostage
      - a runaway heir
      - a forger of coin
      - a ring of salt smugglers
      - a preacher of rebellion
      - a foreign spy
      - a grave-robbing sorcerer
      - an absconding paymaster
      - a poisoner of wells
      - a false tax collector
      - a disgraced knight
      - a pair of cattle rustlers
      - a burner of barns
      - a thief of temple plate
      - a kidnapper of children
      - a bribed gaoler

  purpose/patrol-trouble:
    title: Purpose parts, a patrol's trouble
    rows:
      - "and they are {2d4} days overdue"
      - on orders that the leader thinks foolish
      - as a punishment for brawling
      - though half of them are raw recruits
      - and their guide has run off
      - before a rival company can take the credit
      - though they have strayed over the border
      - with a promotion hanging on the result
      - on half rations
      - using a map fifty years out of date
      - though their term of service ended last week
      - and one of them is reporting to the enemy
      - though the leader has been bribed to fail
      - and they are in no hurry about it
      - though sickness is spreading in the ranks
      - with an inspector due any day
      - though they have had no pay since spring
      - and the officers cannot agree how to go about it
      - after two other companies refused
      - though their orders may be forged

  purpose/pilgrims-aim:
    title: Purpose parts, pilgrims' aim
    rows:
      - "to give thanks that {names/village} was spared from {purpose/calamity}"
      - "to beg that {names/village} be delivered from {purpose/calamity}"
      - "to ask why {names/village} was afflicted with {purpose/calamity}"
      - "to atone for a killing at {names/village}"
      - "to fetch a holy flame for the new altar at {names/village}"
      - to lay their founder's ashes in holy ground
      - to return a relic that their grandparents stole
      - to present a child born with a strange mark
      - to have a quarrel over doctrine settled
      - to witness a wonder that comes once in forty years
      - to ask the meaning of a dream they all shared
      - to seek a cure for the sick among them
      - to be released from a rash oath
      - to call down a curse on a cruel landlord
      - to deliver a tithe seven years overdue
      - to have their leader declared a prophet
      - "to pray that {names/village} never again suffers {purpose/calamity}"
      - "to ask a blessing on {purpose/undertaking}"
      - "to seek an omen about {purpose/undertaking}"
      - "to make an offering for the success of {purpose/undertaking}"

  purpose/calamity:
    title: Purpose parts, a calamity
    rows: [plague, famine, floods, drought, cattle sickness, raiders, a haunting, crop blight,
           wolves, wildfire, poisoned wells, a sleeping sickness, hailstorms, a wasting curse]

  purpose/undertaking:
    title: Purpose parts, an undertaking
    rows:
      - a new settlement
      - a marriage between feuding houses
      - a voyage into unknown seas
      - the digging of a deep well
      - a lawsuit against their lord
      - the building of a bridge
      - a search for their lost children
      - the reopening of a mine
      - a rising against a tyrant
      - the casting of a great bell
      - the founding of a hospice

  purpose/pilgrims-vow:
    title: Purpose parts, how pilgrims travel
    rows:
      - under a vow to touch no money
      - under a vow to answer every question truthfully
      - under a vow to share food with all they meet
      - sworn never to sleep under a roof on the way
      - keeping silence from dawn until noon
      - each carrying a stone from home
      - stopping to pray at every stream
      - singing in shifts so that the hymn never stops
      - fasting every second day
      - "with only {2d6} days left before the feast"
      - though their own priest forbade the journey
      - though some have begun to lose faith
      - following a route given in an old song
      - burying any dead they find along the way
      - under a vow never to look behind them
      - leaving a small cairn at every halt
      - eating only what they are given
      - taking turns to carry a heavy idol
      - though the last band to try never came home
      - sworn to speak no one's name until they arrive

  # Hooks. Each joins a person, a want, and a twist or a reward.

  hook/caravan:
    title: A hook for a caravan
    rows:
      - "{names/human}, {hook/caravan-person}, {hook/errand}"
      - "{names/human}, {hook/caravan-person}, {hook/caravan-want}, and offers {hook/reward}"

  hook/patrol:
    title: A hook for a patrol
    rows:
      - "{names/human}, {hook/patrol-person}, {hook/errand}"
      - "{names/human}, {hook/patrol-person}, {hook/patrol-want}, and offers {hook/reward}"

  hook/pilgrims:
    title: A hook for pilgrims
    rows:
      - "{names/human}, {hook/pilgrims-person}, {hook/errand}"
      - "{names/human}, {hook/pilgrims-person}, {hook/pilgrims-want}, and offers {hook/reward}"

  hook/stronghold:
    title: A hook for a stronghold
    rows:
      - "{names/human}, {hook/stronghold-person}, {hook/errand}"
      - "{names/human}, {hook/stronghold-person}, {hook/stronghold-want}, and offers {hook/reward}"

  hook/errand:
    title: Hook parts, an errand with a twist
    rows:
      - "will pay {2d6 x 10} gp to have {hook/parcel} taken to {names/village}, but {hook/parcel-twist}"
      - "will pay {3d6 x 10} gp to find {hook/missing} last seen near {names/village}, but {hook/missing-twist}"
      - "will pay {4d6 x 10} gp to get {hook/heirloom} back from {hook/holder}, but {hook/heirloom-twist}"
      - "knows the way to {hook/prize} {3d6} miles off and asks only a fifth share, but {hook/prize-twist}"

  hook/caravan-person:
    title: Hook parts, someone in a caravan
    rows: [the cook, a nervous clerk, the oldest trader, a paying passenger, a guard with a limp,
           the interpreter, a trader's runaway cousin, a retired jeweller, the carpenter,
           a trader on a first venture, a widowed spice dealer, the keeper of the accounts]

  hook/patrol-person:
    title: Hook parts, someone in a patrol
    rows: [the scout, a grey-haired veteran, the youngest recruit, the standard bearer,
           a soldier lately demoted, the trumpeter, a pardoned poacher, the company's bonesetter,
           a noble's child serving in the ranks, a soldier lucky at dice, the cook,
           a soldier born near here]

  hook/pilgrims-person:
    title: Hook parts, someone among pilgrims
    rows: [a deaf weaver, a repentant thief, a rich miller, the keeper of the alms box,
           a seller of doubtful relics, a noble in disguise, an old soldier, a doubting novice,
           a retired executioner, a pilgrim paid to go for another, a talkative innkeeper,
           a farmer who sees visions]

  hook/stronghold-person:
    title: Hook parts, someone at a stronghold
    rows: [the cook, an old servant, a guest who has stayed a year, a visiting scholar,
           a wounded messenger, the keeper of the stores, the founder's cousin, a travelling tinsmith,
           a petitioner still awaiting a hearing, a fugitive given shelter, the water carrier,
           the newest of the household]

  hook/caravan-want:
    title: Hook parts, a want in a caravan
    rows:
      - wants to know who is opening the cargo at night
      - wants a bodyguard until the next stop
      - wants proof that the leader keeps two sets of books
      - needs a stranger to pose as a rich buyer
      - wants help slipping away before journey's end
      - wants a look inside the one crate that is on no list
      - needs a champion for a duel at dawn
      - wants the way ahead scouted for an ambush seen in a dream
      - wants to learn who signals with a lamp after dark
      - wants a ruinous contract won back at dice
      - needs someone to talk the guards out of mutiny
      - wants a search made for a friend left behind at the last stop

  hook/patrol-want:
    title: Hook parts, a want in a patrol
    rows:
      - wants a deserter warned before the patrol gets there
      - needs a lost dispatch found before it is missed
      - wants a comrade's body brought out of a cave
      - wants proof that an officer is selling the rations
      - "needs strangers to ask questions in {names/village}, where no one talks to soldiers"
      - wants volunteers to act as bait for robbers
      - wants a friend cleared of sleeping on watch
      - wants someone to look into lights that the leader refuses to report
      - needs the company's stolen pay chest found
      - wants help persuading the leader to turn back
      - wants a foundling taken somewhere safe
      - wants to know what left the tracks around last night's camp

  hook/pilgrims-want:
    title: Hook parts, a want among pilgrims
    rows:
      - wants to know who is robbing the offerings
      - wants a search made for a child who wandered off last night
      - needs a broken relic replaced before anyone notices
      - wants the leader's miracles put to a quiet test
      - wants protection from an avenger who is a day behind
      - needs a stranger to hear a dangerous confession
      - wants a wayside altar cleared of whatever nests there
      - wants to know why the head count is one too many each night
      - needs someone to go back for two who fell sick
      - wants a rival band of pilgrims delayed for a day
      - wants an escort past a place of ill fame
      - needs help to stop two families coming to blows

  hook/stronghold-want:
    title: Hook parts, a want at a stronghold
    rows:
      - wants to know what has fouled the water
      - wants someone to sit up and see what walks here at night
      - needs a rare herb fetched for a dying friend
      - wants proof that the founder has been replaced by a double
      - wants a newly found tunnel followed to its end
      - needs an overdue load of supplies traced
      - wants help leaving unseen
      - wants to know who is sending word to an enemy
      - "needs a go-between to end a feud with {names/village}"
      - wants something dug up and taken far away without questions
      - wants a death last month looked into
      - needs an escaped beast brought back alive before it is missed

  hook/reward:
    title: Hook parts, a reward
    rows:
      - "{3d6 x 10} gp, half of it now"
      - "{4d20} gp in worn coins"
      - "{treasure/gem}"
      - "{treasure/gem} and no word of how it was come by"
      - "{magic/grade-1}"
      - "a map to {hook/prize}"
      - "the password to a postern at {names/castle}"
      - "an introduction to a judge in {names/city}"
      - "free lodging for life with kin in {names/village}"
      - "a half share in a tavern in {names/city}"
      - a good mule with its harness
      - the name of someone who has been asking about the party

  hook/parcel:
    title: Hook parts, something to deliver
    rows: [a sealed letter, a locked casket, a wrapped sword, an urn of ashes, a wedding ring,
           a caged pigeon, a jar of medicine, a small portrait, a chained book, a child's doll]

  hook/parcel-twist:
    title: Hook parts, a delivery's twist
    rows:
      - the person it is meant for was hanged last week
      - two people there will each claim it
      - its arrival is the signal for a revolt
      - it was stolen from a magic-user who can trace it
      - it whispers after dark
      - a stranger will soon offer double to see it lost
      - the village has stood empty for a year
      - it must arrive before the new moon
      - whoever brings it will be taken for a murderer's accomplice
      - the errand is a decoy to draw off pursuers

  hook/missing:
    title: Hook parts, someone missing
    rows: [a younger brother, an elder sister, a sweetheart, an old teacher, a former partner,
           a grown daughter, a debtor, a childhood friend]

  hook/missing-twist:
    title: Hook parts, a search's twist
    rows:
      - the missing one now leads a band of robbers
      - the missing one has a new name and a happy marriage
      - secretly means to kill whoever is found
      - the missing one is a werewolf and left for good reason
      - a bounty hunter has two days' start
      - the whole village has sworn to say nothing
      - the missing one is cook to an ogre who will not part with such talent
      - the trail ends at a very lifelike statue
      - the missing one is in gaol and due to hang
      - an impostor is eager to be found instead

  hook/heirloom:
    title: Hook parts, something to recover
    rows: [a family sword, a signet ring, a bundle of love letters, a deed of land, a silver cup,
           a grandmother's harp, a book of remedies, a signed confession]

  hook/holder:
    title: Hook parts, who has it
    rows:
      - "a moneylender in {names/city}"
      - "the reeve of {names/village}"
      - "the steward of {names/castle}"
      - "the keeper of {names/shrine}"
      - a toll keeper two days off
      - a troupe of travelling players
      - a bandit chief
      - a witch who lives nearby

  hook/heirloom-twist:
    title: Hook parts, a recovery's twist
    rows:
      - has no right to it at all
      - does not mention losing it fairly at dice
      - it has just been buried with someone
      - a forger has made two copies
      - it is about to be presented to a prince
      - a jealous ghost goes wherever it goes
      - other thieves have chosen the same night
      - the holder will gladly swap it for a worse favour
      - will not have the money until it is sold
      - the holder once did the party a good turn

  hook/prize:
    title: Hook parts, a prize
    rows: [an unrobbed tomb, a buried pay chest, a smugglers' store, a lost silver mine,
           a dead magic-user's cellar, a hermit's hidden gold, a cache of temple silver,
           a hanged robber's loot]

  hook/prize-twist:
    title: Hook parts, a prize's twist
    rows:
      - has told the same tale to another party
      - does not mention how the last partners died
      - a band of goblins has camped on top of it
      - the way in is under water
      - the local lord claims all such finds on pain of death
      - insists on coming and cannot keep quiet
      - a guardian was left there on purpose
      - plans to make off with the whole of it
      - the landmark that shows the spot has been moved
      - the nearest villagers have been helping themselves for years

  # Playing the leader

  manner/leader:
    title: A leader's manner
    rows:
      - "{manner/build}, with {manner/feature}; {manner/speech}"

  manner/build:
    title: Manner parts, a first impression
    rows: [lean and restless, stout and unhurried, weather-beaten, stiff-backed, stooped and watchful,
           young for the post, old and spry, broad and ruddy, small and neat, untidy,
           sleepy-looking, gaunt, handsome and aware of it, heavy and slow-moving]

  manner/feature:
    title: Manner parts, a feature
    rows:
      - a patch over one eye
      - a broken nose
      - rings on every finger
      - a cloak much too fine for daily wear
      - two fingers missing
      - an old burn across one cheek
      - a very wide hat
      - ink-stained hands
      - a string of lucky charms
      - one arm in a sling
      - a tame mouse in one sleeve
      - a pipe that is never lit
      - a mourning band
      - yellow gloves
      - a pair of cracked spectacles
      - a long red scarf
      - a notebook always to hand
      - a strong smell of cloves

  manner/speech:
    title: Manner parts, a habit of speech
    rows:
      - answers a question with a question
      - speaks so softly that people lean in
      - calls everyone cousin
      - has a proverb for everything and gets each one wrong
      - repeats your last few words before replying
      - counts off points on one hand
      - never uses two words where one will do
      - laughs just before giving bad news
      - asks for names and uses them constantly
      - says "we" and never "I"
      - begins stories and does not finish them
      - swears by a different saint each time
      - apologises while giving orders
      - turns every disagreement into a wager
      - leaves long silences for others to fill
      - talks as if addressing a crowd
      - quotes a wise grandmother
      - asks "agreed?" after every sentence
      - compares everything unfavourably with home
      - treats every remark as a secret

  # Heraldry. A light charge goes on a dark field and a dark one on a light, to show at a distance.

  heraldry/banner:
    title: A banner
    dice: d6
    rows:
      1-3: "{a heraldry/dark} {heraldry/flag} bearing {a heraldry/light} {heraldry/charge}"
      4: "{a heraldry/light} {heraldry/flag} bearing {a heraldry/dark} {heraldry/charge}"
      5: "{a heraldry/dark} {heraldry/flag} bearing three {heraldry/light} {heraldry/charges}"
      6: "{a heraldry/flag} {heraldry/pattern} {heraldry/dark} and {heraldry/light}"

  heraldry/colour:
    title: A colour
    rows: [red, blue, green, yellow, white, black, grey, brown, purple, scarlet]

  heraldry/dark:
    title: Banner parts, a dark colour
    rows: [red, blue, green, black, purple, russet, crimson]

  heraldry/light:
    title: Banner parts, a light colour
    rows: [white, yellow, silver, gold]

  heraldry/flag:
    title: Banner parts, a kind of flag
    rows: [banner, pennant, standard, swallow-tailed banner]

  heraldry/charge:
    title: Banner parts, one charge
    as_written: true    # these are pictures: do not look them up in the bestiary
    rows: [boar, stag, lion, bear, wolf, heron, owl, eagle, serpent, griffon, dragon, ram, fish,
           tower, key, sun, crescent, gauntlet, wheel, oak, axe, anchor, bridge, wheatsheaf, lantern,
           hammer, ship, eye]

  heraldry/charges:
    title: Banner parts, several charges
    as_written: true
    rows: [stars, keys, bells, arrows, roses, crowns, bees, horseshoes, shells, swords, cups,
           acorns, swallows, rings]

  heraldry/pattern:
    title: Banner parts, a pattern
    rows: [striped, chequered, quartered, halved]
