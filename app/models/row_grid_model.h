// One table's rows as a grid. The last line is always blank, and typing in it adds a row.
#pragma once

#include "app/models/workspace.h"
#include "core/library/table_edits.h"

#include <QAbstractTableModel>

namespace outrider {

class RowGridModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t {
        RangeColumn,
        Weight,
        ChanceColumn,
        ResultColumn,
        Count,
        Flier,
        Night,
        Scene,
        Variant,
        ColumnCount
    };

    explicit RowGridModel(Workspace& workspace, QObject* parent = nullptr);

    void setItem(const LibraryItem& item);
    // Makes one edit as a step of undo. `needsNumbers` waits for the table to be loaded as it now stands.
    bool change(const QString& words, bool needsNumbers, const std::function<void(TableEditor&)>& edit);
    [[nodiscard]] int realRows() const { return static_cast<int>(rows_.size()); }
    [[nodiscard]] const Table* table() const;
    [[nodiscard]] QModelIndex cellAt(const Place& place) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

Q_SIGNALS:
    void refused(const outrider::Problem& problem);
    // The rows, or what is known of them, have been read again.
    void followed();

private:
    struct Figures {
        QString range;
        QString weight;
        QString chance;
    };

    void followText();
    void followAnalysis();
    [[nodiscard]] QString textAt(std::size_t row, int column) const;

    Workspace& workspace_;
    LibraryItem item_;
    std::shared_ptr<const ParsedYaml> tree_;
    std::shared_ptr<const Library> library_; // The one that the item is in: a built-in's copy may be in none.
    std::vector<RowText> rows_;
    std::vector<Figures> figures_; // One for each row. They come with the analysis, a moment after the text.
    std::map<std::pair<int, int>, QString> problems_;
};

} // namespace outrider
