# Names of people and places, built from parts.
#
# A personal name must be easy to say aloud and read well before "'s caravan". References written
# side by side, as in {names/surname-start}{names/surname-end}, join into one word, so a start
# takes a capital and an end does not. To give your own world its sound, change the lists of parts.
#
# as_written: true marks a table whose rows are only words. Without it, a row such as "Wolf"
# would be looked up in the bestiary and rolled as a pack.
format: 1
tables:
  # Humans

  names/human:
    title: A human's name
    rows:
      - "{names/man}"
      - "{names/woman}"

  names/man:
    title: A man's name
    rows:
      - "{names/man-given} {names/surname}"

  names/woman:
    title: A woman's name
    rows:
      - "{names/woman-given} {names/surname}"

  names/surname:
    title: A human surname
    rows:
      - "{names/surname-start}{names/surname-end}"
      - "{names/surname-plain}"

  names/man-given:
    title: Name parts, men's given names
    rows: [Aldous, Anselm, Bartram, Benno, Bram, Casimir, Colm, Conrad, Corin, Dunstan, Edric,
           Emeric, Evander, Florian, Garrick, Gervase, Godwin, Hamon, Hakim, Hugh, Idris, Ivo,
           Jory, Joss, Kasper, Lambert, Leof, Lucan, Malik, Marek, Milo, Nestor, Odo, Osric,
           Piers, Rafe, Ranulf, Rurik, Sandor, Silas, Stellan, Tancred, Tariq, Tobias, Ulric,
           Vasco, Walter, Wystan, Yusuf, Zoltan]

  names/woman-given:
    title: Name parts, women's given names
    rows: [Adela, Agnes, Alys, Amara, Annis, Avice, Beatrix, Brida, Cecily, Clemence, Dagny,
           Delia, Edith, Elspeth, Emmot, Farida, Freda, Gisela, Greta, Hawise, Hester, Ida, Ilse,
           Ines, Isolde, Jocosa, Judith, Katrin, Leila, Lettice, Mabel, Maud, Mirren, Nadia,
           Nesta, Odile, Oriel, Petra, Rohese, Rosamund, Sabine, Sigrid, Sunniva, Tamsin, Thea,
           Ursula, Vesna, Wilmot, Yara, Zenobia]

  names/surname-start:
    title: Name parts, how a surname starts
    as_written: true
    rows: [Ash, Black, Brad, Brack, Cold, Crane, Dun, Fair, Fen, Gar, Green, Hal, Har, Haw, Kirk,
           Lang, Mar, Nor, Oak, Pen, Rad, Red, Ros, Stan, Thorn, Under, Whit, Win]

  names/surname-end:
    title: Name parts, how a surname ends
    rows: [bourne, by, combe, cott, croft, field, ford, gate, ley, low, mere, more, shaw, stead,
           ton, well, wick, wood]

  names/surname-plain:
    title: Name parts, whole surnames
    as_written: true
    rows: [Amory, Baptiste, Barrow, Bellamy, Calloway, Carver, Chandler, Cooper, Corvane, Dacre,
           Devlin, Draper, Farrow, Fletcher, Gaunt, Glover, Haddad, Harker, Ibarra, Jessop,
           Kemble, Kovac, Lacey, Lorimer, Lovell, Maddox, Mercer, Moreau, Navarro, Okoro, Orsini,
           Pardoe, Quill, Rahman, Roper, Salter, Sorrel, Strand, Tallis, Thatcher, Trask, Vane,
           Varga, Wainwright, Webb, Yarrow]

  # Other peoples

  names/beastman:
    title: A beastman's name
    rows:
      - "{names/beastman-start}{names/beastman-end} {names/beastman-kin-start}{names/beastman-kin-end}"

  names/beastman-start:
    title: Name parts, how a beastman name starts
    as_written: true
    rows: [Brak, Dur, Gar, Ghur, Grosh, Harr, Kesh, Marg, Orr, Rag, Skar, Thog, Urz, Varg]

  names/beastman-end:
    title: Name parts, how a beastman name ends
    rows: [a, ak, ash, ek, o, og, uk, un]

  names/beastman-kin-start:
    title: Name parts, how a beastman second name starts
    as_written: true
    rows: [Ash, Black, Broken, Crook, Dun, Grey, Iron, Long, Mud, Red, Rough, Split]

  names/beastman-kin-end:
    title: Name parts, how a beastman second name ends
    rows: [claw, ear, fang, hide, horn, jaw, mane, pelt, snout, tail]

  names/centaur:
    title: A centaur's name
    rows:
      - "{names/centaur-start}{names/centaur-end} {names/centaur-kin-start}{names/centaur-kin-end}"

  names/centaur-start:
    title: Name parts, how a centaur name starts
    as_written: true
    rows: [Alk, Arist, Dam, Dor, Kall, Kyr, Leont, Lys, Mel, Nik, Pher, Thal, Theod, Xanth]

  names/centaur-end:
    title: Name parts, how a centaur name ends
    rows: [aia, ander, eon, ia, ias, ion, is, os]

  names/centaur-kin-start:
    title: Name parts, how a centaur second name starts
    as_written: true
    rows: [Cloud, Dawn, Dust, Far, Fleet, High, Rain, Storm, Sun, Swift, Thunder, Wind]

  names/centaur-kin-end:
    title: Name parts, how a centaur second name ends
    rows: [chaser, courser, hoof, leaper, mane, racer, runner, strider]

  names/dwarf:
    title: A dwarf's name
    rows:
      - "{names/dwarf-start}{names/dwarf-end} {names/dwarf-kin-start}{names/dwarf-kin-end}"

  names/dwarf-start:
    title: Name parts, how a dwarf name starts
    as_written: true
    rows: [Bal, Hel, Brom, Tor, Dol, Ein, Gun, Hal, Hrom, Kol, Orm, Ran, Sven, Thrum, Ulf, Vor]

  names/dwarf-end:
    title: Name parts, how a dwarf name ends
    rows: [a, ar, da, dis, ek, grim, ri, run]

  names/dwarf-kin-start:
    title: Name parts, how a dwarf second name starts
    as_written: true
    rows: [Anvil, Black, Coal, Copper, Deep, Flint, Granite, Iron, Ore, Salt, Slate, Tin]

  names/dwarf-kin-end:
    title: Name parts, how a dwarf second name ends
    rows: [axe, brow, cutter, delver, fist, hand, helm, mantle, pick, shank]

  names/elf:
    title: An elf's name
    rows:
      - "{names/elf-start}{names/elf-end} {names/elf-kin-start}{names/elf-kin-end}"

  names/elf-start:
    title: Name parts, how an elf name starts
    as_written: true
    rows: [Aer, Cael, Elow, Faer, Il, Eth, Lir, Mael, Nim, Oss, Sael, Syl, Tael, Ther]

  names/elf-end:
    title: Name parts, how an elf name ends
    rows: [andor, anna, avel, enne, ias, iel, ion, ira, ith, uin]

  names/elf-kin-start:
    title: Name parts, how an elf second name starts
    as_written: true
    rows: [Alder, Dew, Dusk, Fern, Frost, Hazel, Mist, Moon, Rowan, Silver, Star, Willow]

  names/elf-kin-end:
    title: Name parts, how an elf second name ends
    rows: [bough, brook, fall, glade, light, shade, song, vale, veil, whisper]

  names/gnome:
    title: A gnome's name
    rows:
      - "{names/gnome-start}{names/gnome-end} {names/gnome-kin-start}{names/gnome-kin-end}"

  names/gnome-start:
    title: Name parts, how a gnome name starts
    as_written: true
    rows: [Bim, Dob, Fenn, Fizz, Gimm, Jib, Nib, Odd, Pell, Quill, Snell, Tib, Wim, Zeb]

  names/gnome-end:
    title: Name parts, how a gnome name ends
    rows: [bet, kin, et, ock, ora, rick, sy, wick]

  names/gnome-kin-start:
    title: Name parts, how a gnome second name starts
    as_written: true
    rows: [Bronze, Button, Candle, Cinder, Garnet, Ladle, Nickel, Pebble, Pewter, Thimble, Topaz,
           Whistle]

  names/gnome-kin-end:
    title: Name parts, how a gnome second name ends
    rows: [cap, coat, foot, knock, nose, pocket, spark, tap, twist, wright]

  names/half-elf:
    title: A half-elf's name
    rows:
      - "{names/elf-start}{names/elf-end} {names/surname}"
      - "{names/man-given} {names/elf-kin-start}{names/elf-kin-end}"
      - "{names/woman-given} {names/elf-kin-start}{names/elf-kin-end}"

  names/halfling:
    title: A halfling's name
    rows:
      - "{names/halfling-given} {names/halfling-kin-start}{names/halfling-kin-end}"

  names/halfling-given:
    title: Name parts, halfling given names
    as_written: true
    rows: [Alfie, Barnaby, Bettany, Bodkin, Bryony, Clover, Cobb, Dilly, Dob, Effie, Fennel, Gil,
           Hattie, Hob, Jolly, Linnet, Lottie, Mungo, Nan, Ned, Ollie, Posy, Quince, Rollo, Sukey,
           Tansy, Tibby, Tuck, Wat, Winnie]

  names/halfling-kin-start:
    title: Name parts, how a halfling second name starts
    as_written: true
    rows: [Apple, Barley, Bramble, Butter, Cherry, Honey, Mallow, Nettle, Pepper, Plum, Thistle,
           Turnip]

  names/halfling-kin-end:
    title: Name parts, how a halfling second name ends
    rows: [bank, barrel, bottle, crust, dale, hedge, kettle, patch, pot, side]

  names/mechanical-man:
    title: A mechanical man's name
    rows:
      - "{names/mechanical-style} {names/mechanical-name} {names/mechanical-number}"

  names/mechanical-style:
    title: Name parts, a mechanical man's first name
    rows: [Brass, Bright, Bronze, Copper, Faithful, Honest, Iron, Little, Old, Patient, Pewter,
           Rusty, Steady, Tall, Ticking, Tin]

  names/mechanical-name:
    title: Name parts, a mechanical man's second name
    rows: [Abacus, Bellows, Bobbin, Caliper, Chime, Cog, Dial, Fulcrum, Gimbal, Latch, Pendulum,
           Pinion, Piston, Plumb, Ratchet, Rivet, Spindle, Sprocket, Tappet, Vernier]

  names/mechanical-number:
    title: Name parts, a mechanical man's number
    rows: [Two, Three, Four, Five, Seven, Eight, Nine, Ten, Eleven, Twelve, Thirteen, Forty]

  # Settlements

  names/city:
    title: A city-state
    rows:
      - "{names/city-start}{names/city-end}"

  names/city-start:
    title: Name parts, how a city's name starts
    rows: [Akr, Ald, Ard, Ask, Bask, Bel, Brav, Cal, Cand, Carm, Cast, Cyr, Dal, Dor, Drav, Elv,
           Emb, Esk, Fal, Ferr, Gald, Gask, Hal, Harb, Hesp, Isk, Ist, Jar, Jask, Kald, Kesh, Kor,
           Lor, Lum, Lys, Mar, Mel, Mir, Mord, Nar, Nev, Nyss, Olv, Orm, Ost, Pal, Pell, Quar, Rask,
           Rav, Sab, Sarn, Sel, Sev, Tam, Tarn, Tess, Thal, Tir, Ul, Urs, Val, Vand, Vesp, Vor, Yar,
           Yth, Zar, Zel, Zor]

  names/city-end:
    title: Name parts, how a city's name ends
    rows: [abad, adon, adun, akand, amar, anta, antis, aris, arra, ath, avar, avia, egost, emar,
           emund, endra, enna, esh, essa, ethra, imar, ione, ipol, ithe, olis, omar, ona, oris,
           ossa, une]

  names/village:
    title: A village
    rows:
      - "{names/village-start}{names/village-end}"
      - "{names/village-start}{names/village-end} {names/village-tag}"

  names/village-start:
    title: Name parts, how a village's name starts
    as_written: true
    rows: [Alder, Barley, Bram, Chalk, Clay, Cold, Corn, Crow, Dun, Elder, Fern, Flax, Goose, Hay,
           Hazel, Long, Maple, Marl, Mill, Nether, Ox, Rye, Sedge, Sheep, Stony, Thistle, Withy,
           Wool]

  names/village-end:
    title: Name parts, how a village's name ends
    rows: [bridge, brook, bury, by, cote, den, field, ford, ham, hurst, stead, stow, thorpe, ton,
           well, wick]

  names/village-tag:
    title: Name parts, a village's second word
    rows: [Cross, End, Green, Ferry, Market, Magna, Parva, Bottom]

  # Holy names. They suit any alignment, so that any pilgrims can be bound for any of them.

  names/saint:
    title: A saint or deity
    rows:
      - "Saint {names/saint-name} of {names/domain}"
      - "{names/deity-start}{names/deity-end} of {names/domain}"

  names/saint-name:
    title: Name parts, saints
    rows: [Aldith, Ambrin, Audra, Bavo, Brannoc, Cadmar, Cuthwin, Dymna, Ebba, Elwin, Fintan,
           Gudrun, Hilder, Isbet, Jorun, Kenver, Ludo, Maelor, Merryn, Nonna, Orla, Oswy, Perrin,
           Quenna, Radmer, Senara, Teilo, Ulla, Wendreth, Ysolt]

  names/deity-start:
    title: Name parts, how a deity's name starts
    as_written: true
    rows: [Ash, Bar, Dov, Esh, Hal, Ish, Kar, Lum, Mav, Nem, Or, Sul, Tam, Vesh]

  names/deity-end:
    title: Name parts, how a deity's name ends
    rows: [anu, ara, eth, ira, okar, oth, umai, une]

  names/domain:
    title: Name parts, domains
    rows: [the Wells, the Roads, the Harvest, the Forge, the Tides, the Lamp, the Scales,
           the Hearth, the Gate, the Hunt, the Storm, the Loom, the Lost, the Graves, the Dawn,
           the Long Night, the Flocks, the Vine, the Sword, the Seven Winds, the Bridges,
           the Last Hour, the Crossroads, the Deep]

  names/shrine:
    title: A wilderness shrine
    rows:
      - "the shrine of the {names/holy-quality} {names/holy-thing}"
      - "the shrine of {names/saint}"

  names/temple:
    title: A city-state's temple
    rows:
      - "the temple of the {names/holy-quality} {names/holy-thing} in {names/city}"
      - "the temple of {names/saint} in {names/city}"

  names/holy-quality:
    title: Name parts, what is said of a holy thing
    rows: [Weeping, Silent, Burning, Hidden, Broken, Golden, Black, White, Sleeping, Singing,
           Drowned, Nameless, Unfading, Ninth, Bleeding, Fallen, Veiled, Living]

  names/holy-thing:
    title: Name parts, a holy thing
    rows: [Stone, Bell, Hand, Crown, Star, Thorn, Mask, Wheel, Door, Cup, Pillar, Rose, Moon,
           Spear, Lantern, Throne]

  # Strongholds

  names/castle:
    title: A castle
    rows:
      - "Castle {names/castle-start}{names/castle-end}"
      - "{names/castle-start}{names/castle-end} {names/castle-kind}"

  names/castle-start:
    title: Name parts, how a castle's name starts
    as_written: true
    rows: [Black, Bleak, Crow, Dour, Eagle, Far, Gaunt, Grey, Grim, Hart, Iron, Raven, Red, Stark,
           Stone, Storm, Thorn, Bitter, Adder, Alder, Amber, Anvil, Arrow, Banner, Battle, Beacon,
           Boar, Bold, Briar, Cinder, Cold, Copper, Crown, Dark, Dread, Drake, Dun, Ember, Falcon,
           Flint, Frost, Gale, Hammer, Hawk, Heron, Lion, Lone, Oak, Otter, Proud, Rook, Shield,
           Spear, Steel, Thunder, Wild]

  names/castle-end:
    title: Name parts, how a castle's name ends
    rows: [barrow, burgh, bury, cliff, court, crag, crest, fell, ford, garth, gate, guard, helm,
           holm, hurst, march, mark, mere, mont, scar]

  names/castle-kind:
    title: Name parts, what a castle is called
    rows: [Castle, Hold]

  names/abbey:
    title: An abbey or monastery
    rows:
      - "{names/abbey-start}{names/abbey-end}"

  names/abbey-start:
    title: Name parts, how an abbey's name starts
    as_written: true
    rows: [White, Still, Fair, Bright, Clear, Cold, Sweet, Holy, Grey, Bell, Candle, Dove, Lark,
           Rose, Even, Morning, Mercy, Far, Alder, Amber, Angel, Apple, Aspen, Barley, Birken,
           Broad, Chapel, Cherry, Clover, Crane, Dawn, Deep, Dew, Elder, Ember, Fallow, Fern, Glad,
           Golden, Good, Grace, Green, Harvest, Hazel, Heather, Heron, Honey, Hope, Ivy, Merry,
           Lady, Lantern, Laurel, Lily, Linden, Long, Maiden, Mallow, Marble, Myrtle, Olive,
           Pilgrim, Prior, Quiet, Rowan, Shepherd, Silver, Star, Summer, Swan, Vesper, Willow]

  names/abbey-end:
    title: Name parts, how an abbey's name ends
    rows: [water, well, vale, mere, brook, stone, field, haven, mount, spring, combe, mead, cross,
           bank, bourne, bridge, cliff, cote, croft, dale, ford, garth, gate, grange, hill, holme,
           minster, moor, side, stead]

  names/grove:
    title: A grove
    rows:
      - "the {names/grove-quality} {names/grove-kind}"
      - "{names/grove-start}{names/grove-end}"
      - "the {names/grove-kind} of the {names/grove-beast-quality} {names/grove-beast}"

  names/grove-quality:
    title: Name parts, what is said of a grove
    rows: [Whispering, Elder, Hidden, Green, Moonlit, Listening, Unfelled, Sleeping, Crooked,
           Midsummer, Hallowed, Antlered, Silent, Tangled, Midwinter, Patient, Ancient, Dappled,
           Dreaming, Evergreen, Mossy, Murmuring, Rooted, Secret, Shadowed, Starlit, Thorny,
           Twilight, Wakeful, Wild]

  names/grove-kind:
    title: Name parts, what a grove is called
    rows: [Ring, Circle, Glade, Bower, Stand, Crown, Court, Hollow, Wood]

  names/grove-start:
    title: Name parts, how a grove's name starts
    as_written: true
    rows: [Owl, Hart, Wren, Sloe, Root, Thorn, Badger, Fern, Moon, Adder, Bee, Rain, Fox, Briar,
           Acorn, Alder, Aspen, Boar, Bramble, Crow, Dew, Elder, Hare, Hazel, Holly, Ivy, Lark,
           Oaken, Otter, Raven, Rowan, Willow, Yarrow, Yew]

  names/grove-end:
    title: Name parts, how a grove's name ends
    rows: [holt, shaw, hurst, glade, dell, shade, wold, bower, brake, combe, mere, wood]

  names/grove-beast-quality:
    title: Name parts, what is said of a grove's beast
    as_written: true
    rows: [White, Black, Grey, Red, Golden, Silver, Blind, Lame, Old, Crowned, Laughing, Dancing,
           Watchful, Wounded, Wandering, Leaping]

  names/grove-beast:
    title: Name parts, the beast that a grove is named for
    as_written: true
    rows: [Hart, Hind, Boar, Sow, Hare, Fox, Wolf, Bear, Otter, Badger, Owl, Wren, Heron, Raven,
           Adder, Toad]

  names/tower:
    title: A magic-user's tower
    rows:
      - "the {names/tower-quality} {names/tower-kind}"
      - "the {names/tower-seat} of {names/tower-count} {names/tower-things}"

  names/tower-quality:
    title: Name parts, what is said of a tower
    rows: [Crooked, Pale, Black, Glass, Humming, Leaning, Last, Hollow, Copper, Sleepless, Smoking,
           Amber, Twisted, Lonely, Blind, Scarlet, Shuttered, Unfinished, Ashen, Brazen, Burning,
           Cloven, Cold, Crystal, Drowsing, Emerald, Forbidden, Grey, Iron, Ivory, Jade, Moonlit,
           Sighing, Silent, Slender, Starlit, Veiled, Violet, Watchful, Windowless]

  names/tower-kind:
    title: Name parts, what a tower is called
    rows: [Spire, Needle, Finger, Candle, Stair, Horn, Spindle, Pinnacle, Lantern, Beacon, Pillar,
           Steeple]

  names/tower-seat:
    title: Name parts, what a numbered tower is called
    as_written: true
    rows: [Spire, House, Keep, Turret, Watch]

  names/tower-count:
    title: Name parts, a tower's number
    rows: [Three, Four, Five, Seven, Nine, Twelve, Thirteen, Forty, a Hundred, a Thousand]

  names/tower-things:
    title: Name parts, what a tower is known for
    rows: [Winds, Mirrors, Keys, Echoes, Bells, Moons, Locks, Lamps, Questions, Doors, Masks,
           Sorrows, Clocks, Voices, Books, Candles, Chains, Circles, Comets, Dreams, Eyes, Flames,
           Hours, Names, Oaths, Omens, Ravens, Riddles, Seals, Secrets, Shadows, Sigils, Stars,
           Storms, Veils, Whispers]
