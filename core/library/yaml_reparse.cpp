#include "core/library/yaml_reparse.h"

#include "core/library/yaml_text.h"
#include "core/support/limits.h"
#include "core/support/text.h"

#include <algorithm>

namespace outrider {
namespace {

// Some neighbouring entries of one map, and the whole lines that they lie on.
struct Run {
    std::vector<std::size_t> path; // The entry that holds the map, at each level from the root.
    std::size_t first = 0;
    std::size_t last = 0; // One past it.
    std::size_t from = 0;
    std::size_t to = 0;
    int line = 0;
    int indent = 0;
};

std::size_t lineStartOf(const YamlEntry& entry) {
    return static_cast<std::size_t>(entry.key.offset - (entry.key.column - 1));
}

bool startsItsLine(std::string_view text, const YamlEntry& entry) {
    const auto at = static_cast<std::size_t>(entry.key.offset);
    return entry.key.isScalar() && startOfLine(text, at) == lineStartOf(entry) &&
           text.find_first_not_of(' ', lineStartOf(entry)) == at;
}

// The smallest run that holds the bytes from `from` to `to`.
std::optional<Run> runAround(std::string_view text, const YamlNode& root, std::size_t from, std::size_t to) {
    std::optional<Run> found;
    Run run{.to = text.size()};
    for (const YamlNode* map = &root; map->isMap() && !map->flow;) {
        const auto& entries = map->entries;
        const auto after = [&](std::size_t at) {
            return static_cast<std::size_t>(std::ranges::upper_bound(entries, at, {}, lineStartOf) -
                                            entries.begin());
        };
        if (after(from) == 0)
            break;
        run.first = after(from) - 1;
        run.last = after(to);
        const YamlEntry& first = entries[run.first];
        if (!startsItsLine(text, first) ||
            (run.last < entries.size() && !startsItsLine(text, entries[run.last])))
            break;
        run.from = lineStartOf(first);
        run.to = run.last < entries.size() ? lineStartOf(entries[run.last]) : run.to;
        run.line = first.key.line;
        run.indent = first.key.column - 1;
        found = run;
        if (run.last != run.first + 1)
            break;
        run.path.push_back(run.first);
        map = &first.value;
    }
    return found;
}

// True if no line could end the map that these lines are in, or the document.
bool staysInside(std::string_view lines, int indent) {
    for (std::size_t at = 0; at < lines.size(); at = endOfLine(lines, at)) {
        const std::string_view line = lines.substr(at, endOfLine(lines, at) - at);
        const std::size_t spaces = std::min(line.find_first_not_of(' '), line.size());
        const std::string_view rest = line.substr(spaces);
        if (!trimmed(rest).empty() && !rest.starts_with('#') &&
            (std::cmp_less(spaces, indent) || rest.starts_with("---") || rest.starts_with("...") ||
             rest.starts_with('%') || rest.starts_with(',')))
            return false;
    }
    return true;
}

// False if the lines around a piece could give it another meaning, or it could give them one.
bool standsAlone(std::string_view piece, const ParsedYaml& parsed, const Run& run) {
    const auto fits = [&](const auto& self, const YamlNode& node, std::size_t depth) -> bool {
        // Where a value is missing, its place and even its being missing depend on what follows.
        return depth < limits::nesting && !node.isEmpty() &&
               std::ranges::all_of(node.items,
                                   [&](const YamlNode& item) { return self(self, item, depth + 1); }) &&
               std::ranges::all_of(node.entries, [&](const YamlEntry& entry) {
                   return self(self, entry.key, depth + 1) && self(self, entry.value, depth + 1);
               });
    };
    const YamlNode& map = parsed.root;
    return parsed.problems.empty() && map.isMap() && !map.flow && !map.entries.empty() &&
           map.entries[0].key.offset == run.indent && startsItsLine(piece, map.entries[0]) &&
           fits(fits, map, run.path.size());
}

// Moves every node that is at `from` or later.
void shift(YamlNode& node, std::size_t from, int bytes, int lines) {
    for (YamlNode& item : node.items)
        shift(item, from, bytes, lines);
    for (YamlEntry& entry : node.entries) {
        shift(entry.key, from, bytes, lines);
        shift(entry.value, from, bytes, lines);
    }
    if (static_cast<std::size_t>(node.offset) >= from) {
        node.offset += bytes;
        node.line += lines;
    }
}

// yaml-cpp reads these as the end of a line or of the file, or as a sign of some other encoding.
bool hasOddBytes(std::string_view text) {
    for (auto at = text.find('\r'); at != std::string_view::npos; at = text.find('\r', at + 1))
        if (text.substr(at, 2) != "\r\n")
            return true;
    return std::ranges::any_of(std::array{'\0', '\x04', '\xfe', '\xff'},
                               [&](char odd) { return text.find(odd) != std::string_view::npos; }) ||
           text.find("\xef\xbb\xbf") != std::string_view::npos;
}

// After a lone "?", a key can start its line and yet belong to an entry that began above it.
bool mayHaveExplicitKeys(std::string_view text) {
    for (auto at = text.find('?'); at != std::string_view::npos; at = text.find('?', at + 1))
        if (at == 0 || trimmed(text.substr(at - 1, 1)).empty())
            return true;
    return false;
}

} // namespace

std::shared_ptr<const ParsedYaml> reparseYaml(const QString& file, std::string_view text,
                                              std::string_view earlierText, const ParsedYaml& earlier) {
    const auto head = static_cast<std::size_t>(std::ranges::mismatch(text, earlierText).in1 - text.begin());
    const auto tail = static_cast<std::size_t>(
        std::mismatch(text.rbegin(), text.rend() - static_cast<std::ptrdiff_t>(head), earlierText.rbegin(),
                      earlierText.rend() - static_cast<std::ptrdiff_t>(head))
            .first -
        text.rbegin());
    const auto run = earlier.problems.empty() && !hasOddBytes(text) && !hasOddBytes(earlierText) &&
                             !mayHaveExplicitKeys(earlierText)
                         ? runAround(earlierText, earlier.root, head, earlierText.size() - tail)
                         : std::nullopt;
    if (!run)
        return parseYaml(file, text);
    const std::string_view was = earlierText.substr(run->from, run->to - run->from);
    const std::string_view piece = text.substr(run->from, was.size() + text.size() - earlierText.size());
    const auto part = parseYaml(file, piece);
    if (!staysInside(was, run->indent) || !staysInside(piece, run->indent) ||
        !standsAlone(piece, *part, *run))
        return parseYaml(file, text);

    auto whole = std::make_shared<ParsedYaml>(earlier);
    shift(whole->root, run->to, static_cast<int>(std::ssize(piece) - std::ssize(was)),
          static_cast<int>(std::ranges::count(piece, '\n') - std::ranges::count(was, '\n')));
    YamlNode fresh = part->root;
    shift(fresh, 0, static_cast<int>(run->from), run->line - 1);
    YamlNode* map = &whole->root;
    for (const std::size_t entry : run->path)
        map = &map->entries[entry].value;
    auto& entries = map->entries;
    entries.insert(entries.erase(entries.begin() + static_cast<std::ptrdiff_t>(run->first),
                                 entries.begin() + static_cast<std::ptrdiff_t>(run->last)),
                   std::make_move_iterator(fresh.entries.begin()),
                   std::make_move_iterator(fresh.entries.end()));
    return whole;
}

} // namespace outrider
