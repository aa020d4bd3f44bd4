// Passes time on a journey. Every roll is a recipe of the pack travel.yaml, keyed by the journey's seed and
// the day or the hex, so the same orders always give the same journey.
#pragma once

#include "core/campaign/draft.h"
#include "core/library/library.h"
#include "core/travel/bearings.h"
#include "core/travel/journey.h"

namespace outrider {

struct Orders {
    enum class Span : std::uint8_t {
        OnePeriod,
        March, // Until the day is over,
        Camp,  // and the same without moving.
    };

    Span span = Span::March;
    Inputs inputs = {}; // Those of the encounter and of the dawn, together.
    // The climate and region of new hexes, in place of those that they would inherit.
    Inputs newLand = {};
    // In place of the journey's seed, from this step on.
    std::optional<Key> seed = {};
    // For a step that is taken again: the day's rolls as overruled, and the id that its entry had.
    std::optional<Request> overruled = {};
    EntryId dayEntry = 0;
};

// Where a step stopped.
struct Halt {
    EntryId toShow = 0;         // What was met, or else the day's own entry.
    std::optional<Hex> unknown; // The hex ahead needs a terrain, and random terrain is off.
    bool endsDay = false;
};

// Goes on from where the last step stopped. It stops early at an encounter, a stronghold, a hex with a note,
// the destination, and ground that cannot be entered. Throws Refusal.
Halt travel(Draft& draft, const Library& library, const Orders& orders);

} // namespace outrider
