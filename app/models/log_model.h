// The log as a list, newest first. It reads a page at a time, so its size does not matter.
#pragma once

#include "app/models/play.h"

#include <QAbstractListModel>

namespace outrider {

class LogModel : public QAbstractListModel {
    Q_OBJECT

public:
    // The headings are set only on the first row of each evening and day.
    enum Role : std::uint16_t {
        SummaryRole = Qt::UserRole,
        NoteRole,
        EveningRole,
        DayRole,
        StarredRole,
        StatusRole,
        // How many headings, and how many other lines. A view asks these of every row at each roll.
        HeadingCountRole,
        LineCountRole
    };

    LogModel(Play& play, LogFilter filter, QObject* parent = nullptr);

    [[nodiscard]] const LogFilter& filter() const { return filter_; }
    void setFilter(const LogFilter& filter);
    [[nodiscard]] EntryId idAt(const QModelIndex& index) const;
    [[nodiscard]] QModelIndex indexOf(EntryId id) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    // Renames the entry.
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    [[nodiscard]] bool canFetchMore(const QModelIndex& parent) const override;
    void fetchMore(const QModelIndex& parent) override;

private:
    void reload(int rows);
    void follow(const Change& change);
    void followEdit(const Change::EntryEdit& edit);
    void touch(int row);

    Play& play_;
    LogFilter filter_;
    std::vector<LogLine> lines_;
    bool isChanging_ = false; // A listener may not fetch more in the middle of it.
    bool hasMore_ = false;
};

} // namespace outrider
