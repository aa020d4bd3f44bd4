// How a battle begins from a card and the party, and how its wounds go back to them.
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

void carryWoundsBack(const Battle& battle, Party& party);
// Of those who came from `card`. `path` is where this entry's roster lay in that card, and is empty for its
// own.
void carryWoundsBack(const Battle& battle, EntryId card, const std::string& path, Entry& entry);

} // namespace outrider
