#include "app/widgets/log_list.h"

#include "app/widgets/controls.h"
#include "app/widgets/line_delegate.h"

#include <QApplication>
#include <QPainter>
#include <QScopedValueRollback>

namespace outrider {
namespace {

constexpr int margin = 6;

// An entry is its headline, its summary and its note, under any headings that start with it.
class EntryDelegate final : public LineDelegate {
public:
    using LineDelegate::LineDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option,
                                 const QModelIndex& index) const override {
        const int lines = index.data(LogModel::LineCountRole).toInt();
        return {1, headingsHeight(option, index) + lines * option.fontMetrics.height() + margin};
    }

    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const override {
        editor->setGeometry(option.rect.left(), option.rect.top() + headingsHeight(option, index),
                            option.rect.width(), option.fontMetrics.height() + margin);
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        const QColor text = option.palette.color(isSelected ? QPalette::HighlightedText : QPalette::Text);
        const QColor muted = mutedColour(option.palette);
        QRect line(option.rect.left() + margin, option.rect.top(), option.rect.width() - 2 * margin,
                   option.fontMetrics.height());
        const auto write = [&](const QString& words, const QColor& colour, bool bold, bool italic,
                               int padding) {
            if (words.isEmpty())
                return;
            QFont font = option.font;
            font.setBold(bold);
            font.setItalic(italic);
            painter->setFont(font);
            painter->setPen(colour);
            drawLine(*painter, line.translated(0, padding / 2), words);
            line.translate(0, line.height() + padding);
        };

        painter->save();
        if (const QString evening = index.data(LogModel::EveningRole).toString(); !evening.isEmpty()) {
            painter->fillRect(option.rect.left(), line.top(), option.rect.width(), line.height() + margin,
                              option.palette.window());
            write(evening, option.palette.color(QPalette::WindowText), true, false, margin);
        }
        write(index.data(LogModel::DayRole).toString(), muted, true, false, margin);
        QStyleOptionViewItem body = option;
        body.rect.setTop(line.top());
        if (isSelected)
            painter->fillRect(body.rect, option.palette.highlight());
        QApplication::style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &body, painter, option.widget);
        line.adjust(margin, margin / 2, 0, margin / 2);
        const QString status = index.data(LogModel::StatusRole).toString();
        write((index.data(LogModel::StarredRole).toBool() ? QStringLiteral("★ ") : QString()) +
                  (status.isEmpty() ? status : QStringLiteral("[%1] ").arg(status)) + index.data().toString(),
              text, false, false, 0);
        write(index.data(LogModel::SummaryRole).toString(), isSelected ? text : muted, false, false, 0);
        write(index.data(LogModel::NoteRole).toString(), text, false, true, 0);
        painter->restore();
    }

private:
    static int headingsHeight(const QStyleOptionViewItem& option, const QModelIndex& index) {
        return index.data(LogModel::HeadingCountRole).toInt() * (option.fontMetrics.height() + margin);
    }
};

} // namespace

LogList::LogList(Play& play, const LogFilter& filter, QLabel* hint, QWidget* parent)
    : Editing(parent), play_(play), model_(new LogModel(play, filter, this)),
      rename_(makeAction(this, "renameEntry", tr("Re&name entry"), Qt::Key_F2,
                         [this] { startEditing(currentIndex()); })),
      delete_(makeAction(this, "deleteEntries", tr("&Delete entries"), QKeySequence::Delete,
                         [this] { play_.remove(selectedIds()); })) {
    setModel(model_);
    setItemDelegate(new EntryDelegate(this));
    setSelectionMode(ExtendedSelection);
    setEditTriggers(DoubleClicked);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    for (QAction* action : {rename_, delete_}) {
        action->setShortcutContext(Qt::WidgetShortcut);
        addAction(action);
    }
    showWhenEmpty(this, hint);
    connect(this, &QListView::clicked, this,
            [this](const QModelIndex& index) { play_.show(model_->idAt(index)); });
    connect(&play_, &Play::currentChanged, this, &LogList::followCard);
    connect(model_, &LogModel::modelReset, this, &LogList::followCard);
    // A note or a heading changes a row's height.
    connect(model_, &LogModel::dataChanged, this, [this] { scheduleDelayedItemsLayout(); });
    followCard();
}

std::vector<EntryId> LogList::selectedIds() const {
    std::vector<EntryId> ids;
    for (const QModelIndex& index : selectionModel()->selectedRows())
        ids.push_back(model_->idAt(index));
    return ids;
}

void LogList::followCard() {
    const auto& entry = play_.current();
    const QModelIndex index = model_->indexOf(entry ? entry->id : 0);
    if (index == currentIndex() && (!index.isValid() || selectionModel()->isSelected(index)))
        return;
    const QScopedValueRollback following(isFollowing_, true);
    selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
}

// Only the referee's own choice shows a card: not the focus arriving, nor a row going away.
void LogList::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    QListView::selectionChanged(selected, deselected);
    if (isFollowing_ || !hasFocus() || selected.isEmpty())
        return;
    QTimer::singleShot(0, this, [this] {
        if (selectionModel()->isSelected(currentIndex()))
            play_.show(model_->idAt(currentIndex()));
    });
}

void LogList::rowsAboutToBeRemoved(const QModelIndex& parent, int start, int end) {
    const QScopedValueRollback following(isFollowing_, true);
    QListView::rowsAboutToBeRemoved(parent, start, end);
}

} // namespace outrider
