#include "core/exporters/table_writer.h"

#include "core/exporters/card_html.h"
#include "core/exporters/card_text.h"
#include "core/exporters/csv.h"
#include "core/library/library_edits.h"
#include "core/support/text.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>
#include <unordered_set>

namespace outrider {
namespace {

std::string handfulText(Dice dice) {
    const std::string count = std::to_string(dice.count);
    if (dice.faces == Faces::TensAndUnits)
        return count + "d6*10+" + count + "d6";
    const Number shift = dice.faces == Faces::Even ? dice.lowest - 1 : 0;
    if (dice.faces == Faces::Even)
        return "1d" + std::to_string(dice.sides) +
               (shift == 0 ? "" : (shift > 0 ? "+" : "") + std::to_string(shift));
    return (dice.count == 1 ? "1" : "") + dice.notation();
}

std::string termText(const Expression& dice, int index, bool isOperand) {
    const Term& term = dice.term(index);
    const auto bracketed = [&](const std::string& text) {
        return isOperand && text.find_first_of("+-") != std::string::npos ? "(" + text + ")" : text;
    };
    if (term.op < Op::Dice)
        return bracketed(term.op == Op::FixedDice ? handfulText(term.dice) : std::to_string(term.value));
    const auto left = [&](bool asOperand) { return termText(dice, term.left, asOperand); };
    const auto right = [&](bool asOperand) { return termText(dice, term.right, asOperand); };
    switch (term.op) {
    case Op::Add: return bracketed(left(false) + "+" + right(dice.term(term.right).value < 0));
    case Op::Subtract: return bracketed(left(false) + "-" + right(true));
    case Op::Multiply: return left(true) + "*" + right(true);
    case Op::Divide: return "floor(" + left(true) + "/(" + right(false) + "))";
    case Op::Dice:
        return "(" + left(false) + ")d" +
               (dice.term(term.right).op == Op::Constant ? right(false) : "(" + right(false) + ")");
    default: return (term.op == Op::Min ? "min(" : "max(") + left(false) + ", " + right(false) + ")";
    }
}

// How one format writes the parts of a row.
struct Dialect {
    std::function<std::string(std::string_view)> text;
    std::function<std::string(const Expression&)> dice;
    std::function<std::string(const Table&)> link;
    bool hasAgreement = false;
};

std::string insertText(const Insert& insert, const Dialect& dialect) {
    return insert.table != nullptr ? dialect.link(*insert.table) : dialect.dice(insert.formula->expression);
}

std::string pieceText(const Piece& piece, const Dialect& dialect) {
    if (dialect.hasAgreement) {
        const auto bare = [](const Insert& insert) {
            return insert.table != nullptr ? insert.table->id : insert.formula->expression.text;
        };
        constexpr std::array styles = {"", "a ", "some ", "tally "};
        return std::string("{") + (piece.lower ? "lower " : "") +
               styles[static_cast<std::size_t>(piece.style)] + (piece.count ? bare(*piece.count) + " " : "") +
               (piece.forms ? piece.forms->one + "|" + piece.forms->many : bare(*piece.value)) + "}";
    }
    return (piece.style == Piece::Style::Article ? "a(n) " : "") +
           (piece.count ? insertText(*piece.count, dialect) + " " : "") +
           (piece.forms ? dialect.text(piece.forms->many) : insertText(*piece.value, dialect));
}

std::string rowText(const Row& row, const Dialect& dialect) {
    std::string text;
    if (row.count)
        text =
            (dialect.hasAgreement || !row.count->expression.hasDice() ? row.count->expression.text
                                                                      : dialect.dice(row.count->expression)) +
            " ";
    for (const Piece& piece : row.text.pieces)
        text += dialect.text(piece.before) + pieceText(piece, dialect);
    return text + dialect.text(row.text.tail);
}

std::string marksOf(const Row& row) {
    std::vector<std::string> marks;
    for (const Cell& cell : row.cells) {
        const std::string name = lowered(labelFor(cell.name));
        if (const bool* flag = std::get_if<bool>(&cell.value); flag != nullptr && *flag)
            marks.push_back(name);
        else if (const auto* number = std::get_if<Number>(&cell.value))
            marks.push_back(name + ": " + numberText(*number));
        else if (const auto* dice = std::get_if<Formula>(&cell.value))
            marks.push_back(name + ": " + dice->expression.text);
        else if (const auto* text = std::get_if<Template>(&cell.value);
                 text != nullptr && text->pieces.empty())
            marks.push_back(name + ": " + text->tail);
        else if (const auto* variant = std::get_if<std::unique_ptr<Row>>(&cell.value))
            marks.push_back(name + ": " + (*variant)->name);
    }
    return joined(marks, "; ");
}

std::vector<const Table*> withAllLinked(const Table& first) {
    std::vector<const Table*> tables{&first};
    std::unordered_set<const Table*> seen{&first};
    for (std::size_t i = 0; i < tables.size(); ++i) {
        if (tables[i]->fault != nullptr)
            throw Refusal{*tables[i]->fault};
        for (const Row& row : tables[i]->rows) {
            if (row.fault != nullptr)
                throw Refusal{*row.fault};
            for (const Piece& piece : row.text.pieces)
                if (piece.value && piece.value->table != nullptr && seen.insert(piece.value->table).second)
                    tables.push_back(piece.value->table);
        }
    }
    return tables;
}

// Each range with its row, closed at the ends of the dice, and in order.
std::vector<Span> closedSpans(const Table& table) {
    std::vector<Span> spans = table.written.empty() ? table.spans : table.written;
    for (Span& span : spans) {
        span.range.from =
            span.range.from == openBelow ? std::min(table.odds->least(), span.range.to) : span.range.from;
        span.range.to =
            span.range.to == openAbove ? std::max(table.odds->most(), span.range.from) : span.range.to;
    }
    return spans;
}

const Row& rowOf(const Table& table, const Span& span) {
    return table.rows[static_cast<std::size_t>(span.row)];
}

std::string asCsv(const std::vector<const Table*>& tables) {
    const Dialect dialect{
        [](std::string_view text) { return bracesDoubled(qs(text)).toStdString(); }, {}, {}, true};
    std::string out(byteOrderMark);
    for (const Table* table : tables) {
        if (table != tables.front())
            out += "\r\n";
        if (tables.size() > 1)
            writeCsvRow(out, {table->id});
        const bool hasNotes =
            std::ranges::any_of(table->rows, [](const Row& row) { return !row.cells.empty(); });
        const auto write = [&](std::vector<std::string> cells) {
            cells.resize(hasNotes ? 3 : 2);
            writeCsvRow(out, cells);
        };
        write({portableDice(table->dice.expression), table->title, "Notes"});
        // With an en dash, a spreadsheet does not take "1-3" for the third of January.
        for (const Span& span : closedSpans(*table))
            write({std::to_string(span.range.from) +
                       (span.range.from == span.range.to ? "" : "–" + std::to_string(span.range.to)),
                   rowText(rowOf(*table, span), dialect), marksOf(rowOf(*table, span))});
    }
    return out;
}

// Obsidian allows only Latin letters, digits and hyphens in a block's id.
std::string blockId(const Table& table) {
    std::string id;
    for (const char c : table.id)
        id += isLetter(c) || isDigit(c) ? c : '-';
    return id == table.id ? id : id + "-" + QByteArray::number(table.key % 0xffffU, 16).toStdString();
}

std::string withMarks(std::string text, const Row& row, const Dialect& dialect) {
    return row.cells.empty() || marksOf(row).empty() ? text
                                                     : text.append(dialect.text(" (" + marksOf(row) + ")"));
}

// Dice Roller has no floor, min or max, and reads (1d3)d8 as one die.
bool suitsDiceRoller(const Expression& dice) {
    return std::ranges::none_of(
        dice.terms, [](const Term& term) { return term.op == Op::Dice || term.op >= Op::Divide; });
}

std::string asMarkdown(const std::vector<const Table*>& tables, const std::string& note) {
    // The plugin strips brackets from a link, and then decodes it.
    const std::string linked = qs(note)
                                   .replace(u'%', QStringLiteral("%25"))
                                   .replace(u'(', QStringLiteral("%28"))
                                   .replace(u')', QStringLiteral("%29"))
                                   .toStdString();
    // The letters keep markdownText() from trimming a piece, or taking it for the start of a line.
    const Dialect dialect{
        [](std::string_view text) {
            const std::string escaped = markdownText("a" + std::string(text) + "a");
            return escaped.substr(1, escaped.size() - 2);
        },
        [](const Expression& dice) {
            return suitsDiceRoller(dice) ? "`dice: " + portableDice(dice) + "`" : markdownText(dice.text);
        },
        [&](const Table& table) { return "`dice: [[" + linked + "^" + blockId(table) + "]]`"; }};
    std::string out;
    for (const Table* table : tables) {
        if (!suitsDiceRoller(table->dice.expression))
            refuse(Core::tr("Dice Roller cannot roll %1").arg(inQuotes(table->dice.expression.text)),
                   Core::tr("fit the table to plain dice first"), table->place);
        // It ignores the signs in a range, so a table that goes below 0 is moved up, dice and all.
        const Number shift = std::max<Number>(0, -table->odds->least());
        out += "## " + markdownText(table->title) + "\n\n| dice: " + portableDice(table->dice.expression) +
               (shift > 0 ? "+" + std::to_string(shift) : "") + " | " + markdownText(table->title) +
               " |\n|---|---|\n";
        for (const Span& span : closedSpans(*table))
            out += "| " + Range{span.range.from + shift, span.range.to + shift}.text() + " | " +
                   withMarks(rowText(rowOf(*table, span), dialect), rowOf(*table, span), dialect) + " |\n";
        out += "\n^" + blockId(*table) + "\n\n";
    }
    return out;
}

// Sixteen letters and digits, the same at every export, so that links hold and a table can be loaded again.
QString foundryId(const std::string& name) {
    return QString::fromLatin1(
        QCryptographicHash::hash(QByteArrayView(name), QCryptographicHash::Sha1).toHex().left(16));
}

QJsonObject foundryResult(const Table& table, const Span& span, int index, bool isMarksOnly) {
    const Dialect dialect{[](std::string_view text) {
                              // Foundry would otherwise roll "[[1d6]]" and link "@Actor[x]" in a referee's
                              // own words.
                              return qs(htmlText(text))
                                  .replace(QStringLiteral("[["), QStringLiteral("[\u2060["))
                                  .replace(u'@', QStringLiteral("@\u2060"))
                                  .toStdString();
                          },
                          [](const Expression& dice) { return "[[" + portableDice(dice) + "]]"; },
                          [](const Table& other) {
                              return "@UUID[RollTable." + foundryId(other.id).toStdString() + "]{" +
                                     htmlText(other.title) + "}";
                          }};
    const Row& row = rowOf(table, span);
    QJsonObject result{{QStringLiteral("_id"), foundryId(table.id + "#" + std::to_string(index))},
                       {QStringLiteral("range"),
                        QJsonArray{static_cast<qint64>(span.range.from), static_cast<qint64>(span.range.to)}},
                       {QStringLiteral("weight"), static_cast<qint64>(span.range.to - span.range.from + 1)},
                       {QStringLiteral("drawn"), false}};
    // Up to version 12 a result is in `text`; from 13 it is in `name` and `description`. Both are written.
    if (row.leadsTo != nullptr && !row.count && !isMarksOnly) {
        const QString id = foundryId(row.leadsTo->id);
        result.insert(u"type", QStringLiteral("document"));
        result.insert(u"documentCollection", QStringLiteral("RollTable"));
        result.insert(u"documentId", id);
        result.insert(u"documentUuid", QString(QStringLiteral("RollTable.") + id));
        result.insert(u"name", qs(row.leadsTo->title));
        result.insert(u"text", qs(htmlText(row.leadsTo->title)));
    } else {
        const QString text = qs(withMarks(isMarksOnly ? "" : rowText(row, dialect), row, dialect)).trimmed();
        result.insert(u"type", QStringLiteral("text"));
        result.insert(u"description", text);
        result.insert(u"text", text);
    }
    return result;
}

std::string asFoundry(const std::vector<const Table*>& tables) {
    std::string out;
    for (const Table* table : tables) {
        QJsonArray results;
        for (const Span& span : closedSpans(*table))
            for (const bool asText :
                 {false,
                  true}) // Foundry draws every result of a range, so a link's marks get one of their own.
                if (const Row& row = rowOf(*table, span);
                    !asText || (row.leadsTo != nullptr && !row.count && !marksOf(row).empty()))
                    results.append(foundryResult(*table, span, static_cast<int>(results.size()), asText));
        const QJsonObject object{{QStringLiteral("_id"), foundryId(table->id)},
                                 {QStringLiteral("name"), qs(table->title)},
                                 {QStringLiteral("formula"), qs(portableDice(table->dice.expression))},
                                 {QStringLiteral("replacement"), true},
                                 {QStringLiteral("displayRoll"), true},
                                 {QStringLiteral("results"), results}};
        out += QJsonDocument(object).toJson(QJsonDocument::Compact).toStdString() + "\n";
    }
    return out;
}

} // namespace

std::string portableDice(const Expression& dice) {
    return termText(dice, dice.root(), false);
}

Outcome<std::string> exportTable(const Table& table, TableFormat format, const std::string& note) {
    return attempt([&] {
        const auto tables = withAllLinked(table);
        return format == TableFormat::Csv        ? asCsv(tables)
               : format == TableFormat::Markdown ? asMarkdown(tables, note)
                                                 : asFoundry(tables);
    });
}

} // namespace outrider
