// What the conditions need to know: who saves and with what die, the ground, and the referee's own choice.
#pragma once

#include "app/models/fight.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QMenu;
class QSpinBox;

namespace outrider {

class SceneBar : public QWidget {
    Q_OBJECT

public:
    explicit SceneBar(Fight& fight, QWidget* parent = nullptr);

    [[nodiscard]] QMenu* conditionsMenu() const { return menu_; }
    void focusDie();

private:
    void follow();
    void fillMenu();
    void setInput(const std::string& name, const std::string& value);
    void choose(std::vector<std::string> conditions);

    Fight& fight_;
    QComboBox* saver_;
    QSpinBox* save_;
    QLineEdit* die_;
    QCheckBox* highGround_;
    QCheckBox* cliff_;
    QMenu* menu_;
};

} // namespace outrider
