#include "core/importers/lines.h"

#include "core/importers/numbered_lines.h"
#include "core/importers/reflow.h"

namespace outrider {

namespace {

constexpr qsizetype longestTitle = 90;

bool announces(const QString& line) {
    return line.endsWith(u':') || line.endsWith(u"...") || line.endsWith(u'…');
}

class Gatherer {
public:
    explicit Gatherer(Page page) : page_(reflowed(std::move(page))), numbered_(page_) {}

    Gathered gather(bool mayBeOneList) && {
        for (std::size_t at = 0; at < page_.size();) {
            const Line& line = page_[at];
            const QString text = line.text.simplified();
            if (line.grid) {
                add(std::move(*page_[at++].grid));
            } else if (text.isEmpty() || PATTERN(R"(^(\{[^{}]*\}|[-=_+|]{3,})$)").match(text).hasMatch()) {
                ++at; // A rule, or Obsidian's button for a table.
            } else if (PATTERN(R"(^\^[\w-]+$)").match(text).hasMatch() && !found_.grids.empty()) {
                found_.grids.back().anchors << text.mid(1);
                ++at;
            } else if (auto grid = line.sort == Line::Sort::Text ? takeRows(at) : std::nullopt) {
                grid->isDoubtful = grid->isDoubtful && (grid->isList || !mayBeOneList);
                add(std::move(*grid));
            } else {
                // A heading straight under "d12 The lord is…" is only a remark.
                if (line.sort == Line::Sort::Heading && !(at > 0 && page_[at - 1].sort == Line::Sort::Text &&
                                                          !diceOfTitle(page_[at - 1].text).isEmpty())) {
                    found_.leftOut << std::exchange(above_, {});
                    heading_ = text;
                }
                (line.sort == Line::Sort::Heading && heading_ != text ? found_.leftOut : above_) << text;
                ++at;
            }
        }
        found_.leftOut << above_;
        if (mayBeOneList && found_.grids.empty())
            takeAllAsList();
        return std::move(found_);
    }

private:
    // "1d6 gold pieces" and "You find d8 coins" are rows, but "d6 Weather", "1d6 Omens" and "Omens (1d6)" are
    // titles.
    static QString diceOfTitle(const QString& line) {
        const bool isTitle =
            line.size() <= longestTitle && (announces(line) || !line.endsWith(u'.')) && !isBullet(line) &&
            !PATTERN(R"(((?<![\w(])\d+|^(?!.*\broll)\w.*\w )d\d\S* (?-i)\p{Ll})").match(line).hasMatch();
        return isTitle ? diceIn(line) : QString();
    }

    [[nodiscard]] QString diceAbove() const {
        for (const QString& line :
             {above_.value(above_.size() - 1), above_.value(above_.size() - 2), heading_})
            if (const QString dice = diceOfTitle(line);
                !dice.isEmpty() && (line == heading_ || line == above_.back() || isRollHeading(line)))
                return dice;
        return {};
    }

    std::optional<Grid> takeRows(std::size_t& at) {
        const QString dice = diceAbove();
        auto grid = numbered_.take(at, dice, above_);
        return grid ? grid : takeList(at, dice);
    }

    // Bullets, or the lines under a title that names a die.
    std::optional<Grid> takeList(std::size_t& at, const QString& dice) {
        const bool isBulleted = isBullet(page_[at].text);
        if (!isBulleted && (dice.isEmpty() || above_.isEmpty() || diceOfTitle(above_.back()).isEmpty() ||
                            numbered_.startsSoon(at)))
            return {};
        const Number wanted = dice.isEmpty() ? 0 : facesOf(dice)->count;
        const bool isSpaced = at + 1 < page_.size() && page_[at + 1].text.isEmpty();
        Grid grid{.isList = true};
        std::size_t end = at;
        for (; end < page_.size() && !page_[end].grid && page_[end].sort != Line::Sort::Heading; ++end) {
            const QString& text = page_[end].text;
            const bool isFull = std::ssize(grid.rows) >= wanted;
            if (text.isEmpty() ? !isBulleted && (isFull || !isSpaced)
                : isBulleted   ? !isBullet(text)
                               : isFull && !diceOfTitle(text).isEmpty())
                break;
            if (page_[end].sort == Line::Sort::Indented && !grid.rows.empty())
                grid.rows.back()[0] += QStringLiteral("; ") + withoutBullet(text);
            else if (!text.isEmpty())
                grid.rows.push_back({withoutBullet(text)});
        }
        // Under a heading, plain lines are prose unless they come to just a die's worth.
        if (grid.rows.size() < 2 ||
            (!isBulleted && above_.back() == heading_ && std::ssize(grid.rows) != wanted))
            return {};
        grid.isDoubtful = std::ssize(grid.rows) != wanted && (isBulleted || isSpaced);
        at = end;
        return grid;
    }

    void add(Grid grid) {
        if (!grid.isFromFoundry) {
            grid.dice = diceAbove();
            // The nearest line that could be a title, or else the heading. "d6 Result" says only what the die
            // is.
            const auto isTitle = [&](const QString& line) {
                return line == heading_ ||
                       (line.size() <= longestTitle &&
                        (announces(line) ? line.size() < 50 || !diceIn(line).isEmpty()
                                         : !line.endsWith(u'.')) &&
                        !isRollHeading(line.section(u'\t', 0, 0) + u' ' + line.section(u'\t', 1))) ||
                       !diceOfTitle(line).isEmpty();
            };
            // "Not all foes fight. Roll 2d6:" names the dice, and leaves the title to the heading.
            const auto isProse = [&](const QString& line) {
                return line != heading_ &&
                       (PATTERN(R"(\.["”’)]$)").match(line).hasMatch() ||
                        (!heading_.isEmpty() &&
                         PATTERN(R"(\w{3}\. \w|\broll$)").match(withoutDice(line)).hasMatch()));
            };
            for (int tried = 0; tried < 3 && !above_.isEmpty() && grid.title.isEmpty() &&
                                isTitle(above_.back()) && !isProse(above_.back());
                 ++tried)
                if (const QString words = withoutDice(above_.takeLast());
                    !isGenericHeading(words) && !isRollHeading(words))
                    grid.title = words;
            if (above_.removeOne(heading_) && grid.title.isEmpty())
                grid.title = withoutDice(heading_);
            else if (!heading_.isEmpty() && grid.title != withoutDice(heading_))
                grid.anchors << withoutDice(heading_);
        }
        found_.leftOut << std::exchange(above_, {}) << grid.leftOut;
        heading_.clear();
        found_.grids.push_back(std::move(grid));
    }

    // Where blank lines part groups that each have a title, each is a list.
    void takeAllAsList() {
        found_.leftOut.clear();
        const auto isTitle = [&](std::size_t at) {
            const bool startsGroup = at == 0 || page_[at - 1].text.isEmpty();
            const bool standsAlone = at == 0 && page_.size() > 3 && page_[1].text.isEmpty() &&
                                     !page_[3].text.isEmpty() && !page_[2].text.isEmpty();
            return page_[at].sort == Line::Sort::Heading ||
                   (startsGroup && page_[at].text.size() <= longestTitle &&
                    (page_[at].text.trimmed().endsWith(u':') || standsAlone ||
                     (at == 0 && isGenericHeading(page_[0].text.trimmed()))));
        };
        for (std::size_t at = 0; at < page_.size(); ++at) {
            const QString text = withoutBullet(page_[at].text);
            if (text.isEmpty())
                continue;
            if (found_.grids.empty() || (isTitle(at) && !found_.grids.back().rows.empty()))
                found_.grids.push_back({.isList = true});
            Grid& grid = found_.grids.back();
            if (isTitle(at) && grid.title.isEmpty())
                grid.title = isGenericHeading(text) ? QString() : withoutDice(text);
            else
                grid.rows.push_back({text});
        }
    }

    Page page_;
    NumberedLines numbered_;
    Gathered found_;
    QStringList above_; // The lines since the last table or heading.
    QString heading_;
};

} // namespace

Gathered gatherGrids(Page page, bool mayBeOneList) {
    return Gatherer(std::move(page)).gather(mayBeOneList);
}

} // namespace outrider
