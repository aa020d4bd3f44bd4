#include "app/widgets/line_label.h"

#include "app/widgets/controls.h"

namespace outrider {

LineLabel::LineLabel(const char* name, int lines) : label_(plainLabel()), lines_(lines) {
    setObjectName(QLatin1String(name));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    label_->setParent(this);
    label_->setWordWrap(lines > 1);
    label_->setAlignment(Qt::AlignTop | Qt::AlignLeft);
}

void LineLabel::setText(const QString& text) {
    if (std::exchange(text_, text) != text)
        fit();
}

QSize LineLabel::sizeHint() const {
    return {0, lines_ * std::max(fontMetrics().height(), fontMetrics().lineSpacing())};
}

void LineLabel::resizeEvent(QResizeEvent* /*event*/) {
    label_->resize(size());
    fit();
}

void LineLabel::fit() {
    // Each break between lines can waste the room of a word.
    const int room = lines_ * width() - (lines_ - 1) * 10 * fontMetrics().averageCharWidth();
    const QString shown = fontMetrics().elidedText(text_, Qt::ElideRight, room);
    label_->setText(shown);
    label_->setAccessibleName(text_);
    setToolTip(shown == text_ && lines_ == 1 ? QString() : plainTip(text_));
}

} // namespace outrider
