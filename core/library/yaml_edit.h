// Edits that keep a file as its author wrote it. The caller changes a copy of the parsed tree; only the
// nodes that differ are written again, and comments, order, quoting and line endings stay, byte for byte.
#pragma once

#include "core/library/yaml_text.h"

namespace outrider {

struct EditedYaml {
    std::string text;
    std::shared_ptr<const ParsedYaml> parsed;
};

// `before` is the tree of `text`. The result is parsed again, and refused unless it is the tree `after`.
Outcome<EditedYaml> rewritten(const QString& file, std::string_view text, const ParsedYaml& before,
                              const YamlNode& after);
// The same for a new value of one entry of `map`, which is a part of `before`. It spares a copy of the whole
// tree.
Outcome<EditedYaml> rewritten(const QString& file, std::string_view text, const ParsedYaml& before,
                              const YamlNode& map, const YamlEntry& entry, YamlNode value);

} // namespace outrider
