#include "core/library/yaml_edit.h"

#include "core/library/yaml_reparse.h"
#include "core/support/text.h"

#include <algorithm>
#include <numeric>
#include <unordered_map>

namespace outrider {
namespace {

struct Splice {
    std::size_t from = 0;
    std::size_t to = 0;
    std::string text;
};

// An item of a list, or an entry of a map. A node that an edit has kept is known by its offset.
struct Child {
    const YamlEntry* entry = nullptr;
    const YamlNode* value = nullptr;

    [[nodiscard]] int offset() const {
        return entry != nullptr && entry->key.offset >= 0 ? entry->key.offset : value->offset;
    }
};

std::vector<Child> childrenOf(const YamlNode& node) {
    std::vector<Child> children;
    for (const YamlNode& item : node.items)
        if (!item.isEmpty())
            children.push_back({nullptr, &item});
    for (const YamlEntry& entry : node.entries)
        children.push_back({&entry, &entry.value});
    return children;
}

// For each new child, the index of the old one that it was, or -1.
std::vector<int> originsOf(const std::vector<Child>& old, const std::vector<Child>& now) {
    std::unordered_map<int, int> byOffset;
    for (std::size_t i = 0; i < old.size(); ++i)
        byOffset[old[i].offset()] = static_cast<int>(i);
    std::vector<int> origins;
    for (const Child& child : now) {
        const auto found = byOffset.extract(child.offset());
        origins.push_back(found ? found.mapped() : -1);
    }
    return origins;
}

class Rewriter {
public:
    explicit Rewriter(std::string_view text) : text_(text), ending_(lineEndingOf(text)) {}

    [[nodiscard]] std::string whole(const YamlNode& before, const YamlNode& after) const {
        if (before.isEmpty())
            return std::string(text_) + (isBlock(after) ? blockYaml(after, 0, ending_) : std::string());
        return spliced(0, text_.size(),
                       {isBlock(before)
                            ? block(before, after, 0)
                            : Splice{start(before), endOf(text_, before), inPlace(before, after, false)}});
    }

    [[nodiscard]] std::string oneEntry(const YamlEntry& old, const YamlEntry& now, bool inFlow) const {
        return spliced(0, text_.size(), changes({&old, &old.value}, {&now, &now.value}, inFlow));
    }

private:
    static std::size_t start(const YamlNode& node) { return static_cast<std::size_t>(node.offset); }
    [[nodiscard]] std::string slice(std::size_t from, std::size_t to) const {
        return std::string(text_.substr(from, to - from));
    }
    [[nodiscard]] std::size_t columnOf(std::size_t at) const { return at - startOfLine(text_, at); }
    [[nodiscard]] std::size_t end(const Child& child) const {
        return child.entry != nullptr ? endOfEntry(text_, *child.entry) : endOf(text_, *child.value);
    }

    [[nodiscard]] std::string spliced(std::size_t from, std::size_t to,
                                      const std::vector<Splice>& splices) const {
        std::string out;
        out.reserve(std::accumulate(
            splices.begin(), splices.end(), to - from,
            [](std::size_t size, const Splice& splice) { return size + splice.text.size(); }));
        for (const Splice& splice : splices) {
            out.append(text_.substr(from, splice.from - from)).append(splice.text);
            from = splice.to;
        }
        out.append(text_.substr(from, to - from));
        return out;
    }

    // A node that stays on the lines that it has.
    [[nodiscard]] std::string inPlace(const YamlNode& old, const YamlNode& now, bool inFlow) const {
        if (sameTree(old, now) && !isBlock(old))
            return slice(start(old), endOf(text_, old));
        if (old.isScalar() && now.isScalar() && text_[start(old)] == '\'' &&
            now.text.find('\n') == std::string::npos)
            return "'" + qs(now.text).replace(u'\'', QStringLiteral("''")).toStdString() + "'";
        if (old.flow && !now.isScalar() && old.shape == now.shape && !childrenOf(old).empty() &&
            !childrenOf(now).empty())
            return flow(old, now);
        return inlineYaml(now, inFlow);
    }

    [[nodiscard]] std::string flow(const YamlNode& old, const YamlNode& now) const {
        const auto before = childrenOf(old);
        const auto after = childrenOf(now);
        const auto origins = originsOf(before, after);
        // What lies between the children stays where it is. Plain commas are the first to go.
        std::vector<std::string> commas;
        for (std::size_t i = 1; i < before.size(); ++i)
            commas.push_back(slice(end(before[i - 1]), static_cast<std::size_t>(before[i].offset())));
        std::string comments;
        while (commas.size() >= after.size()) {
            auto comma = std::ranges::find_if(commas.rbegin(), commas.rend(),
                                              [](const auto& c) { return c.find('#') == std::string::npos; });
            if (comma == commas.rend()) {
                comma = commas.rbegin();
                comments.insert(0, comma->erase(comma->find(','), 1));
            }
            commas.erase(std::next(comma).base());
        }
        commas.resize(after.size() - 1, ", ");

        std::string out = slice(start(old), static_cast<std::size_t>(before.front().offset()));
        for (std::size_t i = 0; i < after.size(); ++i) {
            out += i > 0 ? commas[i - 1] : "";
            if (origins[i] < 0) {
                out += (after[i].entry != nullptr ? inlineYaml(after[i].entry->key, true) + ": " : "") +
                       inlineYaml(*after[i].value, true);
                continue;
            }
            const Child& was = before[static_cast<std::size_t>(origins[i])];
            out += spliced(static_cast<std::size_t>(was.offset()), end(was), changes(was, after[i], true));
        }
        return out + comments + slice(end(before.back()), endOf(text_, old));
    }

    [[nodiscard]] std::vector<Splice> changes(const Child& old, const Child& now, bool inFlow) const {
        std::vector<Splice> splices;
        if (old.entry != nullptr && !sameTree(old.entry->key, now.entry->key))
            splices.push_back({start(old.entry->key), endOf(text_, old.entry->key),
                               inPlace(old.entry->key, now.entry->key, inFlow)});
        if (sameTree(*old.value, *now.value))
            return splices;
        const bool isEntry = old.entry != nullptr;
        const std::size_t colon = isEntry ? text_.find(':', endOf(text_, old.entry->key)) + 1 : 0;
        const std::size_t indent = isEntry ? columnOf(start(old.entry->key)) + 2 : 0;
        if (!inFlow && isBlock(*old.value) && isBlock(*now.value) &&
            (old.value->shape == now.value->shape || old.value->isList())) {
            splices.push_back(block(*old.value, *now.value, indent));
        } else if (!inFlow && isEntry && isBlock(*now.value) &&
                   slice(colon, end(old)).find('#') == std::string::npos) {
            const std::size_t lineEnd = endOfLine(text_, end(old) - 1);
            splices.push_back(
                {colon, lineEnd, slice(end(old), lineEnd) + blockYaml(*now.value, indent, ending_)});
        } else if (!inFlow && isEntry && isBlock(*old.value) && childrenOf(*now.value).empty() &&
                   !now.value->isScalar()) {
            splices.push_back(block(*old.value, *now.value, indent));
        } else if (isEntry && (old.value->isEmpty() || isBlock(*old.value))) {
            splices.push_back({colon, end(old), " " + inlineYaml(*now.value, inFlow)});
        } else {
            splices.push_back({start(*old.value), end(old), inPlace(*old.value, *now.value, inFlow)});
        }
        return splices;
    }

    // The lines of one child of a block: what lies above it, the comments that belong to it, and its own.
    struct Lines {
        std::size_t gap = 0;
        std::size_t comments = 0;
        std::size_t body = 0;
        std::size_t mark = 0; // Its key, or its dash.
        std::size_t end = 0;
    };

    [[nodiscard]] std::vector<Lines> linesOf(const std::vector<Child>& children) const {
        std::vector<Lines> all;
        for (const Child& child : children) {
            Lines lines;
            lines.mark =
                child.entry != nullptr ? start(child.entry->key) : text_.rfind('-', start(*child.value) - 1);
            lines.body = lines.comments = startOfLine(text_, lines.mark);
            lines.gap = all.empty() ? lines.body : all.back().end;
            lines.end = endOfLine(text_, end(child) - 1);
            const std::string comment = std::string(columnOf(lines.mark), ' ') + "#";
            while (lines.comments > lines.gap &&
                   text_.substr(startOfLine(text_, lines.comments - 1)).starts_with(comment))
                lines.comments = startOfLine(text_, lines.comments - 1);
            all.push_back(lines);
        }
        return all;
    }

    // Comments above a child travel with it, and outlast it. Blank lines and other comments keep their place.
    [[nodiscard]] Splice block(const YamlNode& old, const YamlNode& now, std::size_t leastIndent) const {
        const auto before = childrenOf(old);
        const auto after = childrenOf(now);
        const auto origins = originsOf(before, after);
        const auto lines = linesOf(before);
        // A list can stand level with its key, but the map that it becomes cannot.
        const std::size_t indent =
            std::max(columnOf(lines[0].mark), old.shape == now.shape ? 0 : leastIndent);
        std::vector<bool> isKept(before.size());
        for (const int origin : origins)
            if (origin >= 0)
                isKept[static_cast<std::size_t>(origin)] = true;

        std::string out;
        std::size_t passed = 0;
        const auto passToNextKept = [&] {
            for (bool found = false; !found && passed < before.size(); ++passed) {
                found = isKept[passed];
                out += slice(lines[passed].gap, found ? lines[passed].comments : lines[passed].body);
            }
        };
        for (std::size_t i = 0; i < after.size(); ++i) {
            if (origins[i] < 0) {
                out += blockYaml(after[i].entry != nullptr ? yamlMap({*after[i].entry})
                                                           : yamlList({*after[i].value}),
                                 indent, ending_);
                continue;
            }
            passToNextKept();
            const auto origin = static_cast<std::size_t>(origins[i]);
            out += slice(lines[origin].comments, lines[origin].body).append(indent, ' ') +
                   kept(before[origin], after[i], lines[origin]);
        }
        passToNextKept();
        // A map that is an item starts after its dash.
        if (slice(lines[0].body, lines[0].mark).find('-') != std::string::npos && out.size() >= indent)
            return {lines[0].mark, lines.back().end, out.substr(indent)};
        return {lines[0].body, lines.back().end, std::move(out)};
    }

    [[nodiscard]] std::string kept(const Child& old, const Child& now, const Lines& lines) const {
        if (old.entry == nullptr && now.entry != nullptr)
            return inlineYaml(now.entry->key, false) + ": " + inPlace(*old.value, *now.value, false) +
                   slice(end(old), lines.end);
        return spliced(lines.mark, lines.end, changes(old, now, false));
    }

    std::string_view text_;
    std::string_view ending_;
};

// Is `tree` the same as `before` would be, with `now` in the place of its node `old`?
bool isWith(const YamlNode& tree, const YamlNode& before, const YamlNode& old, const YamlNode& now) {
    if (&before == &old)
        return sameTree(tree, now);
    if (before.entries.empty())
        return sameTree(tree, before);
    return std::ranges::equal(tree.entries, before.entries, [&](const YamlEntry& a, const YamlEntry& b) {
        return sameTree(a.key, b.key) && isWith(a.value, b.value, old, now);
    });
}

template <class Write>
Outcome<EditedYaml> checked(const QString& file, std::string_view text, const ParsedYaml& before,
                            const YamlNode& old, const YamlNode& now, const Write& write) {
    // Every line has an ending while the edit is made. A file that had no last one gets none.
    const bool lacksEnding = !text.empty() && !text.ends_with('\n');
    const std::string_view ending = lineEndingOf(text);
    EditedYaml edited{lacksEnding ? write(Rewriter(std::string(text).append(ending))) : write(Rewriter(text)),
                      {}};
    if (lacksEnding && edited.text.ends_with(ending))
        edited.text.resize(edited.text.size() - ending.size());
    edited.parsed = reparseYaml(file, edited.text, text, before);
    if (edited.parsed->isBroken() || !isWith(edited.parsed->root, before.root, old, now))
        return failure(Core::tr("that change cannot be made here without disturbing the rest of the file"),
                       Core::tr("make it in the source instead"));
    return edited;
}

} // namespace

Outcome<EditedYaml> rewritten(const QString& file, std::string_view text, const ParsedYaml& before,
                              const YamlNode& after) {
    return checked(file, text, before, before.root, after,
                   [&](const Rewriter& rewriter) { return rewriter.whole(before.root, after); });
}

Outcome<EditedYaml> rewritten(const QString& file, std::string_view text, const ParsedYaml& before,
                              const YamlNode& map, const YamlEntry& entry, YamlNode value) {
    const YamlEntry now{entry.key, std::move(value)};
    return checked(file, text, before, entry.value, now.value,
                   [&](const Rewriter& rewriter) { return rewriter.oneEntry(entry, now, map.flow); });
}

} // namespace outrider
