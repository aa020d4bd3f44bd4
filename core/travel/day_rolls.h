// The rolls of one day's travel, gathered as the lines of its "How it was rolled".
#pragma once

#include "core/generators/generate.h"

namespace outrider {

class DayRolls {
public:
    // `day` has the rolls so far, and in its request any overruling of those to come.
    DayRolls(const Library& library, Result day) : library_(library), day_(std::move(day)) {}

    // Rolls a recipe as the line at `path`. A result with no fields leaves no line. Throws Refusal.
    Result roll(const char* recipe, const std::string& path, const QString& label, Key parent,
                const Inputs& inputs, std::vector<std::string> asks);
    [[nodiscard]] Result& day() { return day_; }

private:
    const Library& library_;
    Result day_;
};

// Those of `inputs` that the recipe has, so that a referee's own version of it need not take them all.
Inputs inputsTakenBy(const Library& library, const std::string& recipe, const Inputs& inputs);

} // namespace outrider
