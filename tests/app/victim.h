// The program that the test of kills kills.
#pragma once

namespace outrider::testing {

// Rolls, travels, fights, saves tables and exports in the real window for ever, and prints each thing that it
// has shown. It works in the data folder that it inherits.
[[noreturn]] void playUntilKilled(unsigned seed);

} // namespace outrider::testing
