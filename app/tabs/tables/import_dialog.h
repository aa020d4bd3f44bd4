// The preview of an import: the tables that were found, what is wrong with them, and what was left out.
// Nothing is saved until the referee says so.
#pragma once

#include "app/models/library_actions.h"
#include "core/importers/import.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QMimeData;
class QPlainTextEdit;
class QPushButton;
class QStandardItemModel;
class QTabWidget;

namespace outrider {

class Banner;
class EditingTable;
class ImportedRowsModel;

// Where the tables come from: a file, or else what was pasted or dropped.
struct ImportSource {
    QString path = {};
    QString text = {};
    QString html = {};

    // Each file that the data names, or else its text.
    static std::vector<ImportSource> in(const QMimeData& data);
};

class ImportDialog : public QDialog {
    Q_OBJECT

public:
    ImportDialog(Workspace& workspace, LibraryActions& actions, ImportSource source, QWidget* parent);

Q_SIGNALS:
    void imported(const outrider::LibraryItem& first, const QString& words);

private:
    void layOut();
    void read();
    void listTables(int toSelect);
    void showTable();
    void takeListEdit(const QModelIndex& index);
    void changeSheet(const std::function<void(Sheet&)>& change);
    void prepareAgain();
    void showPrepared();
    void showProblems();
    void save();
    void saveOncePrepared();
    void write();
    [[nodiscard]] FoundTable* chosen();

    Workspace& workspace_;
    LibraryActions& actions_;
    ImportSource source_;
    std::shared_ptr<const Library> library_;
    Import import_;
    Prepared prepared_;
    int asked_ = 0;    // Counts the changes,
    int answered_ = 0; // and the last that `prepared_` has in it.
    bool isSaveWanted_ = false;

    Banner* message_;
    QComboBox* encoding_;
    QStandardItemModel* found_;
    EditingTable* list_;
    QLineEdit* dice_;
    QComboBox* header_;
    QCheckBox* splits_;
    ImportedRowsModel* rows_;
    EditingTable* grid_;
    QPlainTextEdit* problems_;
    QPlainTextEdit* leftOut_;
    QTabWidget* below_;
    QComboBox* climate_;
    QPushButton* save_;
};

} // namespace outrider
