// Draws a card, at the size that the referee has chosen.
#pragma once

#include "app/widgets/roster_blocks.h"

#include <QTextBrowser>
#include <QTimer>

namespace outrider {

class CardView : public QTextBrowser {
    Q_OBJECT

public:
    explicit CardView(QWidget* parent = nullptr);

    // `isSame` keeps the scroll position and what is unfolded, for a card that was only overruled.
    void showCard(Card card, std::vector<Fact> notes, bool isSame);
    void setTextScale(double scale);
    // Draws now whatever is still to follow.
    void finishDrawing();

Q_SIGNALS:
    void statsWanted(const QString& singular, const QString& plural);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    // With `isWhole` false, what is out of sight follows a moment later.
    void redraw(bool isWhole = true);
    // Nothing if that is all of it.
    [[nodiscard]] std::optional<Card> partInSight() const;
    void followLink(const QUrl& link);

    Card card_; // With its roster grouped.
    std::vector<Fact> notes_;
    RosterLook look_;
    double scale_ = 1;
    double letterWidth_ = 1; // In ordinary prose.
    bool isCut_ = false;
    QTimer rest_;
};

// For Qt's rich text. `points` is the size of ordinary text.
QString cardStyleSheet(const QPalette& palette, double points);

// Puts rich text and plain text on the clipboard.
void copyCard(const Card& card, const std::vector<Fact>& notes);

} // namespace outrider
