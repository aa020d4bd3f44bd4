#include "app/tabs/tables/library_tree.h"

#include "app/widgets/controls.h"
#include "core/campaign/switched_off.h"

#include <QDir>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QSortFilterProxyModel>
#include <QStandardItemModel>
#include <QTreeView>

namespace outrider {
namespace {

enum Role : std::uint16_t { FileRole = Qt::UserRole, HeadingRole, IdRole, SearchRole };

QStandardItem* rowFor(const LibraryItem& item, const QString& text) {
    auto* row = new QStandardItem(text);
    row->setEditable(false);
    row->setData(item.file, FileRole);
    row->setData(qs(item.heading), HeadingRole);
    row->setData(qs(item.id), IdRole);
    row->setData(QString(text + u' ' + qs(item.id)), SearchRole);
    row->setToolTip(plainTip(item.id.empty() ? QString() : kindOfItem(item.heading) + u' ' + qs(item.id)));
    return row;
}

QStandardItem* folderIn(QStandardItem& parent, const QString& name) {
    for (int row = 0; row < parent.rowCount(); ++row)
        if (parent.child(row)->text() == name && parent.child(row)->data(FileRole).toString().isEmpty())
            return parent.child(row);
    QStandardItem* folder = rowFor({}, name);
    folder->setData(QString(), SearchRole);
    parent.appendRow(folder);
    return folder;
}

LibraryItem itemAt(const QModelIndex& index) {
    return {index.data(FileRole).toString(), index.data(HeadingRole).toString().toStdString(),
            index.data(IdRole).toString().toStdString()};
}

} // namespace

QString kindOfItem(const std::string& heading) {
    return heading == "tables"     ? LibraryTree::tr("Table")
           : heading == "recipes"  ? LibraryTree::tr("Recipe")
           : heading == "bestiary" ? LibraryTree::tr("Creature")
           : heading == "terrains" ? LibraryTree::tr("Terrain")
           : heading == "climates" ? LibraryTree::tr("Climate")
           : heading == "regions"  ? LibraryTree::tr("Region")
                                   : LibraryTree::tr("File");
}

LibraryTree::LibraryTree(Workspace& workspace, Play& play, QWidget* parent)
    : QWidget(parent), workspace_(workspace), play_(play), search_(new QLineEdit),
      model_(new QStandardItemModel(this)), found_(new QSortFilterProxyModel(this)), view_(new QTreeView),
      personal_(folderIn(*model_->invisibleRootItem(), tr("Your own"))) {
    search_->setObjectName(QStringLiteral("librarySearch"));
    search_->setPlaceholderText(tr("Search the library"));
    search_->setAccessibleName(search_->placeholderText());
    search_->setClearButtonEnabled(true);
    listBuiltIn();
    found_->setSourceModel(model_);
    found_->setRecursiveFilteringEnabled(true);
    found_->setFilterRole(SearchRole);
    view_->setObjectName(QStringLiteral("library"));
    view_->setAccessibleName(tr("Library"));
    view_->setModel(found_);
    view_->setHeaderHidden(true);
    view_->setUniformRowHeights(true);
    view_->setIndentation(14);
    view_->expand(found_->index(1, 0));
    passFocus(*this, view_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(search_);
    layout->addWidget(view_, 1);

    connect(search_, &QLineEdit::textChanged, this, &LibraryTree::search);
    connect(view_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& selection) {
                if (const LibraryItem item = itemAt(selection.indexes().value(0));
                    !isSelecting_ && !item.file.isEmpty())
                    Q_EMIT chosen(selected_ = item);
            });
    connect(model_, &QStandardItemModel::itemChanged, this,
            [this](const QStandardItem* file) { switchFile(*file); });
    connect(&workspace_, &Workspace::analysed, this, &LibraryTree::listPersonal);
    connect(&workspace_, &Workspace::statusChanged, this, &LibraryTree::listPersonal, Qt::QueuedConnection);
    connect(&play_, &Play::stateChanged, this, &LibraryTree::listPersonal, Qt::QueuedConnection);
    listPersonal();
}

void LibraryTree::listBuiltIn() {
    QStandardItem& all = *folderIn(*model_->invisibleRootItem(), tr("Built in"));
    const std::array<QStandardItem*, 6> kinds = {
        folderIn(all, tr("Monster tables")),        folderIn(all, tr("Bestiary")),
        folderIn(all, tr("Terrains and climates")), folderIn(all, tr("Recipes")),
        folderIn(all, tr("Tables of the rules")),   folderIn(all, tr("Names and descriptions"))};
    for (const SourceFile& file : workspace_.builtIn()) {
        const QString pack = qs(labelFor(QFileInfo(file.path).baseName().toStdString()));
        for (const ItemInFile& item : itemsIn(file.parsed->root)) {
            QStandardItem* folder = item.heading == "recipes"    ? kinds[3]
                                    : item.heading == "bestiary" ? folderIn(*kinds[1], pack)
                                    : item.heading != "tables"
                                        ? kinds[2]
                                        : folderIn(*kinds[file.path.contains(u"/monsters/") ? 0
                                                          : file.path.contains(u"/rules/")  ? 4
                                                                                            : 5],
                                                   pack);
            folder->appendRow(rowFor({file.path, item.heading, item.id()}, qs(item.title())));
        }
    }
}

void LibraryTree::listPersonal() {
    const QStringList off = switchedOffIn(play_.campaign().stateBytes(switchedOffKey));
    std::vector<Line> lines;
    for (const auto& [file, document] : workspace_.documents()) {
        if (document.isOnlyLookedAt() && !document.unreadable)
            continue;
        const QString name = QDir(personalFolder()).relativeFilePath(file);
        lines.push_back(
            {{file}, document.isDirty() ? tr("%1 (unsaved)").arg(name) : name, !off.contains(name)});
        for (const ItemInFile& each :
             document.listed ? itemsIn(document.listed->root) : std::vector<ItemInFile>()) {
            const LibraryItem item{file, each.heading, each.id()};
            const QString title = qs(each.title());
            lines.push_back({item, each.heading == "tables"
                                       ? title
                                       : tr("%1 (%2)").arg(title, kindOfItem(each.heading).toLower())});
        }
    }
    if (std::exchange(listed_, lines) == lines)
        return;
    const QScopedValueRollback selecting(isSelecting_, true);
    personal_->removeRows(0, personal_->rowCount());
    QList<QStandardItem*> files;
    for (const Line& line : lines) {
        QStandardItem* row = rowFor(line.item, line.text);
        if (!line.item.id.empty()) {
            files.back()->appendRow(row);
            continue;
        }
        row->setCheckable(true);
        row->setCheckState(line.isOn ? Qt::Checked : Qt::Unchecked);
        row->setToolTip(tr("Untick a file, and this campaign does without it"));
        files << row;
    }
    for (QStandardItem* file : files)
        personal_->appendRow(file);
    view_->expandRecursively(found_->mapFromSource(personal_->index()));
    select(selected_);
}

void LibraryTree::switchFile(const QStandardItem& file) {
    const QByteArray before = play_.campaign().stateBytes(switchedOffKey);
    QStringList off = switchedOffIn(before);
    const QString name = QDir(personalFolder()).relativeFilePath(file.data(FileRole).toString());
    off.removeAll(name);
    if (file.checkState() == Qt::Unchecked)
        off << name;
    play_.campaign().store({.state = {{switchedOffKey, before, off.join(u'\n').toUtf8()}}});
}

void LibraryTree::select(const LibraryItem& item) {
    selected_ = item;
    const QScopedValueRollback selecting(isSelecting_, true);
    // A built-in's copy is listed only once it differs, and until then the built-in stands for it.
    const auto namesakes = item.file.isEmpty()
                               ? QModelIndexList()
                               : found_->match(found_->index(0, 0), item.id.empty() ? FileRole : IdRole,
                                               item.id.empty() ? item.file : qs(item.id), -1,
                                               Qt::MatchExactly | Qt::MatchRecursive);
    for (const QModelIndex& index : namesakes) {
        if (const LibraryItem listed = itemAt(index);
            listed == item || (listed.isBuiltIn() && listed.heading == item.heading))
            return view_->setCurrentIndex(index);
    }
    view_->clearSelection();
}

void LibraryTree::focusSearch() {
    search_->setFocus();
    search_->selectAll();
}

void LibraryTree::search(const QString& words) {
    const QScopedValueRollback selecting(isSelecting_, true);
    QString pattern = QStringLiteral("^");
    for (const QString& word : words.split(u' ', Qt::SkipEmptyParts))
        pattern += QStringLiteral("(?=.*%1)").arg(QRegularExpression::escape(word));
    found_->setFilterRegularExpression(
        QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption));
    if (!words.trimmed().isEmpty())
        return view_->expandAll();
    view_->collapseAll();
    view_->expandRecursively(found_->index(0, 0));
    view_->expand(found_->index(1, 0));
    select(selected_);
}

} // namespace outrider
