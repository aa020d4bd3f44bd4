// What the window's forms hold, as the campaign keeps it.
#pragma once
#include "core/campaign/party.h"

namespace outrider {

// The state under this key is an Inputs. Terrain, time and the like are under their bare names.
constexpr const char* inputsKey = "inputs";

std::string heldName(const Recipe& recipe, const Input& input);

// Values for a recipe's inputs: the party's figures, and then what the forms hold.
Inputs inputsHeldFor(const Library& library, const Recipe& recipe, const Party& party, const Inputs& held);

} // namespace outrider
