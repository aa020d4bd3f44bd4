#include "app/models/log_model.h"

#include "core/exporters/log_writer.h"
#include "core/support/text.h"
#include <QScopedValueRollback>

namespace outrider {
namespace {

constexpr int pageSize = 100;

} // namespace

LogModel::LogModel(Play& play, LogFilter filter, QObject* parent)
    : QAbstractListModel(parent), play_(play), filter_(std::move(filter)) {
    connect(&play.campaign(), &OpenCampaign::switched, this, [this] { reload(pageSize); });
    connect(&play.campaign(), &OpenCampaign::reloaded, this,
            [this] { reload(std::max(pageSize, rowCount())); });
    connect(&play.campaign(), &OpenCampaign::changed, this, &LogModel::follow);
    reload(pageSize);
}

void LogModel::setFilter(const LogFilter& filter) {
    if (std::exchange(filter_, filter) != filter)
        reload(pageSize);
}

void LogModel::reload(int rows) {
    auto lines = play_.campaign().lines(filter_, openAbove, rows);
    hasMore_ = std::ssize(lines) >= rows;
    if (lines == lines_)
        return;
    const QScopedValueRollback changing(isChanging_, true);
    beginResetModel();
    lines_ = std::move(lines);
    endResetModel();
}

void LogModel::follow(const Change& change) {
    const QScopedValueRollback changing(isChanging_, true);
    if (std::ssize(change.entries) > pageSize)
        return reload(pageSize);
    for (const Change::EntryEdit& edit : change.entries)
        followEdit(edit);
}

void LogModel::followEdit(const Change::EntryEdit& edit) {
    std::vector<LogLine> now;
    if (edit.after && edit.after->status == filter_.status.value_or(edit.after->status)) {
        LogFilter one = filter_;
        one.position = edit.after->position;
        now = play_.campaign().lines(one, openAbove, 1);
    }
    if (const QModelIndex old = indexOf(edit.id()); old.isValid()) {
        const auto line = lines_.begin() + old.row();
        if (!now.empty() && now.front().position == line->position) {
            *line = now.front();
            touch(old.row());
            return touch(old.row() + 1);
        }
        beginRemoveRows({}, old.row(), old.row());
        lines_.erase(line);
        endRemoveRows();
        touch(old.row());
    }
    if (now.empty())
        return;
    const auto place =
        std::ranges::lower_bound(lines_, now.front().position, std::greater(), &LogLine::position);
    const auto row = static_cast<int>(place - lines_.begin());
    if (place == lines_.end() && hasMore_)
        return;
    beginInsertRows({}, row, row);
    lines_.insert(place, now.front());
    endInsertRows();
    touch(row + 1);
    // The view lays out every row that it has at each insertion, so a long scroll back is let go of.
    if (row == 0 && rowCount() > 2 * pageSize) {
        beginRemoveRows({}, pageSize, rowCount() - 1);
        lines_.resize(pageSize);
        hasMore_ = true;
        endRemoveRows();
    }
}

// A row's headings depend on the row above it.
void LogModel::touch(int row) {
    if (row < rowCount())
        Q_EMIT dataChanged(index(row), index(row));
}

EntryId LogModel::idAt(const QModelIndex& index) const {
    return index.isValid() ? lines_[static_cast<std::size_t>(index.row())].id : 0;
}

QModelIndex LogModel::indexOf(EntryId id) const {
    const auto found = std::ranges::find(lines_, id, &LogLine::id);
    return found == lines_.end() ? QModelIndex() : index(static_cast<int>(found - lines_.begin()));
}

int LogModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(lines_.size());
}

QVariant LogModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const LogLine& line = lines_[static_cast<std::size_t>(index.row())];
    const LogLine* above = index.row() > 0 ? &line - 1 : nullptr;
    const bool isStory = filter_.status != Status::Prepared;
    const bool startsEvening = isStory && (above == nullptr || above->evening != line.evening);
    const bool startsDay = startsEvening || (isStory && above->moment.day != line.moment.day);
    const bool hasPeriod = !line.moment.period.empty() && line.status == Status::Played;
    switch (role) {
    case HeadingCountRole: return int{startsEvening} + int{startsDay};
    case LineCountRole: return 1 + int{hasPeriod || !line.summary.isEmpty()} + int{!line.note.isEmpty()};
    case Qt::DisplayRole:
    case Qt::EditRole: return line.headline;
    case Qt::AccessibleDescriptionRole:
    case SummaryRole:
        return !hasPeriod
                   ? line.summary
                   : QString(qs(labelFor(periodName(line.moment.period).toStdString())) +
                             (line.summary.isEmpty() ? QString() : QStringLiteral(" · ")) + line.summary);
    case NoteRole: return line.note;
    case EveningRole: return startsEvening ? eveningHeading(line.evening) : QString();
    case DayRole: return startsDay ? dayHeading(line.moment.day) : QString();
    case StarredRole: return line.starred;
    case StatusRole:
        return filter_.status || line.status == Status::Played ? QString()
               : line.status == Status::Prepared               ? tr("Prepared")
                                                               : tr("Discarded");
    default: return {};
    }
}

Qt::ItemFlags LogModel::flags(const QModelIndex& index) const {
    return QAbstractListModel::flags(index) | (index.isValid() ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

bool LogModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (!index.isValid() || role != Qt::EditRole)
        return false;
    if (value != index.data())
        play_.changeRemarks(idAt(index), tr("Rename"), [&](Remarks& remarks) {
            remarks.title = value.toString().trimmed().toStdString();
        });
    return true;
}

bool LogModel::canFetchMore(const QModelIndex& parent) const {
    return !parent.isValid() && hasMore_ && !lines_.empty() && !isChanging_;
}

void LogModel::fetchMore(const QModelIndex& parent) {
    if (!canFetchMore(parent))
        return;
    const QScopedValueRollback changing(isChanging_, true);
    const auto more = play_.campaign().lines(filter_, lines_.back().position, pageSize);
    hasMore_ = std::ssize(more) >= pageSize;
    if (more.empty())
        return;
    beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(more.size()) - 1);
    lines_.insert(lines_.end(), more.begin(), more.end());
    endInsertRows();
}

} // namespace outrider
