// The card on show, what can be done with it, and how it was rolled.
#pragma once

#include "app/models/play.h"

#include <QWidget>

class QHBoxLayout;
class QMenu;
class QToolButton;

namespace outrider {

class Banner;
class CardView;
class LineLabel;
class TracePane;

class CardPane : public QWidget {
    Q_OBJECT

public:
    explicit CardPane(Play& play, QWidget* parent = nullptr);

    [[nodiscard]] CardView& view() const { return *view_; }
    // Adds everything that can be done with the card to a menu, and everything for a line of it to another.
    void fillMenus(QMenu& card, QMenu& line);
    [[nodiscard]] QAction* traceAction() const { return showTrace_; }
    void showRefusal(const Problem& problem);

Q_SIGNALS:
    void battleWanted();

private:
    void makeActions();
    void follow();
    void followActions(const Entry* entry);
    void followNotices(const Entry* entry);
    void followOffers(const std::vector<Offer>& offers);
    void fillRevealMenu();
    void askAbout(const Offer& offer, QMenu& menu);
    void takeOffer(const Offer& offer, const Inputs& answers);
    [[nodiscard]] bool canRollAgain(const Entry* entry) const;

    Play& play_;
    LineLabel* heading_;
    Banner* refusal_;
    Banner* notices_;
    CardView* view_;
    TracePane* trace_;
    QToolButton* traceButton_;
    QHBoxLayout* offerRow_;
    QMenu* offerMenu_;
    QMenu* revealMenu_;
    QAction* battle_ = nullptr;
    QAction* another_ = nullptr;
    QAction* keep_ = nullptr;
    QAction* use_ = nullptr;
    QAction* name_ = nullptr;
    QToolButton* nameButton_ = nullptr;
    QAction* discard_ = nullptr;
    QAction* copy_ = nullptr;
    QAction* copyForPlayers_ = nullptr;
    QAction* star_ = nullptr;
    QAction* showTrace_ = nullptr;
    std::vector<Offer> offers_;
    EntryId shown_ = 0;
};

} // namespace outrider
