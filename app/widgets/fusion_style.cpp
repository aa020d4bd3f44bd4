#include "app/widgets/fusion_style.h"

#include <QPainter>
#include <QScrollBar>
#include <QStyleOption>

namespace outrider {

// Fusion outlines a check box in a darker shade of the window, which a dark window has not got.
void FusionStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                                const QWidget* widget) const {
    const bool isBox = element == PE_IndicatorCheckBox || element == PE_IndicatorItemViewItemCheck ||
                       element == PE_IndicatorRadioButton;
    if (!isBox || option->palette.window().color().lightness() > 128)
        return QProxyStyle::drawPrimitive(element, option, painter, widget);
    QStyleOptionButton box;
    box.QStyleOption::operator=(*option);
    box.palette.setColor(QPalette::Window, QColor(0xb0b0b4));
    QProxyStyle::drawPrimitive(element, &box, painter, widget);
}

// A flat bar covers all that is behind it, so the widgets around it need not be painted when it moves.
void FusionStyle::polish(QWidget* widget) {
    QProxyStyle::polish(widget);
    if (qobject_cast<QScrollBar*>(widget) != nullptr)
        widget->setAttribute(Qt::WA_OpaquePaintEvent);
}

// Scroll bars are flat. Qt hands a tall gradient to other threads and waits for them, and every roll repaints
// two bars.
void FusionStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                     QPainter* painter, const QWidget* widget) const {
    const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option);
    if (control != CC_ScrollBar || bar == nullptr)
        return QProxyStyle::drawComplexControl(control, option, painter, widget);
    painter->fillRect(bar->rect, bar->palette.window());
    if (bar->minimum == bar->maximum)
        return;
    const auto rectOf = [&](SubControl part) { return subControlRect(control, bar, part, widget); };
    QColor handle = bar->palette.color(QPalette::WindowText);
    handle.setAlpha(bar->activeSubControls.testFlag(SC_ScrollBarSlider) ? 170 : 110);
    const bool isUpright = bar->orientation == Qt::Vertical;
    painter->fillRect(rectOf(SC_ScrollBarSlider) - (isUpright ? QMargins(4, 0, 4, 0) : QMargins(0, 4, 0, 4)),
                      handle);
    QStyleOption arrow = *option;
    arrow.rect = rectOf(SC_ScrollBarSubLine);
    drawPrimitive(isUpright ? PE_IndicatorArrowUp : PE_IndicatorArrowLeft, &arrow, painter, widget);
    arrow.rect = rectOf(SC_ScrollBarAddLine);
    drawPrimitive(isUpright ? PE_IndicatorArrowDown : PE_IndicatorArrowRight, &arrow, painter, widget);
}

} // namespace outrider
