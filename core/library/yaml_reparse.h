// Parses a file that has been edited, in a time that goes mostly by the size of the edit.
#pragma once

#include "core/library/yaml_tree.h"

namespace outrider {

// Gives what parseYaml(file, text) gives. `earlier` is what it gave for `earlierText`.
std::shared_ptr<const ParsedYaml> reparseYaml(const QString& file, std::string_view text,
                                              std::string_view earlierText, const ParsedYaml& earlier);

} // namespace outrider
