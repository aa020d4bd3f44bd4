// Qt's Fusion style, mended where it is unclear or slow.
#pragma once

#include <QProxyStyle>

namespace outrider {

class FusionStyle final : public QProxyStyle {
public:
    FusionStyle() : QProxyStyle(QStringLiteral("fusion")) {}

    using QProxyStyle::polish;
    void polish(QWidget* widget) override;
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override;
};

} // namespace outrider
