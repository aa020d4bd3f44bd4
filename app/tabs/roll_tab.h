// The form beside the card. Travel, Caravans, Patrols, Strongholds and any tab of the referee's own are
// this one class, given the recipes that name the tab.
#pragma once

#include "app/models/play.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
class QVBoxLayout;

namespace outrider {

class InputForm;
class LogList;

class RollTab : public QWidget {
    Q_OBJECT

public:
    // A compact form has two columns, to leave room under it.
    enum class Layout : std::uint8_t { Tall, Compact };

    RollTab(Play& play, std::string tab, Layout layout = Layout::Tall, QWidget* parent = nullptr);

    void roll();
    void prepareDozen();
    [[nodiscard]] bool canPrepare() const;
    void choose(const std::string& recipe);

protected:
    [[nodiscard]] QVBoxLayout& column() const { return *column_; }
    // The list of prepared cards, to be put somewhere else.
    QWidget* takePrepared();

private:
    [[nodiscard]] const Recipe* recipe() const;
    void followLibrary();
    void followRecipe();
    void followState();

    Play& play_;
    std::string tab_;
    Layout layout_;
    QComboBox* recipes_;
    QVBoxLayout* column_;
    InputForm* form_ = nullptr;
    QPushButton* roll_;
    QPushButton* dozen_;
    QLabel* preparedHeading_ = nullptr;
    QLabel* preparedHint_ = nullptr;
    LogList* prepared_ = nullptr;
};

} // namespace outrider
