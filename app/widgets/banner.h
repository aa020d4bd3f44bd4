// A message that stands in the layout, with buttons if there is something to do. Play has no modal dialogs.
#pragma once

#include <QFrame>

#include <functional>

class QHBoxLayout;
class QLabel;

namespace outrider {

class Banner : public QFrame {
    Q_OBJECT

public:
    struct Button {
        QString text;
        std::function<void()> act;
    };

    explicit Banner(const char* name, QWidget* parent = nullptr);

    // An empty message hides the banner.
    void say(const QString& message, const std::vector<Button>& buttons = {});
    // As say(), with a button that hides it.
    void sayOnce(const QString& message, std::vector<Button> buttons = {});
    [[nodiscard]] QString message() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* label_;
    QHBoxLayout* layout_;
    QList<QWidget*> buttons_;
};

} // namespace outrider
