// The manual, which is compiled in and so needs no network.
#pragma once

#include <QDialog>

class QLineEdit;
class QTextBrowser;

namespace outrider {

class ManualWindow : public QDialog {
    Q_OBJECT

public:
    explicit ManualWindow(QWidget* parent);

    // By its file's name without the ending, as in "battle". An unknown one gives the contents.
    void showPage(const QString& name);

private:
    void tidyPage();

    QTextBrowser* page_;
    QLineEdit* search_;
};

} // namespace outrider
