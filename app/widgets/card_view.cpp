#include "app/widgets/card_view.h"

#include "app/widgets/controls.h"
#include "core/exporters/card_html.h"
#include "core/exporters/card_text.h"
#include "core/exporters/roster_text.h"
#include "core/support/text.h"

#include <QAbstractTextDocumentLayout>
#include <QApplication>
#include <QClipboard>
#include <QMimeData>
#include <QPainter>
#include <QScrollBar>
#include <QTextBlock>

#include <cmath>

namespace outrider {
namespace {

constexpr int margin = 14;
constexpr double rostersSize = 0.92; // Of ordinary text.

bool isDarkTheme(const QPalette& palette) {
    return palette.color(QPalette::Base).lightness() < 128;
}

QColor ruleColour(const QPalette& palette) {
    return isDarkTheme(palette) ? 0x555555 : 0xcccccc;
}

} // namespace

QString cardStyleSheet(const QPalette& palette, double points) {
    const bool isDark = isDarkTheme(palette);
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
        .detail { padding-bottom: 4px; padding-left: 12px; })")
        .arg(mutedColour(palette).name(), QLatin1String(isDark ? "#e8c783" : "#6b4310"),
             QLatin1String(isDark ? "#3d3626" : "#fbf0d5"), size(1.08), size(rostersSize),
             ruleColour(palette).name());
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
    document()->setDocumentMargin(margin);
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
    card.roster = grouped(card.roster);
    if (isSame && card == card_ && notes == notes_)
        return;
    card_ = std::move(card);
    notes_ = std::move(notes);
    if (!isSame) {
        look_.unfolded.clear();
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
    look_.font = text;
    look_.font.setPointSizeF(text.pointSizeF() * rostersSize);
    look_.palette = palette();
    const QString sample = QStringLiteral("the party sees a line of riders on the hill");
    letterWidth_ = QFontMetricsF(text).horizontalAdvance(sample) / static_cast<double>(sample.size());
    document()->setDefaultStyleSheet(cardStyleSheet(palette(), text.pointSizeF()));
    if (!card_.isBlank())
        redraw();
}

// The whole of a long card would take most of a frame. The heights here are guesses on the low side.
std::optional<Card> CardView::partInSight() const {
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
    cut(part.roster, [&](const RosterLine& each) {
        return (1 + std::max(1.0, linesOf(RosterText(each).details, 1 / rostersSize))) * line * rostersSize +
               8;
    });
    return isCut ? std::optional(std::move(part)) : std::nullopt;
}

void CardView::redraw(bool isWhole) {
    const int scrolled = verticalScrollBar()->value();
    std::optional<Card> part = isWhole ? std::nullopt : partInSight();
    isCut_ = part.has_value();
    isCut_ ? rest_.start() : rest_.stop();
    Card prose = isCut_ ? std::move(*part) : card_;
    const std::size_t rosterLines = std::exchange(prose.roster, {}).size();
    const auto notes = isCut_ ? std::vector<Fact>() : notes_;
    std::string html;
    writeHtmlCard(html, prose, notes, {});
    // Switched on again, the layout does what is in view at once and the rest later.
    document()->setLayoutEnabled(false);
    setHtml(qs(trimmed(html)));
    if (rosterLines > 0) {
        look_.width = viewport()->width() - 2 * margin;
        const int aboveNotes = std::max(0, document()->blockCount() - 1 - static_cast<int>(notes.size()));
        insertRoster(QTextCursor(document()->findBlockByNumber(aboveNotes)), card_.roster, rosterLines,
                     look_);
    }
    document()->setLayoutEnabled(true);
    if (isCut_ && document()->size().height() - margin < viewport()->height())
        return redraw(); // The guess was too high.
    if (scrolled > 0) {
        std::ignore = document()->size(); // Lays all of it out, so that the bar has its range.
        verticalScrollBar()->setValue(scrolled);
    }
}

void CardView::followLink(const QUrl& link) {
    const std::size_t index = link.path().toUInt();
    const auto& roster = card_.roster;
    if (index >= roster.size())
        return;
    if (link.scheme() == u"stats") {
        Q_EMIT statsWanted(qs(roster[index].stats.singular), qs(roster[index].stats.plural));
        return;
    }
    if (!look_.unfolded.insert(index).second)
        look_.unfolded.erase(index);
    redraw();
}

void CardView::paintEvent(QPaintEvent* event) {
    QTextBrowser::paintEvent(event);
    QPainter painter(viewport());
    painter.setPen(ruleColour(palette()));
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        if (!startsRosterLine(block))
            continue;
        const int above = qRound(document()->documentLayout()->blockBoundingRect(block).top() -
                                 block.blockFormat().topMargin() / 2) -
                          verticalScrollBar()->value();
        if (above > event->rect().bottom())
            break;
        painter.drawLine(margin, above, viewport()->width() - margin, above);
    }
}

// A roster's columns are set for one width.
void CardView::resizeEvent(QResizeEvent* event) {
    const bool isStale = isCut_ || (!card_.roster.empty() && look_.width != viewport()->width() - 2 * margin);
    const int scrolled = verticalScrollBar()->value();
    if (isStale && scrolled == 0)
        document()->clear(); // Or Qt would first lay out what is about to be replaced.
    QTextBrowser::resizeEvent(event);
    if (isStale)
        redraw(scrolled > 0);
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
