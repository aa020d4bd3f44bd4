// Where the party is, where it thinks it is, and how far the day has got. The names are part of the
// campaign's format.
#pragma once

#include "core/travel/land.h"

namespace outrider {

constexpr const char* journeyKey = "map/journey";

// One hex entered.
struct Stride {
    Hex at;
    Hex believed;
};

template <class Form>
void describe(Form& form, Stride& stride) {
    form("at", stride.at);
    form("believed", stride.believed);
}

// All that the day's card is made from.
struct Today {
    int day = 0;
    EntryId entry = 0;
    int period = 0;         // A row of travel/periods.
    double marched = 0;     // The share of this period that is spent.
    bool isChecked = false; // This period is over, but the clock waits at its encounter.
    bool isCamped = false;

    std::string weather;
    std::string sky;
    std::string weatherLike; // A battle condition.
    bool isLost = false;
    std::string veer;
    int turns = 0;
    bool foundOut = false; // That it had strayed.

    double miles = 0;
    std::vector<int> headings;
    std::vector<std::string> terrains; // By title, in the order that they were crossed.
    std::vector<Stride> strides;
    std::vector<Fact> events;
    std::vector<Fact> seenEvents;
    std::vector<std::string> quiet; // The periods whose checks met nothing,
    std::vector<std::string> met;   // and something.
    bool wasHalted = false;
};

template <class Form>
void describe(Form& form, Today& today) {
    form("day", today.day);
    form("entry", today.entry);
    form("period", today.period);
    form("marched", today.marched);
    form("checked", today.isChecked);
    form("camped", today.isCamped);
    form("weather", today.weather);
    form("sky", today.sky);
    form("weather_like", today.weatherLike);
    form("lost", today.isLost);
    form("veer", today.veer);
    form("turns", today.turns);
    form("found_out", today.foundOut);
    form("miles", today.miles);
    form("headings", today.headings);
    form("terrains", today.terrains);
    form("strides", today.strides);
    form("events", today.events);
    form("seen_events", today.seenEvents);
    form("quiet", today.quiet);
    form("met", today.met);
    form("halted", today.wasHalted);
}

struct Journey {
    std::optional<Key> seed;
    int days = 0; // Begun. It keys each day's dice, whatever the referee sets the clock to.
    bool isPlaced = false;
    Hex at = {50, 50}; // Far enough from the edge for hex numbers to stay at four digits.
    Hex believed = at;
    int heading = 1;
    std::optional<Hex> destination;
    double intoNext = 0; // The share of the way to the next hex. It outlasts a change of course.
    int lastCourse = 0;
    bool isAstray = false;
    std::vector<Stride> strayed; // Since the party last knew where it was.
    Today today;

    // The way that the party means to go. Nothing once it believes that it has arrived.
    [[nodiscard]] std::optional<int> course() const {
        if (!destination)
            return heading;
        return believed == *destination ? std::nullopt : std::optional(believed.directionTo(*destination));
    }
};

template <class Form>
void describe(Form& form, Journey& journey) {
    form("seed", journey.seed);
    form("days", journey.days);
    form("placed", journey.isPlaced);
    form("at", journey.at);
    form("believed", journey.believed);
    form("heading", journey.heading);
    form("destination", journey.destination);
    form("into_next", journey.intoNext);
    form("last_course", journey.lastCourse);
    form("astray", journey.isAstray);
    form("strayed", journey.strayed);
    form("today", journey.today);
}

// The hexes entered on each day are a list under a key of their own. The keys sort in order.
constexpr std::string_view trailPrefix = "map/trail/";

inline std::string trailKey(int days) {
    return std::string(trailPrefix) + std::to_string(1'000'000'000 + days).substr(1);
}

} // namespace outrider
