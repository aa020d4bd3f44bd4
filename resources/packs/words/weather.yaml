# A day's weather, by climate and season. `sky` is read aloud. `condition` is the battle condition that
# the weather is like: the Battle tab offers it, and no roll depends on it.
format: 1

tables:
  weather/temperate/spring:
    title: Weather in a temperate spring
    as_written: true
    dice: d20
    rows:
      1-3: {name: Clear, sky: "The sky is clear from edge to edge"}
      4-8: {name: Fair, sky: "A few high clouds drift over a mild day"}
      9-11: {name: Overcast, sky: "A flat grey sky hangs over everything"}
      12-15: {name: Showers, sky: "Showers come and go, with bright gaps between", condition: Precipitation}
      16: {name: Steady rain, sky: "Rain sets in at first light and does not let up", condition: Precipitation}
      17: {name: Morning mist, sky: "Mist lies in the hollows until the sun is well up", condition: Mist or dust}
      18-19: {name: Blustery, sky: "Gusts tug at cloaks and send the clouds racing", condition: Wind}
      20: {name: Thunderstorm, sky: "Black clouds pile up, and the thunder walks closer", condition: Storm}

  weather/temperate/summer:
    title: Weather in a temperate summer
    as_written: true
    dice: d20
    rows:
      1-5: {name: Clear, sky: "The sky is clear from edge to edge"}
      6-10: {name: Fair, sky: "A few high clouds drift over a mild day"}
      11-13: {name: Hot, sky: "The heat builds early, and the distance shimmers"}
      14: {name: Sultry, sky: "The air is thick and still, and everything sweats"}
      15-16: {name: Overcast, sky: "A flat grey sky hangs over everything"}
      17-18: {name: Showers, sky: "Showers come and go, with bright gaps between", condition: Precipitation}
      19: {name: Morning mist, sky: "Mist lies in the hollows until the sun is well up", condition: Mist or dust}
      20: {name: Thunderstorm, sky: "Black clouds pile up, and the thunder walks closer", condition: Storm}

  weather/temperate/autumn:
    title: Weather in a temperate autumn
    as_written: true
    dice: d20
    rows:
      1-2: {name: Clear, sky: "The sky is clear from edge to edge"}
      3-5: {name: Fair, sky: "A few high clouds drift over a mild day"}
      6-9: {name: Overcast, sky: "A flat grey sky hangs over everything"}
      10-11: {name: Drizzle, sky: "A fine drizzle soaks through cloaks by degrees", condition: Precipitation}
      12-14: {name: Steady rain, sky: "Rain sets in at first light and does not let up", condition: Precipitation}
      15-16: {name: Morning mist, sky: "Mist lies in the hollows until the sun is well up", condition: Mist or dust}
      17: {name: Fog, sky: "Fog lies so thick that voices seem to come from nowhere", condition: Mist or dust}
      18-19: {name: Blustery, sky: "Gusts tug at cloaks and send the clouds racing", condition: Wind}
      20: {name: Gale, sky: "A gale blows hard enough to lean on", condition: Wind}

  weather/temperate/winter:
    title: Weather in a temperate winter
    as_written: true
    dice: d20
    rows:
      1-5: {name: Frost, sky: "Hard frost whitens the ground under a pale sun"}
      6-10: {name: Overcast, sky: "A flat grey sky hangs over everything"}
      11-12: {name: Steady rain, sky: "Rain sets in at first light and does not let up", condition: Precipitation}
      13-14: {name: Sleet, sky: "Sleet drives in sideways and stings the face", condition: Precipitation}
      15-16: {name: Snow, sky: "Snow falls steadily and fills your tracks behind you", condition: Precipitation}
      17-18: {name: Fog, sky: "Fog lies so thick that voices seem to come from nowhere", condition: Mist or dust}
      19: {name: Gale, sky: "A gale blows hard enough to lean on", condition: Wind}
      20: {name: Blizzard, sky: "Wind and snow blot out all but the next few paces", condition: Storm}

  weather/sub-arctic/spring:
    title: Weather in a sub-arctic spring
    as_written: true
    dice: d20
    rows:
      1-5: {name: Thaw, sky: "Meltwater runs everywhere, and the ground is soft"}
      6-9: {name: Cool and bright, sky: "The day is cool and bright, with a thin wind"}
      10-13: {name: Overcast, sky: "A flat grey sky hangs over everything"}
      14-15: {name: Sleet, sky: "Sleet drives in sideways and stings the face", condition: Precipitation}
      16: {name: Snow, sky: "Snow falls steadily and fills your tracks behind you", condition: Precipitation}
      17-18: {name: Fog, sky: "Fog lies so thick that voices seem to come from nowhere", condition: Mist or dust}
      19-20: {name: Blustery, sky: "Gusts tug at cloaks and send the clouds racing", condition: Wind}

  weather/sub-arctic/summer:
    title: Weather in a sub-arctic summer
    as_written: true
    dice: d20
    rows:
      1-3: {name: Clear, sky: "The sky is clear from edge to edge"}
      4-9: {name: Cool and bright, sky: "The day is cool and bright, with a thin wind"}
      10-13: {name: Overcast, sky: "A flat grey sky hangs over everything"}
      14-15: {name: Drizzle, sky: "A fine drizzle soaks through cloaks by degrees", condition: Precipitation}
      16-17: {name: Showers, sky: "Showers come and go, with bright gaps between", condition: Precipitation}
      18-19: {name: Morning mist, sky: "Mist lies in the hollows until the sun is well up", condition: Mist or dust}
      20: {name: Thunderstorm, sky: "Black clouds pile up, and the thunder walks closer", condition: Storm}

  weather/sub-arctic/autumn:
    title: Weather in a sub-arctic autumn
    as_written: true
    dice: d20
    rows:
      1-4: {name: Frost, sky: "Hard frost whitens the ground under a pale sun"}
      5-6: {name: Cool and bright, sky: "The day is cool and bright, with a thin wind"}
      7-11: {name: Overcast, sky: "A flat grey sky hangs over everything"}
      12-13: {name: Steady rain, sky: "Rain sets in at first light and does not let up", condition: Precipitation}
      14-15: {name: Sleet, sky: "Sleet drives in sideways and stings the face", condition: Precipitation}
      16-17: {name: Snow, sky: "Snow falls steadily and fills your tracks behind you", condition: Precipitation}
      18: {name: Fog, sky: "Fog lies so thick that voices seem to come from nowhere", condition: Mist or dust}
      19-20: {name: Gale, sky: "A gale blows hard enough to lean on", condition: Wind}

  weather/sub-arctic/winter:
    title: Weather in a sub-arctic winter
    as_written: true
    dice: d20
    rows:
      1-6: {name: Bitter cold, sky: "It is so cold that breath freezes on hoods and beards"}
      7-9: {name: Frost, sky: "Hard frost whitens the ground under a pale sun"}
      10-12: {name: Overcast, sky: "A flat grey sky hangs over everything"}
      13-16: {name: Snow, sky: "Snow falls steadily and fills your tracks behind you", condition: Precipitation}
      17: {name: Ice fog, sky: "A glittering fog of ice hangs in the still air", condition: Mist or dust}
      18: {name: Gale, sky: "A gale blows hard enough to lean on", condition: Wind}
      19-20: {name: Blizzard, sky: "Wind and snow blot out all but the next few paces", condition: Storm}

  weather/arctic/spring:
    title: Weather in an arctic spring
    as_written: true
    dice: d20
    rows:
      1-6: {name: Glare, sky: "Sun on old snow makes the eyes ache"}
      7-10: {name: Bitter cold, sky: "It is so cold that breath freezes on hoods and beards"}
      11-13: {name: Overcast, sky: "A flat grey sky hangs over everything"}
      14-15: {name: Snow, sky: "Snow falls steadily and fills your tracks behind you", condition: Precipitation}
      16-17: {name: Ice fog, sky: "A glittering fog of ice hangs in the still air", condition: Mist or dust}
      18-19: {name: Gale, sky: "A gale blows hard enough to lean on", condition: Wind}
      20: {name: Blizzard, sky: "Wind and snow blot out all but the next few paces", condition: Storm}

  weather/arctic/summer:
    title: Weather in an arctic summer
    as_written: true
    dice: d20
    rows:
      1-5: {name: Cool and bright, sky: "The day is cool and bright, with a thin wind"}
      6-9: {name: Thaw, sky: "Meltwater runs everywhere, and the ground is soft"}
      10-13: {name: Overcast, sky: "A flat grey sky hangs over everything"}
      14-16: {name: Fog, sky: "Fog lies so thick that voices seem to come from nowhere", condition: Mist or dust}
      17-18: {name: Sleet, sky: "Sleet drives in sideways and stings the face", condition: Precipitation}
      19-20: {name: Blustery, sky: "Gusts tug at cloaks and send the clouds racing", condition: Wind}

  weather/arctic/autumn:
    title: Weather in an arctic autumn
    as_written: true
    dice: d20
    rows:
      1-4: {name: Frost, sky: "Hard frost whitens the ground under a pale sun"}
      5-6: {name: Bitter cold, sky: "It is so cold that breath freezes on hoods and beards"}
      7-10: {name: Overcast, sky: "A flat grey sky hangs over everything"}
      11-15: {name: Snow, sky: "Snow falls steadily and fills your tracks behind you", condition: Precipitation}
      16: {name: Ice fog, sky: "A glittering fog of ice hangs in the still air", condition: Mist or dust}
      17-18: {name: Gale, sky: "A gale blows hard enough to lean on", condition: Wind}
      19-20: {name: Blizzard, sky: "Wind and snow blot out all but the next few paces", condition: Storm}

  weather/arctic/winter:
    title: Weather in an arctic winter
    as_written: true
    dice: d20
    rows:
      1-9: {name: Bitter cold, sky: "It is so cold that breath freezes on hoods and beards"}
      10-12: {name: Snow, sky: "Snow falls steadily and fills your tracks behind you", condition: Precipitation}
      13-14: {name: Ice fog, sky: "A glittering fog of ice hangs in the still air", condition: Mist or dust}
      15-16: {name: Gale, sky: "A gale blows hard enough to lean on", condition: Wind}
      17-20: {name: Blizzard, sky: "Wind and snow blot out all but the next few paces", condition: Storm}

  weather/tropical/spring:
    title: Weather in a tropical spring
    as_written: true
    dice: d20
    rows:
      1-7: {name: Hot, sky: "The heat builds early, and the distance shimmers"}
      8-11: {name: Sultry, sky: "The air is thick and still, and everything sweats"}
      12-14: {name: Clear, sky: "The sky is clear from edge to edge"}
      15-17: {name: Afternoon rain, sky: "Clouds tower all morning, and break in the afternoon", condition: Precipitation}
      18: {name: Dry wind, sky: "A hot, dry wind cracks lips and raises dust", condition: Wind}
      19-20: {name: Thunderstorm, sky: "Black clouds pile up, and the thunder walks closer", condition: Storm}

  weather/tropical/summer:
    title: Weather in a tropical summer
    as_written: true
    dice: d20
    rows:
      1-4: {name: Sultry, sky: "The air is thick and still, and everything sweats"}
      5-9: {name: Afternoon rain, sky: "Clouds tower all morning, and break in the afternoon", condition: Precipitation}
      10-15: {name: Downpour, sky: "Warm rain comes down like a wall", condition: Precipitation}
      16-17: {name: Steaming mist, sky: "The ground steams, and the mist is slow to lift", condition: Mist or dust}
      18-20: {name: Thunderstorm, sky: "Black clouds pile up, and the thunder walks closer", condition: Storm}

  weather/tropical/autumn:
    title: Weather in a tropical autumn
    as_written: true
    dice: d20
    rows:
      1-5: {name: Sultry, sky: "The air is thick and still, and everything sweats"}
      6-8: {name: Hot, sky: "The heat builds early, and the distance shimmers"}
      9-13: {name: Afternoon rain, sky: "Clouds tower all morning, and break in the afternoon", condition: Precipitation}
      14-15: {name: Downpour, sky: "Warm rain comes down like a wall", condition: Precipitation}
      16-18: {name: Steaming mist, sky: "The ground steams, and the mist is slow to lift", condition: Mist or dust}
      19: {name: Thunderstorm, sky: "Black clouds pile up, and the thunder walks closer", condition: Storm}
      20: {name: Cyclone, sky: "The sky turns the colour of a bruise, and the wind begins to scream", condition: Storm}

  weather/tropical/winter:
    title: Weather in a tropical winter
    as_written: true
    dice: d20
    rows:
      1-7: {name: Clear, sky: "The sky is clear from edge to edge"}
      8-12: {name: Fair, sky: "A few high clouds drift over a mild day"}
      13-16: {name: Hot, sky: "The heat builds early, and the distance shimmers"}
      17-18: {name: Dry wind, sky: "A hot, dry wind cracks lips and raises dust", condition: Wind}
      19: {name: Morning mist, sky: "Mist lies in the hollows until the sun is well up", condition: Mist or dust}
      20: {name: Showers, sky: "Showers come and go, with bright gaps between", condition: Precipitation}

  weather/faerie/spring:
    title: Weather in a faerie spring
    as_written: true
    dice: d20
    rows:
      1-6: {name: Golden, sky: "The light is the gold of late afternoon, all day long"}
      7-10: {name: Fair, sky: "A few high clouds drift over a mild day"}
      11-13: {name: Petal wind, sky: "A sweet wind carries petals from trees you cannot see", condition: Wind}
      14-16: {name: Sun shower, sky: "Rain falls glittering out of a cloudless sky", condition: Precipitation}
      17-18: {name: Silver mist, sky: "A silver mist moves against the wind", condition: Mist or dust}
      19: {name: Twilight, sky: "The sun never quite rises, and a few stars stay out"}
      20: {name: Wild storm, sky: "Green lightning crosses the sky, with a sound of horns in the thunder", condition: Storm}

  weather/faerie/summer:
    title: Weather in a faerie summer
    as_written: true
    dice: d20
    rows:
      1-9: {name: Golden, sky: "The light is the gold of late afternoon, all day long"}
      10-13: {name: Clear, sky: "The sky is clear from edge to edge"}
      14-15: {name: Sun shower, sky: "Rain falls glittering out of a cloudless sky", condition: Precipitation}
      16: {name: Petal wind, sky: "A sweet wind carries petals from trees you cannot see", condition: Wind}
      17: {name: Silver mist, sky: "A silver mist moves against the wind", condition: Mist or dust}
      18-19: {name: Twilight, sky: "The sun never quite rises, and a few stars stay out"}
      20: {name: Wild storm, sky: "Green lightning crosses the sky, with a sound of horns in the thunder", condition: Storm}

  weather/faerie/autumn:
    title: Weather in a faerie autumn
    as_written: true
    dice: d20
    rows:
      1-5: {name: Golden, sky: "The light is the gold of late afternoon, all day long"}
      6-9: {name: Leaf wind, sky: "Red leaves stream by on a wind that whispers", condition: Wind}
      10-13: {name: Silver mist, sky: "A silver mist moves against the wind", condition: Mist or dust}
      14-16: {name: Twilight, sky: "The sun never quite rises, and a few stars stay out"}
      17-18: {name: Drizzle, sky: "A fine drizzle soaks through cloaks by degrees", condition: Precipitation}
      19-20: {name: Wild storm, sky: "Green lightning crosses the sky, with a sound of horns in the thunder", condition: Storm}

  weather/faerie/winter:
    title: Weather in a faerie winter
    as_written: true
    dice: d20
    rows:
      1-6: {name: Frost, sky: "Hard frost whitens the ground under a pale sun"}
      7-11: {name: Still snow, sky: "Great soft flakes come down in perfect silence", condition: Precipitation}
      12-16: {name: Twilight, sky: "The sun never quite rises, and a few stars stay out"}
      17-19: {name: Silver mist, sky: "A silver mist moves against the wind", condition: Mist or dust}
      20: {name: Wild storm, sky: "Green lightning crosses the sky, with a sound of horns in the thunder", condition: Storm}

  weather/pleistocene/spring:
    title: Weather in a pleistocene spring
    as_written: true
    dice: d20
    rows:
      1-5: {name: Cool and bright, sky: "The day is cool and bright, with a thin wind"}
      6-10: {name: Thaw, sky: "Meltwater runs everywhere, and the ground is soft"}
      11-13: {name: Overcast, sky: "A flat grey sky hangs over everything"}
      14-15: {name: Sleet, sky: "Sleet drives in sideways and stings the face", condition: Precipitation}
      16-17: {name: Dust, sky: "Wind-blown dust turns the sun to a dull coin", condition: Mist or dust}
      18-20: {name: Blustery, sky: "Gusts tug at cloaks and send the clouds racing", condition: Wind}

  weather/pleistocene/summer:
    title: Weather in a pleistocene summer
    as_written: true
    dice: d20
    rows:
      1-6: {name: Clear, sky: "The sky is clear from edge to edge"}
      7-12: {name: Cool and bright, sky: "The day is cool and bright, with a thin wind"}
      13-14: {name: Showers, sky: "Showers come and go, with bright gaps between", condition: Precipitation}
      15-16: {name: Dust, sky: "Wind-blown dust turns the sun to a dull coin", condition: Mist or dust}
      17-19: {name: Blustery, sky: "Gusts tug at cloaks and send the clouds racing", condition: Wind}
      20: {name: Thunderstorm, sky: "Black clouds pile up, and the thunder walks closer", condition: Storm}

  weather/pleistocene/autumn:
    title: Weather in a pleistocene autumn
    as_written: true
    dice: d20
    rows:
      1-6: {name: Frost, sky: "Hard frost whitens the ground under a pale sun"}
      7-9: {name: Cool and bright, sky: "The day is cool and bright, with a thin wind"}
      10-13: {name: Overcast, sky: "A flat grey sky hangs over everything"}
      14-15: {name: Snow, sky: "Snow falls steadily and fills your tracks behind you", condition: Precipitation}
      16-17: {name: Dust, sky: "Wind-blown dust turns the sun to a dull coin", condition: Mist or dust}
      18-20: {name: Gale, sky: "A gale blows hard enough to lean on", condition: Wind}

  weather/pleistocene/winter:
    title: Weather in a pleistocene winter
    as_written: true
    dice: d20
    rows:
      1-8: {name: Bitter cold, sky: "It is so cold that breath freezes on hoods and beards"}
      9-11: {name: Glare, sky: "Sun on old snow makes the eyes ache"}
      12-14: {name: Snow, sky: "Snow falls steadily and fills your tracks behind you", condition: Precipitation}
      15: {name: Ice fog, sky: "A glittering fog of ice hangs in the still air", condition: Mist or dust}
      16-18: {name: Gale, sky: "A gale blows hard enough to lean on", condition: Wind}
      19-20: {name: Blizzard, sky: "Wind and snow blot out all but the next few paces", condition: Storm}

  weather/jurassic/spring:
    title: Weather in a jurassic spring
    as_written: true
    dice: d20
    rows:
      1-6: {name: Hot, sky: "The heat builds early, and the distance shimmers"}
      7-10: {name: Sultry, sky: "The air is thick and still, and everything sweats"}
      11-14: {name: Afternoon rain, sky: "Clouds tower all morning, and break in the afternoon", condition: Precipitation}
      15-17: {name: Steaming mist, sky: "The ground steams, and the mist is slow to lift", condition: Mist or dust}
      18: {name: Ash haze, sky: "Ash from some far mountain dims the sun and greys the leaves", condition: Mist or dust}
      19-20: {name: Thunderstorm, sky: "Black clouds pile up, and the thunder walks closer", condition: Storm}

  weather/jurassic/summer:
    title: Weather in a jurassic summer
    as_written: true
    dice: d20
    rows:
      1-5: {name: Sultry, sky: "The air is thick and still, and everything sweats"}
      6-11: {name: Downpour, sky: "Warm rain comes down like a wall", condition: Precipitation}
      12-14: {name: Afternoon rain, sky: "Clouds tower all morning, and break in the afternoon", condition: Precipitation}
      15-16: {name: Steaming mist, sky: "The ground steams, and the mist is slow to lift", condition: Mist or dust}
      17-19: {name: Thunderstorm, sky: "Black clouds pile up, and the thunder walks closer", condition: Storm}
      20: {name: Cyclone, sky: "The sky turns the colour of a bruise, and the wind begins to scream", condition: Storm}

  weather/jurassic/autumn:
    title: Weather in a jurassic autumn
    as_written: true
    dice: d20
    rows:
      1-6: {name: Hot, sky: "The heat builds early, and the distance shimmers"}
      7-11: {name: Sultry, sky: "The air is thick and still, and everything sweats"}
      12-14: {name: Showers, sky: "Showers come and go, with bright gaps between", condition: Precipitation}
      15-17: {name: Steaming mist, sky: "The ground steams, and the mist is slow to lift", condition: Mist or dust}
      18-19: {name: Ash haze, sky: "Ash from some far mountain dims the sun and greys the leaves", condition: Mist or dust}
      20: {name: Thunderstorm, sky: "Black clouds pile up, and the thunder walks closer", condition: Storm}

  weather/jurassic/winter:
    title: Weather in a jurassic winter
    as_written: true
    dice: d20
    rows:
      1-6: {name: Clear, sky: "The sky is clear from edge to edge"}
      7-11: {name: Fair, sky: "A few high clouds drift over a mild day"}
      12-15: {name: Hot, sky: "The heat builds early, and the distance shimmers"}
      16-18: {name: Dry wind, sky: "A hot, dry wind cracks lips and raises dust", condition: Wind}
      19: {name: Morning mist, sky: "Mist lies in the hollows until the sun is well up", condition: Mist or dust}
      20: {name: Ash haze, sky: "Ash from some far mountain dims the sun and greys the leaves", condition: Mist or dust}
