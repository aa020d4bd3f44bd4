#include "app/tabs/tables/library_menu.h"

#include "app/tabs/tables/library_dialogs.h"
#include "app/widgets/banner.h"
#include "app/widgets/controls.h"
#include "core/exporters/log_writer.h"
#include "core/support/text.h"

#include <QCheckBox>
#include <QDesktopServices>
#include <QFileDialog>
#include <QFormLayout>
#include <QMenu>

namespace outrider {

template <class Slot>
QAction* LibraryMenu::add(QMenu& menu, const char* name, const QString& text, Slot slot) {
    QAction* action = makeAction(&tab_, name, text, {}, [this, slot] {
        Q_EMIT aboutToAct();
        whenChecked(slot);
    });
    menu.addAction(action);
    return action;
}

// What was asked of one item is not done to another that has been chosen meanwhile.
void LibraryMenu::whenChecked(const std::function<void()>& command) {
    workspace_.whenAnalysed(this, [this, item = item_, command] {
        if (item == item_)
            command();
    });
}

LibraryMenu::LibraryMenu(Workspace& workspace, LibraryActions& actions, QWidget& tab, Banner& news)
    : QObject(&tab), workspace_(workspace), actions_(actions), tab_(tab), news_(news),
      new_(new QMenu(tr("&New"), &tab)), useFor_(new QMenu(tr("&Use for"), &tab)),
      more_(new QMenu(tr("&More"), &tab)), export_(new QMenu(tr("&Export"), &tab)) {
    const auto named = [this](const QString& heading, const QString& initial, bool isNew, auto make) {
        askForName(&tab_, heading, initial, nullptr, [=, this](const std::string& name) {
            whenChecked([=, this] { take(make(name), isNew); });
        });
    };
    add(*new_, "newTerrain", tr("Te&rrain…"), [this] { newRecord(RecordKind::Terrain); });
    add(*new_, "newTable", tr("&Table…"), [=, this] {
        named(tr("New table"), {}, true, [this](const auto& name) { return actions_.newTable(name); });
    });
    add(*new_, "newCreature", tr("&Creature…"), [=, this] {
        named(tr("New creature"), {}, true,
              [this](const auto& name) { return actions_.newCreature(name, {}); });
    });
    add(*new_, "newClimate", tr("C&limate…"), [this] { newRecord(RecordKind::Climate); });
    add(*new_, "newRecipe", tr("Reci&pe…"), [=, this] {
        named(tr("New recipe"), {}, true, [this](const auto& name) { return actions_.newRecipe(name); });
    });

    duplicate_ = add(*more_, "duplicateItem", tr("&Duplicate…"), [=, this] {
        named(tr("Duplicate"), tr("%1 copy").arg(title()), false,
              [this](const auto& name) { return actions_.duplicate(item_, name); });
    });
    rename_ = add(*more_, "renameItem", tr("&Rename…"), [=, this] {
        named(tr("Rename"), title(), false,
              [this](const auto& name) { return actions_.rename(item(), name); });
    });
    delete_ = add(*more_, "deleteItem", tr("De&lete"), [this] { remove(false); });
    more_->addSeparator();
    compare_ = add(*more_, "compareItem", tr("&Compare with the original"), [this] {
        showComparison(&tab_, workspace_.textOfItem(workspace_.originalOf(item_).value_or(item_)),
                       workspace_.textOfItem(item_));
    });
    revert_ = add(*more_, "revertItem", tr("Re&vert to the original"), [this] {
        const auto original = workspace_.originalOf(item_);
        report(actions_.remove(item(), tr("Revert")), tr("The built-in version is back."));
        Q_EMIT made(original.value_or(LibraryItem()), false);
    });
    more_->addSeparator();
    more_->addMenu(export_);
    add(*export_, "exportCsv", tr("&CSV, for spreadsheets…"), [this] { exportAs(TableFormat::Csv); });
    add(*export_, "exportMarkdown", tr("&Markdown, for Obsidian's Dice Roller…"),
        [this] { exportAs(TableFormat::Markdown); });
    add(*export_, "exportFoundry", tr("&Foundry RollTable JSON…"),
        [this] { exportAs(TableFormat::Foundry); });
    add(*more_, "openFolder", tr("Open the &folder of your tables"),
        [] { QDesktopServices::openUrl(QUrl::fromLocalFile(personalFolder())); });

    useFor_->setObjectName(QStringLiteral("useFor"));
    useFor_->menuAction()->setToolTip(tr("Make this the encounter table for a climate and terrain"));
    connect(useFor_, &QMenu::aboutToShow, this, &LibraryMenu::fillUseFor);
    setItem({});
}

void LibraryMenu::setItem(const LibraryItem& item) {
    item_ = item;
    const bool isCopy = workspace_.originalOf(item).has_value();
    const bool isOwn = !item.file.isEmpty() && !workspace_.document(item.file).isOnlyLookedAt();
    duplicate_->setEnabled(!item.id.empty());
    rename_->setEnabled(!item.id.empty() && isOwn);
    delete_->setEnabled(isOwn && !isCopy);
    compare_->setEnabled(isOwn && isCopy);
    revert_->setEnabled(isOwn && isCopy);
    export_->menuAction()->setEnabled(item.heading == "tables");
    useFor_->menuAction()->setEnabled(item.heading == "tables");
}

QString LibraryMenu::title() const {
    const auto tree = workspace_.parsed(item_.file);
    for (const ItemInFile& each : itemsIn(tree->root))
        if (each.is(item_.heading, item_.id))
            return qs(each.heading == "bestiary" ? each.entry->key.text : each.title());
    return QFileInfo(item_.file).fileName();
}

void LibraryMenu::take(const Outcome<LibraryItem>& made, bool isNew) {
    if (made)
        Q_EMIT this->made(*made, isNew);
    else
        news_.sayOnce(sentenceFor(made.error()));
}

void LibraryMenu::report(const Outcome<void>& outcome, const QString& success) {
    if (!outcome)
        return news_.sayOnce(sentenceFor(outcome.error()));
    if (workspace_.isSaveFailing())
        return;
    news_.sayOnce(success, {{tr("Undo"), [this, step = workspace_.undoStack().index()] {
                                 news_.say({});
                                 if (workspace_.undoStack().index() == step)
                                     workspace_.undoStack().undo();
                             }}});
}

void LibraryMenu::newRecord(RecordKind kind) {
    QComboBox* like = narrowCombo("like", tr("Starts from"));
    for (const Row* record : workspace_.draft()->records(kind))
        like->addItem(qs(record->text.tail), qs(record->name));
    auto* ownTable = new QCheckBox(tr("Give it an encounter &table of its own"));
    ownTable->setObjectName(QStringLiteral("ownTable"));
    ownTable->setChecked(kind == RecordKind::Terrain);
    auto* extra = new QWidget;
    auto* rows = new QFormLayout(extra);
    rows->setContentsMargins({});
    rows->addRow(tr("&Starts from"), like);
    rows->addRow(ownTable);
    askForName(&tab_, kind == RecordKind::Terrain ? tr("New terrain") : tr("New climate"), {}, extra,
               [=, this](const std::string& name) {
                   whenChecked([this, kind, name, from = like->currentData().toString().toStdString(),
                                hasOwnTable = ownTable->isChecked()] {
                       take(actions_.newRecord(kind, name, from, hasOwnTable), true);
                   });
               });
}

void LibraryMenu::remove(bool isSure) {
    const QString name = title();
    const LibraryItem gone = item();
    if (const auto users = isSure || gone.id.empty() ? QStringList() : actions_.usersOf(gone);
        !users.isEmpty())
        return news_.sayOnce(tr("\"%1\" is used by %2.").arg(name, listText(users)),
                             {{tr("Delete it anyway"), [this] { remove(true); }}});
    Q_EMIT made({}, false);
    report(actions_.remove(gone, tr("Delete")), tr("\"%1\" is deleted.").arg(name));
}

void LibraryMenu::fillUseFor() {
    Q_EMIT aboutToAct();
    qDeleteAll(useFor_->findChildren<QMenu*>());
    const Library& library = *workspace_.draft();
    const Table* own = library.table(item_.id);
    for (const auto& [climate, name] : tableClimates(library)) {
        QMenu* menu = useFor_->addMenu(literalText(qs(name)));
        for (const Row* terrain : library.records(RecordKind::Terrain)) {
            const std::string place = climate + "/" + terrain->name;
            QString words =
                tr("\"%1\" is now the table for %2, %3.").arg(title(), qs(name), qs(terrain->text.tail));
            if (library.table(climate + "-inhabited/" + terrain->name) != nullptr)
                words += u' ' + tr("Patrolled and settled country has its own, which is also under Use for.");
            QAction* action =
                menu->addAction(literalText(qs(terrain->text.tail)), this,
                                [this, place, words] { whenChecked([=, this] { useFor(place, words); }); });
            action->setObjectName(qs(place));
            action->setCheckable(true);
            action->setChecked(own != nullptr && library.table(place) == own);
            // A terrain's own table serves every climate, and is changed on its form.
            action->setEnabled(!action->isChecked() && ownTableOf(library, *terrain) == nullptr);
        }
    }
}

void LibraryMenu::useFor(const std::string& place, const QString& words) {
    const Table* table = workspace_.draft()->table(item_.id);
    report(actions_.useFor({{place,
                             {item_.id, table != nullptr ? table->title : item_.id,
                              table != nullptr && !table->place.isBuiltIn()}}}),
           words);
}

void LibraryMenu::exportAs(TableFormat format) {
    const auto library = workspace_.draft();
    const Table* table = library->table(item_.id);
    if (table == nullptr)
        return;
    const char* suffix = format == TableFormat::Csv        ? ".csv"
                         : format == TableFormat::Markdown ? ".md"
                                                           : ".json";
    const QString path = QFileDialog::getSaveFileName(
        &tab_, tr("Export table"), QDir::home().filePath(qs(fileNameFor(table->title) + suffix)));
    if (path.isEmpty())
        return;
    const auto saved =
        exportTable(*table, format, QFileInfo(path).completeBaseName().toStdString())
            .and_then([&](const std::string& text) {
                return saveExport(path, [&](const Sink& sink) { return sink(text), Outcome<void>(); });
            });
    const QString advice =
        format == TableFormat::Foundry
            ? u' ' + tr("A table with sub-tables is loaded into Foundry by the macro in the manual.")
            : QString();
    news_.sayOnce(saved ? tr("Saved as %1.").arg(QDir::toNativeSeparators(path)) + advice
                        : sentenceFor(saved.error()));
}

} // namespace outrider
