#include "app/widgets/line_delegate.h"

#include <QApplication>
#include <QPainter>

#include <utility>

namespace outrider {

void LineDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                         const QModelIndex& index) const {
    QStyleOptionViewItem cell = option;
    initStyleOption(&cell, index);
    const QString text = std::exchange(cell.text, {});
    cell.features.setFlag(QStyleOptionViewItem::HasDisplay, false);
    const QStyle& style = *QApplication::style();
    // Most cells are bare text, and a style is slow to find that it has nothing to draw.
    if (cell.state.testAnyFlags(QStyle::State_Selected | QStyle::State_HasFocus | QStyle::State_MouseOver) ||
        cell.features != QStyleOptionViewItem::None || cell.backgroundBrush != Qt::NoBrush)
        style.drawControl(QStyle::CE_ItemViewItem, &cell, painter, cell.widget);
    if (text.isEmpty())
        return;
    const int margin = style.pixelMetric(QStyle::PM_FocusFrameHMargin, nullptr, cell.widget) + 1;
    const QRect room = style.subElementRect(QStyle::SE_ItemViewItemText, &cell, cell.widget);
    const bool isSelected = cell.state.testFlag(QStyle::State_Selected);
    painter->save();
    painter->setFont(cell.font);
    painter->setPen(cell.palette.color(isSelected ? QPalette::HighlightedText : QPalette::Text));
    drawLine(*painter, room.adjusted(margin, 0, -margin, 0), text, cell.displayAlignment);
    painter->restore();
}

void LineDelegate::drawLine(QPainter& painter, const QRect& room, const QString& text,
                            Qt::Alignment alignment) const {
    const Line line{text, painter.font(), room.width()};
    QStaticText* shaped = shaped_.object(line);
    if (shaped == nullptr) {
        shaped = new QStaticText(
            painter.fontMetrics().elidedText(text.simplified(), Qt::ElideRight, room.width()));
        shaped->setTextFormat(Qt::PlainText);
        shaped->prepare(painter.transform(), line.font);
        shaped_.insert(line, shaped);
    }
    const QRect place =
        QStyle::alignedRect(Qt::LeftToRight, alignment | Qt::AlignVCenter, shaped->size().toSize(), room);
    if (line.font.strikeOut()) // Qt's line through static text stops a letter short.
        painter.drawText(place, Qt::TextDontClip, shaped->text());
    else
        painter.drawStaticText(place.topLeft(), *shaped);
}

} // namespace outrider
