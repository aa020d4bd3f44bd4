// Reads a recipe: its inputs, its fields, its wording and its cards.
#pragma once

#include "core/library/read_step.h"

namespace outrider {

// Every fault is reported, and the first becomes recipe.fault.
void readRecipe(const FileReader& reader, const YamlNode& node, Recipe& recipe, const RecipeNeeded& needed);

} // namespace outrider
