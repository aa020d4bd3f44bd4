// A table of one-line rows that are edited in place.
#pragma once

#include "app/widgets/editing.h"

#include <QHeaderView>
#include <QTableView>

namespace outrider {

class EditingTable : public Editing<QTableView> {
public:
    EditingTable(const char* name, const QString& accessibleName, QAbstractItemModel* model) {
        setObjectName(QLatin1String(name));
        setAccessibleName(accessibleName);
        setModel(model);
        setWordWrap(false);
        setTabKeyNavigation(false);
        verticalHeader()->hide();
        verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
        verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
        horizontalHeader()->setHighlightSections(false);
    }

    // Each column as wide as its heading, or as this many letters. The one given 0 takes what is left.
    void setWidths(std::initializer_list<int> letters) {
        int column = 0;
        for (const int count : letters) {
            if (count == 0)
                horizontalHeader()->setSectionResizeMode(column, QHeaderView::Stretch);
            else
                setColumnWidth(column, std::max(horizontalHeader()->sectionSizeHint(column),
                                                count * fontMetrics().averageCharWidth()));
            ++column;
        }
    }

    [[nodiscard]] std::vector<int> selectedRowNumbers() const {
        std::vector<int> rows;
        for (const QItemSelectionRange& range : selectionModel()->selection())
            for (int row = range.top(); row <= range.bottom(); ++row)
                rows.push_back(row);
        std::ranges::sort(rows);
        rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
        return rows;
    }
};

} // namespace outrider
