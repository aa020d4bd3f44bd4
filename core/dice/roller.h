// Throws dice: from a key, or by taking the numbers that came up on real dice.
#pragma once

#include "core/dice/key.h"

#include <pcg_random.hpp>

#include <limits>
#include <span>
#include <string>
#include <vector>

namespace outrider {

using Number = std::int64_t;

// The value of a field that does not apply. Arithmetic passes it on, and conditions read it as false.
constexpr Number absent = std::numeric_limits<Number>::min();

enum class Faces : std::uint8_t {
    Numbered,
    Fudge,        // -1, 0, +1
    TensAndUnits, // d66
    Even,         // a range with no real die, from `lowest`
};

enum class Keep : std::uint8_t { All, Highest, Lowest, AllButHighest, AllButLowest };

// A handful of like dice, such as 4d6kh3.
struct Dice {
    Number count = 1;
    Number sides = 6;
    Faces faces = Faces::Numbered;
    Keep keep = Keep::All;
    Number keepCount = 0;
    Number lowest = 1;

    // The number on a side, counting sides from 0.
    [[nodiscard]] Number face(Number side) const {
        return faces == Faces::TensAndUnits ? 11 + side / 6 * 10 + side % 6 : lowest + side;
    }
    [[nodiscard]] Number kept() const;
    [[nodiscard]] bool keepsHighest() const { return keep == Keep::Highest || keep == Keep::AllButLowest; }
    [[nodiscard]] Number least() const { return kept() * face(0); }
    [[nodiscard]] Number most() const { return kept() * face(sides - 1); }
    [[nodiscard]] bool canShow(Number total) const;
    [[nodiscard]] std::string notation() const;
    // Refuses dice that cannot be thrown, or are past a limit.
    void check() const;
};

// What one handful showed. `faces` is empty for real dice, and for too many dice to read.
struct Throw {
    Dice dice;
    Number total = 0;
    std::vector<Number> faces;
};

// A number read off real dice. "00" is the highest face of a die that cannot show 0.
struct RealRoll {
    Number number = 0;
    bool allZeros = false;
};

class Roller {
public:
    explicit Roller(Key key, std::vector<Throw>* log = nullptr) : random_(key), log_(log) {}

    // Each handful then takes the next of these in place of a throw.
    void useRealDice(std::span<const RealRoll> rolls) {
        real_ = rolls;
        isReal_ = true;
    }
    [[nodiscard]] bool hasRealDiceLeft() const { return !real_.empty(); }
    [[nodiscard]] Number thrown() const { return thrown_; }

    Number roll(const Dice& dice);

    // Even from 0 to bound - 1, by Lemire's method: the standard's distributions differ between libraries.
    std::uint32_t below(std::uint32_t bound) {
        std::uint64_t wide = std::uint64_t{random_()} * bound;
        if (static_cast<std::uint32_t>(wide) < bound) {
            const std::uint32_t biased = (0U - bound) % bound;
            while (static_cast<std::uint32_t>(wide) < biased)
                wide = std::uint64_t{random_()} * bound;
        }
        return static_cast<std::uint32_t>(wide >> 32U);
    }
    double fraction() { return random_() * 0x1p-32; }

private:
    Number takeReal(const Dice& dice);
    Number rollEach(const Dice& dice, std::span<Number> faces);

    pcg32_oneseq random_;
    std::vector<Throw>* log_;
    std::span<const RealRoll> real_;
    bool isReal_ = false;
    Number thrown_ = 0;
};

} // namespace outrider
