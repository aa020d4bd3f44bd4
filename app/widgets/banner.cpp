#include "app/widgets/banner.h"

#include "app/widgets/controls.h"

#include <QAccessible>
#include <QPainter>
#include <QPushButton>

namespace outrider {

Banner::Banner(const char* name, QWidget* parent)
    : QFrame(parent), label_(wrappedLabel()), layout_(new QHBoxLayout(this)) {
    setObjectName(QLatin1String(name));
    label_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    layout_->setContentsMargins(10, 4, 4, 4);
    layout_->addWidget(label_, 1);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    hide();
}

void Banner::say(const QString& message, const std::vector<Button>& buttons) {
    if (message == label_->text() && buttons.empty() && buttons_.isEmpty())
        return;
    label_->setText(message);
    // Later, because one of them may be in the middle of its own click.
    for (QWidget* old : std::exchange(buttons_, {})) {
        old->hide();
        old->deleteLater();
    }
    for (const Button& each : message.isEmpty() ? std::vector<Button>() : buttons) {
        auto* button = new QPushButton(each.text);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, each.act);
        layout_->addWidget(button);
        buttons_ << button;
    }
    setVisible(!message.isEmpty());
    setAccessibleName(message);
    if (QAccessibleEvent alert(this, QAccessible::Alert); !message.isEmpty())
        QAccessible::updateAccessibility(&alert);
}

void Banner::sayOnce(const QString& message, std::vector<Button> buttons) {
    buttons.push_back({tr("Dismiss"), [this] { say({}); }});
    say(message, buttons);
}

QString Banner::message() const {
    return label_->text();
}

void Banner::paintEvent(QPaintEvent* /*event*/) {
    const QColor amber(214, 150, 40);
    QPainter painter(this);
    painter.fillRect(rect(), QColor(amber.red(), amber.green(), amber.blue(), 50));
    painter.fillRect(0, 0, 3, height(), amber);
}

} // namespace outrider
