// A bar chart of odds. It works them out in the background.
#pragma once

#include "core/generators/odds.h"

#include <QWidget>

class QLabel;
class QStandardItemModel;

namespace outrider {

class OddsChart : public QWidget {
    Q_OBJECT

public:
    explicit OddsChart(QWidget* parent = nullptr);

    // If it is asked again before it has answered, only the last question is answered.
    void chart(std::shared_ptr<const Library> library, const Request& request, const std::string& path);
    void clear(const QString& message = {});

private:
    void start();
    void show(const Outcome<Odds>& odds);

    QLabel* heading_;
    QStandardItemModel* lines_;
    std::function<Outcome<Odds>()> question_;
    int asked_ = 0;
    bool isBusy_ = false;
};

} // namespace outrider
