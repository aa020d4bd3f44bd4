// What a cell or a line of an imported file says: a range, dice, or nothing.
#pragma once

#include "core/dice/ranges.h"

#include <QRegularExpression>
#include <QString>

namespace outrider {

// Compiles each pattern once. They ignore letter case.
#define PATTERN(text)                                                                                        \
    []() -> const QRegularExpression& {                                                                      \
        static const QRegularExpression compiled(QStringLiteral(text),                                       \
                                                 QRegularExpression::CaseInsensitiveOption |                 \
                                                     QRegularExpression::UseUnicodePropertiesOption);        \
        return compiled;                                                                                     \
    }()

// From the first face to the last, with a closing "00" as 100 and an open end closed at its number.
std::optional<Range> spanOf(const QString& cell);
// As a table file has it: "01–05." gives "01-05".
QString tidyRange(const QString& cell);
// Empty, or only a dash.
bool isBlank(const QString& cell);
bool isBullet(const QString& line);
QString withoutBullet(const QString& line);
// What a matrix has in its cells.
bool isRangeOrDash(const QString& word);

// The share of these that start just where another ends. It is 1 for a whole roll column.
double tilingOf(std::vector<Range> ranges, bool inOrder);

// True if `next` starts just where `before` ends.
bool follows(const Range& before, const Range& next);

// The dice that a heading names, in our notation: "2d6 Roll" gives "2d6". Empty if it names none.
QString diceIn(const QString& heading);
QString withoutDice(const QString& heading);
// "Die", "#", "Roll", or dice and little else.
bool isRollHeading(const QString& cell);
// The lowest and highest that the dice can show, and how many results they have.
struct DiceFaces {
    Number least = 0;
    Number most = 0;
    Number count = 0;
};
std::optional<DiceFaces> facesOf(const QString& dice);
// Equal odds from 1.
QString evenDie(Number sides);
// "Result", "Name" and others that say nothing of what a table is.
bool isGenericHeading(const QString& heading);

// Another tool's inline dice as ours, or else as they are written.
QString inlineDice(const QString& formula);
// Turns [[1d6]] and the like into dice.
QString withInlineRolls(QString text);

} // namespace outrider
