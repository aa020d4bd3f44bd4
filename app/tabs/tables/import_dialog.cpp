#include "app/tabs/tables/import_dialog.h"

#include "app/models/background.h"
#include "app/models/imported_rows_model.h"
#include "app/widgets/banner.h"
#include "app/widgets/choice_delegate.h"
#include "app/widgets/controls.h"
#include "app/widgets/editing_table.h"
#include "core/library/library_edits.h"
#include "core/support/files.h"
#include "core/support/text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSplitter>
#include <QStandardItemModel>
#include <QTabWidget>
#include <QUrl>
#include <QVBoxLayout>

namespace outrider {

namespace {

enum ListColumn : std::uint8_t { Title, Terrains, Figures };

QPlainTextEdit* readOnlyText(const char* name, const QString& accessibleName) {
    auto* text = new QPlainTextEdit;
    text->setObjectName(QLatin1String(name));
    text->setAccessibleName(accessibleName);
    text->setReadOnly(true);
    text->setTabChangesFocus(true);
    return text;
}

Outcome<Import> readFrom(const ImportSource& source, const QString& encoding, const Library& library) {
    if (!source.path.isEmpty())
        return readText(source.path, encoding).and_then([&](const std::string& text) {
            return readImport(qs(text), source.path, library);
        });
    // The HTML has a table's cells, and a list's numbers, which the text has lost.
    if (source.text.isEmpty() || source.html.contains(u"<table", Qt::CaseInsensitive) ||
        source.html.contains(u"<ol", Qt::CaseInsensitive))
        if (auto cells = readImport(source.html, QStringLiteral(".html"), library);
            cells || source.text.isEmpty())
            return cells;
    return readImport(source.text, {}, library);
}

using Previewed = std::pair<Import, Prepared>;

Previewed withPrepared(Import import, const Library& library) {
    Prepared prepared = prepare(import, library);
    return {std::move(import), std::move(prepared)};
}

} // namespace

std::vector<ImportSource> ImportSource::in(const QMimeData& data) {
    std::vector<ImportSource> sources;
    for (const QUrl& url : data.urls())
        if (url.isLocalFile())
            sources.push_back({url.toLocalFile()});
    if (sources.empty() && (data.hasText() || data.hasHtml()))
        sources.push_back({{}, data.text(), data.html()});
    return sources;
}

ImportDialog::ImportDialog(Workspace& workspace, LibraryActions& actions, ImportSource source,
                           QWidget* parent)
    : QDialog(parent), workspace_(workspace), actions_(actions), source_(std::move(source)),
      library_(workspace.draft()), message_(new Banner("importMessage")),
      encoding_(narrowCombo("importEncoding", tr("Encoding"))), found_(new QStandardItemModel(0, 3, this)),
      list_(new EditingTable("importTables", tr("Tables found"), found_)), dice_(new QLineEdit),
      header_(narrowCombo("importHeader", tr("Header row"))),
      splits_(new QCheckBox(tr("Each &column is a table"))), rows_(new ImportedRowsModel(this)),
      grid_(new EditingTable("importRows", tr("Rows"), rows_)),
      problems_(readOnlyText("importProblems", tr("Problems"))),
      leftOut_(readOnlyText("importLeftOut", tr("Left out"))), below_(new QTabWidget),
      climate_(narrowCombo("importClimate", tr("Use them for a climate"))),
      save_(new QPushButton(tr("&Import"))) {
    setObjectName(QStringLiteral("importDialog"));
    setWindowTitle(source_.path.isEmpty() ? tr("Import what was pasted")
                                          : tr("Import %1").arg(QFileInfo(source_.path).fileName()));
    setAttribute(Qt::WA_DeleteOnClose);
    encoding_->addItem(QStringLiteral("UTF-8"), QString());
    for (const auto& [name, encoding] : {std::pair(tr("Western European (%1)"), "Windows-1252"),
                                         {tr("Central European (%1)"), "Windows-1250"},
                                         {tr("Cyrillic (%1)"), "Windows-1251"},
                                         {tr("Older Mac (%1)"), "Macintosh"},
                                         {tr("Japanese (%1)"), "Shift_JIS"},
                                         {tr("Unicode (%1)"), "UTF-16LE"}})
        encoding_->addItem(name.arg(QLatin1String(encoding)), QLatin1String(encoding));
    climate_->addItem(tr("Only add them to my tables"), QString());
    for (const auto& [id, title] : tableClimates(*library_))
        climate_->addItem(tr("Make them the encounter tables for: %1").arg(qs(title)), qs(id));
    layOut();

    connect(encoding_, &QComboBox::currentIndexChanged, this, &ImportDialog::read);
    connect(list_->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &ImportDialog::showTable);
    connect(found_, &QAbstractItemModel::dataChanged, this, &ImportDialog::takeListEdit);
    connect(rows_, &ImportedRowsModel::edited, this, [this] {
        chosen()->rows = rows_->rows();
        prepareAgain();
    });
    connect(dice_, &QLineEdit::textEdited, this, [this](const QString& dice) {
        chosen()->dice = dice.trimmed();
        prepareAgain();
    });
    connect(header_, &QComboBox::currentIndexChanged, this,
            [this](int index) { changeSheet([&](Sheet& sheet) { sheet.headerRow = index - 1; }); });
    connect(splits_, &QCheckBox::clicked, this,
            [this](bool on) { changeSheet([&](Sheet& sheet) { sheet.splitsColumns = on; }); });
    connect(save_, &QPushButton::clicked, this, &ImportDialog::save);
    read();
}

void ImportDialog::layOut() {
    dice_->setObjectName(QStringLiteral("importDice"));
    dice_->setAccessibleName(tr("Dice"));
    dice_->setFixedWidth(12 * fontMetrics().averageCharWidth());
    splits_->setObjectName(QStringLiteral("importSplits"));
    save_->setObjectName(QStringLiteral("importSave"));
    found_->setHorizontalHeaderLabels({tr("Table"), tr("Terrain"), tr("Rows")});
    list_->setWidths({0, 12, 14});
    list_->setSelectionBehavior(QAbstractItemView::SelectRows);
    list_->setSelectionMode(QAbstractItemView::SingleSelection);
    const auto terrains = [this](const QModelIndex&) {
        QStringList titles{QString()};
        for (const auto& choice : recordChoices(*library_, RecordKind::Terrain))
            titles << choice.first;
        return titles;
    };
    ChoiceDelegate::serve(*list_, Terrains, terrains);
    grid_->setWidths({12, 0});
    below_->addTab(problems_, tr("Problems"));
    below_->addTab(leftOut_, tr("Left out"));
    auto* cancel = new QPushButton(tr("Cancel"));
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    // Return finishes a cell, and must not save a table that is half mended.
    save_->setAutoDefault(false);
    cancel->setAutoDefault(false);

    auto* rows = new QWidget;
    auto* column = new QVBoxLayout(rows);
    column->setContentsMargins({});
    column->addLayout(rowOf({plainLabel(tr("Dice")), dice_, plainLabel(tr("Header row")), header_, splits_}));
    column->addWidget(grid_, 1);
    auto* stacked = new QSplitter(Qt::Vertical);
    stacked->addWidget(rows);
    stacked->addWidget(below_);
    stacked->setSizes({2200, 1000});
    auto* sides = new QSplitter;
    sides->addWidget(list_);
    sides->addWidget(stacked);
    sides->setSizes({1000, 1500});
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(message_);
    layout->addWidget(encoding_);
    layout->addWidget(sides, 1);
    layout->addLayout(rowOf({climate_, nullptr, save_, cancel}));
    encoding_->hide();
    resize(142 * fontMetrics().averageCharWidth(), 34 * fontMetrics().height());
}

void ImportDialog::read() {
    using Read = Outcome<Previewed>;
    const auto work = [source = source_, encoding = encoding_->currentData().toString(),
                       library = library_]() -> Read {
        return readFrom(source, encoding, *library).map([&](Import import) {
            return withPrepared(std::move(import), *library);
        });
    };
    import_ = {};
    prepared_ = {};
    listTables(0);
    inBackground(this, work, [this, asked = ++asked_](Read read) {
        if (asked != asked_)
            return;
        answered_ = asked;
        if (!read && read.error().fault == Fault::Encoding) {
            read.error().remedy = tr("choose its encoding below, and see that the rows read rightly");
            encoding_->show();
            encoding_->setFocus();
        }
        message_->say(read ? QString() : sentenceFor(read.error()));
        if (read)
            std::tie(import_, prepared_) = std::move(*read);
        leftOut_->setPlainText(
            import_.leftOut.first(std::min<qsizetype>(import_.leftOut.size(), 2000)).join(u'\n'));
        below_->setTabText(1, tr("Lines left out: %1").arg(import_.leftOut.size()));
        listTables(static_cast<int>(std::ranges::find_if(import_.tables, &FoundTable::isWanted) -
                                    import_.tables.begin()));
    });
}

FoundTable* ImportDialog::chosen() {
    const int row = list_->currentIndex().row();
    return row >= 0 && row < std::ssize(import_.tables) ? &import_.tables[static_cast<std::size_t>(row)]
                                                        : nullptr;
}

void ImportDialog::listTables(int toSelect) {
    found_->setRowCount(0);
    for (const FoundTable& table : import_.tables) {
        QStringList terrains;
        for (const std::string& id : table.terrains)
            terrains << qs(library_->record(RecordKind::Terrain, id)->text.tail);
        const QList items{new QStandardItem(table.title),
                          new QStandardItem(terrains.join(QStringLiteral(", "))), new QStandardItem};
        items[Title]->setCheckable(true);
        items[Title]->setCheckState(table.isWanted ? Qt::Checked : Qt::Unchecked);
        items[Figures]->setEditable(false);
        found_->appendRow(items);
    }
    list_->setCurrentIndex(found_->index(std::min(toSelect, found_->rowCount() - 1), Title));
    showTable();
    showPrepared();
}

void ImportDialog::takeListEdit(const QModelIndex& index) {
    if (index.column() == Figures)
        return;
    FoundTable& table = import_.tables[static_cast<std::size_t>(index.row())];
    if (const QString title = found_->item(index.row(), Title)->text().simplified(); !title.isEmpty())
        table.title = title;
    table.isWanted = found_->item(index.row(), Title)->checkState() == Qt::Checked;
    table.terrains = terrainsNamed(*library_, found_->item(index.row(), Terrains)->text());
    prepareAgain();
}

void ImportDialog::showTable() {
    const FoundTable* table = chosen();
    const Sheet* sheet = table != nullptr ? &import_.sheets[table->sheet] : nullptr;
    for (QWidget* control : std::initializer_list<QWidget*>{list_, dice_, grid_})
        control->setEnabled(table != nullptr);
    header_->setEnabled(sheet != nullptr && !sheet->grid.isFromFoundry);
    splits_->setVisible(sheet != nullptr && sheet->splitsColumns.has_value());
    rows_->setRows(table != nullptr ? table->rows : std::vector<FoundRow>());
    dice_->setText(table != nullptr ? table->dice : QString());
    const QSignalBlocker quiet(header_);
    header_->clear();
    header_->addItem(tr("None"));
    if (sheet != nullptr) {
        constexpr std::ptrdiff_t mostOffered = 12;
        for (const QStringList& row :
             std::span(sheet->grid.rows).first(std::min(mostOffered, std::ssize(sheet->grid.rows))))
            header_->addItem(row.join(QStringLiteral(" | ")).left(70));
        header_->setCurrentIndex(sheet->headerRow + 1);
        splits_->setChecked(sheet->splitsColumns.value_or(false));
    }
    showProblems();
}

void ImportDialog::changeSheet(const std::function<void(Sheet&)>& change) {
    const std::size_t sheet = chosen()->sheet;
    change(import_.sheets[sheet]);
    // What they show is about to be replaced.
    for (QWidget* control : std::initializer_list<QWidget*>{list_, dice_, grid_, save_})
        control->setEnabled(false);
    const auto work = [before = import_, sheet, library = library_] {
        Import import = before;
        readAgain(import, sheet, *library);
        return withPrepared(std::move(import), *library);
    };
    inBackground(this, work, [this, sheet, asked = ++asked_](Previewed previewed) {
        if (asked != asked_)
            return;
        answered_ = asked;
        std::tie(import_, prepared_) = std::move(previewed);
        listTables(static_cast<int>(std::ranges::find(import_.tables, sheet, &FoundTable::sheet) -
                                    import_.tables.begin()));
    });
}

void ImportDialog::prepareAgain() {
    inBackground(
        this,
        [import = Import{import_.source, {}, import_.tables}, library = library_] {
            return prepare(import, *library);
        },
        [this, asked = ++asked_](Prepared prepared) {
            if (asked != asked_)
                return;
            answered_ = asked;
            prepared_ = std::move(prepared);
            showPrepared();
        });
}

void ImportDialog::showPrepared() {
    for (int row = 0; answered_ == asked_ && row < found_->rowCount(); ++row) {
        const PreparedTable& table = prepared_.tables[static_cast<std::size_t>(row)];
        const bool isFaulty = std::ranges::count(table.problems, Severity::Error, &Problem::severity) > 0;
        found_->item(row, Figures)
            ->setText(table.id.empty() ? QString()
                                       : QString((isFaulty ? QStringLiteral("⚠ ") : QString()) +
                                                 tr("%1 on %2", "rows, on dice")
                                                     .arg(QString::number(table.rows.size()), table.dice)));
    }
    const auto wanted = std::ranges::count_if(import_.tables, &FoundTable::isWanted);
    save_->setEnabled(wanted > 0);
    save_->setText(tr("&Import %n table(s)", nullptr, static_cast<int>(wanted)));
    climate_->setEnabled(std::ranges::any_of(
        import_.tables, [](const FoundTable& table) { return table.isWanted && !table.terrains.empty(); }));
    climate_->setToolTip(
        tr("Give a table its terrain in the list above, and it can take the place of the built-in one."));
    showProblems();
    if (isSaveWanted_)
        saveOncePrepared();
}

void ImportDialog::showProblems() {
    if (chosen() == nullptr || answered_ != asked_)
        return problems_->clear();
    const PreparedTable& table = prepared_.tables[static_cast<std::size_t>(list_->currentIndex().row())];
    rows_->setPrepared(table);
    dice_->setPlaceholderText(table.dice);
    QStringList lines;
    for (const Problem& problem : table.problems)
        lines << (problem.severity == Severity::Error ? QStringLiteral("⚠ ") : QString()) +
                     sentenceFor({problem.cause, problem.remedy});
    if (!table.strangers.isEmpty())
        lines << tr("Not in the bestiary, so they will have no hit points: %1.")
                     .arg(table.strangers.join(QStringLiteral("; ")));
    problems_->setPlainText(lines.join(u'\n'));
    problems_->setPlaceholderText(table.id.empty() ? tr("This one is left out. Tick it to import it.")
                                                   : tr("None."));
}

void ImportDialog::save() {
    list_->commit();
    grid_->commit();
    isSaveWanted_ = true;
    saveOncePrepared();
}

// Each answer from the background comes back here.
void ImportDialog::saveOncePrepared() {
    workspace_.whenAnalysed(this, [this] {
        if (!isSaveWanted_ || !isVisible() || answered_ != asked_)
            return;
        // Tables may have been made or renamed since the preview opened.
        if (std::exchange(library_, workspace_.draft()) != workspace_.draft())
            return prepareAgain();
        isSaveWanted_ = false;
        write();
    });
}

void ImportDialog::write() {
    std::map<std::string, LibraryActions::UsedTable> byPlace;
    std::vector<std::size_t> wanted;
    const std::string climate = climate_->isEnabled() ? climate_->currentData().toString().toStdString() : "";
    for (std::size_t i = 0; i < import_.tables.size(); ++i) {
        if (prepared_.tables[i].id.empty())
            continue;
        wanted.push_back(i);
        for (const std::string& terrain :
             climate.empty() ? std::vector<std::string>() : import_.tables[i].terrains)
            if (!byPlace
                     .emplace(climate + "/" + terrain,
                              LibraryActions::UsedTable{prepared_.tables[i].id,
                                                        import_.tables[i].title.toStdString()})
                     .second)
                return message_->say(
                    tr("More than one table is for %1. Clear the terrain of all but one of them.")
                        .arg(qs(library_->record(RecordKind::Terrain, terrain)->text.tail)));
    }
    if (wanted.empty())
        return;
    const QString name = wanted.size() == 1 || import_.source.isEmpty()
                             ? import_.tables[wanted[0]].title.section(u':', 0, 0)
                             : QFileInfo(import_.source).completeBaseName();
    const LibraryItem first{workspace_.unusedPath(name.toStdString()), "tables",
                            prepared_.tables[wanted[0]].id};
    workspace_.undoStack().beginMacro(tr("Import"));
    auto saved = workspace_.replace({}, first.file, qs(prepared_.yaml), prepared_.parsed);
    if (saved && !byPlace.empty())
        saved = actions_.useFor(byPlace);
    workspace_.undoStack().endMacro();
    // What could not be saved waits in the Tables tab, which says so.
    Q_EMIT imported(first, saved ? tr("Imported %n table(s).", nullptr, static_cast<int>(wanted.size()))
                                 : sentenceFor(saved.error()));
    accept();
}

} // namespace outrider
