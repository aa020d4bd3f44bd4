// What the window's forms hold, as the campaign keeps it.
#pragma once
#include "core/campaign/change.h"
#include "core/campaign/party.h"

namespace outrider {

// The state under this key is an Inputs. Terrain, time and the like are under their bare names.
constexpr const char* inputsKey = "inputs";

std::string heldName(const Recipe& recipe, const Input& input);

// Values for a recipe's inputs: the party's figures, and then what the forms hold.
Inputs inputsHeldFor(const Library& library, const Recipe& recipe, const Party& party, const Inputs& held);

// The forms are not undone. So a change that is undone or redone alters only those inputs that it set, of
// the ones that are `held` now.
Change keepingLaterInputs(Change change, const QByteArray& held);

} // namespace outrider
