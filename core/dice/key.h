// Keys name a roll. Equal keys give equal dice on every machine, and any others give unrelated dice.
// Stored campaigns replay through these functions, so their results must never change.
#pragma once

#include <cstdint>
#include <string_view>

namespace outrider {

using Key = std::uint64_t;

// The SplitMix64 finaliser over the pair.
constexpr Key mix(Key key, std::uint64_t part) {
    Key bits = key + (part + 1) * 0x9e3779b97f4a7c15U;
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31U);
}

// FNV-1a.
constexpr Key keyOf(std::string_view text) {
    Key key = 0xcbf29ce484222325U;
    for (const char c : text)
        key = (key ^ static_cast<unsigned char>(c)) * 0x100000001b3U;
    return key;
}

} // namespace outrider
