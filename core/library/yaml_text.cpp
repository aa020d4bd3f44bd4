#include "core/library/yaml_text.h"

#include "core/support/text.h"

#include <algorithm>

namespace outrider {
namespace {

constexpr std::string_view spaces = " \t\r\n";

std::size_t endOfQuoted(std::string_view text, std::size_t at) {
    const char quote = text[at];
    for (++at; at < text.size(); ++at) {
        if (text[at] == '\\' ? quote == '"' : quote == '\'' && text.substr(at, 2) == "''")
            ++at;
        else if (text[at] == quote)
            return at + 1;
    }
    return text.size();
}

// Folding changes only white space, so the end is where the last of the other characters is.
std::size_t endOfFolded(std::string_view text, std::size_t at, std::string_view value) {
    for (const char c : value)
        if (spaces.find(c) == std::string_view::npos)
            at = std::min(text.find_first_not_of(spaces, at), text.size() - 1) + 1;
    return at;
}

std::size_t endOfBrackets(std::string_view text, std::size_t at) {
    for (; at < text.size() && text[at] != ']' && text[at] != '}'; ++at)
        if (text[at] == '#' && spaces.find(text[at - 1]) != std::string_view::npos)
            at = endOfLine(text, at) - 1;
    return std::min(at + 1, text.size());
}

bool canBePlain(std::string_view text, bool inFlow) {
    const bool startsWithSign =
        std::string_view("[]{}#&*!|>'\"%@`,?:").find(text[0]) != std::string_view::npos ||
        (text[0] == '-' && (text.size() == 1 || !isDigit(text[1])));
    return !startsWithSign && trimmed(text) == text && text.find(": ") == std::string_view::npos &&
           text.find(" #") == std::string_view::npos && !text.ends_with(':') && text != "~" &&
           lowered(text) != "null" && !text.starts_with("...") &&
           std::ranges::none_of(text, [](char c) { return c >= 0 && (c < ' ' || c == '\x7f'); }) &&
           (!inFlow || text.find_first_of(",[]{}:?") == std::string_view::npos);
}

std::string doubleQuoted(std::string_view text) {
    std::string out = "\"";
    for (const char c : text) {
        if (c == '\n')
            out += "\\n";
        else if (c >= 0 && (c < ' ' || c == '\x7f'))
            out += "\\x" + QByteArray(1, c).toHex().toStdString();
        else
            out.append(c == '"' || c == '\\' ? "\\" : "").push_back(c);
    }
    return out + '"';
}

} // namespace

YamlNode yamlScalar(std::string text) {
    return {.shape = YamlNode::Shape::Scalar, .text = std::string(trimmed(text))};
}

YamlNode yamlMap(std::vector<YamlEntry> entries, bool flow) {
    return {.shape = YamlNode::Shape::Map, .flow = flow, .entries = std::move(entries)};
}

YamlNode yamlList(std::vector<YamlNode> items, bool flow) {
    return {.shape = YamlNode::Shape::List, .flow = flow, .items = std::move(items)};
}

YamlEntry yamlEntry(std::string key, YamlNode value) {
    return {yamlScalar(std::move(key)), std::move(value)};
}

void setKey(YamlNode& map, std::string_view key, YamlNode value, std::string_view before) {
    map.shape = YamlNode::Shape::Map;
    if (YamlNode* old = map.find(key); old != nullptr && old->isScalar() && value.isScalar()) {
        old->text = std::move(value.text);
    } else if (old != nullptr) {
        *old = std::move(value);
    } else {
        const auto place = std::ranges::find(map.entries, before,
                                             [](const YamlEntry& entry) { return keyName(entry.key.text); });
        map.entries.insert(place, yamlEntry(std::string(key), std::move(value)));
    }
}

void removeKey(YamlNode& map, std::string_view key) {
    std::erase_if(map.entries, [&](const YamlEntry& entry) { return keyName(entry.key.text) == key; });
}

bool sameTree(const YamlNode& a, const YamlNode& b) {
    const auto sameEntry = [](const YamlEntry& x, const YamlEntry& y) {
        return sameTree(x.key, y.key) && sameTree(x.value, y.value);
    };
    const auto isBare = [](const YamlNode& node) {
        return !node.isScalar() && node.items.empty() && node.entries.empty();
    };
    return (a.shape == b.shape || (isBare(a) && isBare(b))) && a.text == b.text &&
           std::ranges::equal(a.items, b.items, sameTree) &&
           std::ranges::equal(a.entries, b.entries, sameEntry);
}

std::size_t endOf(std::string_view text, const YamlNode& node) {
    const auto at = std::min(static_cast<std::size_t>(node.offset), text.size());
    if (node.isEmpty() || at == text.size())
        return at;
    if (node.isScalar()) {
        if (text[at] == '"' || text[at] == '\'')
            return endOfQuoted(text, at);
        if (node.flow)
            return endOfBrackets(text, at);
        return endOfFolded(text, node.quoted ? endOfLine(text, at) : at, node.text);
    }
    // An empty item's place is that of whatever follows it.
    const auto item = std::ranges::find(node.items.rbegin(), node.items.rend(), false, &YamlNode::isEmpty);
    const std::size_t inner = !node.entries.empty()       ? endOfEntry(text, node.entries.back())
                              : item != node.items.rend() ? endOf(text, *item)
                                                          : at + 1;
    return node.flow && (text[at] == '{' || text[at] == '[') ? endOfBrackets(text, inner) : inner;
}

std::size_t endOfEntry(std::string_view text, const YamlEntry& entry) {
    if (!entry.value.isEmpty())
        return endOf(text, entry.value);
    const std::size_t key = endOf(text, entry.key);
    const std::size_t colon = text.find_first_not_of(' ', key);
    return colon != std::string_view::npos && text[colon] == ':' ? colon + 1 : key;
}

std::size_t startOfLine(std::string_view text, std::size_t at) {
    return at == 0 ? 0 : text.rfind('\n', at - 1) + 1;
}

std::size_t endOfLine(std::string_view text, std::size_t at) {
    return std::min(text.find('\n', at), text.size() - 1) + 1;
}

std::string_view lineEndingOf(std::string_view text) {
    const std::size_t end = text.find('\n');
    return end != std::string_view::npos && end > 0 && text[end - 1] == '\r' ? "\r\n" : "\n";
}

std::string inlineYaml(const YamlNode& node, bool inFlow) {
    if (node.isEmpty())
        return {};
    if (node.isScalar())
        return !node.text.empty() && !node.quoted && canBePlain(node.text, inFlow) ? node.text
                                                                                   : doubleQuoted(node.text);
    std::vector<std::string> parts;
    for (const YamlNode& item : node.items)
        parts.push_back(inlineYaml(item, true));
    for (const YamlEntry& entry : node.entries)
        parts.push_back(inlineYaml(entry.key, true) + ": " + inlineYaml(entry.value, true));
    return node.isList() ? "[" + joined(parts, ", ") + "]" : "{" + joined(parts, ", ") + "}";
}

std::string blockYaml(const YamlNode& node, std::size_t indent, std::string_view lineEnding) {
    std::string out;
    for (const YamlNode& item : node.items)
        out.append(indent, ' ').append("- ").append(inlineYaml(item, false)).append(lineEnding);
    for (const YamlEntry& entry : node.entries) {
        out.append(indent, ' ').append(inlineYaml(entry.key, false)).append(":");
        if (isBlock(entry.value))
            out.append(lineEnding).append(blockYaml(entry.value, indent + 2, lineEnding));
        else
            out.append(entry.value.isEmpty() ? "" : " ")
                .append(inlineYaml(entry.value, false))
                .append(lineEnding);
    }
    return out;
}

std::string entryAsFile(std::string_view text, std::string_view heading, const YamlNode& section,
                        const YamlEntry& entry) {
    const std::string_view ending = lineEndingOf(text);
    const std::string top = std::string(heading).append(":").append(ending);
    if (section.flow)
        return top + blockYaml(yamlMap({entry}), 2, ending);
    std::size_t from = startOfLine(text, static_cast<std::size_t>(entry.key.offset));
    while (from > 0 &&
           text.substr(startOfLine(text, from - 1))
               .starts_with(std::string(static_cast<std::size_t>(entry.key.column - 1), ' ') + "#"))
        from = startOfLine(text, from - 1);
    const std::string_view lines = text.substr(from, endOfLine(text, endOfEntry(text, entry) - 1) - from);
    return top + std::string(lines).append(lines.ends_with('\n') ? "" : ending);
}

} // namespace outrider
