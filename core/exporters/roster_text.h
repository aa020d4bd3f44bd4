// The words for a roster line, which every format shares.
#pragma once

#include "core/generators/card.h"

namespace outrider {

struct RosterText {
    explicit RosterText(const RosterLine& line);

    static constexpr std::size_t figureCount = 6;
    // Hit dice, armour class, move, attacks, save and morale.
    static std::array<std::string, figureCount> headings();

    std::string who; // "7 gnolls", or "Edda Crane, fighter (chief)"
    std::array<std::string, figureCount> figures;
    std::string hitPoints; // "9, 12, 4"
    std::string details;   // Size, powers, kit and magic, as sentences.

    // All of it, as a referee's notes would have it.
    [[nodiscard]] std::string inOneLine() const { return who + ": " + withoutWho(); }
    [[nodiscard]] std::string withoutWho() const;
};

} // namespace outrider
