#include "app/models/workspace.h"

#include "app/models/background.h"
#include "app/models/drafts.h"
#include "core/library/last_good.h"
#include "core/library/yaml_edit.h"
#include "core/library/yaml_reparse.h"
#include "core/support/files.h"
#include "core/support/text.h"

#include <QDir>

namespace outrider {
namespace {

// What is on the disk. A missing file is an empty one.
Outcome<QString> textOnDisk(const QString& file) {
    return QFileInfo::exists(file) ? readDecoded(file) : QString();
}

bool holdsNothing(const EditedYaml& edited) {
    return itemsIn(edited.parsed->root).empty() && edited.text.find('#') == std::string::npos;
}

// What cannot be read must not be written over.
std::string textToEdit(const Document& document) {
    if (document.unreadable)
        throw Refusal{*document.unreadable};
    return document.text.toStdString();
}

std::shared_ptr<const ParsedYaml> treeOf(const QString& file, const Document& document) {
    if (document.parsed)
        return document.parsed;
    const std::string text = document.text.toStdString();
    return document.listed ? reparseYaml(file, text, document.listedText.toStdString(), *document.listed)
                           : parseYaml(file, text);
}

Sources sourcesOf(std::vector<SourceFile> builtIn, const std::map<QString, Document>& documents) {
    Sources sources{std::move(builtIn), {}};
    for (const auto& [file, document] : documents) {
        if (document.unreadable)
            sources.problems.push_back(*document.unreadable);
        else if (!document.isOnlyLookedAt())
            sources.files.push_back({file, document.text.toStdString(), 1, "draft", treeOf(file, document)});
    }
    return sources;
}

} // namespace

// One command serves every edit: it swaps the texts of the files that it changes.
class Workspace::Step final : public QUndoCommand {
public:
    struct Swap {
        QString file;
        QString text;
        std::shared_ptr<const ParsedYaml> parsed = {};
    };

    Step(Workspace& workspace, const QString& words, std::vector<Swap> swaps, Saving saving,
         bool isTyping = false)
        : QUndoCommand(words), workspace_(workspace), swaps_(std::move(swaps)), saving_(saving),
          isTyping_(isTyping) {}

    void undo() override { redo(); }
    void redo() override {
        for (Swap& swap : swaps_) {
            // Trees are large, so one is kept only where the change may be too wide to parse again quickly.
            const Document& was = workspace_.documents_[swap.file];
            workspace_.setText(swap.file, std::exchange(swap.text, was.text),
                               std::exchange(swap.parsed, saving_ == Saving::Now ? was.parsed : nullptr));
        }
        for (const Swap& swap : swaps_)
            if (const auto saved = saving_ == Saving::Now ? workspace_.save(swap.file) : Outcome<void>();
                !saved)
                Q_EMIT workspace_.saveFailed(saved.error());
        if (!std::exchange(isFirst_, false))
            Q_EMIT workspace_.revisited(swaps_[0].file);
    }

    // Typing is undone a burst at a time.
    [[nodiscard]] int id() const override { return isTyping_ ? 1 : -1; }
    bool mergeWith(const QUndoCommand* next) override {
        constexpr qint64 pauseMilliseconds = 1000;
        const auto& later = *static_cast<const Step*>(next);
        return later.swaps_[0].file == swaps_[0].file &&
               std::exchange(made_, later.made_) + pauseMilliseconds > later.made_;
    }

private:
    Workspace& workspace_;
    std::vector<Swap> swaps_;
    Saving saving_;
    bool isTyping_;
    bool isFirst_ = true;
    qint64 made_ = QDateTime::currentMSecsSinceEpoch();
};

Workspace::Workspace(LibraryStore& store, QObject* parent)
    : QObject(parent), store_(store), builtIn_(Sources::builtIn().files), draft_(store.library()) {
    constexpr int mostStepsUndone = 300;
    undo_.setUndoLimit(mostStepsUndone);
    for (SourceFile& file : builtIn_)
        file.hash = "draft"; // A draft is never stored, so its files need not be hashed.
    keeping_.setSingleShot(true);
    keeping_.setInterval(250);
    connect(&keeping_, &QTimer::timeout, this, &Workspace::keepDrafts);
    connect(&store_, &LibraryStore::folderTouched, this, &Workspace::rescan);
    rescan();
    undo_.clear();
    restoreDrafts();
    analyse();
}

Workspace::~Workspace() {
    if (keeping_.isActive())
        keepDrafts();
}

bool Workspace::hasDrafts() {
    return !readDrafts().empty();
}

bool Workspace::isDirty() const {
    return std::ranges::any_of(documents_, [](const auto& each) { return each.second.isDirty(); });
}

std::shared_ptr<const ParsedYaml> Workspace::parsed(const QString& file) {
    if (const auto found = std::ranges::find(builtIn_, file, &SourceFile::path); found != builtIn_.end())
        return found->parsed;
    Document& document = documents_[file];
    document.parsed = treeOf(file, document);
    if (!document.parsed->isBroken()) {
        document.listed = document.parsed;
        document.listedText = document.text;
    }
    return document.parsed;
}

void Workspace::whenAnalysed(const QObject* context, const std::function<void()>& action) {
    if (isAnalysed())
        return action();
    // It looks again, because an action that waited before it may have made an edit.
    connect(
        this, &Workspace::analysed, context, [=, this] { whenAnalysed(context, action); },
        Qt::SingleShotConnection);
}

bool Workspace::isParsed() const {
    return isAnalysed() || std::ranges::all_of(documents_, [](const auto& each) {
               return each.second.parsed || each.second.isOnlyLookedAt();
           });
}

void Workspace::analyse() {
    struct Analysis {
        std::map<QString, std::shared_ptr<const ParsedYaml>> trees;
        std::shared_ptr<const Library> library;
    };
    if (isAnalysed() || std::exchange(isAnalysing_, true))
        return;
    const auto work = [builtIn = builtIn_, documents = documents_] {
        Analysis analysis;
        Sources sources = sourcesOf(builtIn, documents);
        for (const SourceFile& file : sources.files)
            if (file.layer > 0)
                analysis.trees[file.path] = file.parsed;
        analysis.library = Library::load(std::move(sources));
        return analysis;
    };
    inBackground(this, work, [this, revision = revision_](Analysis analysis) {
        isAnalysing_ = false;
        if (revision != revision_)
            return analyse();
        for (const auto& [file, tree] : analysis.trees) {
            documents_[file].parsed = tree;
            parsed(file);
        }
        draft_ = std::move(analysis.library);
        analysed_ = revision;
        Q_EMIT analysed();
    });
}

void Workspace::setText(const QString& file, const QString& text, std::shared_ptr<const ParsedYaml> parsed) {
    Document& document = documents_[file];
    const bool wasDirty = document.isDirty();
    document.text = text;
    document.parsed = std::move(parsed);
    ++revision_;
    if (!keeping_.isActive())
        keeping_.start();
    Q_EMIT textChanged(file);
    if (wasDirty != document.isDirty())
        Q_EMIT statusChanged();
    // Once this key press has painted, and once for all the files of one step.
    QTimer::singleShot(0, this, &Workspace::analyse);
}

std::optional<LibraryItem> Workspace::originalOf(const LibraryItem& item) const {
    for (const SourceFile& file : builtIn_)
        if (findItem(file.parsed->root, item.heading, item.id) != nullptr)
            return LibraryItem{file.path, item.heading, item.id};
    return {};
}

QString Workspace::textOfItem(const LibraryItem& item) {
    const auto tree = parsed(item.file);
    const std::string text = item.isBuiltIn()
                                 ? std::ranges::find(builtIn_, item.file, &SourceFile::path)->text
                                 : documents_[item.file].text.toStdString();
    for (const ItemInFile& each : itemsIn(tree->root))
        if (each.is(item.heading, item.id))
            return qs(entryAsFile(text, each.heading, *each.section, *each.entry));
    return {};
}

QString Workspace::unusedPath(const std::string& title) const {
    const QString stem = personalFolder() + u'/' + qs(fileNameFor(title));
    for (int number = 1;; ++number) {
        QString path =
            stem + (number > 1 ? QStringLiteral("-%1").arg(number) : QString()) + QStringLiteral(".yaml");
        const auto open = documents_.find(path);
        if (!QFileInfo::exists(path) && (open == documents_.end() || open->second.text.isEmpty()))
            return path;
    }
}

LibraryItem Workspace::editable(const LibraryItem& item) {
    if (!item.isBuiltIn() || item.id.empty())
        return item;
    for (const auto& each : documents_)
        if (parsed(each.first),
            each.second.listed && findItem(each.second.listed->root, item.heading, item.id) != nullptr)
            return {each.first, item.heading, item.id};

    const QString path = unusedPath(item.id);
    std::string text = textOfItem(item).toStdString();
    // The same id is enough to take its place. `replaces` says so to whoever reads the file.
    if (item.heading == "tables" || item.heading == "recipes") {
        const auto tree = parseYaml(path, text);
        YamlNode root = tree->root;
        setReplaces(findItem(root, item.heading, item.id)->value, item.id, true);
        if (const auto edited = rewritten(path, text, *tree, root);
            edited && !isReplacedByAnother(*draft_, item.heading, item.id))
            text = edited->text;
    }
    documents_[path] = {.text = qs(text), .untouched = qs(text)};
    return {path, item.heading, item.id};
}

void Workspace::type(const QString& file, QString text) {
    undo_.push(new Step(*this, tr("Typing"), {{file, std::move(text)}}, Saving::Later, true));
}

Outcome<void> Workspace::replace(const QString& words, const QString& file, const QString& text,
                                 std::shared_ptr<const ParsedYaml> parsed) {
    lastSaveFailure_.reset();
    undo_.push(new Step(*this, words, {{file, text, std::move(parsed)}}, Saving::Now));
    return lastSaveFailure_ ? Outcome<void>(tl::unexpected(*lastSaveFailure_)) : Outcome<void>();
}

Document Workspace::toEdit(const QString& file) {
    if (const auto tree = parsed(file); tree->isBroken())
        throw Refusal{tree->problems.back()};
    return documents_[file];
}

Outcome<void> Workspace::edit(const QString& words, const std::map<QString, TreeEdit>& edits, Saving saving) {
    return attempt([&] {
        std::map<QString, Document> before;
        for (const auto& each : edits)
            before[each.first] = toEdit(each.first);
        std::vector<Step::Swap> swaps;
        awaitInBackground([&] {
            for (const auto& [file, document] : before) {
                YamlNode after = document.parsed->root;
                edits.at(file)(after);
                if (sameTree(document.parsed->root, after))
                    continue;
                const EditedYaml edited =
                    orRefuse(rewritten(file, textToEdit(document), *document.parsed, after));
                swaps.push_back(holdsNothing(edited) ? Step::Swap{file, {}}
                                                     : Step::Swap{file, qs(edited.text), edited.parsed});
            }
        });
        for (const auto& [file, document] : before)
            if (documents_[file].text != document.text)
                refuse(tr("another editor changed the file just then"), tr("try again"), {file});
        if (!swaps.empty())
            undo_.push(new Step(*this, words, std::move(swaps), saving));
    });
}

Outcome<void> Workspace::editItem(const QString& words, const LibraryItem& item, const TreeEdit& change) {
    return attempt([&] {
        auto before = toEdit(item.file).parsed;
        const auto items = itemsIn(before->root);
        const auto found = std::ranges::find_if(
            items, [&](const ItemInFile& each) { return each.is(item.heading, item.id); });
        if (found == items.end())
            return;
        YamlNode value = found->entry->value;
        change(value);
        if (sameTree(found->entry->value, value))
            return;
        const EditedYaml edited = orRefuse(rewritten(item.file, textToEdit(documents_[item.file]), *before,
                                                     *found->section, *found->entry, std::move(value)));
        undo_.push(new Step(*this, words, {{item.file, qs(edited.text), edited.parsed}}, Saving::Later));
        releaseInBackground(std::move(before));
    });
}

Outcome<void> Workspace::save(const QString& file) {
    Document& document = documents_[file];
    if (!document.isDirty())
        return {};
    // Looked at again now: the watch may not have told of a change yet.
    const auto onDisk = textOnDisk(file);
    if (onDisk && *onDisk != document.saved && *onDisk != document.text)
        document.theirs = *onDisk;
    Outcome<void> saved;
    if (!onDisk) { // What cannot be read could not be brought back by an undo.
        saved = failure(tr("it was not saved, because %1").arg(onDisk.error().cause), onDisk.error().remedy,
                        {file});
    } else if (document.theirs) {
        saved = failure(tr("another editor has changed this file, so it was not saved"),
                        tr("choose which version to keep"), {file});
    } else if (document.text.isEmpty()) {
        if (QFileInfo::exists(file) && !QFile::remove(file))
            saved =
                failure(tr("the file could not be deleted"), tr("check its folder's permissions"), {file});
    } else {
        // A folder made for this file alone would look as if the referee had deleted all the others.
        std::ignore = restorePersonalFolder();
        QDir().mkpath(QFileInfo(file).path());
        const QByteArray bytes = encodedLike(file, document.text);
        saved = saveFile(file, std::string_view(bytes.constData(), bytes.size()));
    }
    if (saved) {
        lastSaveFailure_.reset();
        document.saved = document.text;
        document.untouched.clear();
        document.unreadable.reset();
        store_.refresh();
        keepDrafts();
    } else {
        lastSaveFailure_ = saved.error();
    }
    Q_EMIT statusChanged();
    return saved;
}

Outcome<void> Workspace::saveAll() {
    Outcome<void> all;
    for (const auto& each : documents_)
        if (auto saved = save(each.first); !saved && all)
            all = saved;
    return all;
}

Outcome<void> Workspace::keepMine(const QString& file) {
    const QString mine = documents_[file].text;
    takeTheirs(file);
    return replace(tr("Keep my version"), file, mine);
}

void Workspace::takeTheirs(const QString& file) {
    Document& document = documents_[file];
    document.saved = std::exchange(document.theirs, {}).value_or(document.saved);
    undo_.push(new Step(*this, tr("Another editor's change"), {{file, document.saved}}, Saving::Later));
    Q_EMIT statusChanged();
}

void Workspace::rescan() {
    for (const QString& file : yamlFilesUnder(personalFolder()))
        documents_.try_emplace(file);
    for (auto& [file, document] : documents_) {
        const auto onDisk = textOnDisk(file);
        const auto unreadable = onDisk ? std::nullopt : std::optional(onDisk.error());
        if (std::exchange(document.unreadable, unreadable) != unreadable)
            setText(file, document.text, document.parsed);
        if (!onDisk || *onDisk == document.theirs.value_or(document.saved))
            continue;
        document.theirs = *onDisk == document.saved ? std::nullopt : std::optional(*onDisk);
        if (*onDisk == document.text)
            document.saved = std::exchange(document.theirs, {}).value_or(document.saved);
        else if (!document.isDirty())
            takeTheirs(file);
        Q_EMIT statusChanged();
    }
}

void Workspace::keepDrafts() {
    keeping_.stop();
    Drafts drafts;
    for (const auto& [file, document] : documents_)
        if (document.isDirty())
            drafts[file] = {document.text, document.saved};
    writeDrafts(std::move(drafts));
}

void Workspace::restoreDrafts() {
    for (const auto& [file, draft] : readDrafts()) {
        Document& document = documents_[file];
        if (draft.text == document.saved)
            continue;
        const QString onDisk = document.saved;
        undo_.push(new Step(*this, tr("Unsaved work from last time"), {{file, draft.text}}, Saving::Later));
        if (onDisk != draft.base) {
            document.theirs = onDisk;
            document.saved = draft.base;
        }
    }
}

} // namespace outrider
