// Drives the Tables tab.
#pragma once

#include "app/models/row_grid_model.h"
#include "app/tabs/tables/tables_tab.h"
#include "tests/app/driver.h"

#include <QTabWidget>

namespace outrider::testing {

constexpr int resultColumn = RowGridModel::ResultColumn;

inline QString mine() {
    return Profile::personal("mine.yaml");
}

// The Tables tab, open at table `t` of a personal file.
class Editor : public Driver {
public:
    explicit Editor(const QByteArray& yaml) : Driver([&] { writeFile(mine(), yaml); }) { openMine(); }

    void openMine() {
        tab("tables");
        tables().open({mine(), "tables", "t"});
        settle();
    }
    [[nodiscard]] TablesTab& tables() const { return find<TablesTab>("tablesTab"); }
    [[nodiscard]] QString problems() const { return column("problems").join('\n'); }
    [[nodiscard]] QString problemAt(int row, int column) const {
        return find<QAbstractItemView>("grid")
            .model()
            ->index(row, column)
            .data(Qt::AccessibleDescriptionRole)
            .toString();
    }
    void setCell(int row, int column, const QString& text) {
        selectCell("grid", row, column);
        enter(text);
    }
    void showSource() {
        find<QTabWidget>("editors").setCurrentIndex(1);
        focus("source");
    }
    void openBuiltIn(const QString& words) {
        fill("librarySearch", words);
        auto& tree = find<QAbstractItemView>("library");
        QModelIndex index;
        while (tree.model()->rowCount(index) > 0)
            index = tree.model()->index(0, 0, index);
        tree.setCurrentIndex(index);
        settle();
    }
    QString rolled(const std::string& what) {
        tab("travel");
        play().roll(what);
        settle();
        return text("refusal").isEmpty() ? qs(result().card.headline) : text("refusal");
    }
};

} // namespace outrider::testing
