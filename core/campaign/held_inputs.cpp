#include "core/campaign/held_inputs.h"

#include "core/generators/subject.h"

namespace outrider {

std::string heldName(const Recipe& recipe, const Input& input) {
    const bool isShared = input.sort == Input::Sort::Record || input.sort == Input::Sort::Choice;
    return isShared ? input.name : recipe.id + "/" + input.name;
}

Inputs inputsHeldFor(const Library& library, const Recipe& recipe, const Party& party, const Inputs& held) {
    Inputs inputs = inputsFromParty(library, recipe, party);
    // A held value can be one that no longer exists, such as a terrain that was deleted.
    for (const Input& input : recipe.inputs)
        if (const auto value = held.find(heldName(recipe, input));
            value != held.end() && attempt([&] { return readInput(library, input, value->second); }))
            inputs.emplace(input.name, value->second);
    return inputs;
}

} // namespace outrider
