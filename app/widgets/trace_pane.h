// "How it was rolled", with the controls that overrule a line and the answer to "Why this?".
#pragma once

#include "app/models/play.h"
#include "app/models/trace_model.h"

#include <QWidget>

class QLabel;
class QTreeView;

namespace outrider {

class OddsChart;

class TracePane : public QWidget {
    Q_OBJECT

public:
    explicit TracePane(Play& play, QWidget* parent = nullptr);

    // Those that act on the selected line, for a menu.
    [[nodiscard]] QList<QAction*> lineActions() const;
    void focusTree();

protected:
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void makeActions();
    void followCard();
    void followSelection();
    void edit(TraceModel::Column column);
    void overrule(const QString& text,
                  const std::function<Request(const Result&, const std::string&)>& change, bool isForLead);
    [[nodiscard]] QStringList choicesFor(const QModelIndex& index) const;

    Play& play_;
    TraceModel* model_;
    QTreeView* tree_;
    QLabel* why_;
    OddsChart* odds_;
    QAction* reroll_ = nullptr;
    QAction* lock_ = nullptr;
    QAction* realDice_ = nullptr;
    QAction* pick_ = nullptr;
    QAction* strike_ = nullptr;
    QAction* release_ = nullptr;
    QAction* showOdds_ = nullptr;
    EntryId shown_ = 0;
    std::set<std::string> expanded_;
};

} // namespace outrider
