// Draws cells of one line, for views that are repainted whole at every roll. Shaping text is most of that
// work, and the style's own way does it three times a cell. This does it once, and remembers it.
#pragma once

#include <QCache>
#include <QStaticText>
#include <QStyledItemDelegate>

namespace outrider {

class LineDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;

protected:
    // In the painter's font and pen, and cut short if it does not fit.
    void drawLine(QPainter& painter, const QRect& room, const QString& text,
                  Qt::Alignment alignment = Qt::AlignLeft) const;

private:
    struct Line {
        QString text;
        QFont font;
        int width = 0;

        bool operator==(const Line&) const = default;
        friend size_t qHash(const Line& line, size_t seed) { return qHashMulti(seed, line.text, line.width); }
    };

    mutable QCache<Line, QStaticText> shaped_{1000};
};

} // namespace outrider
