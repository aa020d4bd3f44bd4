// "How it was rolled", with the controls that overrule a line and the answer to "Why this?".
#pragma once

#include "app/models/overrulable.h"
#include "app/models/trace_model.h"
#include "app/widgets/editing.h"

#include <QTreeView>

class QLabel;

namespace outrider {

class OddsChart;

class TracePane : public QWidget {
    Q_OBJECT

public:
    explicit TracePane(QWidget* parent = nullptr);

    // For a narrow place: the chance and the marks are left to "Why this?".
    void setCompact();
    void setSubject(Overrulable subject);
    void expand(const std::string& path) { expanded_.insert(path); }

    // Those that act on the selected line, for a menu.
    [[nodiscard]] QList<QAction*> lineActions() const;
    void focusTree();
    // Opens the box in which that line is picked.
    void pickAt(const std::string& path);
    // Brings the controls and the odds up to date with the selected line.
    void followSelection();

protected:
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void makeActions();
    void followSubject();
    void moveToNextDice();
    void edit(TraceModel::Column column);
    void overrule(const QString& text,
                  const std::function<Request(const Result&, const std::string&)>& change, bool isForLead);
    [[nodiscard]] QStringList choicesFor(const QModelIndex& index) const;

    Overrulable subject_;
    TraceModel* model_;
    Editing<QTreeView>* tree_;
    QLabel* why_;
    OddsChart* odds_;
    QAction* reroll_ = nullptr;
    QAction* lock_ = nullptr;
    QAction* realDice_ = nullptr;
    QAction* pick_ = nullptr;
    QAction* strike_ = nullptr;
    QAction* release_ = nullptr;
    QAction* showOdds_ = nullptr;
    qint64 shown_ = 0;
    std::set<std::string> expanded_;
};

} // namespace outrider
