// Everything that can be rolled, loaded from YAML with every link resolved. A library never changes:
// an edit loads a new one.
#pragma once

#include "core/library/recipe.h"
#include "core/library/sources.h"

#include <deque>
#include <unordered_map>

namespace outrider {

// The newest `format:` of table files that this version reads.
constexpr int tableFormat = 1;

// The recipe that works out every roster line's figures.
constexpr std::string_view statLineRecipe = "stat-line";

class Library {
public:
    // Never fails. What is faulty is listed in problems(), and refuses only the rolls that reach it.
    static std::shared_ptr<const Library> load(Sources sources);

    Library() = default;
    Q_DISABLE_COPY_MOVE(Library)
    ~Library() = default;

    // Ids and names ignore letter case. Each of these gives null for an unknown one.
    [[nodiscard]] const Table* table(std::string_view id) const;
    [[nodiscard]] const Recipe* recipe(std::string_view id) const;
    [[nodiscard]] const Creature* creature(std::string_view singularOrPlural) const;
    [[nodiscard]] const Row* record(RecordKind kind, std::string_view idOrTitle) const;
    // The id itself, if there is no such record.
    [[nodiscard]] std::string titleOf(RecordKind kind, const std::string& id) const;

    // The table with this id in this file, even if another has taken its place.
    [[nodiscard]] const Table* tableWrittenAt(const QString& file, std::string_view id) const;

    // Those in force. Tables and creatures are sorted by id; the others are in the order they were written.
    [[nodiscard]] std::vector<std::string> tableIds() const;
    [[nodiscard]] std::vector<const Recipe*> recipes() const;
    [[nodiscard]] std::vector<const Creature*> creatures() const;
    [[nodiscard]] const std::vector<const Row*>& records(RecordKind kind) const;
    [[nodiscard]] std::vector<std::string> recordIds(RecordKind kind) const;

    [[nodiscard]] const std::deque<Problem>& problems() const { return reported_ ? *reported_ : problems_; }
    [[nodiscard]] const std::vector<SourceFile>& files() const { return files_; }
    // Equal for two libraries that were loaded from the same files.
    [[nodiscard]] const QByteArray& fingerprint() const { return fingerprint_; }

private:
    friend class Loader;
    friend std::shared_ptr<const Library> loadForPlay(Sources sources);

    template <class T>
    using Index = std::unordered_map<std::string, T*>;

    std::vector<SourceFile> files_;
    QByteArray fingerprint_;
    std::deque<Problem> problems_;
    std::optional<std::deque<Problem>> reported_; // Those of the real files, when these are patched.
    std::deque<Table> tables_;
    std::deque<Recipe> recipes_;
    std::deque<Creature> creatures_;
    std::deque<Row> recordRows_;
    Index<Table> tableIndex_;
    Index<Recipe> recipeIndex_;
    Index<Creature> creatureIndex_;
    std::array<std::vector<const Row*>, 3> records_;
};

} // namespace outrider
