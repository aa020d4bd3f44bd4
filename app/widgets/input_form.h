// A form made from a recipe's inputs.
#pragma once

#include "core/generators/request.h"
#include "core/library/library.h"

#include <QWidget>

class QFormLayout;

namespace outrider {

class InputForm : public QWidget {
    Q_OBJECT

public:
    // The form has the inputs named, or with none named all those that belong to no offer.
    InputForm(std::shared_ptr<const Library> library, const Recipe& recipe,
              const std::vector<std::string>& only = {}, bool hasTwoColumns = false,
              QWidget* parent = nullptr);

    // An input with no value shows its default. Those in `fixed` come from the party and cannot be edited.
    void setValues(const Inputs& values, const Inputs& fixed = {});
    [[nodiscard]] const Inputs& values() const { return values_; }
    // Finishes an edit that is still being typed.
    void commit();

Q_SIGNALS:
    // An empty value goes back to the default.
    void edited(const outrider::Input& input, const std::string& value);

private:
    struct Control {
        const Input* input;
        QWidget* widget;
        QFormLayout* rows;
        bool isFolded;
    };

    QWidget* makeControl(const Input& input);
    QWidget* makeCombo(const Input& input);
    void take(const Input& input, const QString& value);
    void showValues();
    void showValue(const Control& control, const std::string& value);

    std::shared_ptr<const Library> library_;
    const Recipe& recipe_;
    std::vector<Control> controls_;
    Inputs values_;
    bool isUnfolded_ = false;
    std::optional<std::pair<Inputs, Inputs>> shown_; // What setValues() was last given.
};

} // namespace outrider
