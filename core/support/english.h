// The grammar that cards need: articles, plurals, counts in words, and lists.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace outrider::english {

// "a" or "an", by the sound of what follows.
std::string_view article(std::string_view noun);

// Guesses, for creatures that the bestiary does not spell out. Both change the head noun alone:
// "swarms of bees" gives "swarm of bees".
std::string plural(std::string_view noun);
std::string singular(std::string_view noun);

// A count as it is said aloud: "seven", "some twenty", "some 140".
std::string roughly(std::int64_t count);

// "A, B and C". Semicolons part the items when one of them holds a comma.
std::string list(const std::vector<std::string>& items);

} // namespace outrider::english
