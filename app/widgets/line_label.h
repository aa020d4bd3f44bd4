// A line or two of plain text that takes the width it is given, and ends in "…" where that is not enough.
// A QLabel has the window laid out again at each new text, and these change with every roll.
#pragma once

#include <QWidget>

class QLabel;

namespace outrider {

class LineLabel : public QWidget {
    Q_OBJECT
    Q_PROPERTY(QString text READ text)

public:
    explicit LineLabel(const char* name, int lines = 1);

    void setText(const QString& text);
    [[nodiscard]] const QString& text() const { return text_; }
    [[nodiscard]] QSize sizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fit();

    QLabel* label_; // In no layout. It draws the text, and gives it to screen readers.
    QString text_;
    int lines_;
};

} // namespace outrider
