#include "core/library/last_good.h"

#include "core/library/library_edits.h"
#include "core/support/files.h"

#include <QDirIterator>

#include <set>

namespace outrider {
namespace {

QString keptFolder() {
    return dataFolder() + QStringLiteral("/last-good");
}

QString keptPath(const QString& personalFile) {
    return keptFolder() + personalFile.mid(personalFolder().size());
}

QString personalPath(const QString& keptFile) {
    return personalFolder() + keptFile.mid(keptFolder().size());
}

// Failing to keep it costs only the fall-back, so it is no reason to stop a roll.
void keep(const QString& personalFile, const std::string& text) {
    const QString path = keptPath(personalFile);
    if (readText(path) != text && QDir().mkpath(QFileInfo(path).path()))
        std::ignore = saveFile(path, text);
}

void forgetDeletedFiles() {
    for (QDirIterator kept(keptFolder(), QDir::Files, QDirIterator::Subdirectories); kept.hasNext();)
        if (const QString path = kept.next(); !QFileInfo::exists(personalPath(path)))
            QFile::remove(path);
}

// With spaces, so that what is left keeps its lines and columns.
void blankOut(std::string& text, const ItemInFile& item, const std::string& original) {
    const std::size_t end = endOfEntry(original, *item.entry);
    for (auto at = static_cast<std::size_t>(item.entry->key.offset); at < end; ++at)
        text[at] = text[at] == '\n' || text[at] == '\r' ? text[at] : ' ';
}

// The text to play with, or nothing if there is no last good version of anything that is faulty.
std::optional<std::string> patched(const QString& path, const std::string& text,
                                   const std::vector<int>& faultyLines) {
    const std::string old = readText(keptPath(path)).value_or(std::string());
    const auto oldTree = parseYaml(path, old);
    const auto tree = parseYaml(path, text);
    const auto oldItems = itemsIn(oldTree->root);
    const auto items = itemsIn(tree->root);
    const auto inFlow = [](const ItemInFile& item) { return item.section->flow; };
    if (items.empty() || std::ranges::any_of(items, inFlow)) {
        std::string all(lastGoodMark);
        for (const ItemInFile& item : oldItems)
            all += entryAsFile(old, item.heading, *item.section, *item.entry);
        return oldItems.empty() ? std::nullopt : std::optional(all);
    }

    std::string toPlay = text;
    std::string toKeep = text;
    std::string versions;
    std::set<std::string> taken;
    for (const ItemInFile& item : items) {
        const int last = item.lastLine();
        if (std::ranges::none_of(faultyLines,
                                 [&](int line) { return line >= item.entry->key.line && line <= last; }))
            continue;
        blankOut(toKeep, item, text);
        const auto good = std::ranges::find_if(
            oldItems, [&](const ItemInFile& each) { return each.is(item.heading, item.id()); });
        if (good == oldItems.end())
            continue;
        blankOut(toPlay, item, text);
        if (taken.insert(item.heading + item.id()).second)
            versions += entryAsFile(old, good->heading, *good->section, *good->entry);
    }
    keep(path, toKeep + "\n" + versions);
    return versions.empty() ? std::nullopt : std::optional(toPlay.append(lastGoodMark).append(versions));
}

} // namespace

bool hasPersonalFolderVanished() {
    return !QFileInfo::exists(personalFolder()) && !yamlFilesUnder(keptFolder()).isEmpty();
}

Outcome<void> restorePersonalFolder() {
    return attempt([] {
        const QStringList kept = hasPersonalFolderVanished() ? yamlFilesUnder(keptFolder()) : QStringList();
        for (const QString& path : kept) {
            QDir().mkpath(QFileInfo(personalPath(path)).path());
            orRefuse(saveFile(personalPath(path), orRefuse(readText(path))));
        }
        QDir().mkpath(personalFolder());
    });
}

std::shared_ptr<const Library> loadForPlay(Sources sources) {
    if (hasPersonalFolderVanished()) {
        auto place = std::ranges::upper_bound(sources.files, 0, {}, &SourceFile::layer);
        for (auto later = place; later != sources.files.end(); ++later)
            ++later->layer;
        for (const QString& path : yamlFilesUnder(keptFolder()))
            place = sources.files.insert(place, {personalPath(path), readText(path).value_or(""), 1}) + 1;
        sources.problems.push_back(
            {Core::tr("your folder of tables is missing, so Outrider's own copies of them are in use"),
             Core::tr("bring the folder back, or make an empty one to start afresh"),
             {personalFolder()},
             Severity::Error,
             Fault::NoFolder});
        return Library::load(std::move(sources));
    }
    auto library = Library::load(std::move(sources));
    const auto isPersonal = [folder = personalFolder() + u'/'](const QString& path) {
        return path.startsWith(folder);
    };
    std::map<QString, std::vector<int>> faults;
    for (const Problem& problem : library->problems())
        if (problem.severity == Severity::Error && isPersonal(problem.place.file))
            faults[problem.place.file].push_back(problem.place.line);
    forgetDeletedFiles();
    for (const SourceFile& file : library->files())
        if (isPersonal(file.path) && !faults.contains(file.path))
            keep(file.path, file.text);
    if (faults.empty())
        return library;

    Sources again{library->files(), {}};
    bool isPatched = false;
    for (const auto& [path, lines] : faults) {
        auto file = std::ranges::find(again.files, path, &SourceFile::path);
        if (file == again.files.end()) // It could not be read at all.
            file = again.files.insert(std::ranges::upper_bound(again.files, 1, {}, &SourceFile::layer),
                                      {path, {}, 1});
        if (auto text = patched(path, file->text, lines)) {
            *file = {path, std::move(*text), file->layer};
            isPatched = true;
        }
    }
    if (!isPatched)
        return library;
    auto forPlay = std::const_pointer_cast<Library>(Library::load(std::move(again)));
    forPlay->reported_ = library->problems();
    return forPlay;
}

} // namespace outrider
