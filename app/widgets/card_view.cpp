#include "app/widgets/card_view.h"

#include "app/widgets/controls.h"
#include "core/exporters/card_text.h"
#include "core/exporters/roster_text.h"
#include "core/support/text.h"

#include <QApplication>
#include <QClipboard>
#include <QMimeData>
#include <QScrollBar>

#include <cmath>

namespace outrider {

QString cardStyleSheet(const QPalette& palette, double points) {
    const bool isDark = palette.color(QPalette::Base).lightness() < 128;
    const auto size = [&](double factor) { return QString::number(points * factor, 'f', 1); };
    return QStringLiteral(R"(
        h2, h3 { font-weight: bold; margin-bottom: 2px; }
        h2 { margin-top: 0; }
        h3 { font-size: medium; margin-top: 10px; }
        p { margin-top: 3px; margin-bottom: 3px; }
        .summary { font-weight: bold; color: %1; }
        .aloud { font-style: italic; font-size: %4pt; color: %2; margin: 9px 12px 9px 12px; }
        .label { color: %1; }
        .note { background-color: %3; }
        .roster { margin-top: 8px; margin-bottom: 6px; }
        th { color: %1; font-weight: normal; font-size: %5pt; padding-right: 8px; white-space: nowrap; }
        td { font-size: %5pt; }
        .line { border-top: 1px solid %6; padding-top: 4px; padding-right: 8px; }
        .figure { white-space: nowrap; }
        .detail { padding-bottom: 4px; padding-left: 12px; }
        a { color: %7; })")
        .arg(mutedColour(palette).name(), QLatin1String(isDark ? "#e8c783" : "#6b4310"),
             QLatin1String(isDark ? "#3d3626" : "#fbf0d5"), size(1.08), size(0.92),
             QLatin1String(isDark ? "#555555" : "#cccccc"), palette.color(QPalette::Link).name());
}

void copyCard(const Card& card, const std::vector<Fact>& notes) {
    std::string plain;
    writePlainCard(plain, card, notes);
    std::string html = "<meta charset=\"utf-8\">";
    writeHtmlCard(html, card, notes, {});
    auto* data = new QMimeData;
    data->setText(qs(plain));
    data->setHtml(qs(html));
    QApplication::clipboard()->setMimeData(data);
}

CardView::CardView(QWidget* parent) : QTextBrowser(parent) {
    setAccessibleName(tr("Card"));
    setOpenLinks(false);
    setTabChangesFocus(true);
    // Always there, or a card that just fits would be laid out twice.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    document()->setDocumentMargin(14);
    connect(this, &QTextBrowser::anchorClicked, this, &CardView::followLink);
    rest_.setSingleShot(true);
    rest_.setInterval(60);
    connect(&rest_, &QTimer::timeout, this, [this] {
        if (isVisible())
            redraw();
    });
    setTextScale(1);
}

void CardView::showCard(Card card, std::vector<Fact> notes, bool isSame) {
    if (isSame && card == card_ && notes == notes_)
        return;
    card_ = std::move(card);
    notes_ = std::move(notes);
    if (!isSame) {
        options_.unfolded.clear();
        verticalScrollBar()->setValue(0);
    }
    redraw(verticalScrollBar()->value() > 0);
}

void CardView::finishDrawing() {
    if (isCut_)
        redraw();
}

void CardView::setTextScale(double scale) {
    constexpr double largerThanControls = 1.12;
    scale_ = scale;
    QFont text = QApplication::font();
    text.setPointSizeF(QFontInfo(text).pointSizeF() * largerThanControls * scale);
    // Kerning and ligatures cost a long card a tenth of a frame. Scripts that need shaping still get it.
    text.setStyleStrategy(QFont::PreferNoShaping);
    setFont(text);
    const QString sample = QStringLiteral("the party sees a line of riders on the hill");
    letterWidth_ = QFontMetricsF(text).horizontalAdvance(sample) / static_cast<double>(sample.size());
    document()->setDefaultStyleSheet(cardStyleSheet(palette(), text.pointSizeF()));
    if (!card_.isBlank())
        redraw();
}

// Qt lays a table out whole, and a long roster's would take most of a frame. The heights here are guesses on
// the low side.
std::optional<Card> CardView::partInSight() const {
    constexpr double whosShare = 0.26; // Of the width, allowing for its bold type.
    constexpr double rostersSize = 0.9;
    const double line = fontMetrics().height();
    const double perLine = std::max(1.0, viewport()->width() / letterWidth_);
    const auto linesOf = [&](const std::string& text, double share) {
        return std::ceil(static_cast<double>(text.size()) / (perLine * share));
    };
    Card part = card_;
    double room = viewport()->height() - (4 + linesOf(part.aloud, 1)) * line;
    // Keeps the items that start in sight. `heightOf` can take room of its own.
    bool isCut = false;
    const auto cut = [&](auto& items, const auto& heightOf) {
        std::size_t kept = 0;
        while (kept < items.size() && room > 0) {
            const double height = heightOf(items[kept++]);
            room -= height;
        }
        isCut = isCut || kept < items.size();
        items.resize(kept);
    };
    const auto ofFact = [&](const Fact& fact) { return linesOf(fact.text, 1) * line + 3; };
    cut(part.facts, ofFact);
    cut(part.sections, [&](Section& section) { return cut(section.facts, ofFact), line + 10; });
    part.roster = grouped(part.roster);
    cut(part.roster, [&](const RosterLine& each) {
        const RosterText text(each);
        return (linesOf(text.who, whosShare / rostersSize) +
                std::max(1.0, linesOf(text.details, 1 / rostersSize))) *
                   line * rostersSize +
               8;
    });
    return isCut ? std::optional(std::move(part)) : std::nullopt;
}

void CardView::redraw(bool isWhole) {
    const int scrolled = verticalScrollBar()->value();
    const auto part = isWhole ? std::nullopt : partInSight();
    isWhole = !part;
    isCut_ = !isWhole;
    isWhole ? rest_.stop() : rest_.start();
    std::string html;
    writeHtmlCard(html, part ? *part : card_, isWhole ? notes_ : std::vector<Fact>(), options_);
    // Switched on again, the layout does what is in view at once and the rest later.
    document()->setLayoutEnabled(false);
    setHtml(qs(trimmed(html)));
    document()->setLayoutEnabled(true);
    if (!isWhole && document()->size().height() - document()->documentMargin() < viewport()->height())
        return redraw(); // The guess was too high.
    if (scrolled > 0) {
        std::ignore = document()->size(); // Lays all of it out, so that the bar has its range.
        verticalScrollBar()->setValue(scrolled);
    }
}

void CardView::followLink(const QUrl& link) {
    const std::size_t index = link.path().toUInt();
    const auto roster = grouped(card_.roster);
    if (index >= roster.size())
        return;
    if (link.scheme() == u"stats") {
        Q_EMIT statsWanted(qs(roster[index].stats.singular), qs(roster[index].stats.plural));
        return;
    }
    if (!options_.unfolded.insert(index).second)
        options_.unfolded.erase(index);
    redraw();
}

void CardView::resizeEvent(QResizeEvent* event) {
    QTextBrowser::resizeEvent(event);
    if (isCut_)
        redraw(false);
}

void CardView::showEvent(QShowEvent* event) {
    QTextBrowser::showEvent(event);
    if (isCut_)
        rest_.start();
}

void CardView::changeEvent(QEvent* event) {
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        setTextScale(scale_);
}

} // namespace outrider
