// Edits the selected hex. It is not modal, and has nothing to save: each edit is stored as it is made.
#pragma once

#include "app/models/trek.h"

#include <QDialog>
#include <QTimer>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QPlainTextEdit;

namespace outrider {

class HexDialog : public QDialog {
    Q_OBJECT

public:
    HexDialog(Trek& trek, QWidget* parent);

    void setHex(Hex hex);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    QComboBox* recordBox(const char* name, const QString& label, std::string Land::*figure);
    void follow();
    void storeTyping();

    Trek& trek_;
    Hex hex_;
    QLineEdit* name_;
    QCheckBox* sharesName_;
    QComboBox* terrain_;
    QComboBox* region_;
    QComboBox* climate_;
    QCheckBox* road_;
    QCheckBox* seen_;
    QComboBox* table_;
    QPlainTextEdit* note_;
    QTimer typing_;
};

} // namespace outrider
