// Where a node's text lies in its file, and how to write a node that has no text yet.
#pragma once

#include "core/library/yaml_tree.h"

namespace outrider {

YamlNode yamlScalar(std::string text);
YamlNode yamlMap(std::vector<YamlEntry> entries, bool flow = false);
YamlNode yamlList(std::vector<YamlNode> items, bool flow = false);
YamlEntry yamlEntry(std::string key, YamlNode value);

// Sets a key of a map, in place if it is there and otherwise before the key `before`, or last. A scalar keeps
// its quoting. An empty node becomes a map.
void setKey(YamlNode& map, std::string_view key, YamlNode value, std::string_view before = {});
void removeKey(YamlNode& map, std::string_view key);

// The same shape and text, wherever and however they are written.
bool sameTree(const YamlNode& a, const YamlNode& b);

// Just past the node's last character. An empty node has none: use endOfEntry().
std::size_t endOf(std::string_view text, const YamlNode& node);
std::size_t endOfEntry(std::string_view text, const YamlEntry& entry);
std::size_t startOfLine(std::string_view text, std::size_t at);
// Just past the line's ending.
std::size_t endOfLine(std::string_view text, std::size_t at);
std::string_view lineEndingOf(std::string_view text);

// On one line, in quotes wherever YAML would otherwise misread it.
std::string inlineYaml(const YamlNode& node, bool inFlow);
// The lines of a map or a list that is not empty.
std::string blockYaml(const YamlNode& node, std::size_t indent, std::string_view lineEnding);
inline bool isBlock(const YamlNode& node) {
    return !node.flow && !(node.entries.empty() && node.items.empty());
}

// One table, recipe or the like as a file of its own, with its comments.
std::string entryAsFile(std::string_view text, std::string_view heading, const YamlNode& section,
                        const YamlEntry& entry);

} // namespace outrider
