#include "app/widgets/roster_blocks.h"

#include "app/widgets/controls.h"
#include "core/exporters/roster_text.h"
#include "core/support/text.h"

#include <QFontMetrics>
#include <QTextBlock>

namespace outrider {
namespace {

constexpr int startsLineProperty = QTextFormat::UserProperty;
constexpr int indent = 12;
constexpr std::size_t mostHitPointsUnfolded = 24;

constexpr std::size_t columnCount = RosterText::figureCount + 1;
constexpr std::size_t lastColumn = columnCount - 1;
using Cells = std::array<QString, columnCount>;

// Attacks come last, since only there can a cell wrap.
Cells cellsOf(const QString& who, const std::array<std::string, RosterText::figureCount>& figures) {
    const auto& [hitDice, armour, move, attacks, save, morale] = figures;
    Cells cells{who, qs(hitDice), qs(armour), qs(move), qs(save), qs(morale), qs(attacks)};
    for (QString& cell : cells)
        cell = std::move(cell).simplified();
    return cells;
}

struct Column {
    int left = 0;
    int width = 0;
};

int gapFor(const QFontMetrics& metrics) {
    return 2 * metrics.averageCharWidth();
}

// Enough for each of the column's cells that needs no more than `most`.
int widthFor(const std::vector<Cells>& rows, std::size_t column, const QFontMetrics& metrics, int most) {
    int widest = indent;
    std::set<QString> measured;
    for (const Cells& row : rows)
        if (row[column].size() * metrics.averageCharWidth() < most && measured.insert(row[column]).second)
            if (const int width = metrics.horizontalAdvance(row[column]) + gapFor(metrics); width <= most)
                widest = std::max(widest, width);
    return widest;
}

// In a narrow view, a column that does not fit starts again below, at the left.
std::array<Column, columnCount> columnsFor(const std::vector<Cells>& rows, const QFontMetrics& metrics,
                                           const QFontMetrics& ofWho, int width) {
    const int letter = metrics.averageCharWidth();
    std::array<Column, columnCount> columns;
    int spare = width;
    for (std::size_t i = 1; i < lastColumn; ++i)
        spare -= columns[i].width = widthFor(rows, i, metrics, std::max(width / 3, 10 * letter));
    // Attacks can wrap, so they need little, and a name is given room before they have more than this.
    const int ofAttacks = std::min(widthFor(rows, lastColumn, metrics, 2 * width), 20 * letter);
    columns[lastColumn].width = std::min(ofAttacks, 10 * letter);
    columns[0].width = widthFor(rows, 0, ofWho, spare - ofAttacks);
    for (std::size_t i = 1; i < columnCount; ++i) {
        const int left = columns[i - 1].left + columns[i - 1].width;
        columns[i].left = left + columns[i].width <= width ? left : indent;
    }
    return columns;
}

class RosterWriter {
public:
    RosterWriter(const QTextCursor& cursor, const std::vector<Cells>& rows, const RosterLook& look)
        : cursor_(cursor), look_(look), metrics_(look.font), boldMetrics_(boldOf(look.font)),
          columns_(columnsFor(rows, metrics_, boldMetrics_, look.width)) {
        plain_.setFontPointSize(look.font.pointSizeF());
        bold_ = muted_ = link_ = plain_;
        bold_.setFontWeight(QFont::Bold);
        muted_.setForeground(mutedColour(look.palette));
        link_.setForeground(look.palette.link());
        link_.setFontUnderline(true);
        link_.setAnchor(true);
    }

    void headings(const Cells& cells) { row(cells, muted_, muted_, {}); }

    void line(const RosterLine& line, const RosterText& text, const Cells& cells, std::size_t index) {
        QTextBlockFormat first;
        first.setProperty(startsLineProperty, true);
        row(cells, bold_, plain_, first);
        if (line.hitPoints.empty() && line.stats.known && text.details.empty())
            return;
        QTextBlockFormat details;
        details.setLeftMargin(indent);
        cursor_.insertBlock(details, plain_);
        if (!line.hitPoints.empty())
            hitPoints(line, text, index);
        else if (!line.stats.known)
            link(Core::tr("Add stats"), "stats", index);
        if (!text.details.empty())
            cursor_.insertText((cursor_.atBlockStart() ? QString() : QStringLiteral(" ")) +
                                   qs(text.details).replace(u'\n', QChar::LineSeparator),
                               plain_);
    }

private:
    static QFont boldOf(QFont font) {
        font.setBold(true);
        return font;
    }

    // A cell that is too wide runs on, and those after it keep their columns in a paragraph below.
    void row(const Cells& cells, const QTextCharFormat& ofWho, const QTextCharFormat& ofFigures,
             QTextBlockFormat format) {
        const auto endsParagraph = [&](std::size_t i) {
            const QFontMetrics& metrics = i == 0 ? boldMetrics_ : metrics_;
            return i == lastColumn || columns_[i + 1].left <= columns_[i].left ||
                   metrics.horizontalAdvance(cells[i]) + gapFor(metrics_) / 2 > columns_[i].width;
        };
        format.setTopMargin(8);
        for (std::size_t first = 0; first < columnCount;) {
            QList<QTextOption::Tab> tabs;
            QString figures = first > 0 ? cells[first] : QString();
            std::size_t last = first;
            while (!endsParagraph(last)) {
                figures += u'\t' + cells[++last];
                tabs.emplace_back(columns_[last].left - columns_[first].left, QTextOption::LeftTab);
            }
            // What wraps goes on under the start of its own cell.
            format.setLeftMargin(columns_[last].left);
            format.setTextIndent(columns_[first].left - columns_[last].left);
            format.setTabPositions(tabs);
            if (first == 0 || !figures.trimmed().isEmpty()) {
                cursor_.insertBlock(format, ofFigures);
                if (first == 0)
                    cursor_.insertText(cells[0], ofWho);
                cursor_.insertText(figures, ofFigures);
            }
            format = {};
            first = last + 1;
        }
    }

    void hitPoints(const RosterLine& line, const RosterText& text, std::size_t index) {
        cursor_.insertText(Core::tr("hp", "hit points"), bold_);
        const bool isLong = line.hitPoints.size() > mostHitPointsUnfolded;
        const bool isFolded = isLong && !look_.unfolded.contains(index);
        const auto [least, most] = std::ranges::minmax(line.hitPoints);
        cursor_.insertText(
            u' ' + (isFolded ? Core::tr("%1 to %2 each.").arg(least).arg(most) : qs(text.hitPoints + ".")),
            plain_);
        if (!isLong)
            return;
        cursor_.insertText(QStringLiteral(" "), plain_);
        link(isFolded ? Core::tr("Show all %1").arg(line.hitPoints.size()) : Core::tr("Hide"), "hp", index);
        cursor_.insertText(QStringLiteral("."), plain_);
    }

    void link(const QString& words, const char* scheme, std::size_t index) {
        link_.setAnchorHref(QLatin1String(scheme) + u':' + QString::number(index));
        cursor_.insertText(words, link_);
    }

    QTextCursor cursor_;
    const RosterLook& look_;
    QFontMetrics metrics_;
    QFontMetrics boldMetrics_;
    std::array<Column, columnCount> columns_;
    QTextCharFormat plain_;
    QTextCharFormat bold_;
    QTextCharFormat muted_;
    QTextCharFormat link_;
};

} // namespace

void insertRoster(QTextCursor cursor, const std::vector<RosterLine>& lines, std::size_t shown,
                  const RosterLook& look) {
    const std::vector<RosterText> texts(lines.begin(), lines.end());
    std::vector<Cells> rows{cellsOf(Core::tr("Who"), RosterText::headings())};
    for (const RosterText& text : texts)
        rows.push_back(cellsOf(qs(text.who), text.figures));

    cursor.beginEditBlock();
    cursor.movePosition(QTextCursor::EndOfBlock);
    RosterWriter writer(cursor, rows, look);
    writer.headings(rows[0]);
    for (std::size_t i = 0; i < shown; ++i)
        writer.line(lines[i], texts[i], rows[i + 1], i);
    cursor.endEditBlock();
}

bool startsRosterLine(const QTextBlock& block) {
    return block.blockFormat().boolProperty(startsLineProperty);
}

} // namespace outrider
