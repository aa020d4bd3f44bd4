// What can be done to the library as a whole. Each is one step of undo, and is saved at once. They
// go by the workspace's draft, so a caller first waits for that to catch up.
#pragma once

#include "app/models/workspace.h"

namespace outrider {

class LibraryActions {
    Q_DECLARE_TR_FUNCTIONS(outrider::LibraryActions)

public:
    explicit LibraryActions(Workspace& workspace) : workspace_(workspace) {}

    // Those that make something give the item to go on and edit.
    Outcome<LibraryItem> newTable(const std::string& title);
    Outcome<LibraryItem> newRecipe(const std::string& title);
    Outcome<LibraryItem> newCreature(const std::string& singular, const std::string& plural);
    // With a table of its own, that table is the item given. It starts out leading to `like`'s.
    Outcome<LibraryItem> newRecord(RecordKind kind, const std::string& title, const std::string& like,
                                   bool hasOwnTable);
    Outcome<LibraryItem> duplicate(const LibraryItem& item, const std::string& title);
    Outcome<LibraryItem> rename(const LibraryItem& item, const std::string& title);

    // The titles of the referee's own tables, recipes and so on that name this.
    QStringList usersOf(const LibraryItem& item);
    Outcome<void> remove(const LibraryItem& item, const QString& words);

    // It may be too new to be in the draft.
    struct UsedTable {
        std::string id;
        std::string title;
        bool isOwn = true;
    };
    // Makes each table the one for a place such as "temperate/marsh".
    Outcome<void> useFor(const std::map<std::string, UsedTable>& tableByPlace);

private:
    [[nodiscard]] bool isTaken(const std::string& heading, const std::string& id);
    [[nodiscard]] std::string unusedId(const std::string& heading, const std::string& title);
    [[nodiscard]] Renaming renamingOf(const LibraryItem& item, const std::string& to);
    [[nodiscard]] std::vector<QString> personalFiles();
    Outcome<LibraryItem> add(const QString& words, const std::string& heading, const YamlEntry& entry,
                             const std::optional<YamlEntry>& table = {});

    Workspace& workspace_;
};

} // namespace outrider
