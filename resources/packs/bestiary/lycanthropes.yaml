# Shape-changers. The figures are for the beast, but `sight` shows the human shape, so that the
# players are not warned. Anyone who loses half their hit points to one catches the curse.
# animals.yaml explains the keys.
format: 1

bestiary:
  werewolf:
    plural: werewolves
    kind: lycanthrope
    hd: 4+1
    ac: 5
    move: 180 ft
    attacks: bite 2d4
    number: 1d6
    size: medium
    special: Harmed only by silver or magic; bite passes on the curse; horses shy from it
    sight: "rangy, barefoot {traveller|travellers} in {a torn shirt|torn shirts}"
    habits: folk
    talks: true
    morale: 8
    lair: 20
    treasure: cache

  werebear:
    plural: werebears
    kind: lycanthrope
    hd: 7
    ac: 3
    move: 120 ft
    attacks: 2 claws 1d6, bite 2d4
    number: 1d2
    size: large
    special: Harmed only by silver or magic; hugs for 2d8; kind to those who are kind to beasts
    sight: "big, sleepy-eyed {forester|foresters} in brown homespun"
    habits: folk
    talks: true
    morale: 10
    lair: 30
    treasure: cache

  wereboar:
    plural: wereboars
    kind: lycanthrope
    hd: 5
    ac: 4
    move: 150 ft
    attacks: tusks 2d6
    number: 1d4
    size: medium
    special: Harmed only by silver or magic; changes when angered; tusks pass on the curse
    sight: "thick-necked, ill-shaven {drover|drovers} in muddy leggings"
    habits: folk
    talks: true
    morale: 10
    lair: 20
    treasure: purse

  wererat:
    plural: wererats
    kind: lycanthrope
    hd: 3
    ac: 6
    move: 120 ft
    attacks: bite 1d4 or sword 1d6
    number: 2d4
    size: medium
    special: Harmed only by silver or magic; calls 2d6 giant rats; bite passes on the curse
    sight: "thin, sharp-nosed {beggar|beggars} in grey rags"
    habits: folk
    talks: true
    morale: 7
    lair: 35
    treasure: cache
    surprises: 3

  werefox:
    plural: werefoxes
    kind: lycanthrope
    hd: 3
    ac: 5
    move: 180 ft
    attacks: bite 1d6
    number: 1
    size: medium
    special: Harmed only by silver or magic; charms once a day; dogs see through it
    sight: "graceful, auburn-haired {stranger|strangers} in spotless travelling clothes"
    habits: stranger
    talks: true
    morale: 6
    lair: 30
    treasure: cache
    surprised: 1

  weretiger:
    plural: weretigers
    kind: lycanthrope
    hd: 6
    ac: 4
    move: 150 ft
    attacks: 2 claws 1d6, bite 2d6
    number: 1d2
    size: large
    special: Harmed only by silver or magic; bite passes on the curse
    sight: "tall, soft-footed {stranger|strangers} in {a saffron shawl|saffron shawls}"
    habits: stranger
    talks: true
    morale: 9
    lair: 20
    treasure: cache
    surprises: 3

  werehyena:
    plural: werehyenas
    kind: lycanthrope
    hd: 4
    ac: 5
    move: 150 ft
    attacks: bite 2d4
    number: 1d6
    size: medium
    special: Harmed only by silver or magic; calls its victims by name in a friend's voice
    sight: "stoop-shouldered {tinker|tinkers} with {a ready smile|ready smiles}"
    habits: folk
    talks: true
    morale: 7
    lair: 20
    treasure: purse
