// What a request asks for. A table or dice is wrapped as a recipe of one field, so that one evaluator
// serves all three.
#pragma once

#include "core/generators/request.h"
#include "core/library/library.h"

namespace outrider {

// A request's value for an input, checked against what the input takes. If it is absent, the default is used.
struct SetInput {
    Kind kind = Kind::Absent;
    Number number = absent;
    std::string text;
    const Row* record = nullptr;
};

class Subject {
public:
    // Throws Refusal for an unknown id, bad dice, a faulty recipe, or an input that it cannot take.
    Subject(const Library& library, const Request& request);

    [[nodiscard]] const Recipe& recipe() const { return *recipe_; }
    [[nodiscard]] bool isRecipe() const { return !wrapper_; }
    [[nodiscard]] const SetInput& input(int slot) const { return inputs_[static_cast<std::size_t>(slot)]; }

    // The path in its standard form. Throws Refusal if the recipe can have no such field.
    [[nodiscard]] std::string checkedPath(std::string_view path) const;

private:
    std::unique_ptr<Recipe> wrapper_;
    const Recipe* recipe_ = nullptr;
    std::vector<SetInput> inputs_;
};

// Throws Refusal, naming what the input does take.
SetInput readInput(const Library& library, const Input& input, std::string_view text);

} // namespace outrider
