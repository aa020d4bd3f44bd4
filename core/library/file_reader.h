// What every part of loading needs while it reads one file: where it is, and a way to report a fault
// and go on to the next.
#pragma once

#include "core/library/last_good.h"
#include "core/library/yaml_tree.h"

#include <span>

namespace outrider {

// The columns that recipes may read, gathered as the tables, bestiary and records load.
struct KnownColumns {
    Columns ofAnyRow;
    std::array<Columns, 3> ofRecords;
};

class FileReader {
public:
    using Keys = std::initializer_list<std::string_view>;

    FileReader(const Library& library, KnownColumns& columns, std::deque<Problem>& problems,
               const SourceFile& file)
        : library_(library), columns_(columns), problems_(problems), file_(file) {}

    [[nodiscard]] const Library& library() const { return library_; }
    [[nodiscard]] KnownColumns& columns() const { return columns_; }
    [[nodiscard]] int layer() const { return file_.layer; }
    [[nodiscard]] Place placeOf(const YamlNode& node) const { return {file_.path, node.line, node.column}; }

    [[nodiscard]] bool isLastGood(const YamlNode& node) const {
        return static_cast<std::size_t>(node.offset) > lastGoodFrom_;
    }

    const Problem* report(Problem problem) const { return &problems_.emplace_back(std::move(problem)); }
    [[noreturn]] void refuseAt(const YamlNode& node, QString cause, QString remedy) const {
        refuse(std::move(cause), std::move(remedy), placeOf(node));
    }

    // Runs `read`. If it is refused, that is reported, at `node` unless it knows better, and kept in `fault`.
    template <class Read>
    void guarded(const YamlNode& node, const Problem*& fault, const Read& read) const {
        if (auto outcome = attempt(read); !outcome)
            note(node, std::move(outcome.error()), fault);
    }

    // Each of these refuses a node of the wrong shape.
    [[nodiscard]] const std::string& text(const YamlNode& node) const;
    [[nodiscard]] bool flag(const YamlNode& node) const;
    [[nodiscard]] Number number(const YamlNode& node) const;
    [[nodiscard]] std::vector<std::string> words(const YamlNode& node) const;
    [[nodiscard]] const std::vector<YamlEntry>& entries(const YamlNode& node) const;
    [[nodiscard]] std::string textAt(const YamlNode& map, std::string_view key,
                                     const std::string& otherwise = {}) const;
    [[nodiscard]] bool flagAt(const YamlNode& map, std::string_view key) const;

    // Reports each key of a map that is given twice, or has been split off a value by a comma.
    void checkKeys(const YamlNode& map, const Problem*& fault) const;
    // As above, and each that is not `allowed`.
    void checkKeys(const YamlNode& map, std::span<const std::string_view> allowed,
                   const Problem*& fault) const;
    void checkKeys(const YamlNode& map, Keys allowed, const Problem*& fault) const {
        checkKeys(map, std::span(allowed.begin(), allowed.size()), fault);
    }

    // `source`, `supplied` and `ruling`.
    [[nodiscard]] Rule rule(const YamlNode& map) const;

    [[nodiscard]] const Table& tableNamed(std::string_view id) const;
    [[nodiscard]] const Recipe& recipeNamed(std::string_view id) const;
    // "Did you mean …?" for a table, while there are few enough faults for the search to be quick.
    [[nodiscard]] QString tableSuggestion(std::string_view id, const QString& otherwise) const;

private:
    void note(const YamlNode& node, Problem problem, const Problem*& fault) const;

    const Library& library_;
    KnownColumns& columns_;
    std::deque<Problem>& problems_;
    const SourceFile& file_;
    std::size_t lastGoodFrom_ = file_.text.find(lastGoodMark);
};

// True for the half of "{name: Oil, lamp}" that YAML takes for a key.
inline bool isSplitByComma(const YamlNode& map, const YamlEntry& entry) {
    return map.flow && entry.value.isEmpty();
}

} // namespace outrider
