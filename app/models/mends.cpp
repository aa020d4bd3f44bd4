#include "app/models/mends.h"

#include "core/library/library_edits.h"
#include "core/library/table_edits.h"
#include "core/library/yaml_edit.h"
#include "core/support/text.h"

namespace outrider {

namespace {

using Saving = Workspace::Saving;

Mend linkMend(Workspace& workspace, const Problem& problem, const LibraryItem& item) {
    const std::string name = problem.subject;
    if (const auto near = nearest(name, workspace.draft()->tableIds())) {
        const auto relinked = [renaming = Renaming{"tables", name, *near}](YamlNode& root) {
            relink(root, renaming);
        };
        return {Mend::tr("Change it to %1").arg(qs(*near)), [&workspace, item, relinked] {
                    return workspace.edit(Mend::tr("Mend"), {{item.file, relinked}}, Saving::Later);
                }};
    }
    const auto made = [name](YamlNode& root) {
        addItem(root, "tables", yamlEntry(name, yamlMap({firstRows()})));
    };
    return {Mend::tr("Make that table"), [&workspace, item, made] {
                return workspace.edit(Mend::tr("Mend"), {{item.file, made}}, Saving::Later);
            }};
}

} // namespace

LibraryItem itemAt(Workspace& workspace, const Place& place) {
    LibraryItem found{place.file};
    const auto tree = workspace.parsed(place.file);
    for (const ItemInFile& item : itemsIn(tree->root))
        if (place.line >= item.entry->key.line && place.line <= item.lastLine())
            found = {place.file, item.heading, item.id()};
    return found;
}

std::vector<std::optional<Mend>> mendsFor(Workspace& workspace, const std::vector<Problem>& problems) {
    constexpr std::size_t mostMended = 100;
    std::vector<std::optional<Mend>> mends(problems.size());
    LibraryItem last;
    YamlNode node;
    std::vector<RowText> rows;
    for (std::size_t i = 0; i < std::min(problems.size(), mostMended); ++i) {
        const Problem& problem = problems[i];
        const LibraryItem item = problem.fault == Fault::Other || problem.place.isBuiltIn()
                                     ? LibraryItem()
                                     : itemAt(workspace, problem.place);
        if (item.heading != "tables")
            continue;
        if (problem.fault == Fault::DeadLink) {
            mends[i] = linkMend(workspace, problem, item);
            continue;
        }
        if (std::exchange(last, item) != item) {
            node = findItem(workspace.parsed(item.file)->root, item.heading, item.id)->value;
            rows = rowsOf(node);
        }
        const std::size_t row = rowAt(rows, problem.place);
        const QString words =
            TableEditor(node, workspace.draft()->tableWrittenAt(item.file, item.id)).mendFor(problem, row);
        if (!words.isEmpty())
            mends[i] = Mend{words, [&workspace, item, problem, row] {
                                return workspace.editItem(Mend::tr("Mend"), item, [&](YamlNode& now) {
                                    TableEditor(now, loadAlone(now).get()).mend(problem, row);
                                });
                            }};
    }
    return mends;
}

} // namespace outrider
