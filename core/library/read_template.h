// Reads text with braces in it: "A {fen-sights} under {1d4 foot|feet} of water".
#pragma once

#include "core/library/file_reader.h"

#include <functional>

namespace outrider {

struct TemplateContext {
    // Links text as a formula over a recipe's fields. It gives null if the text does not start with one.
    std::function<std::unique_ptr<Formula>(std::string_view)> fields = {};
    // The table being read. Within it, the id that it replaces still means the original.
    const Table* within = nullptr;
};

// Throws Refusal. Every dead link but the first is reported along the way, at `node`.
Template readTemplate(const FileReader& reader, const YamlNode& node, std::string_view text,
                      const TemplateContext& context);

Template literalTemplate(std::string text);

} // namespace outrider
