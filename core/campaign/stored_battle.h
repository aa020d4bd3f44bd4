// A battle as the campaign keeps it. The names are part of the campaign's format.
#pragma once

#include "core/battle/round.h"

#include <map>

namespace outrider {

// A battle is kept under three keys, so that a wound does not store the whole of its round again.
// The round's key is left out if that is the same as `earlier`'s.
std::map<std::string, QByteArray> storedBattle(const Battle& battle, const Battle* earlier = nullptr);
Battle battleIn(const std::map<std::string, QByteArray>& state);

} // namespace outrider
