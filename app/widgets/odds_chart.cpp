#include "app/widgets/odds_chart.h"

#include "app/models/background.h"
#include "app/widgets/controls.h"
#include "core/exporters/odds_text.h"
#include "core/support/text.h"

#include <QHeaderView>
#include <QPainter>
#include <QStandardItemModel>
#include <QStyledItemDelegate>
#include <QTreeView>

namespace outrider {
namespace {

constexpr int shareRole = Qt::UserRole;

class BarDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        QRect bar = option.rect.adjusted(4, 3, -4, -3);
        bar.setWidth(std::max(1, qRound(bar.width() * index.data(shareRole).toDouble())));
        painter->fillRect(bar, option.palette.color(QPalette::Highlight));
    }
};

} // namespace

OddsChart::OddsChart(QWidget* parent)
    : QWidget(parent), heading_(wrappedLabel({}, "oddsHeading")), lines_(new QStandardItemModel(0, 3, this)) {
    auto* view = new QTreeView;
    view->setObjectName(QStringLiteral("odds"));
    view->setAccessibleName(tr("Odds"));
    view->setModel(lines_);
    view->setHeaderHidden(true);
    view->setRootIsDecorated(false);
    view->setUniformRowHeights(true);
    view->setEditTriggers(QAbstractItemView::NoEditTriggers);
    view->setSelectionMode(QAbstractItemView::NoSelection);
    view->setItemDelegateForColumn(2, new BarDelegate(view));
    view->header()->setStretchLastSection(false);
    view->header()->setSectionResizeMode(QHeaderView::Stretch);
    view->header()->setSectionResizeMode(1, QHeaderView::Fixed);
    view->header()->resizeSection(1, fontMetrics().horizontalAdvance(QStringLiteral("<0.0001%")) + 8);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(heading_);
    layout->addWidget(view, 1);
}

void OddsChart::chart(std::shared_ptr<const Library> library, const Request& request,
                      const std::string& path) {
    question_ = [library = std::move(library), request, path] {
        return calculateOdds(*library, request, path);
    };
    ++asked_;
    if (!isBusy_)
        start();
}

void OddsChart::start() {
    isBusy_ = true;
    inBackground(this, std::exchange(question_, {}), [this, asked = asked_](const Outcome<Odds>& odds) {
        isBusy_ = false;
        if (question_)
            start();
        else if (asked == asked_)
            show(odds);
    });
}

void OddsChart::clear(const QString& message) {
    ++asked_;
    question_ = {};
    heading_->setText(message);
    heading_->setVisible(!message.isEmpty());
    lines_->setRowCount(0);
}

void OddsChart::show(const Outcome<Odds>& odds) {
    constexpr std::size_t mostBands = 40;
    constexpr std::size_t mostLines = 500;
    clear(odds ? oddsHeading(*odds) : sentenceFor(odds.error()));
    if (!odds)
        return;
    auto lines = inBands(*odds, mostBands);
    if (lines.size() > mostLines) {
        heading_->setText((heading_->text() + u' ' +
                           tr("The likeliest %1 of %2 are shown.").arg(mostLines).arg(lines.size()))
                              .trimmed());
        heading_->show();
        lines.resize(mostLines);
    }
    double likeliest = 0;
    for (const Odds::Line& line : lines)
        likeliest = std::max(likeliest, line.p);
    for (const Odds::Line& line : lines) {
        const QList<QStandardItem*> row{new QStandardItem(qs(scalarText(line.value))),
                                        new QStandardItem(qs(percentText(line.p))), new QStandardItem};
        row[1]->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
        row[2]->setData(line.p / likeliest, shareRole);
        lines_->appendRow(row);
    }
}

} // namespace outrider
