// How a battle begins from a card and the party, is kept in the campaign, and ends in the log.
#pragma once

#include "core/battle/round.h"
#include "core/campaign/change.h"
#include "core/campaign/party.h"

namespace outrider {

// The card's roster, terrain, distance and surprise, and the party. `terrain` serves where the card has none.
Battle battleFrom(const Library& library, const Entry& card, const Party& party, const std::string& terrain,
                  Key seed);

// Adds another card's roster to the monsters. A card that is in the battle already adds nothing.
void reinforce(Battle& battle, const Entry& card);

// A battle is kept under three keys, so that a wound does not store the whole of its round again.
// The round's key is left out if that is the same as `earlier`'s.
std::map<std::string, QByteArray> storedBattle(const Battle& battle, const Battle* earlier = nullptr);
Battle battleIn(const std::map<std::string, QByteArray>& state);

// What goes in the log.
Result summaryOf(const Library& library, const Battle& battle, const Result& conditions,
                 const RolledRound& last);

void carryWoundsBack(const Battle& battle, Party& party);
// Of those who came from `card`. `path` is where this entry's roster lay in that card, and is empty for its
// own.
void carryWoundsBack(const Battle& battle, EntryId card, const std::string& path, Entry& entry);

} // namespace outrider
