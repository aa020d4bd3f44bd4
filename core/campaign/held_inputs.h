// What the window's forms hold, as the campaign keeps it.
#pragma once

namespace outrider {

// The state under this key is an Inputs. Terrain, time and the like are under their bare names.
constexpr const char* inputsKey = "inputs";

} // namespace outrider
