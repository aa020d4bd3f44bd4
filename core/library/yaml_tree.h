// A light tree over yaml-cpp's events. Scalars stay text, and every node knows where it was written.
#pragma once

#include "core/support/problem.h"

#include <memory>
#include <string>
#include <vector>

namespace outrider {

struct YamlEntry;

struct YamlNode {
    enum class Shape : std::uint8_t { Empty, Scalar, List, Map };

    Shape shape = Shape::Empty;
    bool quoted = false;
    bool flow = false; // Written in brackets or braces.
    int line = 0;
    int column = 0;
    int offset = -1; // In bytes. A node that an edit has made has none.
    std::string text;
    std::vector<YamlNode> items;
    std::vector<YamlEntry> entries;

    [[nodiscard]] bool isEmpty() const { return shape == Shape::Empty; }
    [[nodiscard]] bool isScalar() const { return shape == Shape::Scalar; }
    [[nodiscard]] bool isList() const { return shape == Shape::List; }
    [[nodiscard]] bool isMap() const { return shape == Shape::Map; }

    // The value under a key in any letter case, or null.
    [[nodiscard]] const YamlNode* find(std::string_view key) const;
    [[nodiscard]] YamlNode* find(std::string_view key);
    // A list's items, or else this node alone.
    [[nodiscard]] std::vector<const YamlNode*> oneOrMany() const;
};

struct YamlEntry {
    YamlNode key;
    YamlNode value;
};

// "Night only" and "night-only" give "night_only".
std::string keyName(std::string_view key);

struct ParsedYaml {
    YamlNode root;                 // Empty if the text cannot be parsed.
    std::vector<Problem> problems; // That, or whatever YAML would silently misread.

    [[nodiscard]] bool isBroken() const { return root.isEmpty() && !problems.empty(); }
};

std::shared_ptr<const ParsedYaml> parseYaml(const QString& file, std::string_view text);

} // namespace outrider
